package dev.talus.rules.internal.dice;

import java.util.Arrays;
import java.util.BitSet;

/** Where the states of a {@link PoolWalk} go when some numbers of dice show a face. Many such counts often have the same one. */
final class Transition {
    /** The target of each state that has it to itself, and of each that shares it; otherwise -1. */
    final int[] alone;

    final int[] merging;

    /** How many counts have it. */
    int counts;

    /** Takes the target of each state, or -1 for a state that cannot have these counts. */
    Transition(int[] targets) {
        BitSet reached = new BitSet();
        BitSet reachedTwice = new BitSet();
        Arrays.stream(targets)
                .filter(target -> target >= 0)
                .forEach(target -> (reached.get(target) ? reachedTwice : reached).set(target));
        alone = Arrays.stream(targets)
                .map(target -> target >= 0 && reachedTwice.get(target) ? -1 : target)
                .toArray();
        merging = Arrays.stream(targets)
                .map(target -> target >= 0 && reachedTwice.get(target) ? target : -1)
                .toArray();
    }
}
