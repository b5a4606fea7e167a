package dev.talus.rules.internal.search;

import dev.talus.InputException;
import dev.talus.OutOfBudgetException;
import dev.talus.rules.internal.compiler.Registers;
import dev.talus.rules.internal.compiler.TurnCode;
import dev.talus.rules.internal.interpreter.Position;
import dev.talus.rules.internal.interpreter.TurnRunner;
import dev.talus.rules.internal.runtime.Meter;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;

/** Every position that play can reach from some, each once, the nearest first. They are found as they are asked for. */
public final class ReachablePositions implements Iterator<Position> {
    private final PositionTable table;
    private final MoveList moves;
    private int next = PositionTable.FIRST_ID;
    private int expanded = PositionTable.FIRST_ID;

    public ReachablePositions(TurnRunner runner, Meter meter, List<Position> starts) {
        Memory memory = new Memory(meter);
        table = new PositionTable(runner.program().turn(), meter, memory);
        moves = new MoveList(runner, table, meter, memory, false, TurnCode.stepsForNextSearch());
        Registers registers = new Registers(runner.program().turn());
        for (Position start : starts) {
            registers.load(start);
            table.add(registers);
        }
    }

    /** It throws {@link InputException} if a turn fails, and {@link OutOfBudgetException} if the budget ends. */
    @Override
    public boolean hasNext() {
        for (; next == table.size() && expanded < next; expanded++) {
            moves.truncate(0);
            moves.expand(expanded);
        }
        return next < table.size();
    }

    @Override
    public Position next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        return table.position(next++);
    }
}
