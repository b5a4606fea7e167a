package dev.talus.rules.internal.chance;

import dev.talus.rules.internal.search.Memory;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The different {@link Block}s of a game, each made once. Once they are made, any number of threads may read them. */
final class Blocks {
    /** What a block takes beside its code: two objects, and its share of the two arrays here. */
    private static final int BYTES_EACH = 104;

    private final Memory memory;
    private Block[] byIndex = new Block[4];

    /** A hash table with linear probing, at most half full. */
    private @Nullable Block[] byContent = new Block[2 * byIndex.length];

    private int count;

    /** Consecutive positions mostly have the same block. */
    private @Nullable Block latest;

    private int mostPassed;
    private int mostNodes;
    private int mostRoundings;
    private boolean hasGains;
    private boolean hasEarlier;

    Blocks(Memory memory) {
        this.memory = memory;
    }

    Block get(int index) {
        return byIndex[index];
    }

    int count() {
        return count;
    }

    /** Returns the most inputs of any earlier block. */
    int mostPassed() {
        return mostPassed;
    }

    int mostNodes() {
        return mostNodes;
    }

    /** Returns the greatest {@link Block#roundings}. */
    int mostRoundings() {
        return mostRoundings;
    }

    boolean hasGains() {
        return hasGains;
    }

    /** Returns whether some block passes to an earlier one. */
    boolean hasEarlier() {
        return hasEarlier;
    }

    /** Returns the block whose code is the start of an array, making it if it is new. */
    Block of(int[] words, int length, int inputs, @Nullable Block earlier) {
        Block block = latest;
        if (block == null || !block.is(words, length, inputs, earlier)) {
            block = byContent[entry(words, length, inputs, earlier)];
            block = block == null ? add(words, length, inputs, earlier) : block;
            latest = block;
        }
        return block;
    }

    /** Returns the entry that holds a block, or the empty one that would. */
    private int entry(int[] words, int length, int inputs, @Nullable Block earlier) {
        long hash = earlier == null ? 0 : earlier.index + 1L;
        for (int i = 0; i < length; i++) {
            hash = (Long.rotateLeft(hash, 23) + words[i]) * 0x9E3779B97F4A7C15L;
        }
        for (int entry = (int) (hash >>> Integer.SIZE); ; entry++) {
            Block block = byContent[entry & (byContent.length - 1)];
            if (block == null || block.is(words, length, inputs, earlier)) {
                return entry & (byContent.length - 1);
            }
        }
    }

    private Block add(int[] words, int length, int inputs, @Nullable Block earlier) {
        memory.reserve(BYTES_EACH + (long) length * Integer.BYTES);
        if (count == byIndex.length) {
            byIndex = Arrays.copyOf(byIndex, 2 * count);
            byContent = new Block[Math.multiplyExact(4, count)];
            for (int index = 0; index < count; index++) {
                enter(byIndex[index]);
            }
        }
        Block block = new Block(count, Arrays.copyOf(words, length), inputs, earlier);
        byIndex[count++] = block;
        enter(block);
        mostPassed = Math.max(mostPassed, earlier == null ? 0 : earlier.inputs);
        mostNodes = Math.max(mostNodes, block.nodes);
        mostRoundings = Math.max(mostRoundings, block.roundings);
        hasGains |= block.gains > 0;
        hasEarlier |= earlier != null;
        return block;
    }

    private void enter(Block block) {
        byContent[entry(block.code, block.code.length, block.inputs, block.earlier)] = block;
    }
}
