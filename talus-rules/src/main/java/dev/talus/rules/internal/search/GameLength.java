package dev.talus.rules.internal.search;

import dev.talus.OutOfBudgetException;
import dev.talus.Shortage;
import dev.talus.rules.internal.compiler.MoveSink;
import dev.talus.rules.internal.compiler.Registers;
import dev.talus.rules.internal.compiler.TurnCode;
import dev.talus.rules.internal.interpreter.Position;
import dev.talus.rules.internal.interpreter.Step;
import dev.talus.rules.internal.interpreter.TurnRunner;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.tree.Ending;
import java.util.OptionalLong;

/**
 * Finds how many turns a game lasts when the winner hurries and the loser stalls. A turn in which the game just ends, with nothing
 * chosen, does not count. It lists every position, and decides them backwards in order of their lengths. For one thread.
 */
public final class GameLength {
    private final TurnRunner runner;
    private final Meter meter;
    private final PositionTable table;
    private final Registers registers;
    private final TurnCode code;

    // By id: the turns left, plus 1, and negative if it is lost; how many moves are not yet known to lose; and its
    // latest link.
    private final IntColumn results;
    private final IntColumn openMoves;
    private final IntColumn latestLink;

    // A link is a move seen backwards: its source's id doubled, plus 1 if the same player moves; and the link before
    // it.
    private final IntColumn linkSources;
    private final IntColumn earlierLinks;
    private final IntColumn decided;
    private int links = 1;
    private int decidedCount;

    private int expanded;
    private int moves;
    private boolean canWin;
    private int losses;

    private GameLength(TurnRunner runner, Meter meter) {
        Memory memory = new Memory(meter);
        this.runner = runner;
        this.meter = meter;
        table = new PositionTable(runner.program().turn(), meter, memory);
        registers = new Registers(runner.program().turn());
        code = new TurnCode(runner, meter, registers, new Linker(), TurnCode.stepsForNextSearch());
        results = new IntColumn(memory);
        openMoves = new IntColumn(memory);
        latestLink = new IntColumn(memory);
        linkSources = new IntColumn(memory);
        earlierLinks = new IntColumn(memory);
        decided = new IntColumn(memory);
    }

    /** Returns nothing if the start is a draw. The game has no rolls, scores or splits. */
    public static OptionalLong of(TurnRunner runner, Position start, Meter meter) {
        GameLength search = new GameLength(runner, meter);
        search.registers.load(start);
        int root = search.table.add(search.registers);
        search.explore();
        search.decide();
        return search.results.get(root) == 0
                ? OptionalLong.empty()
                : OptionalLong.of(Math.abs(search.results.get(root)) - 1L);
    }

    private void explore() {
        for (expanded = PositionTable.FIRST_ID; expanded < table.size(); expanded++) {
            moves = 0;
            losses = 0;
            canWin = false;
            table.load(expanded, registers);
            code.expand(() -> table.position(expanded));
            results.ensure(table.size());
            openMoves.ensure(table.size());
            openMoves.set(expanded, moves - losses);
            if (canWin || losses == moves) {
                boolean isOver = moves == 1 && runner.begin(table.position(expanded)) instanceof Step.TurnEnd;
                results.set(expanded, (canWin ? 1 : -1) * (isOver ? 1 : 2));
            }
        }
    }

    private void decide() {
        decided.ensure(table.size());
        latestLink.ensure(table.size());
        for (int length = 1; length <= 2; length++) {
            for (int id = PositionTable.FIRST_ID; id < table.size(); id++) {
                if (Math.abs(results.get(id)) == length) {
                    decided.set(decidedCount++, id);
                }
            }
        }
        for (int next = 0; next < decidedCount; next++) {
            int result = results.get(decided.get(next));
            for (int link = latestLink.get(decided.get(next)); link != 0; link = earlierLinks.get(link)) {
                meter.spend(1);
                int source = linkSources.get(link) / 2;
                boolean wins = (result > 0) == (linkSources.get(link) % 2 == 1);
                openMoves.set(source, openMoves.get(source) - 1);
                if (results.get(source) == 0 && (wins || openMoves.get(source) == 0)) {
                    results.set(source, (wins ? 1 : -1) * (Math.abs(result) + 1));
                    decided.set(decidedCount++, source);
                }
            }
        }
    }

    private final class Linker implements MoveSink {
        @Override
        public void goOn(boolean again, long gain) {
            if (links == Integer.MAX_VALUE - 1) {
                throw new OutOfBudgetException(Shortage.MEMORY);
            }
            int target = table.add(registers);
            latestLink.ensure(table.size());
            linkSources.ensure(links + 1);
            earlierLinks.ensure(links + 1);
            linkSources.set(links, 2 * expanded + (again ? 1 : 0));
            earlierLinks.set(links, latestLink.get(target));
            latestLink.set(target, links++);
            moves++;
        }

        @Override
        public void end(Ending ending, long gain) {
            moves++;
            canWin |= ending == Ending.WIN;
            losses += ending == Ending.LOSE ? 1 : 0;
        }

        @Override
        public void part(boolean isLast) {
            throw new IllegalStateException("A split has no length");
        }
    }
}
