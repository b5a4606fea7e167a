package dev.talus.rules.internal.search;

import dev.talus.OutOfBudgetException;
import dev.talus.Shortage;
import dev.talus.rules.internal.compiler.Registers;
import dev.talus.rules.internal.interpreter.Position;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.tree.Turn;
import java.util.Arrays;

/**
 * Numbers the positions of a game in the order in which they are first seen, and keeps their keys. A position's number, its
 * <em>id</em>, never changes, even when all the keys are packed again in a wider format.
 *
 * <p>The index from keys to ids is a hash table with linear probing. The bits of an entry that its id does not need hold a <em>tag</em>:
 * more bits of the key's hash, by which a search passes most other keys without reading them. While keys are small enough, the index is a
 * plain array.
 */
public final class PositionTable {
    /** The ids below this stand for the ends of the game, and have no key. */
    public static final int FIRST_ID = 3;

    /** A move keeps two flags beside an id in one int. */
    private static final int MOST_IDS = 1 << 29;

    /** A plain array is quicker than hashing even when mostly empty. The smaller it is, the emptier it may be. */
    private static final int SMALL_DIRECT_ENTRIES = 1 << 22;

    private final Turn turn;
    private final Meter meter;
    private final Memory memory;
    private KeyFormat format;
    private int words = 1;
    private LongColumn keys;
    private long[] scratch = new long[1];
    private int size = FIRST_ID;

    /** Ids, with 0 for an empty entry. Its length is a power of two. */
    private int[] index = new int[1];

    private boolean isDirect;
    private int hashShift;

    /** The bits of an entry that hold its id. In a plain array that is all of them. */
    private int idMask;

    /** The index is made again when the table reaches this size. */
    private int rebuildAt;

    /** The OR of the first words of all keys. */
    private long keyBits;

    public PositionTable(Turn turn, Meter meter, Memory memory) {
        this.turn = turn;
        this.meter = meter;
        this.memory = memory;
        this.format = KeyFormat.of(turn, meter);
        this.keys = new LongColumn(memory);
        keys.ensure(FIRST_ID);
        rebuildIndex();
    }

    /** Returns one more than the greatest id. */
    public int size() {
        return size;
    }

    KeyFormat format() {
        return format;
    }

    /** Returns the id of a position, adding it if it is new. */
    public int add(Registers position) {
        while (!format.pack(position, scratch, 0)) {
            widenFor(position);
        }
        return add(scratch, 0);
    }

    /** Returns the id of a key in the present format, adding it if it is new. */
    int add(long[] packed, int offset) {
        long first = packed[offset];
        if (isDirect) {
            if (first < 0 || first >= index.length) {
                keyBits |= first;
                rebuildIndex();
                return add(packed, offset);
            }
            int id = index[(int) first];
            return id != 0 ? id : insert(packed, offset, (int) first, 0);
        }
        long hash = hash(packed, offset);
        for (int entry = nextCandidate(home(hash), hash); ; entry = nextCandidate(after(entry), hash)) {
            int id = index[entry] & idMask;
            if (id == 0) {
                return insert(packed, offset, entry, tag(hash));
            }
            if (keys.get((long) id * words) == first && (words == 1 || restMatches(id, packed, offset))) {
                return id;
            }
        }
    }

    /** Gives the ids of some keys in the present format, adding those that are new. */
    void addAll(long[] packed, int count, int[] ids, int first) {
        if (words > 1) {
            Arrays.fill(ids, first, first + count, 0);
        } else if (isDirect) {
            findInArray(packed, count, ids, first);
        } else {
            findByHash(packed, count, ids, first);
        }
        for (int i = 0; i < count; i++) {
            if (ids[first + i] == 0) {
                ids[first + i] = add(packed, i * words);
            }
        }
    }

    /** Gives the ids of some keys of one word, or 0 for those that are new. */
    private void findInArray(long[] packed, int count, int[] ids, int first) {
        int[] entries = index;
        for (int i = 0; i < count; i++) {
            ids[first + i] = (packed[i] & -(long) entries.length) == 0 ? entries[(int) packed[i]] : 0;
        }
    }

    /**
     * Does the same, but may give 0 for a key that is not new. The entries at which the searches start are read in a loop without branches, so
     * that the processor waits for all those cache misses at once; and so are the keys that their tags point to.
     */
    private void findByHash(long[] packed, int count, int[] ids, int first) {
        int[] entries = index;
        for (int i = 0; i < count; i++) {
            ids[first + i] = entries[home(hash(packed[i]))];
        }
        for (int i = 0; i < count; i++) {
            long hash = hash(packed[i]);
            int content = ids[first + i];
            content = mayMatch(content, hash) ? content : entries[nextCandidate(after(home(hash)), hash)];
            ids[first + i] = content & idMask;
        }
        for (int i = 0; i < count; i++) {
            long difference = keys.get(ids[first + i]) ^ packed[i];
            ids[first + i] &= (int) ~((difference | -difference) >> (Long.SIZE - 1));
        }
    }

    /** Puts the position of an id in the registers. */
    public void load(int id, Registers position) {
        copyKey(id, scratch);
        format.unpack(scratch, position);
    }

    public Position position(int id) {
        Registers registers = new Registers(turn);
        load(id, registers);
        return registers.position();
    }

    /** Packs every key again, in a format that fits a position too. If the budget ends meanwhile, nothing has changed. */
    void widenFor(Registers position) {
        KeyFormat wider = format.widenedFor(position);
        while (!wider.pack(position, new long[wider.words()], 0) || !repack(wider)) {
            wider = wider.withMoreWords();
            meter.budget().checkMemory((double) wider.words() * Long.BYTES * size);
        }
    }

    /** Returns false if some key needs more words. */
    private boolean repack(KeyFormat wider) {
        LongColumn repacked = new LongColumn(memory);
        Registers registers = new Registers(turn);
        long[] key = new long[wider.words()];
        long bits = 0;
        try {
            repacked.ensure((long) size * key.length);
            for (int id = FIRST_ID; id < size; id++) {
                meter.spend(key.length);
                load(id, registers);
                if (!wider.pack(registers, key, 0)) {
                    return false;
                }
                bits |= key[0];
                for (int i = 0; i < key.length; i++) {
                    repacked.set((long) id * key.length + i, key[i]);
                }
            }
            // The old index would give wrong ids for the new keys, so the new one must be sure to fit.
            memory.check(((long) indexLength(directLength(bits, key.length)) - index.length) * Integer.BYTES);
            LongColumn old = keys;
            keys = repacked;
            repacked = old;
        } finally {
            repacked.release();
        }
        format = wider;
        words = key.length;
        scratch = key;
        keyBits = bits;
        rebuildIndex();
        return true;
    }

    private int insert(long[] packed, int offset, int entry, int tag) {
        if (size == MOST_IDS) {
            throw new OutOfBudgetException(Shortage.MEMORY);
        }
        keys.ensure((size + 1L) * words);
        for (int i = 0; i < words; i++) {
            keys.set((long) size * words + i, packed[offset + i]);
        }
        keyBits |= packed[offset];
        index[entry] = tag | size++;
        if (size >= rebuildAt) {
            rebuildIndex();
        }
        return size - 1;
    }

    private boolean restMatches(int id, long[] packed, int offset) {
        for (int i = 1; i < words; i++) {
            if (keys.get((long) id * words + i) != packed[offset + i]) {
                return false;
            }
        }
        return true;
    }

    /** Returns the first entry, from some entry on, at which the search for a key may end. */
    private int nextCandidate(int from, long hash) {
        int entry = from;
        while (!mayMatch(index[entry], hash)) {
            entry = after(entry);
        }
        return entry;
    }

    /** Returns whether the content of an entry is empty or has a key's tag. */
    private boolean mayMatch(int content, long hash) {
        return (content & ~idMask) == tag(hash) || content == 0;
    }

    private int after(int entry) {
        return (entry + 1) & (index.length - 1);
    }

    /** Returns the entry at which the search for a key starts. */
    private int home(long hash) {
        return (int) (hash >>> hashShift);
    }

    private int tag(long hash) {
        return (int) hash & ~idMask;
    }

    private long hash(long[] packed, int offset) {
        long hash = 0;
        for (int i = 0; i < words; i++) {
            hash = hash(hash ^ packed[offset + i]);
        }
        return hash;
    }

    /** The second multiplication spreads keys that differ in few bits. */
    private static long hash(long word) {
        long product = word * 0x9E3779B97F4A7C15L;
        return (product ^ product >>> Integer.SIZE) * 0xD6E8FEB86659FD93L;
    }

    /** Returns the length of a plain array for keys with some bits, or 0 if it would be too empty. */
    private int directLength(long bits, int keyWords) {
        long span = bits < 0 || bits >= 1 << 30 || keyWords > 1
                ? Long.MAX_VALUE
                : Math.max(1, Long.highestOneBit(bits) << 1);
        long entriesEach =
                span <= SMALL_DIRECT_ENTRIES ? 256 : span <= meter.budget().memory() / 32 ? 32 : 4;
        return span <= entriesEach * size ? (int) span : 0;
    }

    private int indexLength(int directLength) {
        int length = directLength > 0 ? directLength : Math.max(16, Integer.highestOneBit(size) << 2);
        if (length < 0 || size >= MOST_IDS) {
            throw new OutOfBudgetException(Shortage.MEMORY);
        }
        return length;
    }

    /** The old index is dropped first, as the keys alone can make the new one. */
    private void rebuildIndex() {
        int directLength = directLength(keyBits, words);
        boolean direct = directLength > 0;
        int length = indexLength(directLength);
        memory.reserve(((long) length - index.length) * Integer.BYTES);
        index = new int[0];
        index = new int[length];
        isDirect = direct;
        hashShift = Long.numberOfLeadingZeros(length) + 1;
        rebuildAt = direct ? Integer.MAX_VALUE : length / 2;
        idMask = direct ? -1 : length - 1;
        long[] key = new long[words];
        for (int id = FIRST_ID; id < size; id++) {
            copyKey(id, key);
            long hash = direct ? 0 : hash(key, 0);
            int entry = direct ? (int) key[0] : home(hash);
            while (index[entry] != 0) {
                entry = after(entry);
            }
            index[entry] = tag(hash) | id;
        }
    }

    private void copyKey(int id, long[] into) {
        for (int i = 0; i < words; i++) {
            into[i] = keys.get((long) id * words + i);
        }
    }
}
