package dev.talus.app.rules;

import dev.talus.Budget;
import dev.talus.OutOfBudgetException;
import dev.talus.Shortage;
import dev.talus.rules.internal.game.Binding;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.game.Solver;
import dev.talus.rules.internal.game.Worth;
import dev.talus.rules.internal.law.LawGuesser;
import dev.talus.rules.internal.runtime.Meter;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** The worths of a game without rolls in the rows of a {@link Sweep}. There may be millions, so each is kept as two numbers. */
final class SweptWorths implements Sweep.RowSolver {
    private static final long UNSOLVED = -2;
    private static final long NO_GRUNDY = -1;

    private final Combinations rows;
    private final Optional<Claim> claim;
    private final Budget budget;
    private final long[] values;
    private final long[] grundies;
    private Optional<Game> solved = Optional.empty();
    private Optional<Solver> solver = Optional.empty();

    /** Tests the claim, if there is one, on each row as it is solved. */
    SweptWorths(Combinations rows, Optional<Claim> claim, Budget budget) {
        this.rows = rows;
        this.claim = claim;
        this.budget = budget;
        budget.checkMemory(2.0 * Long.BYTES * rows.size());
        values = new long[rows.size()];
        grundies = new long[rows.size()];
        Arrays.fill(grundies, UNSOLVED);
    }

    /** Keeps one solver for as long as the rules stay the same. */
    @Override
    public void solve(int row, Game game) {
        if (solved.isEmpty() || !game.hasSameRulesAs(solved.get())) {
            solver = Optional.of(new Solver(game, budget));
        }
        solved = Optional.of(game);
        Worth worth = solver.orElseThrow().worth(game.start());
        claim.ifPresent(each -> each.test(row, game, worth));
        values[row] = worth.value();
        grundies[row] = worth.grundy().orElse(NO_GRUNDY);
    }

    @Override
    public StoppedSearch stopped(Shortage cause) {
        return new StoppedSearch(cause, solver.flatMap(Solver::growth));
    }

    /** Lets go of the last solver and its tables, so that the memory is free for a guess and for the writing. */
    void finish() {
        solver = Optional.empty();
        solved = Optional.empty();
    }

    /** Returns a row's worth to the first player, if it has been solved. */
    Optional<Worth> worth(int row) {
        OptionalLong grundy = grundies[row] >= 0 ? OptionalLong.of(grundies[row]) : OptionalLong.empty();
        return grundies[row] == UNSOLVED ? Optional.empty() : Optional.of(new Worth(values[row], values[row], grundy));
    }

    boolean hasGrundy() {
        return Arrays.stream(grundies).anyMatch(grundy -> grundy >= 0);
    }

    /**
     * Returns a formula that gives the results, if only numbers are swept and one is found in time. All rows must be solved.
     *
     * @param isTruth whether it is to tell the wins, rather than give the values
     */
    Optional<String> guess(boolean isTruth) {
        List<Binding> swept = rows.swept();
        if (!swept.stream().allMatch(binding -> binding.values().holdsNumbers())) {
            return Optional.empty();
        }
        try {
            budget.checkMemory((swept.size() + 4.0) * Long.BYTES * rows.size());
            long[][] columns = new long[swept.size()][rows.size()];
            for (int row = 0; row < rows.size(); row++) {
                List<Object> at = rows.at(row);
                for (int i = 0; i < columns.length; i++) {
                    columns[i][row] = (Long) at.get(i);
                }
            }
            long[] results = isTruth
                    ? Arrays.stream(values).map(value -> value > 0 ? 1 : 0).toArray()
                    : values;
            return LawGuesser.guess(rows.names(), columns, results, isTruth, new Meter(budget));
        } catch (OutOfBudgetException e) {
            // The table is proven without it.
            return Optional.empty();
        }
    }
}
