package dev.talus.rules.internal.chance;

import dev.talus.rules.internal.runtime.Meter;

/** Evaluates formulas in floating point, both slots of a position at once. Each thread has its own. */
final class Sweeper {
    private final Formulas formulas;
    private final double[] slots;
    private final Meter meter;
    private double[] locals;
    private double[] passed;

    /** Turns a local operand of the block that was evaluated last into an index of the locals. */
    private int resultOffset;

    /** Of the updates since it was last replaced. */
    Movement movement = new Movement();

    Sweeper(Formulas formulas, double[] slots, Meter meter) {
        this.formulas = formulas;
        this.slots = slots;
        this.meter = meter;
        this.locals = new double[2 * formulas.mostLocals() + 2];
        this.passed = new double[locals.length];
    }

    /** Updates some positions in order. */
    void sweep(int[] positions, int from, int to, double bonus) {
        for (int i = from; i < to; i++) {
            update(positions[i], bonus);
        }
    }

    /** Sets the slots of a position to their formulas plus a bonus. */
    void update(int position, double bonus) {
        int result = follow(position, Formulas.NONE);
        double own = read(result, resultOffset) + bonus;
        double other = read(result ^ 1, resultOffset) + bonus;
        movement.set(slots, 2 * position, own);
        movement.set(slots, 2 * position + 1, other);
    }

    /** Returns the inputs that a position's formula passes to one of its shared blocks, in pairs from the last to the first. The array is reused. */
    double[] inputsOf(int block, int position) {
        follow(position, block);
        return locals;
    }

    /** Evaluates a position's blocks until one has passed to {@code last}. If that is {@link Formulas#NONE}, it returns the operand that is the result. */
    private int follow(int position, int last) {
        long address = formulas.address(position);
        int base = 0;
        while (true) {
            int[] page = formulas.page(address);
            int at = evaluate(page, (int) address, base);
            int count = Formulas.arity(page, at);
            resultOffset = base - Formulas.LOCAL;
            movement.work += at + count + 2 - (int) address;
            meter.spend(1 + (at - (int) address) / 8);
            if (page[at + 1] == Formulas.NONE) {
                return page[at + 2];
            }
            pass(page, at + 2, count);
            if (page[at + 1] == last) {
                // There may be no operand to return: a shared block that always ends the game has no inputs.
                return Formulas.NOTHING;
            }
            base = 2 * count;
            address = formulas.sharedAddress(page[at + 1]);
        }
    }

    private void pass(int[] page, int first, int count) {
        for (int i = 0; i < count; i++) {
            passed[2 * (count - 1 - i)] = read(page[first + i], resultOffset);
            passed[2 * (count - 1 - i) + 1] = read(page[first + i] ^ 1, resultOffset);
        }
        double[] free = locals;
        locals = passed;
        passed = free;
    }

    private double read(int operand, int offset) {
        return operand >= 0 ? slots[operand] : locals[operand + offset];
    }

    /** Evaluates the nodes of a block into the locals from {@code base} on, and returns where its last node starts. */
    private int evaluate(int[] page, int start, int base) {
        int offset = base - Formulas.LOCAL;
        for (int at = start, node = base; ; node += 2) {
            int count = page[at] >>> 2;
            switch (page[at] & 3) {
                case Formulas.BEST -> {
                    best(page, at + 1, count, offset, node);
                    at += 1 + count;
                }
                case Formulas.MEAN -> {
                    mean(page, at + 2, formulas.odds(page[at + 1]).chances, offset, node);
                    at += 2 + count;
                }
                case Formulas.GAIN -> {
                    double points = (double) Formulas.points(page, at);
                    locals[node] = slots[page[at + 3]] + points;
                    locals[node + 1] = slots[page[at + 3] ^ 1] - points;
                    at += 4;
                }
                default -> {
                    return at;
                }
            }
        }
    }

    private void best(int[] page, int first, int count, int offset, int node) {
        double own = Double.NEGATIVE_INFINITY;
        double other = Double.POSITIVE_INFINITY;
        for (int i = first; i < first + count; i++) {
            int operand = page[i];
            double[] values = operand >= 0 ? slots : locals;
            int index = operand >= 0 ? operand : operand + offset;
            own = Math.max(own, values[index]);
            other = Math.min(other, values[index ^ 1]);
        }
        locals[node] = own;
        locals[node + 1] = other;
    }

    private void mean(int[] page, int first, double[] chances, int offset, int node) {
        double own = 0;
        double other = 0;
        for (int i = 0; i < chances.length; i++) {
            int operand = page[first + i];
            double[] values = operand >= 0 ? slots : locals;
            int index = operand >= 0 ? operand : operand + offset;
            own += chances[i] * values[index];
            other += chances[i] * values[index ^ 1];
        }
        locals[node] = own;
        locals[node + 1] = other;
    }
}
