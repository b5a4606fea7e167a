package dev.talus.rules.internal.chance;

import dev.talus.internal.Workers;
import dev.talus.internal.numeric.Ball;
import dev.talus.rules.internal.markov.Ratio;
import dev.talus.rules.internal.runtime.Meter;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * Finds doubles that are proven to be upper bounds on the slots of one component, given such bounds for those that it leads to.
 *
 * <p><b>The proof.</b> Let F be the formulas. F is monotone, and moves no slot by more than the most that any operand moves. As the
 * game must end, repeating F from any x converges to the true values. So if F(x) ≤ x, every later iterate is ≤ x too, and x is an
 * upper bound. To find such an x, each update stores F(x) + ε. An update reads each slot as the sweep will leave it, but for those of
 * the {@linkplain Reads#feedback feedback positions}. Suppose that in one whole sweep none of those moves by over δ, and no
 * update is rounded by over ρ. Then for the x that the sweep leaves, F(x) ≤ x - ε + δ + ρ, and δ + ρ ≤ ε proves it. An iteration that
 * merely creeps keeps rising by ε, and so is never taken for settled. The code calls ε the <em>bonus</em>, and δ the <em>change</em>.
 * A position that cannot come again reads only finished slots, so one update with ε = ρ is enough for it.
 *
 * <p><b>The rounding.</b> Let u be 2^-53, and let M ≥ 1 bound the size of any slot read plus that of any points, and so of every
 * node, as points are added only at the leaves. A best is exact. A gain rounds twice, by at most uM each. A mean of n is off by at most (n + 2)uM to first order: 2uM for
 * its chances, uM for its products and (n - 1)uM for its sums. No node magnifies its operands' errors, so they add along a path, to
 * at most KuM for K = {@link Blocks#mostRoundings}, and adding ε costs one more. ρ is taken as (K + 2) {@link Ball#ROUNDING} M,
 * which is twice as much, and covers the terms of higher order and underflow while K is under 2^31.
 *
 * <p><b>The range.</b> All that assumes no overflow, but a game that scores until a rare enough roll is worth more than any double.
 * So a component that reads or comes to a size of {@link #GREATEST} or more has infinity in its slots, which is an upper bound too.
 */
final class Enclosure {
    /** A component of this many positions is swept by several threads. */
    static final int LARGE = 30_000;

    /** Far from overflow, and within the range of {@link Ratio#above}. */
    private static final double GREATEST = 0x1p900;

    private static final int POSITIONS_A_TASK = 2048;

    /** No component is solved in fractions if about this many words of formulas, a few seconds' worth, will do. */
    private static final double PATIENCE = 4e9;

    /** The sweeps of a copy end when this many have not halved the change. */
    private static final int MOST_IDLE_SWEEPS = 64;

    private final Formulas formulas;
    private final double[] slots;
    private final Meter meter;
    private final Sweeper sweeper;
    private final AcyclicUpdates acyclic;
    private final Supplier<int[]> places;
    private final Reads reads;
    private double greatestRead;

    /** Takes the slots, which other threads may be filling for other components, and the array that all {@link WindowedCopy}s share. */
    Enclosure(Formulas formulas, double[] slots, Supplier<int[]> places, Meter meter) {
        this.places = places;
        this.formulas = formulas;
        this.slots = slots;
        this.meter = meter;
        this.sweeper = new Sweeper(formulas, slots, meter);
        this.acyclic = new AcyclicUpdates(formulas, slots, sweeper, meter);
        this.reads = new Reads(formulas, slots);
    }

    /** Returns whether both slots of a position are small enough to work with. */
    static boolean isInRange(double[] slots, int position) {
        return Math.abs(slots[2 * position]) < GREATEST && Math.abs(slots[2 * position + 1]) < GREATEST;
    }

    /** Takes a position that cannot come again. Its slots may wait for {@link #finish}. */
    void solve(int position) {
        greatestRead = reads.greatestSlot(position);
        if (greatestRead < GREATEST) {
            acyclic.add(position, rounding(greatestRead + formulas.greatestGain(position)));
        } else {
            leaveUnbounded(position);
        }
    }

    /** Sets the slots of the positions that still wait. It must come before anything reads them. */
    void finish() {
        acyclic.finish();
    }

    /** Takes the positions of a component with a cycle, in the order in which to sweep them. */
    void solve(int[] positions, int threads) {
        greatestRead = reads.greatestSlot(positions);
        double greatestGain = formulas.greatestGain(positions);
        double earlierChange = Double.POSITIVE_INFINITY;
        boolean isAlone = approach(positions, greatestGain, threads) || threads == 1;
        int[] feedbackPositions = reads.feedback();
        Extrapolation extrapolation = new Extrapolation(slots, feedbackPositions, meter);
        Feedback feedback = new Feedback(slots, feedbackPositions, meter);
        for (long sweeps = 1; greatestRead < GREATEST; sweeps++) {
            double bonus = 4 * rounding(greatestRead + greatestGain);
            feedback.note();
            greatestRead = Math.max(greatestRead, sweep(positions, bonus, isAlone ? 1 : threads));
            double change = feedback.change();
            // δ ≤ ε/2 and ρ ≤ 3ε/8 leave an eighth of ε for the rounding of δ itself.
            boolean isSettled = change <= bonus / 2 && rounding(greatestRead + greatestGain) <= bonus * 3 / 8;
            if (isSettled && isAlone) {
                return;
            }
            // Threads read each other's slots as they change, so only a sweep by one counts as a proof.
            isAlone |= isSettled;
            if (!isSettled) {
                extrapolation.afterSweep(greatestRead);
            }
            if (sweeps >= 32 && Long.bitCount(sweeps) == 1) {
                if (sweeps > 32 && crawls(positions, sweeps, earlierChange, change, bonus)) {
                    solveInFractions(positions);
                    return;
                }
                earlierChange = change;
            }
        }
        Arrays.stream(positions).forEach(this::leaveUnbounded);
    }

    /**
     * Brings the slots of a large component near their bounds by quicker sweeps of a {@link WindowedCopy}, for as long as those make headway. Returns whether
     * they came to rest. It leaves no slot larger in size than {@link #greatestRead}.
     */
    private boolean approach(int[] positions, double greatestGain, int threads) {
        Optional<WindowedCopy> made = positions.length < WindowedCopy.FEWEST_POSITIONS
                ? Optional.empty()
                : WindowedCopy.of(formulas, slots, positions, places.get(), threads, meter);
        if (made.isEmpty()) {
            return false;
        }
        WindowedCopy copy = made.get();
        Extrapolation extrapolation = copy.extrapolation();
        double changeToBeat = Double.POSITIVE_INFINITY;
        boolean isAtRest = false;
        for (int idle = 0; !isAtRest && idle < MOST_IDLE_SWEEPS && greatestRead < GREATEST; idle++) {
            double bonus = 4 * rounding(greatestRead + greatestGain);
            Movement movement = copy.sweep(bonus);
            greatestRead = Math.max(greatestRead, movement.size);
            isAtRest = movement.change <= bonus / 2;
            if (!isAtRest) {
                extrapolation.afterSweep(greatestRead);
            }
            if (movement.change < changeToBeat) {
                changeToBeat = movement.change / 2;
                idle = 0;
            }
        }
        copy.copyBack();
        return isAtRest;
    }

    private void leaveUnbounded(int position) {
        Arrays.fill(slots, 2 * position, 2 * position + 2, Double.POSITIVE_INFINITY);
    }

    private double rounding(double size) {
        return Ball.exact(size)
                .times((formulas.blocks.mostRoundings() + 2.0) * Ball.ROUNDING)
                .high();
    }

    /** Returns the greatest size of the positions' slots afterwards. */
    private double sweep(int[] positions, double bonus, int threads) {
        if (threads == 1) {
            return sweeper.sweep(positions, 0, positions.length, bonus);
        }
        AtomicInteger next = new AtomicInteger();
        double[] sizes = new double[threads];
        Workers.forEach(threads, threads, thread -> {
            Sweeper own = new Sweeper(formulas, slots, new Meter(meter.budget()));
            for (int from = next.getAndAdd(POSITIONS_A_TASK);
                    from < positions.length;
                    from = next.getAndAdd(POSITIONS_A_TASK)) {
                int to = Math.min(positions.length, from + POSITIONS_A_TASK);
                sizes[thread] = Math.max(sizes[thread], own.sweep(positions, from, to, bonus));
            }
        });
        meter.budget().check();
        return Arrays.stream(sizes).max().orElseThrow();
    }

    /** Guesses, from how the change fell in the latter half of the sweeps, whether elimination would be quicker than the rest. */
    private boolean crawls(int[] positions, long sweeps, double earlierChange, double change, double bonus) {
        double fall = Math.log(earlierChange / change);
        // Where values are still spreading, the change may not fall at all for a time.
        double sweepsLeft =
                fall > 0 ? Math.log(2 * change / bonus) / fall * (double) sweeps / 2 : Double.POSITIVE_INFINITY;
        double words = 0;
        for (int position : positions) {
            for (Block block = formulas.block(position); block != null; block = block.earlier) {
                words += block.code.length;
            }
        }
        double cost = Math.min(sweepsLeft, 64.0 * (double) sweeps) * words;
        return sweepsLeft > 2000 && cost > Math.min(PATIENCE, Math.pow(positions.length, 2) * 1000);
    }

    private void solveInFractions(int[] positions) {
        IntFunction<Ratio> bound = slot -> Ratio.above(slots[slot]);
        Ratio[] exact = new StrategyIteration(formulas, positions, bound, meter).solve(bound);
        for (int i = 0; i < exact.length; i++) {
            meter.spend(16 + exact[i].denominator().bitLength() / 8);
            slots[2 * positions[i / 2] + i % 2] = Math.nextUp(Math.nextUp(exact[i].toDouble()));
        }
        if (!Arrays.stream(positions).allMatch(position -> isInRange(slots, position))) {
            Arrays.stream(positions).forEach(this::leaveUnbounded);
        }
    }
}
