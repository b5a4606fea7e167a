package dev.talus.rules.internal.chance;

/** How some updates have moved the slots. Each thread has its own. */
final class Movement {
    /** The greatest change of a slot. */
    double change;

    /** The greatest size of a slot after its update. */
    double size;

    /** The words of formulas that were read. */
    long work;

    /** Updates a slot, and notes how it moved. */
    void set(double[] slots, int slot, double value) {
        double moved = Math.abs(value - slots[slot]);
        change = moved > change ? moved : change;
        size = Math.abs(value) > size ? Math.abs(value) : size;
        slots[slot] = value;
    }

    synchronized void include(Movement other) {
        change = Math.max(change, other.change);
        size = Math.max(size, other.size);
        work += other.work;
    }
}
