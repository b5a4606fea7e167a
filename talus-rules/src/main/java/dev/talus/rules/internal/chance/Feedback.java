package dev.talus.rules.internal.chance;

import dev.talus.rules.internal.runtime.Meter;

/** Measures how far a sweep moves the slots of a component's {@linkplain Reads#feedback feedback positions}. For one thread. */
final class Feedback {
    private final double[] slots;
    private final int[] positions;
    private final double[] noted;

    Feedback(double[] slots, int[] positions, Meter meter) {
        meter.budget().checkMemory(2.0 * Double.BYTES * positions.length);
        this.slots = slots;
        this.positions = positions;
        this.noted = new double[2 * positions.length];
    }

    /** Notes the slots as they are. */
    void note() {
        for (int i = 0; i < noted.length; i++) {
            noted[i] = slot(i);
        }
    }

    /** Returns the most by which one of them has moved since. */
    double change() {
        double change = 0;
        for (int i = 0; i < noted.length; i++) {
            change = Math.max(change, Math.abs(slot(i) - noted[i]));
        }
        return change;
    }

    private double slot(int index) {
        return slots[2 * positions[index >> 1] + (index & 1)];
    }
}
