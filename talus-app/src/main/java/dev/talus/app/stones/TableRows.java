package dev.talus.app.stones;

import dev.talus.Shortage;
import dev.talus.app.report.Cutoff;
import dev.talus.stones.Player;
import dev.talus.stones.Span;
import dev.talus.stones.StoneSolver;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Computes the rows of a table as they are asked for, so that a table of any length needs no memory of its own. If the
 * budget ends first, the rows simply end, and {@link #shortage} says why.
 *
 * <p>The rows can be read once: either by {@link #forEach}, or as the column {@link #winners} and then {@link #values}.
 */
final class TableRows {
    private static final BigInteger MOST_ROWS = BigInteger.valueOf(Long.MAX_VALUE);

    private final Span heaps;
    private final long rows;
    private final Iterator<Player> outcomes;
    private final Cutoff cutoff = new Cutoff();
    private final Cutoff.Rows<Player> winners;
    private @Nullable Iterator<BigInteger> values;

    /** Takes the outcomes from the first heap up, and adds the values if the rules have them and the budget allows. */
    TableRows(StoneSolver solver, Span heaps, Iterator<Player> outcomes) {
        this.heaps = heaps;
        this.outcomes = outcomes;
        // Nobody waits for 2^63 rows, so the count can stop there.
        rows = heaps.last()
                .subtract(heaps.first())
                .add(BigInteger.ONE)
                .min(MOST_ROWS)
                .longValueExact();
        winners = cutoff.first(rows, outcomes);
        if (solver.rules().hasValues()) {
            cutoff.run(() -> values = solver.values(heaps.first()));
        }
    }

    boolean hasValues() {
        return values != null;
    }

    Iterator<Player> winners() {
        return winners;
    }

    /** Returns the values of at most as many heaps as {@link #winners} has given. The table must have values. */
    Iterator<BigInteger> values() {
        return cutoff.first(winners.given(), Objects.requireNonNull(values));
    }

    /** Returns what has cut the rows or their values short so far, if anything has. */
    Optional<Shortage> shortage() {
        return cutoff.shortage();
    }

    void forEach(Consumer<Row> writer) {
        cutoff.run(() -> {
            BigInteger heap = heaps.first();
            for (long i = 0; i < rows; i++) {
                writer.accept(new Row(heap, outcomes.next(), values == null ? null : values.next()));
                heap = heap.add(BigInteger.ONE);
            }
        });
    }

    /** One heap. Its value is null if the table has no values. */
    record Row(BigInteger heap, Player winner, @Nullable BigInteger value) {}
}
