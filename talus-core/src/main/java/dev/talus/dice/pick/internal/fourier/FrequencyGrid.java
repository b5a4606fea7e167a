package dev.talus.dice.pick.internal.fourier;

import dev.talus.Budget;
import dev.talus.dice.pick.internal.model.PickProblem;
import dev.talus.internal.numeric.Ball;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The frequencies at which the Fourier inversion formula is evaluated, with a table of sines and cosines for them.
 *
 * <p>They are θ = π(2j+1)/L for j &lt; L/2. L is even and exceeds every distance of a lead from a threshold, which
 * makes the finite sum exact. Since faces are whole, every angle θ · face is a whole number of <i>steps</i> of π/L, and
 * can be looked up. L steps make half a turn, so L is called the <i>half turn</i>.
 *
 * <p>Where faces are spread so widely that L would be too large, they are rounded to multiples of some number: a
 * <i>coarse grid</i>. The distance of the lead from a threshold is then off by less than {@link #roundingSlack}.
 * Estimates allow for that, so they become wider but stay true.
 *
 * <p>With a <i>stride</i> over 1, the formula counts only the rolls whose distance from the threshold is a multiple of it, and L is a
 * multiple of twice the stride. That serves {@link LumpBound}, and only under a tilt, on a grid that is not coarse.
 */
final class FrequencyGrid {
    private static final int LARGEST_HALF_TURN = 1 << 22;
    private static final int SMALLEST_HALF_TURN = 1 << 12;

    /**
     * With at most this many dice, picks differ enough for a coarse grid to tell them apart, and it is much quicker.
     */
    private static final int FEW_DICE = 20;

    private static final int BYTES_PER_STEP = 4 * Double.BYTES;
    private static final int STEPS_A_CHECK = 1 << 16;

    private final int stride;
    private final long coarseness;
    private final int roundingSlack;
    private final int halfTurn;

    /** π/L */
    private final Ball stepAngle;

    /** The cosine and then the sine of πm/L, for m under 2L. */
    private final double[] table;

    private final double tableError;

    FrequencyGrid(PickProblem problem, Budget budget) {
        this(problem, 1, budget);
    }

    FrequencyGrid(PickProblem problem, int stride, Budget budget) {
        this.stride = stride;
        long distance = distance(problem);
        long room = room(problem, stride, budget);
        coarseness = (distance + room - 1) / room;
        // Each of the n faces and the threshold moves by at most a half, so together by strictly less than this.
        roundingSlack = coarseness == 1 ? 0 : (problem.size() + 1) / 2 + 1;
        halfTurn = (int) ((distance / coarseness + 2L * roundingSlack + 1) / (2L * stride) + 1) * 2 * stride;
        stepAngle = Ball.PI.dividedBy(Ball.exact(halfTurn));
        table = new double[4 * halfTurn];
        int quarter = halfTurn / 2;
        double widest = 0;
        for (int m = 0; m <= quarter; m++) {
            if (m % STEPS_A_CHECK == STEPS_A_CHECK - 1) {
                budget.check();
            }
            Ball cosine = angle(m).cos();
            widest = Math.max(widest, cosine.radius());
            for (int mirror : new int[] {m, -m}) {
                put(mirror, cosine.value());
                put(mirror + halfTurn, -cosine.value());
            }
        }
        tableError = widest;
    }

    /** Returns whether a grid would have room for every lead of a problem, and so not be coarse. */
    static boolean isFine(PickProblem problem, int stride, Budget budget) {
        return distance(problem) <= room(problem, stride, budget);
    }

    /** Grids with a stride come in pairs, which together may take as much memory as one without. */
    private static long room(PickProblem problem, int stride, Budget budget) {
        long wanted = problem.size() <= FEW_DICE && stride == 1
                ? (long) SMALLEST_HALF_TURN * problem.size()
                : LARGEST_HALF_TURN;
        return Math.max(SMALLEST_HALF_TURN, Math.min(budget.memory() / (stride == 1 ? 4 : 8) / BYTES_PER_STEP, wanted));
    }

    /** Returns a number over every distance of a lead from a threshold. */
    private static long distance(PickProblem problem) {
        long[] shifts = IntStream.range(0, problem.size())
                .mapToLong(problem::minPlusMax)
                .sorted()
                .toArray();
        long least =
                problem.leastLead() + Arrays.stream(shifts, 0, problem.mine()).sum();
        long greatest = problem.leastLead()
                + problem.span()
                + Arrays.stream(shifts, shifts.length - problem.mine(), shifts.length)
                        .sum();
        return Math.max(greatest - problem.lowThreshold(), problem.highThreshold() - least) + 1;
    }

    /** Enters a cosine, which is also the sine a quarter turn on. */
    private void put(int step, double cosine) {
        table[2 * Math.floorMod(step, 2 * halfTurn)] = cosine;
        table[2 * Math.floorMod(step + halfTurn / 2, 2 * halfTurn) + 1] = cosine;
    }

    int halfTurn() {
        return halfTurn;
    }

    int stride() {
        return stride;
    }

    int frequencies() {
        return halfTurn / 2;
    }

    /**
     * Returns a bound on how far rounding moves a lead against a threshold, in coarse units; 0 if nothing is rounded.
     */
    int roundingSlack() {
        return roundingSlack;
    }

    Ball frequency(int index) {
        return angle(2 * index + 1);
    }

    /** Returns the angle of a number of steps of π/L. */
    Ball angle(int steps) {
        return stepAngle.times(steps);
    }

    /** Returns a bound on the error of every {@link #cos} and {@link #sin}. */
    double tableError() {
        return tableError;
    }

    /** Returns a face or threshold of the problem in this grid's units, rounded to the nearest. */
    long onGrid(long value) {
        return Math.floorDiv(value + coarseness / 2, coarseness);
    }

    /** Returns the angle of a value at a frequency, exactly, in steps of π/L. */
    int step(int index, long value) {
        return Math.floorMod((2L * index + 1) * value, 2 * halfTurn);
    }

    /** Adds Σ chance·e^(iθ·value) to the complex numbers in two arrays, for successive frequencies θ from an index. */
    void addRotations(double[] chances, long[] values, int firstIndex, double[] re, double[] im) {
        int turn = 2 * halfTurn;
        // Each step depends on the one before, so two values share a pass to keep the processor busy.
        for (int first = 0; first < values.length; first += 2) {
            int second = Math.min(first + 1, values.length - 1);
            double firstChance = chances[first];
            double secondChance = second > first ? chances[second] : 0;
            int firstStride = Math.floorMod(2 * values[first], turn) - turn;
            int secondStride = Math.floorMod(2 * values[second], turn) - turn;
            int firstStep = step(firstIndex, values[first]);
            int secondStep = step(firstIndex, values[second]);
            for (int i = 0; i < re.length; i++) {
                re[i] += firstChance * cos(firstStep) + secondChance * cos(secondStep);
                im[i] += firstChance * sin(firstStep) + secondChance * sin(secondStep);
                firstStep = raised(firstStep + firstStride, turn);
                secondStep = raised(secondStep + secondStride, turn);
            }
        }
    }

    /** Adds a turn to a negative step, without a branch that would be hard to predict. */
    private static int raised(int step, int turn) {
        return step + ((step >> 31) & turn);
    }

    double cos(int step) {
        return table[2 * step];
    }

    double sin(int step) {
        return table[2 * step + 1];
    }
}
