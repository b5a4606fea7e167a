package dev.talus.rules.internal.chance;

import dev.talus.rules.internal.runtime.Meter;

/**
 * Hastens the sweeps of one component by Anderson's method of depth one, which for a single unknown is the secant method. A sweep takes
 * the slots from a start to an end, and its <em>move</em> is the difference. A <em>mix</em> of two sweeps is their sum with weights that add up
 * to 1. If some mix of the latest move and an earlier one is nearly 0, a sweep would hardly change the same mix of their ends, so the next one
 * starts there. Such a <em>jump</em> is only a guess, and the proof of {@link Enclosure} holds from any start whose sizes are within its bound.
 */
final class Extrapolation {
    /** It jumps if the mix leaves at most this share of the latest move's squared length. */
    private static final double CANCELLED = 0.1;

    /** A jump fails unless the move has halved since the last. After this many it stops, and plain sweeps converge as ever. */
    private static final int MOST_FAILURES = 12;

    /**
     * The earlier sweep lies back by up to the sweeps since the last jump divided by this. Where a component is rarely left, two moves in a row
     * differ by no more than their rounding.
     */
    private static final int LOOK_BACK = 4;

    private final double[] slots;
    private final int[] positions;

    // For each slot of the positions: where the sweep under way started, and the end and the move of the earlier sweep.
    private final double[] start;
    private final double[] end;
    private final double[] move;

    private boolean hasEarlier;
    private long sweepsSinceEarlier;
    private long sweepsSinceJump;
    private double squareAtJump = Double.POSITIVE_INFINITY;
    private int failures;

    /** Takes the slots before the first sweep, and the positions whose slots decide the end of a sweep. It changes no others. */
    Extrapolation(double[] slots, int[] positions, Meter meter) {
        meter.budget().checkMemory(6.0 * Double.BYTES * positions.length);
        this.slots = slots;
        this.positions = positions;
        start = new double[2 * positions.length];
        end = new double[start.length];
        move = new double[start.length];
        for (int i = 0; i < start.length; i++) {
            start[i] = slots[slot(i)];
        }
    }

    /** Leaves no slot larger in size than {@code limit}, if none was. */
    void afterSweep(double limit) {
        if (failures >= MOST_FAILURES) {
            return;
        }
        double square = 0;
        double product = 0;
        double squareOfDifference = 0;
        for (int i = 0; i < start.length; i++) {
            double latest = slots[slot(i)] - start[i];
            double difference = latest - move[i];
            square += latest * latest;
            product += latest * difference;
            squareOfDifference += difference * difference;
        }
        // The share of the earlier sweep in the best mix, by least squares. Where it is not a number, there is no jump.
        double share = product / squareOfDifference;
        boolean jumps = hasEarlier && Double.isFinite(share) && share * product >= (1 - CANCELLED) * square;
        if (jumps) {
            failures += square < squareAtJump / 4 ? 0 : 1;
            squareAtJump = Math.min(square, squareAtJump);
        }
        sweepsSinceJump = jumps ? 0 : sweepsSinceJump + 1;
        boolean becomesEarlier = ++sweepsSinceEarlier * LOOK_BACK >= sweepsSinceJump;
        for (int i = 0; i < start.length; i++) {
            double latest = slots[slot(i)];
            double next = jumps ? Math.max(-limit, Math.min(limit, latest - share * (latest - end[i]))) : latest;
            if (becomesEarlier) {
                end[i] = latest;
                move[i] = latest - start[i];
            }
            start[i] = next;
            slots[slot(i)] = next;
        }
        sweepsSinceEarlier = becomesEarlier ? 0 : sweepsSinceEarlier;
        hasEarlier = true;
    }

    private int slot(int index) {
        return 2 * positions[index >> 1] + (index & 1);
    }
}
