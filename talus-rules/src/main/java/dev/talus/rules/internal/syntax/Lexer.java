package dev.talus.rules.internal.syntax;

import dev.talus.InputException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/** Cuts a text into logical lines of tokens, leaving out comments and blank lines. */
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

    private final Source source;
    private final Characters in;
    private final ForeignSyntax foreign;
    private final Errors errors;
    private final List<Line> lines = new ArrayList<>();
    private final Deque<Token> openBrackets = new ArrayDeque<>();
    private List<Token> tokens = new ArrayList<>();
    private final boolean allowsDivision;
    private boolean hasSeenBrace;

    private Lexer(Source source, Errors errors, boolean allowsDivision) {
        this.allowsDivision = allowsDivision;
        this.source = source;
        this.in = new Characters(source.text());
        this.foreign = new ForeignSyntax(source, in);
        this.errors = errors;
    }

    static List<Line> lines(Source source, Errors errors, boolean allowsDivision) {
        Lexer lexer = new Lexer(source, errors, allowsDivision);
        while (!lexer.in.atEnd()) {
            lexer.readLine();
        }
        return lexer.lines;
    }

    private void readLine() {
        String indent = in.readIndent();
        tokens = new ArrayList<>();
        openBrackets.clear();
        boolean isFaulty = false;
        while (!in.atEnd() && (in.peek(0) != '\n' || continuesInBrackets())) {
            int pastFirst = in.codePointSpan().end();
            try {
                readToken();
            } catch (InputException e) {
                // Reading goes on, so that brackets are still paired and the next line is found where it is.
                in.advance(Math.max(0, pastFirst - in.offset()));
                isFaulty = true;
                report(e);
            }
        }
        if (!openBrackets.isEmpty()) {
            errors.add(unclosed(openBrackets.element()));
            isFaulty = true;
        }
        if (!tokens.isEmpty() || isFaulty) {
            int end = tokens.isEmpty() ? in.offset() : last().span().end();
            tokens.add(new Token(Token.Kind.END, "", new Span(end, end)));
            lines.add(new Line(indent, tokens, isFaulty));
        }
        in.advance(1);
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
        char c = in.peek(0);
        if (Characters.isBlank(c) || c == '\n') {
            in.advance(1);
        } else if (c == '#') {
            in.skipToLineEnd();
        } else if (c == '\\' && in.peek(in.pastBlanks(1)) == '\n') {
            in.advance(in.pastBlanks(1) + 1);
        } else if (foreign.seesComment(tokens)) {
            throw foreign.skipComment();
        } else if (c == '"' || c == '\'') {
            readText(c);
        } else if (isDigit(c) || Character.isUnicodeIdentifierStart(in.codePoint()) || c == '_') {
            readWord();
        } else {
            readSymbol();
        }
    }

    private void readText(char quote) {
        int start = in.offset();
        int quotes = in.peek(1) == quote && in.peek(2) == quote ? 3 : 1;
        // A text that opens with a straight quote may hold curly ones.
        boolean isStraight = in.written() == quote;
        StringBuilder value = new StringBuilder();
        in.advance(quotes);
        while (!closesText(quote, quotes, isStraight)) {
            if (in.atEnd() || (quotes == 1 && in.peek(0) == '\n')) {
                openBrackets.clear();
                throw source.error(new Span(start, in.offset()), SyntaxError.OPEN_TEXT, quote);
            }
            int escape = in.peek(0) == '\\' ? "\\\"'nt".indexOf(in.peek(1)) : -1;
            value.append(escape < 0 ? in.written() : "\\\"'\n\t".charAt(escape));
            in.advance(escape < 0 ? 1 : 2);
        }
        in.advance(quotes);
        add(Token.Kind.TEXT, value.toString(), start);
    }

    private boolean closesText(char quote, int quotes, boolean isStraight) {
        return in.peek(0) == quote
                && (!isStraight || in.written() == quote)
                && (quotes == 1 || (in.peek(1) == quote && in.peek(2) == quote));
    }

    private void readWord() {
        int start = in.offset();
        StringBuilder spelled = new StringBuilder();
        while (!in.atEnd()
                && Character.isUnicodeIdentifierPart(in.codePoint())
                && !Character.isIdentifierIgnorable(in.codePoint())) {
            for (int units = Character.charCount(in.codePoint()); units > 0; units--) {
                spelled.append(in.peek(0));
                in.advance(1);
            }
        }
        if (in.offset() == start) {
            readSymbol();
            return;
        }
        String word = spelled.toString();
        if (Numerals.isRoll(word)) {
            add(Token.Kind.ROLL, word, start);
        } else if (!isDigit(word.charAt(0))) {
            add(KEYWORDS.contains(word) ? Token.Kind.KEYWORD : Token.Kind.NAME, word, start);
        } else if (in.peek(0) == '.' && isDigit(in.peek(1))) {
            throw source.error(new Span(start, in.offset() + 2), SyntaxError.FRACTION);
        } else {
            try {
                add(Token.Kind.NUMBER, Long.toString(Numerals.value(word)), start);
            } catch (InputException e) {
                throw source.place(e, new Span(start, in.offset()));
            }
        }
    }

    private void readSymbol() {
        int start = in.offset();
        foreign.refuseSymbol(tokens, !openBrackets.isEmpty());
        for (String symbol : SYMBOLS) {
            if (in.sees(symbol)) {
                in.advance(symbol.length());
                matchBracket(add(Token.Kind.SYMBOL, symbol, start));
                return;
            }
        }
        if (!allowsDivision || !in.sees("/")) {
            throw foreign.unknownCharacter(tokens);
        }
        in.advance(1);
        add(Token.Kind.SYMBOL, "/", start);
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
                in.skipToLineEnd();
                throw unclosed(open);
            }
        }
    }

    private InputException unclosed(Token open) {
        return source.error(open.span(), SyntaxError.OPEN_BRACKET, open.text(), open.is("(") ? ")" : "]");
    }

    private Token add(Token.Kind kind, String value, int start) {
        Token token = new Token(kind, value, new Span(start, in.offset()));
        tokens.add(token);
        return token;
    }

    private Token last() {
        return tokens.get(tokens.size() - 1);
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
