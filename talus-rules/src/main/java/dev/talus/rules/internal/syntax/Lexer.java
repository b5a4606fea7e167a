package dev.talus.rules.internal.syntax;

import dev.talus.InputException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Cuts a text into logical lines of tokens, leaving out comments and blank lines. Text that has been through a word
 * processor or a Korean keyboard reads as meant: curly quotes, dashes, wide forms and odd spaces count as their plain kin.
 */
final class Lexer {
    private static final Set<String> KEYWORDS = Set.of(
            "if",
            "elif",
            "else",
            "for",
            "while",
            "in",
            "not",
            "and",
            "or",
            "def",
            "return",
            "break",
            "continue",
            "pass",
            "True",
            "False",
            "is",
            "None",
            "lambda",
            "import",
            "class",
            "global",
            "del",
            "try",
            "assert",
            "raise",
            "yield");

    /** Longer ones come first. */
    private static final List<String> SYMBOLS = List.of(
            "**=", "//=", "<<=", ">>=", "**", "//", "<<", ">>", "<=", ">=", "==", "!=", "+=", "-=", "*=", "%=", "&=",
            "|=", "^=", "..", "->", "+", "-", "*", "%", "&", "|", "^", "~", "<", ">", "=", "(", ")", "[", "]", ",", ":",
            ";", ".");

    /** Spellings from other languages, each followed by this one's. */
    private static final List<String> FOREIGN = List.of(
            "&&",
            "and",
            "||",
            "or",
            "===",
            "==",
            "!==",
            "!=",
            "=<",
            "<=",
            "=>",
            ">=",
            "<>",
            "!=",
            "...",
            "..",
            "++",
            "+= 1",
            ":=",
            "=",
            "≤",
            "<=",
            "≥",
            ">=",
            "≠",
            "!=",
            "×",
            "*",
            "÷",
            "//",
            "…",
            "..",
            "?",
            "a if c else b");

    private final Source source;
    private final String text;
    private final Errors errors;
    private final List<Line> lines = new ArrayList<>();
    private final Deque<Token> openBrackets = new ArrayDeque<>();
    private List<Token> tokens = new ArrayList<>();
    private final boolean allowsDivision;
    private int at;
    private boolean hasSeenBrace;

    private Lexer(Source source, Errors errors, boolean allowsDivision) {
        this.allowsDivision = allowsDivision;
        this.source = source;
        this.text = source.text();
        this.errors = errors;
    }

    static List<Line> lines(Source source, Errors errors, boolean allowsDivision) {
        Lexer lexer = new Lexer(source, errors, allowsDivision);
        while (lexer.at < lexer.text.length()) {
            lexer.readLine();
        }
        return lexer.lines;
    }

    private void readLine() {
        StringBuilder indent = new StringBuilder();
        for (; isBlank(peek(0)); at++) {
            indent.append(peek(0) == '\t' ? "\t" : peek(0) == '\u3000' ? "  " : isInvisible(peek(0)) ? "" : " ");
        }
        tokens = new ArrayList<>();
        openBrackets.clear();
        boolean isFaulty = false;
        while (at < text.length() && (peek(0) != '\n' || continuesInBrackets())) {
            int start = at;
            try {
                readToken();
            } catch (InputException e) {
                // Reading goes on, so that brackets are still paired and the next line is found where it is.
                at = Math.max(at, start + Character.charCount(text.codePointAt(start)));
                isFaulty = true;
                report(e);
            }
        }
        if (!openBrackets.isEmpty()) {
            Token open = openBrackets.element();
            errors.add(source.error(open.span(), SyntaxError.OPEN_BRACKET, open.text(), open.is("(") ? ")" : "]"));
            isFaulty = true;
        }
        if (!tokens.isEmpty() || isFaulty) {
            int end = tokens.isEmpty() ? at : last().span().end();
            tokens.add(new Token(Token.Kind.END, "", new Span(end, end)));
            lines.add(new Line(indent.toString(), tokens, isFaulty));
        }
        at++;
    }

    /** Braces come in pairs and by habit, so only the first is reported. */
    private void report(InputException error) {
        boolean isBrace = SyntaxError.BRACES.matches(error);
        if (isBrace && hasSeenBrace) {
            errors.skip();
        } else {
            errors.add(error);
        }
        hasSeenBrace |= isBrace;
    }

    /** A colon at the end of a line, inside round brackets, can only be a block's: a bracket was left open. */
    private boolean continuesInBrackets() {
        return !openBrackets.isEmpty() && !(openBrackets.element().is("(") && last().is(":"));
    }

    private void readToken() {
        char c = peek(0);
        if (isBlank(c) || c == '\n') {
            at++;
        } else if (c == '#') {
            skipToLineEnd();
        } else if (c == '\\' && peek(pastBlanks(1)) == '\n') {
            at += pastBlanks(1) + 1;
        } else if (sees("/*") || (sees("//") && (tokens.isEmpty() || last().is(";") || last().is(":")))) {
            refuseForeignComment();
        } else if (c == '"' || c == '\'') {
            readText(c);
        } else if (isDigit(c) || Character.isUnicodeIdentifierStart(text.codePointAt(at)) || c == '_') {
            readWord();
        } else {
            readSymbol();
        }
    }

    private void refuseForeignComment() {
        Span opening = new Span(at, at + 2);
        int closing = sees("/*") ? text.indexOf("*/", at + 2) : -1;
        if (closing < 0) {
            skipToLineEnd();
        } else {
            at = closing + 2;
        }
        throw source.error(opening, SyntaxError.COMMENT);
    }

    private void readText(char quote) {
        int start = at;
        int quotes = peek(1) == quote && peek(2) == quote ? 3 : 1;
        // A text that opens with a straight quote may hold curly ones.
        boolean isStraight = text.charAt(start) == quote;
        StringBuilder value = new StringBuilder();
        for (at += quotes; !closesText(quote, quotes, isStraight); at++) {
            if (at >= text.length() || (quotes == 1 && peek(0) == '\n')) {
                openBrackets.clear();
                throw source.error(new Span(start, at), SyntaxError.OPEN_TEXT, quote);
            }
            int escape = peek(0) == '\\' ? "\\\"'nt".indexOf(peek(1)) : -1;
            value.append(escape < 0 ? text.charAt(at) : "\\\"'\n\t".charAt(escape));
            at += escape < 0 ? 0 : 1;
        }
        at += quotes;
        add(Token.Kind.TEXT, value.toString(), start);
    }

    private boolean closesText(char quote, int quotes, boolean isStraight) {
        return peek(0) == quote
                && (!isStraight || text.charAt(at) == quote)
                && (quotes == 1 || (peek(1) == quote && peek(2) == quote));
    }

    private void readWord() {
        int start = at;
        StringBuilder spelled = new StringBuilder();
        while (at < text.length()
                && Character.isUnicodeIdentifierPart(text.codePointAt(at))
                && !Character.isIdentifierIgnorable(text.codePointAt(at))) {
            for (int units = Character.charCount(text.codePointAt(at)); units > 0; units--, at++) {
                spelled.append(peek(0));
            }
        }
        if (at == start) {
            readSymbol();
            return;
        }
        String word = spelled.toString();
        if (Numerals.isRoll(word)) {
            add(Token.Kind.ROLL, word, start);
        } else if (!isDigit(word.charAt(0))) {
            add(KEYWORDS.contains(word) ? Token.Kind.KEYWORD : Token.Kind.NAME, word, start);
        } else if (peek(0) == '.' && isDigit(peek(1))) {
            throw source.error(new Span(start, at + 2), SyntaxError.FRACTION);
        } else {
            try {
                add(Token.Kind.NUMBER, Long.toString(Numerals.value(word)), start);
            } catch (InputException e) {
                throw source.place(e, new Span(start, at));
            }
        }
    }

    private void readSymbol() {
        int start = at;
        for (int i = 0; i < FOREIGN.size(); i += 2) {
            if (sees(FOREIGN.get(i))) {
                throw source.error(
                        new Span(at, at + FOREIGN.get(i).length()),
                        SyntaxError.SPELLING,
                        FOREIGN.get(i),
                        FOREIGN.get(i + 1));
            }
        }
        if (sees("--") && "\n\0;#)".indexOf(peek(pastBlanks(2))) >= 0) {
            throw source.error(new Span(at, at + 2), SyntaxError.SPELLING, "--", "-= 1");
        }
        if (sees(";") && !openBrackets.isEmpty() && tokens.get(0).is("for")) {
            throw source.error(tokens.get(0).span(), SyntaxError.SPELLING, "for (…; …; …)", "for i in range(n):");
        }
        // With a value after it, this is the remainder of a variable d.
        if (sees("%") && !sees("%=") && !tokens.isEmpty() && last().is("d") && endsValue(peek(pastBlanks(1)))) {
            throw source.error(new Span(last().span().start(), at + 1), SyntaxError.SPELLING, "d%", "d100");
        }
        for (String symbol : SYMBOLS) {
            if (sees(symbol)) {
                at += symbol.length();
                matchBracket(add(Token.Kind.SYMBOL, symbol, start));
                return;
            }
        }
        if (allowsDivision && sees("/")) {
            at++;
            add(Token.Kind.SYMBOL, "/", start);
            return;
        }
        int codePoint = text.codePointAt(at);
        Span span = new Span(at, at + Character.charCount(codePoint));
        boolean followsRoll = !tokens.isEmpty() && last().kind() == Token.Kind.ROLL;
        throw switch (peek(0)) {
            case '/' -> source.error(span, SyntaxError.DIVISION);
            case '!' ->
                followsRoll
                        ? source.error(
                                span, SyntaxError.SPELLING, last().text() + "!", "roll(\"" + last().text() + "!\")")
                        : source.error(span, SyntaxError.SPELLING, "!", "not");
            case '{', '}' -> source.error(span, SyntaxError.BRACES);
            default ->
                source.error(
                        span,
                        SyntaxError.CHARACTER,
                        source.text(span),
                        String.format(Locale.ROOT, "U+%04X", codePoint));
        };
    }

    private boolean endsValue(char next) {
        return "\0;),]<>=!*".indexOf(next) >= 0 || (openBrackets.isEmpty() && (next == '\n' || next == '#'));
    }

    private void matchBracket(Token symbol) {
        if (symbol.is("(") || symbol.is("[")) {
            openBrackets.push(symbol);
        } else if (symbol.is(")") || symbol.is("]")) {
            Token open = openBrackets.poll();
            if (open == null) {
                throw source.error(symbol.span(), SyntaxError.STRAY_BRACKET, symbol.text());
            }
            if (open.is("(") != symbol.is(")")) {
                openBrackets.clear();
                skipToLineEnd();
                throw source.error(open.span(), SyntaxError.OPEN_BRACKET, open.text(), open.is("(") ? ")" : "]");
            }
        }
    }

    private Token add(Token.Kind kind, String value, int start) {
        Token token = new Token(kind, value, new Span(start, at));
        tokens.add(token);
        return token;
    }

    private Token last() {
        return tokens.get(tokens.size() - 1);
    }

    /** Returns how far ahead the first character is that is not blank, starting some way ahead. */
    private int pastBlanks(int ahead) {
        int past = ahead;
        while (isBlank(peek(past))) {
            past++;
        }
        return past;
    }

    private void skipToLineEnd() {
        while (at < text.length() && peek(0) != '\n') {
            at++;
        }
    }

    private boolean sees(String symbol) {
        for (int i = 0; i < symbol.length(); i++) {
            if (peek(i) != symbol.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** Returns a character ahead in its plain form, or 0 past the end. */
    private char peek(int ahead) {
        char c = at + ahead < text.length() ? text.charAt(at + ahead) : 0;
        return switch (c) {
            case '“', '”' -> '"';
            case '‘', '’' -> '\'';
            case '−', '–' -> '-';
            default -> c >= '！' && c <= '～' ? (char) (c - '！' + '!') : c;
        };
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isBlank(char c) {
        return c == '\t' || Character.isSpaceChar(c) || isInvisible(c);
    }

    private static boolean isInvisible(char c) {
        return c == '\f' || c == '\u200B' || c == '\u2060' || c == '\uFEFF';
    }
}
