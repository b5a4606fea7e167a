package dev.talus.rules.internal.chance;

/** A {@link Block} as JVM code, made by the {@link BlockCompiler}. It holds nothing, so threads may share it. */
abstract class CompiledBlock {
    /** Does what {@link Sweeper#update} does, given the page of the position's row, where its inputs start there, and its first slot. */
    abstract void update(int[] page, int firstInput, double[] slots, int firstSlot, double bonus);
}
