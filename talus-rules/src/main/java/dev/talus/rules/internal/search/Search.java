package dev.talus.rules.internal.search;

import dev.talus.OutOfBudgetException;
import dev.talus.Progress;
import dev.talus.rules.internal.compiler.Registers;
import dev.talus.rules.internal.compiler.TurnCode;
import dev.talus.rules.internal.interpreter.Position;
import dev.talus.rules.internal.interpreter.TurnRunner;
import dev.talus.rules.internal.runtime.Meter;
import org.jspecify.annotations.Nullable;

/**
 * Gives positions of one game their values in one {@link Measure}, and remembers all that it has solved. After running out of
 * time it can go on, but not after running out of memory or after an error. For one thread.
 */
public final class Search {
    private static final int POSITIONS_BETWEEN_REPORTS = 1 << 12;

    private final TurnRunner runner;
    private final Meter meter;
    private final Measure measure;
    private final Memory memory;
    private final PositionTable table;
    private final MoveList moves;
    private final ValueTable values;
    private final Registers registers;
    private final DepthFirstSearch depthFirst;

    /** Takes over once play has been seen to repeat. */
    private @Nullable RetrogradeSearch retrograde;

    private int sinceReport;

    public Search(TurnRunner runner, Meter meter, Measure measure) {
        this(runner, meter, measure, TurnCode.stepsForNextSearch(), DepthFirstSearch.USUAL_MOVES_KEPT);
    }

    /** Tests give small numbers here, to take on small games the paths that large ones take. */
    Search(TurnRunner runner, Meter meter, Measure measure, long stepsBeforeCompiling, int movesKept) {
        this.runner = runner;
        this.meter = meter;
        this.measure = measure;
        memory = new Memory(meter);
        table = new PositionTable(runner.program().turn(), meter, memory);
        moves = new MoveList(runner, table, meter, memory, measure == Measure.OUTCOME, stepsBeforeCompiling);
        values = new ValueTable(measure, memory);
        registers = new Registers(runner.program().turn());
        depthFirst = new DepthFirstSearch(measure, table, moves, values, memory, this::reportProgress, movesKept);
    }

    /**
     * Returns a position's value.
     *
     * @throws PlayFailure if a turn fails, or if play can repeat and the measure is not {@link Measure#OUTCOME}
     * @throws OutOfBudgetException if the time or the memory ran out
     */
    public long value(Position position) {
        registers.load(position);
        int id = table.add(registers);
        values.ensure(table.size());
        if (!values.isSolved(id) && retrograde == null) {
            try {
                depthFirst.solve(id);
            } catch (PlayFailure failure) {
                if (failure.error().isPresent() || measure != Measure.OUTCOME) {
                    throw failure;
                }
                retrograde = new RetrogradeSearch(table, moves, values, memory, this::reportProgress);
            }
        }
        if (!values.isSolved(id) && retrograde != null) {
            retrograde.solve(id);
        }
        return values.get(id);
    }

    /** Returns whether a position has its value already. */
    public boolean isSolved(Position position) {
        registers.load(position);
        int id = table.add(registers);
        values.ensure(table.size());
        return values.isSolved(id);
    }

    /** Returns whether it has met a position that can come again. */
    public boolean hasSeenRepeat() {
        return retrograde != null;
    }

    public Growth growth() {
        return Growth.of(table, runner.program().stateNames(), meter);
    }

    private void reportProgress() {
        if (++sinceReport == POSITIONS_BETWEEN_REPORTS) {
            sinceReport = 0;
            meter.budget().report(Progress.of("rules.positions", table.size() - PositionTable.FIRST_ID, 0));
        }
    }
}
