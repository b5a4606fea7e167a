package dev.talus.app.rules;

import dev.talus.Budget;
import dev.talus.InputException;
import dev.talus.OutOfBudgetException;
import dev.talus.Progress;
import dev.talus.Shortage;
import dev.talus.app.command.Request;
import dev.talus.app.report.JsonOut;
import dev.talus.app.report.TextOut;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.runtime.Meter;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntConsumer;

/** Solves a file of any kind for every one of some {@link Combinations}, or for as many as the budget allows. */
record Sweep(Combinations rows, BitSet solved, Optional<StoppedSearch> stop) {
    /** Solves the rows of one kind of file, and keeps their results. */
    interface RowSolver {
        void solve(int row, Game game);

        /** Says what had grown in the row that the budget stopped. */
        StoppedSearch stopped(Shortage cause);
    }

    static Sweep of(Combinations rows, Budget budget, RowSolver solver) {
        BitSet solved = new BitSet();
        Meter meter = new Meter(budget);
        Optional<Game> game = Optional.empty();
        for (int count = 0; count < rows.size(); count++) {
            int row = rows.rowSolvedAt(count);
            try {
                budget.check();
                game = Optional.of(rows.game(row, game, meter));
                solver.solve(row, game.get());
                solved.set(row);
                budget.report(Progress.of("table.rows", count + 1, rows.size()));
            } catch (InputException e) {
                throw rows.inRow(e, row);
            } catch (OutOfBudgetException e) {
                return new Sweep(rows, solved, Optional.of(solver.stopped(e.shortage())));
            }
        }
        return new Sweep(rows, solved, Optional.empty());
    }

    Iterable<Integer> solvedRows() {
        return () -> solved.stream().iterator();
    }

    /** CSV has no place for what stopped the sweep, so there it is told beside the answer. */
    void warnIfCsv(Request request) {
        stop.ifPresent(stopped -> stopped.warnIfCsv(request));
    }

    /** Says, if some rows are not solved, how many are and what grew. */
    void writeStop(TextOut out, String key) {
        stop.ifPresent(stopped -> {
            out.blank();
            out.say(key, solved.cardinality(), rows.size());
            stopped.writeGrowth(out);
        });
    }

    /** Writes the solved rows, each with its swept values and some more members. */
    void writeRows(JsonOut out, IntConsumer members) {
        out.objects("rows", solvedRows(), row -> {
            rows.write(out, "at", row);
            members.accept(row);
        });
    }

    void writeStop(JsonOut out) {
        stop.ifPresent(stopped -> stopped.writeJson(out));
    }
}
