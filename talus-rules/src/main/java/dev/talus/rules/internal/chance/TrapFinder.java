package dev.talus.rules.internal.chance;

import dev.talus.rules.internal.runtime.Meter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a <em>trap</em>: a set of positions, in each of which some choices keep play in the set whatever is rolled. A game ends with chance
 * 1 whatever is chosen unless it has one, and if it has, there is one inside a single component. For one thread.
 */
final class TrapFinder {
    private final Formulas formulas;
    private final Meter meter;

    /** A bit for each id: whether it is among those that are left. It is made when first needed, as many games have no cycle. */
    private long[] trapped = {};

    // Of the block in hand: whether each node stays, and its inputs, which were passed or else are in a row.
    private final boolean[] nodes;
    private boolean @Nullable [] passed;
    private int[] page = {};
    private int firstInput;

    TrapFinder(Formulas formulas, Meter meter) {
        this.formulas = formulas;
        this.meter = meter;
        nodes = new boolean[formulas.blocks.mostNodes()];
    }

    /**
     * Returns the greatest trap among some positions, which may be empty. It takes out positions that cannot stay among the rest, until none is
     * left or all can, sweeping to and fro.
     */
    int[] among(int[] positions) {
        trapped = trapped.length > 0 ? trapped : new long[formulas.size() / Long.SIZE + 1];
        for (int position : positions) {
            flip(position);
        }
        int[] left = positions;
        while (left.length > 0) {
            int[] kept = new int[left.length];
            int first = kept.length;
            for (int position : left) {
                if (canStay(position)) {
                    kept[--first] = position;
                } else {
                    flip(position);
                }
            }
            if (first == 0) {
                Arrays.stream(left).forEach(this::flip);
                break;
            }
            left = Arrays.copyOfRange(kept, first, kept.length);
        }
        return left;
    }

    private void flip(int position) {
        trapped[position >> 6] ^= 1L << position;
    }

    /**
     * Returns whether some choices keep play among the trapped positions for one turn, whatever is rolled. It is a {@link Formulas#fold} of
     * truths, without the lists.
     */
    private boolean canStay(int position) {
        long address = formulas.address(position);
        page = formulas.page(address);
        firstInput = (int) address + 1;
        Block block = formulas.blocks.get(page[firstInput - 1]);
        for (passed = null; ; block = block.earlier) {
            int first = block.firstOperand(evaluate(block));
            if (block.earlier == null) {
                return stays(block.code[first]);
            }
            boolean[] inputs = new boolean[block.earlier.inputs];
            for (int k = 0; k < inputs.length; k++) {
                inputs[k] = stays(block.code[first + k]);
            }
            passed = inputs;
        }
    }

    /** Evaluates the nodes of a block, and returns where its last one starts. */
    private int evaluate(Block block) {
        meter.spend(block.code.length);
        int at = 0;
        for (int node = 0; node < block.nodes; node++) {
            // One option that stays is enough, and so is one outcome that does not.
            boolean decisive = block.kind(at) == Block.BEST;
            int i = block.firstOperand(at);
            at = block.next(at);
            while (i < at && stays(block.code[i]) != decisive) {
                i++;
            }
            nodes[node] = (i < at) == decisive;
        }
        return at;
    }

    private boolean stays(int operand) {
        if (!Block.isInput(operand)) {
            return Block.isNode(operand) && nodes[Block.nodeNumber(operand)];
        }
        int input = Block.inputNumber(operand);
        return passed == null ? isTrapped(page[firstInput + input] >> 1) : passed[input];
    }

    private boolean isTrapped(int position) {
        return (trapped[position >> 6] & 1L << position) != 0;
    }
}
