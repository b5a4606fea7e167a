package dev.talus.rules.internal.syntax;

/**
 * The position that the {@link Lexer} has reached in a text. Text that has been through a word processor or a Korean keyboard
 * reads as meant: curly quotes, dashes, full-width forms and unusual spaces count as their ASCII forms.
 */
final class Characters {
    private final String text;
    private int at;

    Characters(String text) {
        this.text = text;
    }

    int offset() {
        return at;
    }

    boolean atEnd() {
        return at >= text.length();
    }

    /** Returns a character ahead in its plain form, or 0 past the end. */
    char peek(int ahead) {
        char c = at + ahead < text.length() ? text.charAt(at + ahead) : 0;
        return switch (c) {
            case '“', '”' -> '"';
            case '‘', '’' -> '\'';
            case '−', '–' -> '-';
            default -> c >= '！' && c <= '～' ? (char) (c - '！' + '!') : c;
        };
    }

    /** Returns the next character as it is written. There must be one, as for {@link #codePoint}. */
    char written() {
        return text.charAt(at);
    }

    int codePoint() {
        return text.codePointAt(at);
    }

    Span codePointSpan() {
        return span(Character.charCount(codePoint()));
    }

    /** Returns the span of the next few characters. */
    Span span(int length) {
        return new Span(at, at + length);
    }

    boolean sees(String symbol) {
        for (int i = 0; i < symbol.length(); i++) {
            if (peek(i) != symbol.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** Returns how far ahead the first character is that is not blank, starting some way ahead. */
    int pastBlanks(int ahead) {
        int past = ahead;
        while (isBlank(peek(past))) {
            past++;
        }
        return past;
    }

    void advance(int count) {
        at += count;
    }

    void skipToLineEnd() {
        while (!atEnd() && peek(0) != '\n') {
            at++;
        }
    }

    /** Passes the blanks that are next, and returns them as tabs and spaces of the same width. */
    String readIndent() {
        StringBuilder indent = new StringBuilder();
        for (; isBlank(peek(0)); at++) {
            indent.append(peek(0) == '\t' ? "\t" : peek(0) == '\u3000' ? "  " : isInvisible(peek(0)) ? "" : " ");
        }
        return indent.toString();
    }

    static boolean isBlank(char c) {
        return c == '\t' || Character.isSpaceChar(c) || isInvisible(c);
    }

    private static boolean isInvisible(char c) {
        return c == '\f' || c == '\u200B' || c == '\u2060' || c == '\uFEFF';
    }
}
