package dev.talus.dice.notation;

import dev.talus.internal.error.NotationError;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads the functions of AnyDice that choose among dice.
 *
 * <pre>
 * call = [highest N of dice {and dice}] | [highest of A and B] | the same with lowest | [absolute A]
 * </pre>
 */
final class AnyDiceReader {
    private AnyDiceReader() {}

    static boolean seesCall(Cursor cursor) {
        return cursor.sees("[highest") || cursor.sees("[lowest") || cursor.sees("[absolute");
    }

    static Node call(Parser parser) {
        Cursor cursor = parser.cursor();
        int column = cursor.column();
        Node call;
        if (cursor.takes("[absolute")) {
            call = new Node.Call(column, Node.Function.ABS, List.of(parser.inner()));
        } else {
            boolean highest = cursor.takes("[highest") || !cursor.takes("[lowest");
            call = cursor.takes("of")
                    ? new Node.Call(column, highest ? Node.Function.MAX : Node.Function.MIN, operands(parser))
                    : keep(parser, column, highest);
        }
        cursor.expect("]");
        return call;
    }

    private static Node keep(Parser parser, int column, boolean highest) {
        long kept = parser.count();
        parser.cursor().expect("of");
        List<Node.Roll> rolls = new ArrayList<>();
        for (Node operand : operands(parser)) {
            if (!(operand instanceof Node.Pool pool) || !pool.selection().isPlain()) {
                throw NotationError.ANYDICE_POOL.exception().at(0, operand.column());
            }
            rolls.addAll(pool.rolls());
        }
        PoolRules.Cut cut = new PoolRules.Cut(true, highest, kept);
        long size = parser.pools().sizeOf(rolls).orElse(Long.MAX_VALUE);
        if (kept > size) {
            parser.remarks().onKeepingMore(parser.cursor().since(column) + "]", size);
        }
        return new Node.Pool(column, rolls, new PoolRules(List.of(cut), null, null));
    }

    private static List<Node> operands(Parser parser) {
        List<Node> operands = new ArrayList<>();
        do {
            operands.add(parser.inner());
        } while (parser.cursor().takes("and"));
        return operands;
    }
}
