package dev.talus.app.rules;

import dev.talus.Shortage;
import dev.talus.app.command.Option;
import dev.talus.app.command.Request;
import dev.talus.app.report.Cells;
import dev.talus.app.report.CsvOut;
import dev.talus.app.report.JsonOut;
import dev.talus.app.report.Report;
import dev.talus.app.report.Table;
import dev.talus.app.report.TextOut;
import dev.talus.app.text.Messages;
import dev.talus.rules.internal.chance.Bounds;
import dev.talus.rules.internal.chance.ChanceSolver;
import dev.talus.rules.internal.chance.TurnWorths;
import dev.talus.rules.internal.game.ChanceAnswer;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.game.Move;
import java.util.List;
import java.util.Optional;

/** The answer of {@code talus solve} for a game with rolls, once the value of the start is enclosed. */
record ChanceReport(
        Game game,
        ChanceSolver solver,
        ChanceAnswer answer,
        ChanceWording wording,
        Optional<ChanceExplanation> explanation)
        implements Report {
    static Report of(Game game, Request request, int mostMoves) {
        ChanceSolver solver = game.chanceSolver(RollOptions.depth(request), request.budget());
        ChanceAnswer answer = ChanceAnswer.of(solver, game, request.has(RollOptions.EXACT), mostMoves);
        if (answer.worth().isEmpty()) {
            return StoppedSearch.of(answer.shortage().orElseThrow(), solver).warnIfCsv(request);
        }
        if (request.has(Option.CSV)) {
            ChanceWording.sayIfCapped(request::warn, solver.rules());
        }
        return of(game, solver, answer, request.messages(), request.has(Option.EXPLAIN));
    }

    static Report of(Game game, ChanceSolver solver, ChanceAnswer answer, Messages messages, boolean explains) {
        ChanceWording wording = new ChanceWording(game.program(), messages, answer.isExact());
        return new ChanceReport(
                game,
                solver,
                answer,
                wording,
                explains && answer.shortage().isEmpty()
                        ? Optional.of(new ChanceExplanation(game, solver, wording))
                        : Optional.empty());
    }

    @Override
    public void writeText(TextOut out) {
        Bounds worth = answer.worth().orElseThrow();
        out.headline("solve.chance." + wording.rules.measure(), wording.rounded(worth));
        if (answer.isExact()) {
            out.say("solve.exactly", wording.fraction(worth));
        } else {
            out.say(
                    "solve.between",
                    wording.value(worth).lowDecimal().toPlainString(),
                    wording.value(worth).highDecimal().toPlainString());
        }
        wording.sayIfDrawsCount(out::say);
        ChanceWording.sayIfCapped(out::say, solver.rules());
        wording.rules.sayStart(out, game);
        out.say("solve.positions", solver.positions().size());
        List<TurnWorths.Option> moves = answer.moves().orElse(List.of());
        if (!moves.isEmpty()) {
            boolean areBest = answer.isExact() || (moves.size() == 1 && !answer.hasMoreMoves());
            out.heading(areBest ? "solve.moves.best" : "solve.moves.candidates");
            Table table = new Table("ll");
            moves.forEach(move ->
                    table.row(ChanceWording.choice(move.choice()), wording.rules.result(new Move(0, move.result()))));
            out.table(table);
        }
        if (answer.hasMoreMoves()) {
            out.say(moves.isEmpty() ? "solve.moves.unlisted" : "solve.moves.more");
        } else if (answer.shortage().isPresent()) {
            out.say("solve.bounds-only");
        }
        explanation.ifPresent(working -> working.writeText(out));
    }

    @Override
    public void writeJson(JsonOut out) {
        wording.writeWorth(out, answer.worth().orElseThrow());
        answer.moves()
                .ifPresent(moves -> out.objects("moves", moves, move -> UserValues.writeChoice(out, move.choice()))
                        .flag("moreMoves", answer.hasMoreMoves()));
        out.text("positions", solver.positions().size());
        if (solver.rules().hasCut()) {
            out.flag("capped", true);
        }
        explanation.ifPresent(working -> out.object("explanation", () -> working.writeJson(out)));
    }

    /** A game that begins with a roll has one row, with no move. */
    @Override
    public void writeCsv(CsvOut out) {
        out.row(Cells.join(List.of("move"), wording.csvHeads()));
        List<TurnWorths.Option> moves = answer.moves().orElse(List.of());
        moves.forEach(move -> out.row(Cells.join(List.of(move.choice().toString()), wording.csvCells(move.worth()))));
        if (moves.isEmpty()) {
            out.row(Cells.join(List.of(""), wording.csvCells(answer.worth().orElseThrow())));
        }
    }

    @Override
    public Optional<Shortage> shortage() {
        return answer.shortage().or(() -> explanation.flatMap(ChanceExplanation::shortage));
    }
}
