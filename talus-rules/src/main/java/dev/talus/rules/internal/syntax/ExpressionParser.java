package dev.talus.rules.internal.syntax;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Reads expressions by recursive descent, with Python's precedence and {@code ..} between comparisons and {@code |}. */
final class ExpressionParser {
    static final Set<String> COMPARISONS = Set.of("==", "!=", "<", "<=", ">", ">=");

    /** From the loosest to the tightest. */
    private static final List<List<String>> BINARY = List.of(
            List.of("|"),
            List.of("^"),
            List.of("&"),
            List.of("<<", ">>"),
            List.of("+", "-"),
            List.of("*", "/", "//", "%"));

    private final Tokens in;
    private int depth;

    ExpressionParser(Tokens in) {
        this.in = in;
    }

    /** Reads one expression, or several with commas between them as a list. */
    Expr expressionOrList() {
        return commaSeparated(this::expression);
    }

    /** Reads what stands before {@code in}: a name, or several. */
    Expr target() {
        return commaSeparated(() -> {
            Span start = in.peek().span();
            if (in.sees("(") || in.sees("[")) {
                String close = in.next().is("(") ? ")" : "]";
                descend();
                Expr inner = target();
                in.expect(close);
                depth--;
                return inner instanceof Expr.ListOf || close.equals(")")
                        ? inner
                        : new Expr.ListOf(List.of(inner), in.since(start));
            }
            return name();
        });
    }

    Expr.Name name() {
        Token name = in.expectName();
        return new Expr.Name(name.text(), name.span());
    }

    /** Reads {@code target in source if condition …}. */
    Expr.Clause clause() {
        Expr target = target();
        in.expect("in");
        Expr source = disjunction();
        List<Expr> conditions = new ArrayList<>();
        while (in.match("if")) {
            conditions.add(disjunction());
        }
        return new Expr.Clause(target, source, conditions);
    }

    Expr expression() {
        descend();
        Expr value = disjunction();
        if (in.sees("if")) {
            Span word = in.next().span();
            Expr condition = disjunction();
            if (in.atStatementEnd() || in.sees(":") || in.sees("for") || in.sees(")") || in.sees("]")) {
                throw in.error(word, SyntaxError.MISSING_ELSE);
            }
            in.expect("else");
            value = new Expr.Conditional(condition, value, expression(), in.since(value.span()));
        }
        depth--;
        return value;
    }

    private Expr commaSeparated(Supplier<Expr> element) {
        Expr first = element.get();
        if (!in.sees(",")) {
            return first;
        }
        List<Expr> elements = new ArrayList<>(List.of(first));
        while (in.match(",")
                && !(in.atStatementEnd()
                        || in.sees("=")
                        || in.sees("in")
                        || in.sees(":")
                        || in.sees(")")
                        || in.sees("]"))) {
            elements.add(element.get());
        }
        return new Expr.ListOf(elements, in.since(first.span()));
    }

    private Expr disjunction() {
        return logic(false);
    }

    private Expr logic(boolean isAnd) {
        Span start = in.peek().span();
        List<Expr> operands = new ArrayList<>();
        do {
            operands.add(isAnd ? negation() : logic(true));
        } while (in.match(isAnd ? "and" : "or"));
        return operands.size() == 1 ? operands.get(0) : new Expr.Logic(isAnd, operands, in.since(start));
    }

    private Expr negation() {
        Span start = in.peek().span();
        if (!in.match("not")) {
            return comparison();
        }
        descend();
        Expr operand = negation();
        depth--;
        return new Expr.Unary("not", operand, in.since(start));
    }

    private Expr comparison() {
        Span start = in.peek().span();
        List<Expr> operands = new ArrayList<>(List.of(range()));
        List<String> operators = new ArrayList<>();
        while (true) {
            if (in.sees("not") && in.peek(1).is("in")) {
                operators.add(in.next().text() + " " + in.next().text());
            } else if (in.sees("in") || seesOneOf(COMPARISONS)) {
                operators.add(in.next().text());
            } else {
                return operators.isEmpty()
                        ? operands.get(0)
                        : new Expr.Comparison(operands, operators, in.since(start));
            }
            operands.add(range());
        }
    }

    private Expr range() {
        Span start = in.peek().span();
        Expr first = binary(0);
        return in.match("..") ? new Expr.Range(first, binary(0), in.since(start)) : first;
    }

    private Expr binary(int level) {
        if (level == BINARY.size()) {
            return signed();
        }
        Span start = in.peek().span();
        Expr first = binary(level + 1);
        if (!seesOneOf(BINARY.get(level))) {
            return first;
        }
        List<Expr> operands = new ArrayList<>(List.of(first));
        List<String> operators = new ArrayList<>();
        while (seesOneOf(BINARY.get(level))) {
            operators.add(in.next().text());
            operands.add(binary(level + 1));
        }
        return new Expr.Binary(operands, operators, in.since(start));
    }

    private Expr signed() {
        Span start = in.peek().span();
        if (in.sees("-") || in.sees("+") || in.sees("~")) {
            String operator = in.next().text();
            return new Expr.Unary(operator, nestedSigned(), in.since(start));
        }
        Expr base = postfix();
        return in.match("**") ? new Expr.Binary(List.of(base, nestedSigned()), List.of("**"), in.since(start)) : base;
    }

    private Expr nestedSigned() {
        descend();
        Expr operand = signed();
        depth--;
        return operand;
    }

    private Expr postfix() {
        Span start = in.peek().span();
        int outerDepth = depth;
        Expr value = atom();
        while (in.sees("[") || in.sees(".")) {
            if (in.match(".")) {
                // Without brackets, as in xs.length, it is no method of ours, and the checker says what to write.
                Expr.Name method = name();
                Expr.Call call =
                        in.sees("(") ? call(method) : new Expr.Call(method, List.of(), List.of(), method.span());
                if (!call.keywords().isEmpty()) {
                    Expr.Name keyword = call.keywords().get(0).name();
                    throw in.error(keyword.span(), SyntaxError.UNEXPECTED, keyword.name());
                }
                value = new Expr.MethodCall(value, call.function(), call.arguments(), in.since(start));
            } else {
                value = subscript(value, start);
            }
            descend();
        }
        depth = outerDepth;
        return value;
    }

    private Expr subscript(Expr list, Span start) {
        in.expect("[");
        Optional<Expr> first = in.sees(":") ? Optional.empty() : Optional.of(expression());
        if (!in.match(":")) {
            if (in.sees(",")) {
                throw in.error(in.peek().span(), SyntaxError.SPELLING, "[a, b]", "[a][b]");
            }
            in.expect("]");
            return new Expr.Index(list, first.orElseThrow(), in.since(start));
        }
        Optional<Expr> stop = in.sees(":") || in.sees("]") ? Optional.empty() : Optional.of(expression());
        Optional<Expr> step = in.match(":") && !in.sees("]") ? Optional.of(expression()) : Optional.empty();
        in.expect("]");
        return new Expr.Slice(list, first, stop, step, in.since(start));
    }

    private Expr atom() {
        Token token = in.peek();
        if (token.kind() == Token.Kind.NUMBER) {
            refuseCaretAsPower();
            return new Expr.Whole(Long.parseLong(in.next().text()), token.span());
        } else if (token.kind() == Token.Kind.TEXT) {
            return new Expr.Text(in.next().text(), token.span());
        } else if (token.kind() == Token.Kind.ROLL) {
            return new Expr.Dice(in.next().text(), token.span());
        } else if (token.is("f") && in.peek(1).kind() == Token.Kind.TEXT) {
            in.next();
            return new Expr.Formatted(
                    Placeholders.parts(in, in.next(), SyntaxError.PLACEHOLDER), in.since(token.span()));
        } else if (token.kind() == Token.Kind.NAME) {
            Expr.Name name = name();
            return in.sees("(") ? call(name) : name;
        } else if (in.match("True") || in.match("False")) {
            return new Expr.Whole(token.is("True") ? 1 : 0, token.span());
        } else if (in.match("(")) {
            return bracketed(token.span(), ")");
        } else if (in.match("[")) {
            return bracketed(token.span(), "]");
        }
        throw in.missingValue();
    }

    /** The other commands read {@code 10^6} as a million. Here it would be 12, which nobody who writes it so means. */
    private void refuseCaretAsPower() {
        Token base = in.peek();
        Token exponent = in.peek(2);
        if (in.peek(1).is("^")
                && exponent.kind() == Token.Kind.NUMBER
                && exponent.span().start() == base.span().end() + 1
                && (base.is("10") || (base.is("2") && exponent.text().length() > 1))) {
            throw in.error(base.span().through(exponent.span()), SyntaxError.CARET, base.text(), exponent.text());
        }
    }

    private Expr bracketed(Span start, String close) {
        List<Expr> elements = new ArrayList<>();
        boolean hasComma = false;
        while (!in.sees(close)) {
            Expr element = expression();
            if (elements.isEmpty() && in.sees("for")) {
                List<Expr.Clause> clauses = clauses();
                in.expect(close);
                return new Expr.Comprehension(element, clauses, in.since(start));
            }
            elements.add(element);
            if (!in.match(",")) {
                break;
            }
            hasComma = true;
        }
        in.expect(close);
        return close.equals(")") && elements.size() == 1 && !hasComma
                ? elements.get(0)
                : new Expr.ListOf(elements, in.since(start));
    }

    private List<Expr.Clause> clauses() {
        List<Expr.Clause> clauses = new ArrayList<>();
        int outerDepth = depth;
        while (in.match("for")) {
            descend();
            clauses.add(clause());
        }
        depth = outerDepth;
        return clauses;
    }

    private Expr.Call call(Expr.Name function) {
        in.expect("(");
        List<Expr> arguments = new ArrayList<>();
        List<Expr.Named> keywords = new ArrayList<>();
        while (!in.sees(")")) {
            if (in.peek(1).is("=") || !keywords.isEmpty()) {
                Expr.Name name = name();
                in.expect("=");
                keywords.add(new Expr.Named(name, expression()));
            } else {
                Expr argument = expression();
                arguments.add(
                        in.sees("for")
                                ? new Expr.Comprehension(argument, clauses(), in.since(argument.span()))
                                : argument);
            }
            if (!in.match(",")) {
                break;
            }
        }
        in.expect(")");
        return new Expr.Call(function, arguments, keywords, in.since(function.span()));
    }

    private boolean seesOneOf(Collection<String> symbols) {
        return in.peek().kind() == Token.Kind.SYMBOL
                && symbols.contains(in.peek().text());
    }

    void descend() {
        if (++depth > Parser.MAX_DEPTH) {
            throw in.error(in.peek().span(), SyntaxError.TOO_DEEP, Parser.MAX_DEPTH);
        }
    }
}
