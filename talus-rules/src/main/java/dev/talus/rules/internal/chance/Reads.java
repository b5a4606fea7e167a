package dev.talus.rules.internal.chance;

import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * Finds out, before a component is swept, the greatest size of a slot that its formulas read, and its {@linkplain #feedback feedback
 * positions}. {@link Enclosure}'s proof rests on both. For one thread.
 */
final class Reads implements IntConsumer {
    /** Marks the slot of a position that a sweep would not have come to yet. No finished slot holds it. */
    private static final double AHEAD = Double.NaN;

    private final Formulas formulas;
    private final double[] slots;
    private int[] feedback = new int[16];
    private int feedbackCount;
    private double greatestSlot;

    Reads(Formulas formulas, double[] slots) {
        this.formulas = formulas;
        this.slots = slots;
    }

    /** Returns the greatest size of a slot that a position reads, or 1 if that is more. The position must not read itself. */
    double greatestSlot(int position) {
        greatestSlot = 1;
        formulas.successors(position, this);
        return greatestSlot;
    }

    /** Does the same for a component with a cycle, whose own slots it sets to 0. */
    double greatestSlot(int[] positions) {
        greatestSlot = 1;
        feedbackCount = 0;
        for (int position : positions) {
            slots[2 * position] = AHEAD;
            slots[2 * position + 1] = 0;
        }
        for (int position : positions) {
            formulas.successors(position, this);
            slots[2 * position] = 0;
        }
        return greatestSlot;
    }

    /**
     * Returns the <em>feedback positions</em> of the latest component: those that a sweep in its order reads before it has updated them. Their
     * slots alone decide where that sweep ends.
     */
    int[] feedback() {
        return Arrays.copyOf(feedback, feedbackCount);
    }

    @Override
    public void accept(int position) {
        double own = Math.abs(slots[2 * position]);
        double other = Math.abs(slots[2 * position + 1]);
        if (own <= greatestSlot && other <= greatestSlot) {
            return;
        }
        if (Double.isNaN(own)) {
            slots[2 * position] = 0;
            feedback = feedbackCount < feedback.length ? feedback : Arrays.copyOf(feedback, 2 * feedbackCount);
            feedback[feedbackCount++] = position;
        } else {
            greatestSlot = Math.max(greatestSlot, Math.max(own, other));
        }
    }
}
