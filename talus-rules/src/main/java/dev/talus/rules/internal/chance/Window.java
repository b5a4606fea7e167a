package dev.talus.rules.internal.chance;

import dev.talus.rules.internal.search.Memory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/**
 * The formulas of a few hundred positions, regrouped into {@link Run}s. All of them are updated from the values that they had before,
 * as in Jacobi's method.
 */
final class Window {
    private final Run[] runs;

    /** By position: the cell that holds its formula's result. */
    private final int[] results;

    private final int firstCell;
    private final int operands;
    private final int loops;

    private Window(Run[] runs, int[] results, int firstCell, int operands, int loops) {
        this.runs = runs;
        this.results = results;
        this.firstCell = firstCell;
        this.operands = operands;
        this.loops = loops;
    }

    int operands() {
        return operands;
    }

    /** Returns how many loops it takes to read all its operands. */
    int loops() {
        return loops;
    }

    /** Sets the cells of its positions to their formulas plus a bonus. */
    void update(double[] cells, double bonus, Movement movement) {
        for (Run run : runs) {
            run.evaluate(cells);
        }
        for (int k = 0; k < results.length; k++) {
            double own = cells[results[k]] + bonus;
            double other = cells[results[k] ^ 1] + bonus;
            movement.set(cells, firstCell + 2 * k, own);
            movement.set(cells, firstCell + 2 * k + 1, other);
        }
    }

    /** Makes one window after another, from blocks that pass to no earlier one. */
    static final class Builder {
        private final Formulas formulas;
        private final Memory memory;
        private final IntUnaryOperator cellOfSlot;
        private final Map<Long, Group> groups = new HashMap<>();

        // By node of the window: its group, and its place in that.
        private final Group[] groupOf;
        private final int[] placeOf;

        /** No window may have over {@code mostNodes} nodes. */
        Builder(Formulas formulas, int mostNodes, Memory memory, IntUnaryOperator cellOfSlot) {
            this.formulas = formulas;
            this.memory = memory;
            this.cellOfSlot = cellOfSlot;
            groupOf = new Group[mostNodes];
            placeOf = new int[mostNodes];
        }

        /** Takes some positions, the cell of the first, and the first of the cells that their nodes may use. */
        Window build(int[] positions, int firstCell, int firstScratchCell) {
            groups.clear();
            int nodes = 0;
            for (int position : positions) {
                nodes = group(position, nodes);
            }
            List<Group> ordered = new ArrayList<>(groups.values());
            ordered.sort(Comparator.comparingInt(group -> group.depth));
            Run[] runs = new Run[ordered.size()];
            int operands = 0;
            int loops = 0;
            for (int i = 0, cell = firstScratchCell; i < runs.length; i++) {
                Group group = ordered.get(i);
                memory.reserve(
                        64 + (long) group.count * (group.arity + (group.kind == Block.GAIN ? 2 : 0)) * Integer.BYTES);
                double[] numbers = group.kind == Block.MEAN
                        ? formulas.odds(group.odds).chances
                        : new double[group.kind == Block.GAIN ? group.count : 0];
                runs[i] = new Run(group.kind, group.count, group.arity, cell, numbers);
                group.run = i;
                cell += 2 * group.count;
                operands += group.count * group.arity;
                loops += group.arity;
            }
            int[] results = new int[positions.length];
            for (int i = 0, node = 0; i < positions.length; i++) {
                node = fill(positions[i], node, runs, results, i);
            }
            return new Window(runs, results, firstCell, operands + results.length, loops + 1);
        }

        /** Puts a block's nodes in groups, numbering them from {@code base}, and returns the next number. */
        private int group(int position, int base) {
            Block block = formulas.block(position);
            int node = base;
            for (int at = 0; block.kind(at) != Block.PASS; at = block.next(at)) {
                int depth = 0;
                for (int i = block.firstOperand(at); i < block.next(at); i++) {
                    if (Block.isNode(block.code[i])) {
                        depth = Math.max(depth, groupOf[base + Block.nodeNumber(block.code[i])].depth + 1);
                    }
                }
                int kind = block.kind(at);
                int odds = kind == Block.MEAN ? block.oddsIndex(at) : 0;
                // The odds of a mean tell its size too.
                long key =
                        (long) (kind == Block.MEAN ? odds : block.arity(at)) << Integer.SIZE | (long) depth << 2 | kind;
                Group group = groups.get(key * 0x9E3779B97F4A7C15L);
                if (group == null) {
                    group = new Group(depth, kind, block.arity(at), odds);
                    groups.put(key * 0x9E3779B97F4A7C15L, group);
                }
                groupOf[node] = group;
                placeOf[node++] = group.count++;
            }
            return node;
        }

        /** Gives the runs a block's operands, and returns the number of the next block's first node. */
        private int fill(int position, int base, Run[] runs, int[] results, int index) {
            Block block = formulas.block(position);
            int node = base;
            int at = 0;
            for (; block.kind(at) != Block.PASS; at = block.next(at), node++) {
                Run run = runs[groupOf[node].run];
                int first = block.firstOperand(at);
                for (int i = 0; i < groupOf[node].arity; i++) {
                    run.setOperand(placeOf[node], i, cell(position, block.code[first + i], base, runs));
                }
                if (groupOf[node].kind == Block.GAIN) {
                    run.setPoints(placeOf[node], (double) formulas.points(position, block.pointsPlace(at)));
                }
            }
            results[index] = cell(position, block.code[block.firstOperand(at)], base, runs);
            return node;
        }

        /** The cells of the ends of the game are their slots. */
        private int cell(int position, int operand, int base, Run[] runs) {
            if (Block.isInput(operand)) {
                return cellOfSlot.applyAsInt(formulas.slot(position, Block.inputNumber(operand)));
            }
            if (!Block.isNode(operand)) {
                return operand;
            }
            int node = base + Block.nodeNumber(operand);
            return runs[groupOf[node].run].cellOf(placeOf[node]);
        }
    }

    /** The nodes that will be one run. A node's depth is one more than the greatest among the nodes that it reads. */
    private static final class Group {
        final int depth;
        final int kind;
        final int arity;
        final int odds;
        int count;
        int run;

        Group(int depth, int kind, int arity, int odds) {
            this.depth = depth;
            this.kind = kind;
            this.arity = arity;
            this.odds = odds;
        }
    }
}
