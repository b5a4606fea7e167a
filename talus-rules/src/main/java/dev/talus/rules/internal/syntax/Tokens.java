package dev.talus.rules.internal.syntax;

import dev.talus.InputException;
import dev.talus.internal.error.ErrorKey;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A parser's place in one line, with the errors for what it does not find there. */
final class Tokens {
    private static final Set<String> MISSING_FEATURES =
            Set.of("lambda", "class", "global", "try", "assert", "raise", "yield");

    private final Source source;
    private final List<Token> tokens;
    private int at;

    Tokens(Source source, Line line) {
        this.source = source;
        this.tokens = line.tokens();
    }

    Source source() {
        return source;
    }

    Token peek() {
        return peek(0);
    }

    Token peek(int ahead) {
        return tokens.get(Math.min(at + ahead, tokens.size() - 1));
    }

    boolean atEnd() {
        return peek().kind() == Token.Kind.END;
    }

    /** Returns whether the simple statement ends here. */
    boolean atStatementEnd() {
        return atEnd() || sees(";");
    }

    boolean sees(String spelling) {
        return peek().is(spelling);
    }

    Token next() {
        Token token = peek();
        at += atEnd() ? 0 : 1;
        return token;
    }

    /** Takes the next token if it is this one. */
    boolean match(String spelling) {
        boolean matches = sees(spelling);
        at += matches ? 1 : 0;
        return matches;
    }

    Token expect(String spelling) {
        if (sees(spelling)) {
            return next();
        }
        // In "for i = 1", no comparison is meant.
        throw knownMistake()
                .filter(mistake -> !spelling.equals("in"))
                .orElseGet(() -> atEnd()
                        ? error(peek().span(), SyntaxError.EXPECTED_AT_END, spelling)
                        : error(peek().span(), SyntaxError.EXPECTED, spelling, quoted()));
    }

    Token expectName() {
        if (peek().kind() == Token.Kind.NAME) {
            return next();
        }
        throw error(
                peek().span(),
                peek().kind() == Token.Kind.ROLL ? SyntaxError.ROLL_AS_NAME : SyntaxError.EXPECTED_NAME,
                quoted());
    }

    void expectEnd() {
        if (sees(":") && peek(1).kind() == Token.Kind.END) {
            throw error(peek().span(), SyntaxError.STRAY_COLON);
        }
        if (!atEnd()) {
            throw knownMistake().orElseGet(() -> error(peek().span(), SyntaxError.UNEXPECTED, quoted()));
        }
    }

    InputException missingValue() {
        return knownMistake()
                .orElseGet(() -> atEnd()
                        ? error(peek().span(), SyntaxError.EXPECTED_VALUE_AT_END)
                        : error(peek().span(), SyntaxError.EXPECTED_VALUE, quoted()));
    }

    /** Returns the span from the start of an earlier one to the end of the last token taken. */
    Span since(Span start) {
        return start.through(tokens.get(at - 1).span());
    }

    /** Returns whether the statement from here has an assignment sign, or changes a list, outside all brackets. */
    boolean seesAssignment() {
        int depth = 0;
        for (int i = at; i < tokens.size() && !tokens.get(i).is(";"); i++) {
            Token token = tokens.get(i);
            depth += token.is("(") || token.is("[") ? 1 : token.is(")") || token.is("]") ? -1 : 0;
            boolean changesList = (token.is("append") || token.is("remove"))
                    && i > at
                    && tokens.get(i - 1).is(".");
            if (depth == 0 && (isAssignment(token) || changesList)) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether a token is {@code =}, {@code +=} or the like. */
    static boolean isAssignment(Token token) {
        return token.kind() == Token.Kind.SYMBOL
                && token.text().endsWith("=")
                && !ExpressionParser.COMPARISONS.contains(token.text());
    }

    InputException error(Span span, ErrorKey kind, Object... arguments) {
        return source.error(span, kind, arguments);
    }

    private String quoted() {
        return source.text(peek().span());
    }

    /** Explains the next token, which does not fit, if it is a habit from elsewhere. */
    private Optional<InputException> knownMistake() {
        Token token = peek();
        if (token.kind() == Token.Kind.KEYWORD && MISSING_FEATURES.contains(token.text())) {
            return Optional.of(error(token.span(), SyntaxError.NOT_IN_LANGUAGE, token.text()));
        }
        if (token.is("import") || token.is("None")) {
            return Optional.of(error(token.span(), token.is("None") ? SyntaxError.NONE : SyntaxError.IMPORT));
        }
        if (token.is("*") && at > 0 && tokens.get(at - 1).is("(")) {
            return Optional.of(error(token.span(), SyntaxError.SPELLING, "f(*xs)", "f(xs)"));
        }
        if (token.is("del")) {
            return Optional.of(error(token.span(), SyntaxError.SPELLING, "del", "xs = xs[:i] + xs[i + 1:]"));
        }
        if (token.is("*")
                && at > 0
                && (tokens.get(at - 1).is("[") || tokens.get(at - 1).is(","))) {
            return Optional.of(error(token.span(), SyntaxError.SPELLING, "[*xs, x]", "xs + [x]"));
        }
        if (token.is("is") && peek(1).is("not")) {
            return Optional.of(error(token.span().through(peek(1).span()), SyntaxError.SPELLING, "is not", "!="));
        }
        if (token.is("=") || token.is("is")) {
            return Optional.of(error(token.span(), SyntaxError.COMPARISON, token.text()));
        }
        if (token.kind() == Token.Kind.ROLL) {
            String dice = token.text().substring(token.text().indexOf('d'));
            return Optional.of(error(token.span(), SyntaxError.SPELLING, "(n)" + dice, "sum(pool(n, " + dice + "))"))
                    .filter(mistake -> Character.isLetter(token.text().charAt(0)));
        }
        return Optional.empty();
    }
}
