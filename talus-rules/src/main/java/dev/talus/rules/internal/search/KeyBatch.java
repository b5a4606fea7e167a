package dev.talus.rules.internal.search;

import dev.talus.OutOfBudgetException;
import dev.talus.Shortage;
import dev.talus.rules.internal.compiler.Registers;

/**
 * Gives ids to the positions that one turn leads to. Their keys are looked up many at a time, so that the processor can wait for several cache
 * misses at once. Until then a position is known by its <em>ticket</em>, which counts from 0. For one thread.
 */
public final class KeyBatch {
    private static final int MOST_WAITING = 128;

    /** Callers keep two flags beside a ticket in one int. The room for tickets stops growing here, and so stays well under 2^30. */
    private static final int MANY_TICKETS = 1 << 29;

    private final PositionTable table;
    private final Memory memory;
    private long[] keys = new long[4 * MOST_WAITING];
    private KeyFormat format;

    /** How many keys of that format may wait. */
    private int room;

    /** By ticket. Those of the last few, which wait, are not yet known. */
    private int[] ids = new int[MOST_WAITING];

    private int tickets;
    private int waiting;
    private int firstNewId;

    public KeyBatch(PositionTable table, Memory memory) {
        this.table = table;
        this.memory = memory;
        this.format = table.format();
    }

    /** Starts again from ticket 0. From here to {@link #lookUp}, nothing else may add to the table. */
    public void clear() {
        tickets = 0;
        waiting = 0;
        firstNewId = table.size();
        followFormat();
    }

    /** Returns a ticket for a position. */
    public int add(Registers position) {
        if (tickets == ids.length) {
            if (tickets >= MANY_TICKETS) {
                throw new OutOfBudgetException(Shortage.MEMORY);
            }
            ids = memory.grown(ids);
        }
        if (waiting < room && format.pack(position, keys, waiting * format.words())) {
            waiting++;
        } else {
            // The batch is full, or this position needs a wider format, which the waiting keys are not in.
            lookUp();
            ids[tickets] = table.add(position);
            followFormat();
        }
        return tickets++;
    }

    /** Gives every ticket its id, adding the positions that are new in the order of their tickets. */
    public void lookUp() {
        table.addAll(keys, waiting, ids, tickets - waiting);
        waiting = 0;
    }

    /** Returns the id of a ticket that has been looked up. */
    public int id(int ticket) {
        return ids[ticket];
    }

    /** Returns whether an id was given since {@link #clear}. */
    public boolean isNew(int id) {
        return id >= firstNewId;
    }

    private void followFormat() {
        if (room == 0 || !format.equals(table.format())) {
            format = table.format();
            keys = keys.length < format.words() ? new long[format.words()] : keys;
            room = Math.min(MOST_WAITING, keys.length / format.words());
        }
    }
}
