package dev.talus.rules.internal.syntax;

import dev.talus.InputException;
import java.util.List;
import java.util.Locale;

/**
 * Recognises the symbols and comments of other languages, so that the {@link Lexer}'s error can say what to write instead. Its
 * methods take the tokens that come before on the logical line.
 */
final class ForeignSyntax {
    private record Spelling(String foreign, String own) {}

    private static final List<Spelling> SPELLINGS = List.of(
            new Spelling("&&", "and"),
            new Spelling("||", "or"),
            new Spelling("===", "=="),
            new Spelling("!==", "!="),
            new Spelling("=<", "<="),
            new Spelling("=>", ">="),
            new Spelling("<>", "!="),
            new Spelling("...", ".."),
            new Spelling("++", "+= 1"),
            new Spelling(":=", "="),
            new Spelling("≤", "<="),
            new Spelling("≥", ">="),
            new Spelling("≠", "!="),
            new Spelling("×", "*"),
            new Spelling("÷", "//"),
            new Spelling("…", ".."),
            new Spelling("?", "a if c else b"));

    private final Source source;
    private final Characters in;

    ForeignSyntax(Source source, Characters in) {
        this.source = source;
        this.in = in;
    }

    /** Two slashes divide, unless they stand where a statement would begin. */
    boolean seesComment(List<Token> before) {
        return in.sees("/*") || (in.sees("//") && (before.isEmpty() || endsIn(before, ";") || endsIn(before, ":")));
    }

    /** Passes the comment that is next, and returns its error. */
    InputException skipComment() {
        Span opening = in.span(2);
        int closing = in.sees("/*") ? source.text().indexOf("*/", opening.end()) : -1;
        if (closing < 0) {
            in.skipToLineEnd();
        } else {
            in.advance(closing + 2 - in.offset());
        }
        return source.error(opening, SyntaxError.COMMENT);
    }

    /** Throws if a foreign symbol is next. Many begin like one of this language's, so it must be asked first. */
    void refuseSymbol(List<Token> before, boolean inBrackets) {
        for (Spelling spelling : SPELLINGS) {
            if (in.sees(spelling.foreign)) {
                throw source.error(
                        in.span(spelling.foreign.length()), SyntaxError.SPELLING, spelling.foreign, spelling.own);
            }
        }
        if (in.sees("--") && "\n\0;#)".indexOf(in.peek(in.pastBlanks(2))) >= 0) {
            throw source.error(in.span(2), SyntaxError.SPELLING, "--", "-= 1");
        }
        if (in.sees(";") && inBrackets && before.get(0).is("for")) {
            throw source.error(before.get(0).span(), SyntaxError.SPELLING, "for (…; …; …)", "for i in range(n):");
        }
        // With a value after it, this is the remainder of a variable d.
        if (in.sees("%") && !in.sees("%=") && endsIn(before, "d") && endsValue(in.peek(in.pastBlanks(1)), inBrackets)) {
            throw source.error(
                    new Span(last(before).span().start(), in.offset() + 1), SyntaxError.SPELLING, "d%", "d100");
        }
    }

    /** Returns the error for the next character, which begins no token. */
    InputException unknownCharacter(List<Token> before) {
        Span span = in.codePointSpan();
        boolean followsRoll = !before.isEmpty() && last(before).kind() == Token.Kind.ROLL;
        return switch (in.peek(0)) {
            case '/' -> source.error(span, SyntaxError.DIVISION);
            case '!' ->
                followsRoll
                        ? source.error(
                                span,
                                SyntaxError.SPELLING,
                                last(before).text() + "!",
                                "roll(\"" + last(before).text() + "!\")")
                        : source.error(span, SyntaxError.SPELLING, "!", "not");
            case '{', '}' -> source.error(span, SyntaxError.BRACES);
            default ->
                source.error(
                        span,
                        SyntaxError.CHARACTER,
                        source.text(span),
                        String.format(Locale.ROOT, "U+%04X", in.codePoint()));
        };
    }

    private static boolean endsValue(char next, boolean inBrackets) {
        return "\0;),]<>=!*".indexOf(next) >= 0 || (!inBrackets && (next == '\n' || next == '#'));
    }

    private static boolean endsIn(List<Token> tokens, String spelling) {
        return !tokens.isEmpty() && last(tokens).is(spelling);
    }

    private static Token last(List<Token> tokens) {
        return tokens.get(tokens.size() - 1);
    }
}
