package dev.talus.app.rules;

import dev.talus.app.command.Option;
import dev.talus.app.command.Request;
import dev.talus.app.report.Report;
import dev.talus.rules.internal.game.Answer;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.game.Solver;
import java.util.List;

/** {@code solve}: who wins the game in a rule file, and by which moves; or the odds of its outputs. */
public final class SolveFileCommand implements RuleFileQuery {
    private static final Option MOVES = new Option("moves", "N", "solve.option.moves");

    @Override
    public List<Option> options() {
        return List.of(
                MOVES,
                RollOptions.EXACT,
                RollOptions.DEPTH,
                Option.EXPLAIN,
                Option.JSON,
                Option.CSV,
                Option.TIME_LIMIT,
                Option.THREADS);
    }

    @Override
    public Report answer(Request request) {
        int moves = request.whole(MOVES, 0, Answer.MOST_MOVES).orElse(Answer.USUAL_MOVES);
        Game game = RuleInput.read(request, "solve").game(request);
        if (game.program().dice().isPresent()) {
            return DiceReport.of(game, request);
        } else if (game.program().turn().hasChance()) {
            return ChanceReport.of(game, request, moves);
        }
        Solver solver = new Solver(game, request.budget());
        Answer answer = Answer.of(solver, game, moves);
        if (answer.worth().isEmpty()) {
            return new StoppedSearch(answer.shortage().orElseThrow(), solver.growth()).warnIfCsv(request);
        }
        // CSV has a place for nothing but the moves.
        GameReport.Detail detail = request.has(Option.CSV)
                ? GameReport.Detail.NONE
                : request.has(Option.EXPLAIN) ? GameReport.Detail.EXPLANATION : GameReport.Detail.SHORTCUT;
        return GameReport.of(game, solver, answer, request.messages(), request.budget(), detail);
    }
}
