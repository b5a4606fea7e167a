package dev.talus.rules.internal.chance;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Evaluates shared blocks for many positions at once. Each input and node is an array with two entries, or <em>lanes</em>, for each position,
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

    /** A shared block reads only the slots of the ends of the game. Each is here for every position. */
    private final double[][] ends = new double[Formulas.END_SLOTS][2 * POSITIONS];

    /** The arrays that have been made, which each evaluation takes again from the first. */
    private final List<double[]> pool = new ArrayList<>();

    private int taken;

    /** Of the block in hand: its inputs from the last to the first, and then its nodes. */
    private double[][] locals = {};

    private int inputs;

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
    long update(int block, int[] positions, double[] bonuses, int count, Sweeper sweeper) {
        taken = 0;
        inputs = formulas.sharedShape(block).inputs();
        locals = new double[formulas.mostLocals() + 1][];
        for (int i = 0; i < inputs; i++) {
            locals[i] = take();
        }
        for (int k = 0; k < count; k++) {
            double[] pairs = sweeper.inputsOf(block, positions[k]);
            for (int i = 0; i < inputs; i++) {
                locals[i][2 * k] = pairs[2 * i];
                locals[i][2 * k + 1] = -pairs[2 * i + 1];
            }
        }
        long words = 0;
        for (int next = block; next != Formulas.NONE; next = formulas.passesTo(next)) {
            words += evaluate(formulas.sharedAddress(next), 2 * count);
        }
        for (int k = 0; k < count; k++) {
            slots[2 * positions[k]] = locals[0][2 * k] + bonuses[k];
            slots[2 * positions[k] + 1] = -locals[0][2 * k + 1] + bonuses[k];
        }
        return words;
    }

    /** Evaluates a block, and leaves what it passes as the inputs. Returns its length. */
    private int evaluate(long address, int lanes) {
        int[] page = formulas.page(address);
        int at = (int) address;
        for (int node = inputs; Formulas.kind(page, at) != Formulas.PASS; at = Formulas.next(page, at), node++) {
            locals[node] = node(page, at, lanes);
        }
        double[][] passed = new double[locals.length][];
        int count = Formulas.arity(page, at);
        for (int i = 0; i < count; i++) {
            passed[count - 1 - i] = read(page[Formulas.firstOperand(page, at) + i]);
        }
        locals = passed;
        inputs = count;
        return at - (int) address;
    }

    private double[] node(int[] page, int header, int lanes) {
        double[] values = take();
        int first = Formulas.firstOperand(page, header);
        int end = Formulas.next(page, header);
        if (Formulas.kind(page, header) == Formulas.MEAN) {
            double[] chances = formulas.odds(page[header + 1]).chances;
            Arrays.fill(values, 0, lanes, 0);
            for (int i = first; i < end; i++) {
                add(values, chances[i - first], read(page[i]), lanes);
            }
        } else if (Formulas.kind(page, header) == Formulas.BEST) {
            System.arraycopy(read(page[first]), 0, values, 0, lanes);
            for (int i = first + 1; i < end; i++) {
                raise(values, read(page[i]), lanes);
            }
        } else {
            double points = (double) Formulas.points(page, header);
            for (int lane = 0; lane < lanes; lane++) {
                values[lane] = ends[page[first]][lane] + points;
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
        return operand >= 0 ? ends[operand] : locals[inputs + Formulas.local(operand)];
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
