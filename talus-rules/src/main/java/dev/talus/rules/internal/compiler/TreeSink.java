package dev.talus.rules.internal.compiler;

/**
 * Is told of a turn with rolls as a tree, in postfix order: each end and each handover adds a branch, and each choice or roll
 * makes one branch of its last few.
 */
public interface TreeSink extends MoveSink {
    /** Returns a mark for the options of a choice that begins. */
    int mark();

    /** Makes a choice of the branches since a mark. Returns false, having done nothing, if there are none. */
    boolean choice(int mark);

    /** Returns the roll at a stop, given the values that it depends on. */
    Roll roll(int stop, Object[] inputs);

    /** Makes a roll of one branch for each outcome. */
    void chance(Roll roll);

    /**
     * Adds again the branch that began at a stop with these live values, if one did. If not, it returns false, and {@link
     * #remember} is called when that branch has been added.
     */
    boolean recalls(Object[] liveValuesAndStop);

    void remember();

    /** Adds a branch that reaches a {@link Statement.Handover}. */
    void handOver(Object[] liveValues);
}
