package dev.talus.rules.internal.chance;

/** How some updates have moved the cells of a {@link WindowedCopy}. Each thread has its own. */
final class Movement {
    /** The greatest change of a cell. */
    double change;

    /** The greatest size of a cell after its update. */
    double size;

    /** Updates a cell, and notes how it moved. */
    void set(double[] cells, int cell, double value) {
        double moved = Math.abs(value - cells[cell]);
        change = moved > change ? moved : change;
        size = Math.abs(value) > size ? Math.abs(value) : size;
        cells[cell] = value;
    }

    synchronized void include(Movement other) {
        change = Math.max(change, other.change);
        size = Math.max(size, other.size);
    }
}
