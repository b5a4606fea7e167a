package dev.talus.rules.internal.chance;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Evaluates blocks for many positions at once. Each input and node is an array with two entries, or <em>lanes</em>, for each position,
 * so the processor's vector instructions do the work. For one thread.
 *
 * <p>The first lane has the value of the position's own slot. The second has the other slot's with its sign changed, which turns its minima
 * into maxima, so that both are treated alike. A change of sign is exact, and all else is done as in a {@link Sweeper} and in the same order,
 * so the results are the same to the last bit.
 */
final class Lanes {
    static final int POSITIONS = 128;

    /** The memory that each input and node takes. */
    static final int BYTES_A_LOCAL = 2 * POSITIONS * Double.BYTES;

    private final Formulas formulas;
    private final double[] slots;

    /** By slot: an end of the game, for every position. */
    private final double[][] ends = new double[Formulas.END_SLOTS][2 * POSITIONS];

    /** The arrays that have been made, which each evaluation takes again from the first. */
    private final List<double[]> pool = new ArrayList<>();

    private int taken;

    // Of the block in hand.
    private double[][] inputs = {};
    private double[][] nodes = {};

    Lanes(Formulas formulas, double[] slots) {
        this.formulas = formulas;
        this.slots = slots;
        for (int slot = 0; slot < ends.length; slot++) {
            for (int lane = 0; lane < ends[slot].length; lane += 2) {
                ends[slot][lane] = slots[slot];
                ends[slot][lane + 1] = -slots[slot ^ 1];
            }
        }
    }

    /** Sets the slots of some positions, whose formulas all pass through a block, to those formulas plus their bonuses. Returns the words read. */
    long update(Block block, int[] positions, double[] bonuses, int count, Sweeper sweeper) {
        taken = 0;
        double[][] passed = new double[block.inputs][];
        Arrays.setAll(passed, input -> take());
        for (int k = 0; k < count; k++) {
            sweeper.passTo(block, positions[k]);
            for (int i = 0; i < passed.length; i++) {
                passed[i][2 * k] = sweeper.value(Block.input(i));
                passed[i][2 * k + 1] = -sweeper.value(Block.input(i) ^ 1);
            }
        }
        long words = 0;
        for (Block next = block; next != null; next = next.earlier) {
            passed = evaluate(next, passed, 2 * count);
            words += next.code.length;
        }
        for (int k = 0; k < count; k++) {
            slots[2 * positions[k]] = passed[0][2 * k] + bonuses[k];
            slots[2 * positions[k] + 1] = -passed[0][2 * k + 1] + bonuses[k];
        }
        return words;
    }

    /** Returns what a block passes. */
    private double[][] evaluate(Block block, double[][] given, int lanes) {
        inputs = given;
        nodes = new double[block.nodes][];
        int at = 0;
        for (int node = 0; node < nodes.length; at = block.next(at), node++) {
            nodes[node] = node(block, at, lanes);
        }
        double[][] passed = new double[block.arity(at)][];
        for (int i = 0; i < passed.length; i++) {
            passed[i] = read(block.code[block.firstOperand(at) + i]);
        }
        return passed;
    }

    private double[] node(Block block, int header, int lanes) {
        double[] values = take();
        int first = block.firstOperand(header);
        int end = block.next(header);
        if (block.kind(header) == Block.MEAN) {
            double[] chances = formulas.odds(block.oddsIndex(header)).chances;
            Arrays.fill(values, 0, lanes, 0);
            for (int i = first; i < end; i++) {
                add(values, chances[i - first], read(block.code[i]), lanes);
            }
        } else if (block.kind(header) == Block.BEST) {
            System.arraycopy(read(block.code[first]), 0, values, 0, lanes);
            for (int i = first + 1; i < end; i++) {
                raise(values, read(block.code[i]), lanes);
            }
        } else {
            double points = (double) Block.points(block.code, block.end + block.pointsPlace(header));
            double[] operand = read(block.code[first]);
            for (int lane = 0; lane < lanes; lane++) {
                values[lane] = operand[lane] + points;
            }
        }
        return values;
    }

    private double[] take() {
        if (taken == pool.size()) {
            pool.add(new double[2 * POSITIONS]);
        }
        return pool.get(taken++);
    }

    private double[] read(int operand) {
        return Block.isInput(operand)
                ? inputs[Block.inputNumber(operand)]
                : Block.isNode(operand) ? nodes[Block.nodeNumber(operand)] : ends[operand];
    }

    private static void raise(double[] values, double[] to, int lanes) {
        for (int lane = 0; lane < lanes; lane++) {
            values[lane] = Math.max(values[lane], to[lane]);
        }
    }

    private static void add(double[] sums, double chance, double[] terms, int lanes) {
        for (int lane = 0; lane < lanes; lane++) {
            sums[lane] += chance * terms[lane];
        }
    }
}
