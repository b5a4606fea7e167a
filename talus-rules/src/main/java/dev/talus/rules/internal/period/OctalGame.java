package dev.talus.rules.internal.period;

import dev.talus.Budget;
import dev.talus.OutOfBudgetException;
import dev.talus.rules.internal.interpreter.Semantics;
import dev.talus.stones.Explanation;
import dev.talus.stones.Period;
import dev.talus.stones.Rules;
import dev.talus.stones.Series;
import dev.talus.stones.StoneSolver;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A user's game that is proven to be Nim or an octal game, with the stone solver for its Grundy values. For one thread. */
public final class OctalGame {
    /** Nim allows any take, which may leave nothing or one heap. */
    static final String NIM = "0.333…";

    /** A period that takes much longer to find than the values did is not worth the wait. */
    private static final Duration LEAST_TIME_FOR_A_PERIOD = Duration.ofMillis(500);

    private final String code;
    private final Rules rules;
    private final long margin;
    private final long largestHeap;
    private @Nullable StoneSolver solver;
    private @Nullable Budget solverBudget;
    private long nanosSolving;
    private boolean hasSoughtPeriod;
    private Optional<Period> period = Optional.empty();

    /**
     * Takes as {@code margin} how far from the ends and the middle of a heap the turn can tell counters apart. Up to {@code
     * largestHeap}, no turn overflows.
     */
    OctalGame(String code, long margin, long largestHeap) {
        this.code = code;
        this.rules = code.equals(NIM) ? Rules.nim() : Rules.octal(code);
        this.margin = margin;
        this.largestHeap = largestHeap;
    }

    /** Returns its octal code, such as {@code 0.77}. */
    public String code() {
        return code;
    }

    public boolean isNim() {
        return rules.kind() == Rules.Kind.NIM;
    }

    boolean covers(long heap) {
        return heap >= 0 && heap <= largestHeap;
    }

    /** Returns the Grundy value of a covered heap. */
    @SuppressWarnings("ReferenceEquality") // A stone solver keeps the very budget that it was made with.
    long grundy(long heap, Budget budget) {
        if (isNim()) {
            return heap;
        }
        if (solver == null || solverBudget != budget) {
            solver = StoneSolver.of(rules, budget);
            solverBudget = budget;
        }
        long start = System.nanoTime();
        long value = solver.values(BigInteger.valueOf(heap)).next().longValueExact();
        nanosSolving += System.nanoTime() - start;
        return value;
    }

    /** Returns the period of the Grundy values, if it can be proven in about the time that those asked for took. */
    public Optional<Period> period(Budget budget) {
        if (!hasSoughtPeriod && !isNim()) {
            Duration allowed = LEAST_TIME_FOR_A_PERIOD.plusNanos(2 * nanosSolving);
            try {
                period = Optional.of(StoneSolver.of(
                                rules,
                                budget.timeLeft().compareTo(allowed) < 0 ? budget : budget.withTimeLimit(allowed))
                        .period(Series.VALUES));
            } catch (OutOfBudgetException e) {
                budget.check();
            }
            hasSoughtPeriod = true;
        }
        return period;
    }

    /** Returns the window of values that proves the {@link #period}, if that was found. */
    public Optional<Explanation.Window> proofOfPeriod(Budget budget) {
        return period(budget).flatMap(known -> {
            StoneSolver stones = StoneSolver.of(rules, budget);
            // An explanation alone would give up on a period that takes long.
            stones.period(Series.VALUES);
            return stones.explain(Series.VALUES).window();
        });
    }

    /**
     * Returns semantics that pass over options of a huge heap, but keep the first {@code wanted} of those that lead to the
     * Grundy value {@code target}.
     *
     * <p>Away from the heap's ends and its middle, the parts that a move leaves are the counter and the rest, each plus a
     * constant, so their values repeat with the period. If any option in such a stretch leads to the target, then its first
     * {@code wanted} periods hold enough of them. In Nim, only a counter near the target or the heap less the target can.
     */
    Semantics keepingMovesTo(long target, long heap, int wanted, Budget budget) {
        if (isNim()) {
            return new SparseOptions(List.of(0L, heap / 2, heap, target, heap - target), margin + 2);
        }
        return period(budget)
                .<Semantics>map(known -> new SparseOptions(
                        List.of(0L, heap / 2, heap),
                        margin
                                + 2
                                + known.preperiod().longValueExact()
                                + (wanted + 1L) * known.length().longValueExact()))
                .orElse(Semantics.PLAIN);
    }
}
