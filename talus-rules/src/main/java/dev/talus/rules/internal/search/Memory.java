package dev.talus.rules.internal.search;

import dev.talus.OutOfBudgetException;
import dev.talus.Shortage;
import dev.talus.rules.internal.runtime.Meter;
import java.util.Arrays;

/** Counts the bytes of one search's tables against the budget, before they are allocated. */
public final class Memory {
    private final Meter meter;
    private long held;

    public Memory(Meter meter) {
        this.meter = meter;
    }

    /** Notes that this much more is about to be held, or throws {@link OutOfBudgetException}. */
    public void reserve(long bytes) {
        check(bytes);
        held += bytes;
    }

    /** Throws {@link OutOfBudgetException} unless this much more could be held. */
    void check(long bytes) {
        meter.budget().checkMemory((double) held + bytes);
    }

    public void release(long bytes) {
        held -= bytes;
    }

    /** Returns a copy with half as much room again. */
    public int[] grown(int[] array) {
        int[] copy = Arrays.copyOf(array, reserveGrowth(array.length, Integer.BYTES));
        release((long) array.length * Integer.BYTES);
        return copy;
    }

    long[] grown(long[] array) {
        long[] copy = Arrays.copyOf(array, reserveGrowth(array.length, Long.BYTES));
        release((long) array.length * Long.BYTES);
        return copy;
    }

    private int reserveGrowth(int length, int bytesEach) {
        long grown = length + Math.max(64L, length / 2);
        if (grown > Integer.MAX_VALUE - 8) {
            throw new OutOfBudgetException(Shortage.MEMORY);
        }
        reserve(grown * bytesEach);
        return (int) grown;
    }
}
