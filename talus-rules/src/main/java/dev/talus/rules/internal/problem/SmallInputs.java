package dev.talus.rules.internal.problem;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * Lists a problem's inputs from the simplest. An input is a sequence of decisions, each with a rank from 0 for its simplest value, and
 * inputs come in order of the sum of their ranks. Each comes of an earlier one by raising a decision that is no earlier than the last
 * one raised, so each sequence comes once.
 */
final class SmallInputs {
    /** Only the first decisions of an input are varied. */
    private static final int MOST_VARIED = 48;

    private static final int MOST_TRIED = 20_000;
    private static final long MOST_NUMBERS_MADE = 3_000_000;

    private final ReadingRun.Shared shared;
    private final Deque<int[]> waiting = new ArrayDeque<>();
    private final Set<String> seen = new HashSet<>();
    private final List<MadeInput> found = new ArrayList<>();
    private int queued;
    private long numbersMade;
    private boolean hasLeftOut;

    SmallInputs(ReadingRun.Shared shared) {
        this.shared = shared;
        waiting.add(new int[0]);
    }

    /** Returns an input by its place in the order, or nothing if the search has ended before it. */
    Optional<MadeInput> get(int index) {
        while (index >= found.size() && !waiting.isEmpty() && numbersMade < MOST_NUMBERS_MADE) {
            Ranked source = new Ranked(waiting.remove());
            ReadingRun.make(shared, source)
                    .filter(input -> seen.add(input.text()))
                    .ifPresent(found::add);
        }
        return index < found.size() ? Optional.of(found.get(index)) : Optional.empty();
    }

    /** Returns how many inputs there are, if all have been found. */
    OptionalInt total() {
        return waiting.isEmpty() && !hasLeftOut ? OptionalInt.of(found.size()) : OptionalInt.empty();
    }

    /** Makes the decisions that have some ranks, and the rest with rank 0, and queues what comes of raising each. */
    private final class Ranked implements ItemSource {
        private final int[] ranks;
        private int made;

        Ranked(int[] ranks) {
            this.ranks = ranks;
        }

        @Override
        public Item propose(Limits limits, long room) {
            long[][] lines = new long[(int) decide(limits.height())][(int) decide(limits.possibleWidth())];
            for (int row = 0; row < lines.length; row++) {
                for (int i = 0; i < lines[row].length; i++) {
                    // Node row + 2 hangs from an earlier one. Other numberings are left to the larger inputs.
                    lines[row][i] = !limits.isTree()
                            ? decide(limits.values())
                            : i == 0 ? decide(new Range(1, row + 1L)) : row + 2;
                }
            }
            hasLeftOut |= limits.isTree();
            return new Item(limits.site().index(), lines);
        }

        private long decide(Range range) {
            numbersMade++;
            if (range.width() == 0) {
                return range.least();
            }
            int rank = made < ranks.length ? ranks[made] : 0;
            if (made >= ranks.length - 1 && rank < range.width()) {
                if (made < MOST_VARIED && queued < MOST_TRIED) {
                    int[] raised = Arrays.copyOf(ranks, made + 1);
                    raised[made]++;
                    waiting.add(raised);
                    queued++;
                } else {
                    hasLeftOut = true;
                }
            }
            made++;
            return range.atRank(rank);
        }
    }
}
