package dev.talus.app.rules;

import dev.talus.OutOfBudgetException;
import dev.talus.app.command.Option;
import dev.talus.app.command.Request;
import dev.talus.app.report.Report;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.game.Solver;
import dev.talus.rules.internal.interpreter.Position;
import java.util.Iterator;
import java.util.List;

/** {@code strategy}: the best choice and the value in every position that can arise. */
public final class StrategyCommand implements RuleFileQuery {
    @Override
    public List<Option> options() {
        return List.of(
                RollOptions.EXACT, RollOptions.DEPTH, Option.JSON, Option.CSV, Option.TIME_LIMIT, Option.THREADS);
    }

    @Override
    public Report answer(Request request) {
        Game game = RuleInput.read(request, "strategy").game(request).requireTurn();
        if (game.program().turn().hasChance()) {
            return ChanceStrategyReport.of(game, request);
        }
        // The list of positions and the search each keep a table.
        Solver solver = new Solver(
                game, request.budget().withMemory(Math.max(1, request.budget().memory() / 2)));
        long count = 0;
        try {
            // Every position is solved before any is written, so that an error in the rules cannot cut an answer short.
            for (Iterator<Position> positions = solver.reachable(game.start()); positions.hasNext(); count++) {
                solver.worth(List.of(positions.next()));
            }
        } catch (OutOfBudgetException e) {
            return new StoppedSearch(e.shortage(), solver.growth()).warnIfCsv(request);
        }
        return new StrategyReport(game, solver, new RuleWording(game.program(), request.messages()), count);
    }
}
