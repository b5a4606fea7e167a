package dev.talus.rules.internal.chance;

import dev.talus.rules.internal.runtime.Meter;
import org.jspecify.annotations.Nullable;

/** Evaluates formulas in floating point, both slots of a position at once. Each thread has its own. */
final class Sweeper {
    private final Formulas formulas;
    private final double[] slots;
    private final Meter meter;

    /** By operand: the pairs of the ends of the game, and of the nodes of the block in hand. */
    private final double[] nodes;

    /** Whether the block in hand is a position's own, whose inputs are the slots that its row lists. */
    private boolean isInRow;

    /** Holds the points of the block in hand: the page of the row, or else the block's code. */
    private int[] words = {};

    private int firstInput;
    private int firstPoints;

    /** The pairs that were passed as the inputs of an earlier block. A pass reads those that it replaces, so it fills the spare array. */
    private double[] passed;

    private double[] spare;

    Sweeper(Formulas formulas, double[] slots, Meter meter) {
        this.formulas = formulas;
        this.slots = slots;
        this.meter = meter;
        nodes = new double[Block.node(formulas.blocks.mostNodes())];
        passed = new double[2 * formulas.blocks.mostPassed()];
        spare = new double[passed.length];
        System.arraycopy(slots, 0, nodes, 0, Formulas.END_SLOTS);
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
            // The result may be one of the position's own slots, so both are read before either is stored.
            double own = value(result);
            double other = value(result ^ 1);
            slots[2 * position] = own + bonus;
            slots[2 * position + 1] = other + bonus;
        }
    }

    /** Evaluates a position's formula as far as one of its earlier blocks, whose inputs {@link #value} then gives. */
    void passTo(Block block, int position) {
        follow(position, block);
    }

    /** Returns what an operand of the block in hand stands for. */
    double value(int operand) {
        if (!Block.isInput(operand)) {
            return nodes[operand];
        }
        int input = Block.inputNumber(operand);
        return isInRow ? slots[words[firstInput + input] ^ (operand & 1)] : passed[2 * input + (operand & 1)];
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
            pass(block, pass, block.earlier);
            if (block.earlier == last) {
                // There may be no operand to return: a block that always ends the game has no inputs.
                return Formulas.NOTHING;
            }
        }
    }

    private void count(Block block) {
        meter.spend(1 + block.code.length / 8);
    }

    /** Takes a position's own block in hand, and returns it. */
    private Block load(int position) {
        long address = formulas.address(position);
        isInRow = true;
        words = formulas.page(address);
        firstInput = (int) address + 1;
        Block block = formulas.blocks.get(words[firstInput - 1]);
        firstPoints = firstInput + block.inputs;
        return block;
    }

    /** Takes the earlier block in hand, with what the last node of a block passes to it. */
    private void pass(Block block, int header, Block earlier) {
        double[] inputs = spare;
        for (int k = 0; k < earlier.inputs; k++) {
            inputs[2 * k] = value(block.code[header + 1 + k]);
            inputs[2 * k + 1] = value(block.code[header + 1 + k] ^ 1);
        }
        spare = passed;
        passed = inputs;
        isInRow = false;
        words = earlier.code;
        firstPoints = earlier.end;
    }

    /** Evaluates the nodes of a block, and returns where its last one starts. */
    private int evaluate(Block block) {
        int[] code = block.code;
        for (int at = 0, node = Block.node(0); ; node += 2) {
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
                    double points = (double) Block.points(words, firstPoints + block.pointsPlace(at));
                    nodes[node] = value(code[at + 2]) + points;
                    nodes[node + 1] = value(code[at + 2] ^ 1) - points;
                    at += 3;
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
        nodes[node] = own;
        nodes[node + 1] = other;
    }

    private void mean(int[] code, int first, double[] chances, int node) {
        double own = 0;
        double other = 0;
        for (int i = 0; i < chances.length; i++) {
            own += chances[i] * value(code[first + i]);
            other += chances[i] * value(code[first + i] ^ 1);
        }
        nodes[node] = own;
        nodes[node + 1] = other;
    }
}
