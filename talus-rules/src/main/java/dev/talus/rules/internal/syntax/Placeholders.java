package dev.talus.rules.internal.syntax;

import dev.talus.InputException;
import java.util.ArrayList;
import java.util.List;

/** Reads a text that shows values in braces: the name of an output, or an f-string. */
final class Placeholders {
    private Placeholders() {}

    /** Returns the texts and the expressions between them. A doubled brace is a plain one. */
    static List<Expr> parts(Tokens in, Token quoted, SyntaxError malformed) {
        String text = quoted.text();
        List<Expr> parts = new ArrayList<>();
        StringBuilder plain = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (text.startsWith("{{", at) || text.startsWith("}}", at)) {
                plain.append(text.charAt(at++));
            } else if (c == '{') {
                int close = text.indexOf('}', at);
                if (close < 0) {
                    throw in.error(quoted.span(), malformed);
                }
                parts.add(new Expr.Text(plain.toString(), quoted.span()));
                plain.setLength(0);
                parts.add(shown(in, quoted, text.substring(at + 1, close), malformed));
                at = close;
            } else {
                plain.append(c);
            }
        }
        parts.add(new Expr.Text(plain.toString(), quoted.span()));
        return parts;
    }

    private static Expr shown(Tokens in, Token quoted, String inside, SyntaxError malformed) {
        int offset = in.source().text(quoted.span()).indexOf('{' + inside + '}');
        if (offset < 0 || inside.isBlank()) {
            throw in.error(quoted.span(), malformed);
        }
        int start = quoted.span().start() + offset + 1;
        if (inside.codePoints().allMatch(c -> Character.isLetter(c) || c == '_')) {
            return new Expr.Name(inside, new Span(start, start + inside.length()));
        }
        try {
            // With this many blanks before it, its spans are those that it has in the file.
            return Parser.expression(new Source("", "(" + " ".repeat(start - 1) + inside + ")"));
        } catch (InputException e) {
            throw in.error(quoted.span(), malformed);
        }
    }
}
