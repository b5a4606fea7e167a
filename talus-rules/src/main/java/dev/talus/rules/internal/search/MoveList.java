package dev.talus.rules.internal.search;

import dev.talus.rules.internal.compiler.MoveSink;
import dev.talus.rules.internal.compiler.Registers;
import dev.talus.rules.internal.compiler.TurnCode;
import dev.talus.rules.internal.interpreter.Position;
import dev.talus.rules.internal.interpreter.TurnRunner;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.tree.Ending;
import dev.talus.rules.internal.tree.GameKind;
import java.util.function.Supplier;

/**
 * A stack of moves, to which a position's moves can be added. A move is the id that it leads to, whether the same player
 * moves there, and its gain. A split is several entries, of which all but the last say that more parts follow. The end of
 * the game is a move to one of three fixed ids, for the same player.
 */
final class MoveList implements MoveSink {
    /** Stands for a draw, the end of a game with scores, and a split that leaves nothing. */
    static final int NEUTRAL = 0;

    static final int WON = 1;
    static final int LOST = 2;

    private static final int AGAIN = 1;
    private static final int MORE_PARTS = 2;
    private static final int FLAG_BITS = 2;

    private final PositionTable table;
    private final KeyBatch batch;
    private final Meter meter;
    private final Memory memory;
    private final Registers registers;
    private final TurnCode turn;
    private final boolean hasGains;
    private final boolean stopsAtWin;
    private final Supplier<Position> expandedPosition = this::expandedPosition;
    private int[] moves = {};
    private long[] gains = {};
    private int size;
    private int expanded;

    /** If {@code stopsAtWin}, a position's moves end with the first that wins the game outright. */
    MoveList(
            TurnRunner runner,
            PositionTable table,
            Meter meter,
            Memory memory,
            boolean stopsAtWin,
            long stepsBeforeCompiling) {
        this.table = table;
        this.meter = meter;
        this.memory = memory;
        this.registers = new Registers(runner.program().turn());
        this.turn = new TurnCode(runner, meter, registers, this, stepsBeforeCompiling);
        this.hasGains = runner.program().kind() == GameKind.SCORING;
        this.stopsAtWin = stopsAtWin;
        this.batch = new KeyBatch(table, memory);
    }

    int size() {
        return size;
    }

    /** Drops the moves from an index on. */
    void truncate(int newSize) {
        size = newSize;
    }

    int target(int move) {
        return moves[move] >>> FLAG_BITS;
    }

    boolean isAgain(int move) {
        return (moves[move] & AGAIN) != 0;
    }

    boolean hasMoreParts(int move) {
        return (moves[move] & MORE_PARTS) != 0;
    }

    long gain(int move) {
        return gains[move];
    }

    /** Adds the moves of a position, always in the same order. The positions that they lead to get ids. */
    void expand(int id) {
        meter.spend(4);
        expanded = id;
        int first = size;
        batch.clear();
        table.load(id, registers);
        try {
            turn.expand(expandedPosition);
        } catch (Won e) {
            // The winning move is the last one.
        }
        lookUp(first);
    }

    @Override
    public void goOn(boolean again, long gain) {
        addPosition(again ? AGAIN : 0, gain);
    }

    @Override
    public void part(boolean isLast) {
        addPosition(isLast ? 0 : MORE_PARTS, 0);
    }

    @Override
    public void end(Ending ending, long gain) {
        add((ending == Ending.WIN ? WON : ending == Ending.LOSE ? LOST : NEUTRAL) << FLAG_BITS | AGAIN, gain);
        if (stopsAtWin && ending == Ending.WIN) {
            throw new Won();
        }
    }

    private void addPosition(int flags, long gain) {
        add((PositionTable.FIRST_ID + batch.add(registers)) << FLAG_BITS | flags, gain);
    }

    private void add(int move, long gain) {
        if (size == moves.length) {
            gains = hasGains ? memory.grown(gains) : gains;
            moves = memory.grown(moves);
        }
        if (hasGains) {
            gains[size] = gain;
        }
        moves[size++] = move;
    }

    /** Replaces the tickets in the moves from an index on by ids. */
    private void lookUp(int first) {
        batch.lookUp();
        for (int move = first; move < size; move++) {
            int ticket = target(move) - PositionTable.FIRST_ID;
            if (ticket >= 0) {
                moves[move] += (batch.id(ticket) - target(move)) << FLAG_BITS;
            }
        }
    }

    private Position expandedPosition() {
        return table.position(expanded);
    }

    /** Leaves a turn's code from any depth. It has no stack trace, which would cost more than the turn. */
    private static final class Won extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Won() {
            super(null, null, false, false);
        }
    }
}
