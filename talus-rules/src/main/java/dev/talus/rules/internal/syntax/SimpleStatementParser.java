package dev.talus.rules.internal.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Reads a statement that has no block. The words for games are keywords only where such a statement can stand, so {@code
 * score 3} gains points and {@code score = 3} sets a variable.
 */
final class SimpleStatementParser {
    private static final List<String> ENDINGS = List.of("win", "lose", "draw", "end", "next", "again");
    private static final List<String> TAKE_A_VALUE = List.of("score", "split", "start", "players", "require");
    private static final List<String> OTHER_WORDS = List.of(
            "state", "param", "choose", "output", "turn", "read", "if", "elif", "for", "while", "def", "return");

    /** What other languages put before a new variable. */
    private static final List<String> DECLARING_WORDS = List.of(
            "int", "long", "bool", "boolean", "char", "string", "String", "var", "val", "let", "const", "final",
            "auto");

    private final Tokens in;
    private final ExpressionParser expressions;

    SimpleStatementParser(Tokens in) {
        this.in = in;
        this.expressions = new ExpressionParser(in);
    }

    Stmt statement() {
        Token first = in.peek();
        Token second = in.peek(1);
        boolean isAlone = second.kind() == Token.Kind.END || second.is(";");
        boolean beforeName = second.kind() == Token.Kind.NAME || second.kind() == Token.Kind.ROLL;
        // A word before a name cannot be a variable, even in a line that has a stray "=".
        boolean isKeyword =
                first.kind() == Token.Kind.NAME && (beforeName || (!in.seesAssignment() && !second.is(".")));
        if (first.is("pass")
                || first.is("break")
                || first.is("continue")
                || (isKeyword && ENDINGS.contains(first.text()))) {
            if (!isAlone && !second.is(":")) {
                throw in.error(second.span(), SyntaxError.STANDS_ALONE, first.text());
            }
            return new Stmt.Word(in.next().text(), first.span());
        } else if (first.is("return") && isAlone) {
            throw in.error(first.span(), SyntaxError.BARE_RETURN);
        } else if (first.is("return") || (isKeyword && TAKE_A_VALUE.contains(first.text()))) {
            return new Stmt.WordWithValue(in.next().text(), expressions.expressionOrList(), first.span());
        } else if (isKeyword && first.is("choose")) {
            return choose();
        } else if ((first.is("state") || first.is("param"))
                && (isKeyword || second.kind() == Token.Kind.KEYWORD || second.kind() == Token.Kind.NUMBER)) {
            return declaration();
        } else if (beforeName && first.is("read")) {
            return ReadParser.read(in, expressions);
        } else if (isKeyword && first.is("output")) {
            return OutputParser.output(in, expressions);
        } else if (isKeyword && beforeName && first.is("from")) {
            throw in.error(first.span(), SyntaxError.IMPORT);
        } else if (first.kind() == Token.Kind.NAME && namesWinner()) {
            throw in.error(first.span(), SyntaxError.WHOSE_ENDING);
        } else if (isAlone && first.is("tie")) {
            throw in.error(first.span(), SyntaxError.SPELLING, "tie", "draw");
        } else if (isKeyword
                && beforeName
                && in.peek(2).is("(")
                && (DECLARING_WORDS.contains(first.text()) || first.is("function") || first.is("void"))) {
            throw in.error(first.span(), SyntaxError.SPELLING, first.text(), "def " + second.text() + "(…):");
        } else if (isKeyword && beforeName && DECLARING_WORDS.contains(first.text())) {
            throw in.error(first.span(), SyntaxError.TYPED_DECLARATION, first.text(), second.text());
        } else if (isKeyword && (beforeName || isAlone || second.is(":") || second.kind() == Token.Kind.NUMBER)) {
            refuseMisspeltKeyword(first);
        }
        return assignment();
    }

    /** Returns whether the statement is like {@code you win} or {@code player 1 loses}. */
    private boolean namesWinner() {
        int last = 0;
        while (in.peek(last + 1).kind() == Token.Kind.NAME || in.peek(last + 1).kind() == Token.Kind.NUMBER) {
            last++;
        }
        return last > 0
                && List.of("win", "wins", "lose", "loses")
                        .contains(in.peek(last).text());
    }

    private void refuseMisspeltKeyword(Token word) {
        // Of words equally near, the first wins: "stat n = 3" is a state, and "stat rows" a start.
        List<String> words = new ArrayList<>(in.seesAssignment() ? OTHER_WORDS : List.of());
        words.addAll(ENDINGS);
        words.addAll(TAKE_A_VALUE);
        words.addAll(OTHER_WORDS);
        Optional<String> meant = NearNames.nearest(word.text(), words);
        if (meant.isPresent()) {
            throw in.error(word.span(), SyntaxError.UNKNOWN_STATEMENT, word.text(), meant.get());
        }
    }

    private Stmt declaration() {
        Token keyword = in.next();
        Expr.Name name = expressions.name();
        refuseTypeHint(name);
        if (in.sees(",")) {
            throw in.error(in.peek().span(), SyntaxError.ONE_DECLARATION, keyword.text());
        }
        in.expect("=");
        Expr value = expressions.expressionOrList();
        if (in.sees("=")) {
            throw in.error(in.peek().span(), SyntaxError.ONE_DECLARATION, keyword.text());
        }
        return new Stmt.Declare(keyword.is("state"), name, value, keyword.span());
    }

    private void refuseTypeHint(Expr.Name variable) {
        if (in.sees(":") && in.peek(1).kind() == Token.Kind.NAME) {
            Token type = in.peek(1);
            throw in.error(
                    in.peek().span().through(type.span()),
                    SyntaxError.TYPED_DECLARATION,
                    ": " + type.text(),
                    variable.name());
        }
    }

    private Stmt choose() {
        Span start = in.next().span();
        List<Expr.Clause> clauses = new ArrayList<>();
        do {
            expressions.descend();
            clauses.add(clause());
        } while (in.match(","));
        if (!in.match("else")) {
            return new Stmt.Choose(clauses, Optional.empty(), start);
        }
        Token ending = in.next();
        if (ending.kind() != Token.Kind.NAME || !ENDINGS.contains(ending.text())) {
            throw in.error(ending.span(), SyntaxError.ENDING);
        }
        return new Stmt.Choose(clauses, Optional.of(new Stmt.Word(ending.text(), ending.span())), start);
    }

    private Expr.Clause clause() {
        Token first = in.peek();
        if (first.kind() == Token.Kind.NUMBER || first.kind() == Token.Kind.TEXT) {
            throw in.error(first.span(), SyntaxError.BARE_OPTIONS);
        }
        if (in.peek(1).kind() == Token.Kind.SYMBOL
                && ExpressionParser.COMPARISONS.contains(in.peek(1).text())) {
            throw in.error(first.span().through(in.peek(1).span()), SyntaxError.BARE_CONDITION);
        }
        Expr.Clause clause = expressions.clause();
        if (in.sees("where") || in.sees("when") || in.sees("while")) {
            throw in.error(in.peek().span(), SyntaxError.BARE_CONDITION);
        }
        if (clause.source() instanceof Expr.Logic logic
                && logic.isAnd()
                && logic.operands().get(1) instanceof Expr.Comparison) {
            throw in.error(logic.operands().get(1).span(), SyntaxError.BARE_CONDITION);
        }
        // It would be a single option, which is a list.
        if (clause.source() instanceof Expr.ListOf list
                && list.elements().size() == 1
                && list.elements().get(0) instanceof Expr.Range) {
            throw in.error(list.span(), SyntaxError.SPELLING, "[a..b]", "a..b");
        }
        return clause;
    }

    private Stmt assignment() {
        Span start = in.peek().span();
        Expr value = expressions.expressionOrList();
        if (value instanceof Expr.Name name && in.seesAssignment()) {
            refuseTypeHint(name);
        }
        if (Tokens.isAssignment(in.peek()) && !in.sees("=")) {
            String sign = in.next().text();
            return new Stmt.Update(
                    value, sign.substring(0, sign.length() - 1), expressions.expressionOrList(), in.since(start));
        }
        List<Expr> targets = new ArrayList<>();
        while (in.match("=")) {
            targets.add(value);
            value = expressions.expressionOrList();
        }
        if (targets.isEmpty() && !in.atStatementEnd()) {
            in.expectEnd();
        }
        return targets.isEmpty()
                ? new Stmt.Bare(value, in.since(start))
                : new Stmt.Assign(targets, value, in.since(start));
    }
}
