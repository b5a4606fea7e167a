package dev.talus.rules.internal.search;

import java.util.Arrays;

/** As {@link IntColumn}, but of longs, and with an index that may pass 2^31. */
public final class LongColumn {
    private static final int PAGE_BITS = 12;
    private static final int PAGE = 1 << PAGE_BITS;

    private final Memory memory;
    private long[][] pages = new long[1][];
    private int pageCount;

    public LongColumn(Memory memory) {
        this.memory = memory;
    }

    /** Returns how many entries there is room for. */
    public long capacity() {
        return (long) pageCount << PAGE_BITS;
    }

    public void ensure(long size) {
        while (capacity() < size) {
            memory.reserve(PAGE * Long.BYTES);
            if (pageCount == pages.length) {
                pages = Arrays.copyOf(pages, 2 * pageCount);
            }
            pages[pageCount++] = new long[PAGE];
        }
    }

    public long get(long index) {
        return pages[(int) (index >>> PAGE_BITS)][(int) index & (PAGE - 1)];
    }

    public void set(long index, long value) {
        pages[(int) (index >>> PAGE_BITS)][(int) index & (PAGE - 1)] = value;
    }

    /** Gives its memory back. It is not used afterwards. */
    void release() {
        memory.release((long) pageCount * PAGE * Long.BYTES);
    }
}
