package dev.talus.rules.internal.chance;

import dev.talus.rules.internal.runtime.Meter;
import org.jspecify.annotations.Nullable;

/** Evaluates formulas in floating point, both slots of a position at once. Each thread has its own. */
final class Sweeper {
    private final Formulas formulas;
    private final double[] slots;
    private final Meter meter;

    /** The pairs of the block in hand, each at {@link #middle} plus its operand. */
    private final double[] pairs;

    private final int middle;

    /** A pass reads the inputs that it replaces, so it goes through this copy. */
    private final double[] passed;

    Sweeper(Formulas formulas, double[] slots, Meter meter) {
        this.formulas = formulas;
        this.slots = slots;
        this.meter = meter;
        middle = 2 * formulas.blocks.mostInputs();
        pairs = new double[middle + Block.node(formulas.blocks.mostNodes())];
        passed = new double[formulas.blocks.hasEarlier() ? middle : 0];
        System.arraycopy(slots, 0, pairs, middle, Formulas.END_SLOTS);
    }

    /** Updates some positions in order. Returns the greatest size of their slots afterwards. */
    double sweep(int[] positions, int from, int to, double bonus) {
        double size = 0;
        for (int i = from; i < to; i++) {
            update(positions[i], bonus);
            double own = Math.abs(slots[2 * positions[i]]);
            double other = Math.abs(slots[2 * positions[i] + 1]);
            if (own > size || other > size) {
                size = Math.max(own, other);
            }
        }
        return size;
    }

    /** Sets the slots of a position to their formulas plus a bonus. */
    void update(int position, double bonus) {
        long address = formulas.address(position);
        int[] page = formulas.page(address);
        Block block = formulas.blocks.get(page[(int) address]);
        if (block.compiled != null) {
            block.compiled.update(page, (int) address + 1, slots, 2 * position, bonus);
            count(block);
        } else {
            int result = follow(position, null);
            slots[2 * position] = value(result) + bonus;
            slots[2 * position + 1] = value(result ^ 1) + bonus;
        }
    }

    /** Evaluates a position's formula as far as one of its earlier blocks, whose inputs {@link #value} then gives. */
    void passTo(Block block, int position) {
        follow(position, block);
    }

    /** Returns what an operand of the block in hand stands for. */
    double value(int operand) {
        return pairs[middle + operand];
    }

    /** Evaluates a position's blocks until one has passed to {@code last}. If that is null, it returns the operand that is the result. */
    @SuppressWarnings("ReferenceEquality") // Each block is made only once.
    private int follow(int position, @Nullable Block last) {
        for (Block block = load(position); ; block = block.earlier) {
            int pass = evaluate(block);
            count(block);
            if (block.earlier == null) {
                return block.code[pass + 1];
            }
            pass(block, pass);
            if (block.earlier == last) {
                // There may be no operand to return: a block that always ends the game has no inputs.
                return Formulas.NOTHING;
            }
        }
    }

    private void count(Block block) {
        meter.spend(1 + block.code.length / 8);
    }

    /** Reads the inputs of a position's block, and returns the block. */
    private Block load(int position) {
        long address = formulas.address(position);
        int[] page = formulas.page(address);
        int at = (int) address;
        Block block = formulas.blocks.get(page[at]);
        for (int pair = middle - 2, end = middle - 2 * block.inputs; pair >= end; pair -= 2) {
            int slot = page[++at];
            pairs[pair] = slots[slot];
            pairs[pair + 1] = slots[slot ^ 1];
        }
        return block;
    }

    private void pass(Block block, int header) {
        int count = block.arity(header);
        for (int k = 0; k < count; k++) {
            int operand = block.code[header + 1 + k];
            passed[middle + Block.input(k)] = value(operand);
            passed[middle + Block.input(k) + 1] = value(operand ^ 1);
        }
        System.arraycopy(passed, middle - 2 * count, pairs, middle - 2 * count, 2 * count);
    }

    /** Evaluates the nodes of a block, and returns where its last one starts. */
    private int evaluate(Block block) {
        int[] code = block.code;
        for (int at = 0, node = middle + Block.node(0); ; node += 2) {
            int count = block.arity(at);
            switch (block.kind(at)) {
                case Block.BEST -> {
                    best(code, at + 1, count, node);
                    at += 1 + count;
                }
                case Block.MEAN -> {
                    mean(code, at + 2, formulas.odds(block.oddsIndex(at)).chances, node);
                    at += 2 + count;
                }
                case Block.GAIN -> {
                    double points = (double) block.points(at);
                    pairs[node] = value(code[at + 3]) + points;
                    pairs[node + 1] = value(code[at + 3] ^ 1) - points;
                    at += 4;
                }
                default -> {
                    return at;
                }
            }
        }
    }

    private void best(int[] code, int first, int count, int node) {
        double own = value(code[first]);
        double other = value(code[first] ^ 1);
        for (int i = first + 1; i < first + count; i++) {
            own = Math.max(own, value(code[i]));
            other = Math.min(other, value(code[i] ^ 1));
        }
        pairs[node] = own;
        pairs[node + 1] = other;
    }

    private void mean(int[] code, int first, double[] chances, int node) {
        double own = 0;
        double other = 0;
        for (int i = 0; i < chances.length; i++) {
            own += chances[i] * value(code[first + i]);
            other += chances[i] * value(code[first + i] ^ 1);
        }
        pairs[node] = own;
        pairs[node + 1] = other;
    }
}
