package dev.talus.rules.internal.tree;

import java.util.List;

/**
 * One item of a {@code read}. Its arguments are the least and the greatest of each length, then its limits: the least and the
 * greatest number, the alphabet, or a tree's number of nodes.
 *
 * @param index its number among the problem's items, from 0
 * @param stated for each length, outermost first, whether it is one number. If not it is a range, and the input does not state it.
 * @param order what holds along each line
 * @param endsLine whether it is the last item of its statement
 */
public record ReadSite(int index, String name, Kind kind, List<Boolean> stated, Order order, boolean endsLine)
        implements Question {
    public enum Kind {
        NUMBERS,
        LETTERS,
        TREE
    }

    public enum Order {
        ANY,
        DISTINCT,
        RISING
    }

    /** Returns 0 for one number or letter, 1 for a list or a word, and 2 for a grid. */
    public int dimensions() {
        return stated.size();
    }
}
