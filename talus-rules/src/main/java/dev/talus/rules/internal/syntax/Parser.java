package dev.talus.rules.internal.syntax;

import dev.talus.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads a file's lines into nested statements. After an error it goes on at the next line, to find further ones. */
public final class Parser {
    /** How deep blocks may be nested, and likewise calls and the parts of an expression. There {@code -(} counts twice. */
    public static final int MAX_DEPTH = 250;

    private final Source source;
    private final Errors errors = new Errors();
    private final List<Line> lines;
    private final int[] columns;
    private int next;
    private int depth;

    /** Whether a line has been out of line since the last statement of the top level, so that blocks are in doubt. */
    private boolean isMisaligned;

    private Parser(Source source, boolean allowsDivision) {
        this.source = source;
        this.lines = Lexer.lines(source, errors, allowsDivision);
        this.columns = Indentation.columns(lines, source);
    }

    /** Returns the statements of a file, or throws {@link InputException} with its errors. */
    public static List<Stmt> file(Source source) {
        Parser parser = new Parser(source, false);
        List<Stmt> statements = new ArrayList<>();
        // The whole file may be indented, as when it is pasted from a manual.
        while (parser.next < parser.lines.size()) {
            if (parser.next > 0) {
                // If the first line alone stands further in, the fault is its own.
                parser.misaligned(parser.lines.get(parser.next == 1 ? 0 : parser.next));
            }
            statements.addAll(parser.block());
        }
        parser.errors.throwIfAny();
        return statements;
    }

    /** Returns the one expression that a text holds, or throws {@link InputException}. */
    public static Expr expression(Source source) {
        return expression(source, false);
    }

    /** Likewise, for an expression that is reckoned in fractions and so may have {@code /}. No checker takes it. */
    public static Expr fractionalExpression(Source source) {
        return expression(source, true);
    }

    private static Expr expression(Source source, boolean allowsDivision) {
        Parser parser = new Parser(source, allowsDivision);
        parser.errors.throwIfAny();
        if (parser.lines.isEmpty()) {
            throw source.error(new Span(0, 0), SyntaxError.EXPECTED_VALUE_AT_END);
        }
        if (parser.lines.size() > 1) {
            Span extra = parser.lines.get(1).first().span();
            throw source.error(extra, SyntaxError.UNEXPECTED, source.text(extra));
        }
        Tokens in = new Tokens(source, parser.lines.get(0));
        Expr expression = new ExpressionParser(in).expressionOrList();
        in.expectEnd();
        return expression;
    }

    /** Reads the lines that are indented at least as far as the next one. */
    private List<Stmt> block() {
        int column = columns[next];
        List<Stmt> statements = new ArrayList<>();
        boolean isAfterError = false;
        while (next < lines.size() && columns[next] >= column) {
            Line line = lines.get(next);
            if (columns[next] > column && !isAfterError) {
                misaligned(line);
            } else if (depth == 0 && columns[next] == column) {
                isMisaligned = false;
            }
            // The block, or the else, of a faulty line is still read for errors of its own.
            boolean isOrphan = (isAfterError || isMisaligned)
                    && (line.first().is("elif") || line.first().is("else"));
            if (columns[next] > column) {
                nestedBlock(line.first().span());
            } else if (line.isFaulty() || isOrphan) {
                next++;
                isAfterError = true;
            } else {
                try {
                    statement(statements);
                    isAfterError = false;
                } catch (InputException e) {
                    errors.add(e);
                    isAfterError = true;
                }
            }
        }
        return statements;
    }

    private void misaligned(Line line) {
        if (!isMisaligned) {
            boolean goesOn = next > 0
                    && lines.get(next - 1).first().is("choose")
                    && (line.first().is("if") || line.first().is("else"))
                    && line.tokens().stream().noneMatch(token -> token.is(":"));
            errors.add(source.error(
                    line.first().span(), goesOn ? SyntaxError.BROKEN_CHOICE : SyntaxError.UNEXPECTED_INDENT));
        }
        isMisaligned = true;
    }

    private List<Stmt> nestedBlock(Span start) {
        if (depth == MAX_DEPTH) {
            errors.add(source.error(start, SyntaxError.TOO_DEEP, MAX_DEPTH));
            errors.throwIfAny();
        }
        depth++;
        List<Stmt> block = block();
        depth--;
        return block;
    }

    private void statement(List<Stmt> statements) {
        int column = columns[next];
        Tokens in = new Tokens(source, lines.get(next++));
        ExpressionParser expressions = new ExpressionParser(in);
        Span start = in.peek().span();
        if (in.match("if")) {
            statements.add(conditional(in, column, start));
        } else if (in.match("for")) {
            Expr target = expressions.target();
            in.expect("in");
            statements.add(new Stmt.For(target, expressions.expressionOrList(), body(in, column), start));
        } else if (in.match("while")) {
            statements.add(new Stmt.While(expressions.expression(), body(in, column), start));
        } else if (in.match("def")) {
            statements.add(definition(in, column, start));
        } else if (in.sees("turn") && (in.peek(1).is(":") || in.peek(1).kind() == Token.Kind.END)) {
            in.next();
            statements.add(new Stmt.TurnBlock(body(in, column), start));
        } else if (in.sees("turn") && in.peek(1).is("(") && lines.get(next - 1).endsInColon()) {
            throw source.error(start, SyntaxError.SPELLING, "turn():", "turn:");
        } else if (in.sees("problem") && (in.peek(1).is(":") || in.peek(1).kind() == Token.Kind.NAME)) {
            statements.add(problem(in, column, start));
        } else if ((in.sees("match") || in.sees("switch"))
                && lines.get(next - 1).endsInColon()) {
            // Its cases would only repeat the error.
            while (next < lines.size() && columns[next] > column) {
                next++;
            }
            throw source.error(start, SyntaxError.SPELLING, in.peek().text(), "if x == 1: … elif x == 2: …");
        } else if (in.sees("elif") || in.sees("else")) {
            throw source.error(start, SyntaxError.STRAY_ELSE, in.peek().text());
        } else {
            statements.addAll(simpleStatements(in));
        }
    }

    private Stmt conditional(Tokens first, int column, Span start) {
        List<Stmt.Branch> branches = new ArrayList<>();
        branches.add(new Stmt.Branch(new ExpressionParser(first).expression(), body(first, column)));
        while (next < lines.size()
                && columns[next] == column
                && !lines.get(next).isFaulty()) {
            Tokens in = new Tokens(source, lines.get(next));
            Span word = in.peek().span();
            if (in.match("elif")) {
                next++;
                branches.add(new Stmt.Branch(new ExpressionParser(in).expression(), body(in, column)));
            } else if (in.match("else")) {
                next++;
                if (in.match("if")) {
                    throw source.error(in.since(word), SyntaxError.SPELLING, "else if", "elif");
                }
                return new Stmt.If(branches, body(in, column), start);
            } else {
                break;
            }
        }
        return new Stmt.If(branches, List.of(), start);
    }

    private Stmt problem(Tokens in, int column, Span start) {
        in.next();
        if (in.sees(":")) {
            return new Stmt.ProblemBlock(Optional.empty(), List.of(), body(in, column), start);
        }
        Stmt.Def function = definition(in, column, start);
        return new Stmt.ProblemBlock(Optional.of(function.name()), function.parameters(), function.body(), start);
    }

    private Stmt.Def definition(Tokens in, int column, Span start) {
        ExpressionParser expressions = new ExpressionParser(in);
        Expr.Name name = expressions.name();
        List<Expr.Name> parameters = new ArrayList<>();
        List<Expr.Named> defaults = new ArrayList<>();
        in.expect("(");
        while (!in.sees(")")) {
            Expr.Name parameter = expressions.name();
            parameters.add(parameter);
            // Type hints are allowed and, as in Python, mean nothing.
            if (in.match(":")) {
                expressions.expression();
            }
            if (in.match("=")) {
                defaults.add(new Expr.Named(parameter, expressions.expression()));
            }
            if (!in.match(",")) {
                break;
            }
        }
        in.expect(")");
        if (in.match("->")) {
            expressions.expression();
        }
        return new Stmt.Def(name, parameters, defaults, body(in, column), start);
    }

    /** Reads a colon and what it governs: the rest of the line, or the lines indented past {@code column}. */
    private List<Stmt> body(Tokens in, int column) {
        Span colon = in.expect(":").span();
        if (!in.atEnd()) {
            return simpleStatements(in);
        }
        if (next == lines.size() || columns[next] <= column) {
            throw source.error(colon, SyntaxError.MISSING_BLOCK);
        }
        return nestedBlock(colon);
    }

    private List<Stmt> simpleStatements(Tokens in) {
        List<Stmt> statements = new ArrayList<>();
        do {
            if (in.sees("if") || in.sees("for") || in.sees("while") || in.sees("def")) {
                throw source.error(
                        in.peek().span(), SyntaxError.NESTED_BLOCK, in.peek().text());
            }
            statements.add(new SimpleStatementParser(in).statement());
        } while (in.match(";") && !in.atEnd());
        in.expectEnd();
        return statements;
    }
}
