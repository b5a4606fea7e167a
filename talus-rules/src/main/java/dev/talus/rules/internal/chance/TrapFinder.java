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
                if (formulas.canStay(position, trapped, locals, meter)) {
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
}
