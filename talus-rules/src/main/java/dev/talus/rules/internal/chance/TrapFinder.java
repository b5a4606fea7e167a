package dev.talus.rules.internal.chance;

import dev.talus.rules.internal.runtime.Meter;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Looks for a <em>trap</em>: a set of positions, in each of which some choices keep play in the set whatever is rolled. A game ends with chance
 * 1 whatever is chosen unless it has one, and if it has, there is one inside a single component. For one thread.
 */
final class TrapFinder {
    private final Formulas formulas;
    private final Meter meter;
    private final BitSet trapped = new BitSet();
    private final boolean[] locals;

    TrapFinder(Formulas formulas, Meter meter) {
        this.formulas = formulas;
        this.meter = meter;
        this.locals = new boolean[2 * formulas.mostLocals() + 2];
    }

    /**
     * Returns the greatest trap among some positions, which may be empty. It takes out positions that cannot stay among the rest, until none is
     * left or all can, sweeping to and fro.
     */
    int[] among(int[] positions) {
        // Clearing the highest bit of a BitSet searches for the next, so one is kept above all.
        trapped.set(formulas.size());
        for (int position : positions) {
            trapped.set(position);
        }
        int[] left = positions;
        while (left.length > 0) {
            int[] kept = new int[left.length];
            int first = kept.length;
            for (int position : left) {
                if (canStay(position)) {
                    kept[--first] = position;
                } else {
                    trapped.clear(position);
                }
            }
            if (first == 0) {
                Arrays.stream(left).forEach(trapped::clear);
                break;
            }
            left = Arrays.copyOfRange(kept, first, kept.length);
        }
        return left;
    }

    /**
     * Returns whether some choices keep play among the trapped positions for one turn, whatever is rolled. It is a {@link Formulas#fold} of
     * truths, without the lists.
     */
    private boolean canStay(int position) {
        // Nodes and inputs lie on either side of the middle. A pass is the last to read the inputs, so it goes through
        // a copy.
        int middle = locals.length / 2;
        int[] page = formulas.page(formulas.address(position));
        for (int at = (int) formulas.address(position), node = middle; ; ) {
            int header = at;
            int kind = Formulas.kind(page, header);
            int first = Formulas.firstOperand(page, header);
            at = Formulas.next(page, header);
            meter.spend(1 + at - first);
            if (kind == Formulas.PASS && page[header + 1] != Formulas.NONE) {
                boolean[] inputs = new boolean[at - first];
                for (int i = first; i < at; i++) {
                    inputs[at - 1 - i] = stays(page[i]);
                }
                System.arraycopy(inputs, 0, locals, middle - inputs.length, inputs.length);
                long address = formulas.sharedAddress(page[header + 1]);
                page = formulas.page(address);
                at = (int) address;
                node = middle;
                continue;
            }
            // One option that stays is enough, and so is one outcome that does not.
            boolean decisive = kind == Formulas.BEST;
            int i = first;
            while (i < at && stays(page[i]) != decisive) {
                i++;
            }
            boolean stays = (i < at) == decisive;
            if (kind == Formulas.PASS) {
                return stays;
            }
            locals[node++] = stays;
        }
    }

    private boolean stays(int operand) {
        return operand >= 0 ? trapped.get(operand >> 1) : locals[locals.length / 2 + Formulas.local(operand)];
    }
}
