package dev.talus.app.rules;

import dev.talus.Shortage;
import dev.talus.app.command.Request;
import dev.talus.rules.internal.dice.DiceSolver;
import dev.talus.rules.internal.dice.OutputOdds;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.runtime.Meter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** Solves dice programs for a command, holding the results that it keeps to the budget. */
final class DiceRows implements Sweep.RowSolver {
    private final Request request;
    private final Optional<RollClaim> claim;
    private final SortedMap<Integer, List<ShownOutput>> results = new TreeMap<>();
    private Optional<DiceSolver> solver = Optional.empty();

    DiceRows(Request request) {
        this(request, Optional.empty());
    }

    DiceRows(Request request, Optional<RollClaim> claim) {
        this.request = request;
        this.claim = claim;
    }

    /** Returns the outputs of each row that has been solved. */
    SortedMap<Integer, List<ShownOutput>> results() {
        return results;
    }

    @Override
    public void solve(int row, Game game) {
        List<ShownOutput> outputs = solve(game);
        claim.ifPresent(tested -> tested.test(row, game, outputs));
        results.put(row, outputs);
    }

    List<ShownOutput> solve(Game game) {
        solver = Optional.of(
                game.diceSolver(RollOptions.depth(request), Meter.reporting(request.budget(), "solve.rolling")));
        List<ShownOutput> outputs = new ArrayList<>();
        for (OutputOdds odds : solver.get().solve()) {
            request.budget().check();
            request.hold(
                    500 + odds.values().size() * (150L + odds.values().total().bitLength() / 4));
            outputs.add(ShownOutput.of(odds));
        }
        return outputs;
    }

    @Override
    public StoppedSearch stopped(Shortage cause) {
        return new StoppedSearch(cause, Optional.empty(), solver.flatMap(DiceSolver::growth));
    }
}
