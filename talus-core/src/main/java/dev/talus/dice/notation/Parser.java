package dev.talus.dice.notation;

import dev.talus.internal.error.NotationError;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;

/**
 * Reads notation by recursive descent. {@link PoolReader} reads the sides of dice, and {@link ModifierReader} the modifiers.
 *
 * <pre>
 * text    = [command] test | output test [named "title"]
 * test    = sum [relation sum]
 * sum     = product {(+ | -) product}
 * product = signed {(* | /) signed}
 * signed  = (+ | -) signed | function(test, ...) | {test, ...} modifiers | [simple] d sides modifiers | simple
 * simple  = number | (test) | [[test]] | a call of AnyDice
 * sides   = % | F | {face, ...} | simple
 * </pre>
 *
 * Labels in square brackets may follow an operand or a modifier. After {@code output} the text has the meaning that it
 * has in AnyDice, where a relation compares totals and division discards the remainder.
 */
final class Parser {
    /** The chat commands that roll dice in Roll20, Foundry and Avrae. */
    private static final List<String> COMMANDS = List.of(
            "/r",
            "/roll",
            "/gr",
            "/gmr",
            "/gmroll",
            "/br",
            "/broll",
            "/blindroll",
            "/sr",
            "/selfroll",
            "/pr",
            "/publicroll",
            "!r",
            "!roll");

    private final String text;
    private final Cursor cursor;
    private final NoteCollector remarks;
    private final PoolReader pools;

    private int nesting;
    private boolean isAnyDice;

    Parser(String text) {
        this.text = text;
        cursor = new Cursor(text);
        remarks = new NoteCollector(text);
        pools = new PoolReader(this, cursor, remarks);
    }

    /** Returns whether a text holds a d followed by something like a size. */
    static boolean mentionsDice(String text) {
        for (int i = 0; i + 1 < text.length(); i++) {
            if (Character.toLowerCase(text.charAt(i)) == 'd' && "0123456789%fF{([".indexOf(text.charAt(i + 1)) >= 0) {
                return true;
            }
        }
        return false;
    }

    Expression expression() {
        isAnyDice = cursor.takesWord("output");
        skipCommand();
        Node root = test();
        if (isAnyDice && cursor.takesWord("named")) {
            cursor.skipQuoted();
        }
        if (!cursor.atEnd()) {
            throw cursor.refusal(NotationError.UNEXPECTED, cursor.rest());
        }
        int hash = text.indexOf('#');
        if (pools.rollsRead() == 0 && hash >= 0 && mentionsDice(text.substring(hash))) {
            // Some chat bots repeat a roll with 6#4d6, which is not the number 6 and a comment.
            throw NotationError.ONLY_COMMENT.exception().at(0, hash + 1);
        }
        return new Expression(text, root, remarks.notes(), pools.rollsRead() > 0);
    }

    Cursor cursor() {
        return cursor;
    }

    NoteCollector remarks() {
        return remarks;
    }

    PoolReader pools() {
        return pools;
    }

    boolean isAnyDice() {
        return isAnyDice;
    }

    /** Reads a whole expression inside another. */
    Node inner() {
        return nested(this::test);
    }

    /** Returns whether arithmetic is next, where a modifier takes a number. */
    boolean seesConstant() {
        return cursor.sees("(")
                || cursor.sees("[[")
                || Stream.of("floor(", "ceil(", "round(", "abs(").anyMatch(cursor::sees);
    }

    /** Reads a number, a function or arithmetic in brackets, which must be whole and roll no dice. */
    long constant() {
        int column = cursor.column();
        int rollsBefore = pools.rollsRead();
        Node call = call();
        Node node = call != null ? call : simple();
        if (pools.rollsRead() > rollsBefore || cursor.since(column).length() > Constants.MAX_LENGTH) {
            throw NotationError.CONSTANT.exception(Constants.MAX_LENGTH).at(0, column);
        }
        return Constants.valueOf(node);
    }

    /** Reads a constant that is a number of dice to keep or drop. */
    long count() {
        int column = cursor.column();
        long count = constant();
        if (count < 0) {
            throw NotationError.NEGATIVE_CUT.exception(count).at(0, column);
        }
        return count;
    }

    private void skipCommand() {
        if (cursor.sees("/")) {
            remarks.mayBeFoundry();
        }
        for (String command : COMMANDS) {
            if (cursor.takesWord(command)) {
                return;
            }
        }
    }

    private Node test() {
        Node left = sum();
        int column = cursor.column();
        Relation relation = ModifierReader.relation(cursor, true);
        if (relation == null) {
            return left;
        }
        if (!isAnyDice) {
            remarks.onRelation(relation, column);
        }
        return new Node.Test(column, left, relation, sum());
    }

    private Node sum() {
        int column = cursor.column();
        Node first = product();
        List<Node.Link> links = new ArrayList<>();
        while (cursor.sees("+") || cursor.sees("-")) {
            links.add(new Node.Link(cursor.column(), operator("+", "-"), product()));
        }
        if (links.isEmpty()) {
            return first;
        }
        Node.Chain sum = new Node.Chain(first.column(), first, links);
        remarks.onSum(column, sum);
        return sum;
    }

    private Node product() {
        int nestingBefore = nesting;
        Node first = signed();
        List<Node.Link> links = new ArrayList<>();
        while (cursor.sees("*") || cursor.sees("/")) {
            Node.Link link = new Node.Link(cursor.column(), operator("*", "/"), signed());
            links.add(link);
            if (isAnyDice && link.operator() == '/') {
                descend();
                Node quotient = new Node.Chain(first.column(), first, links);
                first = new Node.Call(first.column(), Node.Function.TRUNC, List.of(quotient));
                links = new ArrayList<>();
            }
        }
        nesting = nestingBefore;
        return links.isEmpty() ? first : new Node.Chain(first.column(), first, links);
    }

    /** Takes whichever of two signs is next. */
    private char operator(String one, String other) {
        String sign = cursor.sees(one) ? one : other;
        cursor.expect(sign);
        return sign.charAt(0);
    }

    private Node signed() {
        cursor.skipLeadingLabel();
        int column = cursor.column();
        if (cursor.takes("-")) {
            return new Node.Negation(column, nested(this::signed));
        }
        if (cursor.takes("+")) {
            return nested(this::signed);
        }
        if (cursor.takes("{")) {
            return pools.group(column, list("}"));
        }
        Node call = call();
        if (call != null) {
            cursor.skipLabels();
            return call;
        }
        int rollsBefore = pools.rollsRead();
        Node count = cursor.sees("d") ? Node.Literal.of(column, 1) : simple();
        cursor.skipLabels();
        if (!cursor.sees("d")) {
            return count;
        }
        OptionalLong fixedCount = Constants.valueIfFixed(count, cursor.since(column), pools.rollsRead() > rollsBefore);
        cursor.expect("d");
        return pools.pool(column, count, fixedCount);
    }

    /** Reads a function with its arguments, if one is next. */
    private @Nullable Node call() {
        int column = cursor.column();
        for (Node.Function function : Node.Function.values()) {
            if (cursor.takes(function.word())) {
                cursor.expect("(");
                List<Node> arguments = list(")");
                if (arguments.size() > 1 && !function.takesMany()) {
                    throw NotationError.ARGUMENTS.exception(function.word()).at(0, column);
                }
                return new Node.Call(column, function, arguments);
            }
        }
        return null;
    }

    Node simple() {
        int column = cursor.column();
        if (cursor.takes("(")) {
            Node inner = inner();
            cursor.expect(")");
            return inner;
        }
        if (cursor.takes("[[")) {
            skipCommand();
            Node inner = inner();
            cursor.expect("]]");
            return inner;
        }
        if (cursor.sees("[") && AnyDiceReader.seesCall(cursor)) {
            return nested(() -> AnyDiceReader.call(this));
        }
        if (!cursor.seesDigit() && !cursor.atEnd()) {
            throw cursor.refusal(NotationError.OPERAND, cursor.rest());
        }
        String digits = cursor.digits(true);
        BigDecimal number = new BigDecimal(digits);
        return new Node.Literal(
                column, BigFraction.of(number.unscaledValue(), BigInteger.TEN.pow(number.scale())), digits);
    }

    private List<Node> list(String closer) {
        List<Node> items = new ArrayList<>();
        do {
            items.add(inner());
        } while (cursor.takes(","));
        cursor.expect(closer);
        return items;
    }

    private void descend() {
        if (++nesting > Expression.MAX_NESTING) {
            throw cursor.refusal(NotationError.DEEP, Expression.MAX_NESTING);
        }
    }

    private Node nested(Supplier<Node> inner) {
        descend();
        Node node = inner.get();
        nesting--;
        return node;
    }
}
