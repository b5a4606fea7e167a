package dev.talus.app.rules;

import dev.talus.Budget;
import dev.talus.OutOfBudgetException;
import dev.talus.app.report.JsonOut;
import dev.talus.app.report.Report;
import dev.talus.app.report.TextOut;
import dev.talus.app.text.Messages;
import dev.talus.dice.notation.Expression;
import dev.talus.rules.internal.chance.ChanceSolver;
import dev.talus.rules.internal.game.Answer;
import dev.talus.rules.internal.game.ChanceAnswer;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.game.Solver;
import dev.talus.rules.internal.problem.ProblemAnswer;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.tree.GameKind;
import dev.talus.rules.internal.tree.Program;
import dev.talus.rules.internal.tree.Question;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/** Why a file's answer is right: the solution of the game that it rests on, with a line of best play. */
public final class ProblemWorking implements Report {
    private static final int MOST_MOVES = 5;
    private static final Duration MOST_TIME = Duration.ofSeconds(10);

    private final ProblemAnswer answer;
    private final Optional<ProblemAnswer.Asked> asked;
    private final Optional<Report> solution;

    /** Explains the game behind the first difference from another output. An explanation that takes too long is left out. */
    public ProblemWorking(
            FileProblem.Result result, String otherOutput, boolean ignoresCase, Messages messages, Budget budget) {
        answer = result.answer();
        asked = answer.gameBehind(
                otherOutput,
                (ours, theirs) -> (ignoresCase && ours.equalsIgnoreCase(theirs))
                        || result.problem().accepts(ours, theirs));
        Budget limited = budget.withTimeLimit(MOST_TIME).withCancellation(budget::isSpent);
        solution = asked.filter(ProblemAnswer.Asked::isSolved)
                .flatMap(game -> solve(result.problem().program(), game.overrides(), messages, limited));
    }

    private static Optional<Report> solve(
            Program program, Map<String, Object> overrides, Messages messages, Budget budget) {
        try {
            Game game = Game.of(program, overrides, new Meter(budget));
            if (!program.turn().hasChance()) {
                Solver solver = new Solver(
                        game,
                        budget,
                        program.problem().orElseThrow().asksFor(Question.Measure.GRUNDY)
                                || program.kind() == GameKind.SUM);
                Answer solved = Answer.of(solver, game, MOST_MOVES);
                return solved.worth()
                        .map(worth ->
                                GameReport.of(game, solver, solved, messages, budget, GameReport.Detail.EXPLANATION));
            }
            ChanceSolver solver = game.chanceSolver(Expression.DEFAULT_DEPTH, budget);
            ChanceAnswer solved = ChanceAnswer.of(solver, game, false, MOST_MOVES);
            return solved.worth().map(worth -> ChanceReport.of(game, solver, solved, messages, true));
        } catch (OutOfBudgetException e) {
            return Optional.empty();
        }
    }

    @Override
    public void writeText(TextOut out) {
        if (answer.games().count() > 1 && asked.isPresent()) {
            out.say(
                    "judge.about-game",
                    UserValues.safe(UserValues.named(asked.get().overrides())));
        }
        solution.ifPresentOrElse(
                report -> report.writeText(out),
                () -> out.say(
                        asked.filter(game -> !game.isSolved()).isPresent() ? "judge.by-formula" : "judge.no-working"));
    }

    @Override
    public void writeJson(JsonOut out) {
        asked.ifPresent(game -> out.object("game", () -> UserValues.writeValues(out, game.overrides())));
        solution.ifPresent(report -> report.writeJson(out));
    }
}
