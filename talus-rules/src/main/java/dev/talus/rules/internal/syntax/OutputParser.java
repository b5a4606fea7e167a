package dev.talus.rules.internal.syntax;

import java.util.List;

/** Reads {@code output e as "name"}, where the name may show values in braces. */
final class OutputParser {
    private OutputParser() {}

    static Stmt output(Tokens in, ExpressionParser expressions) {
        Span word = in.next().span();
        Span start = in.peek().span();
        Expr value = expressions.expressionOrList();
        String written = in.source().text(in.since(start)).replaceAll("\\s*\n\\s*", " ");
        if (in.sees("named")) {
            throw in.error(in.peek().span(), SyntaxError.SPELLING, "named", "as");
        }
        if (!in.match("as")) {
            return new Stmt.Output(value, List.of(new Expr.Text(written, value.span())), written, word);
        }
        if (in.sees("f") && in.peek(1).kind() == Token.Kind.TEXT) {
            in.next();
        }
        Token name = in.next();
        if (name.kind() != Token.Kind.TEXT) {
            throw in.error(name.span(), SyntaxError.OUTPUT_NAME);
        }
        return new Stmt.Output(value, Placeholders.parts(in, name, SyntaxError.OUTPUT_NAME), name.text(), word);
    }
}
