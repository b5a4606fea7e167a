package dev.talus.app.explain;

import dev.talus.app.report.TextOut;
import java.util.List;

/** Why a position has its outcome or its value. Moves and positions come as their game writes them. */
public sealed interface Reason {
    String words(TextOut out);

    record NoMove() implements Reason {
        @Override
        public String words(TextOut out) {
            return out.words("working.reason.stuck");
        }
    }

    /** Takes a move with what it leaves, such as "take 1 and leave 3". */
    record LeavesALoss(String move) implements Reason {
        @Override
        public String words(TextOut out) {
            return out.words("working.reason.wins", move);
        }
    }

    /** Takes what the first few moves leave. */
    record LeavesOnlyWins(List<String> left, boolean hasMore) implements Reason {
        @Override
        public String words(TextOut out) {
            return out.words(
                    left.size() == 1 && !hasMore ? "working.reason.forced" : "working.reason.loses",
                    list(left, hasMore));
        }
    }

    /** The Grundy value is the <em>mex</em> of those that moves reach: the least of 0, 1, 2, … that is not among them. Takes the first few. */
    record Mex(List<String> left, List<String> values, boolean hasMore) implements Reason {
        @Override
        public String words(TextOut out) {
            return out.words("working.reason.value", list(left, hasMore), list(values, hasMore), left.size());
        }
    }

    /** A reason that only its game can word. */
    record Other(String sentence) implements Reason {
        @Override
        public String words(TextOut out) {
            return sentence;
        }
    }

    private static String list(List<String> items, boolean hasMore) {
        String separator = items.stream().anyMatch(item -> item.contains(",")) ? "; " : ", ";
        return String.join(separator, items) + (hasMore ? separator + "…" : "");
    }
}
