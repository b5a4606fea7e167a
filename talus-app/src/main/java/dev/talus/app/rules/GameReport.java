package dev.talus.app.rules;

import dev.talus.Budget;
import dev.talus.Shortage;
import dev.talus.app.report.CsvOut;
import dev.talus.app.report.JsonOut;
import dev.talus.app.report.Report;
import dev.talus.app.report.Table;
import dev.talus.app.report.TextOut;
import dev.talus.app.text.Messages;
import dev.talus.rules.internal.game.Answer;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.game.Move;
import dev.talus.rules.internal.game.Solver;
import dev.talus.rules.internal.game.Worth;
import dev.talus.rules.internal.interpreter.Choice;
import java.util.Optional;

/** The answer of {@code talus solve}, once the value of the start is proven. */
record GameReport(
        Game game,
        Answer answer,
        RuleWording wording,
        ShortcutSection shortcut,
        Optional<PlayExplanation> explanation,
        Solver solver)
        implements Report {
    /** How much is worked out beside the value and the best moves. */
    enum Detail {
        NONE,
        /** What a huge position's value rests on. */
        SHORTCUT,
        EXPLANATION
    }

    static Report of(Game game, Solver solver, Answer answer, Messages messages, Budget budget, Detail detail) {
        RuleWording wording = new RuleWording(game.program(), messages);
        ShortcutSection shortcut = new ShortcutSection(game.program(), wording);
        if (detail != Detail.NONE) {
            shortcut.find(game, solver, budget);
        }
        if (detail == Detail.EXPLANATION) {
            shortcut.findProof(solver, budget);
        }
        return new GameReport(
                game,
                answer,
                wording,
                shortcut,
                detail == Detail.EXPLANATION && answer.shortage().isEmpty()
                        ? Optional.of(new PlayExplanation(game, solver, wording))
                        : Optional.empty(),
                solver);
    }

    @Override
    public void writeText(TextOut out) {
        Worth worth = answer.worth().orElseThrow();
        out.headline(
                "solve.verdict." + wording.players() + "."
                        + (wording.isScoring() ? "score" : RuleWording.outcome(worth)),
                worth.value());
        if (worth.value() == 0 && solver.hasSeenRepeat()) {
            out.say("solve.repeats");
        }
        wording.sayStart(out, game);
        if (worth.grundy().isPresent()) {
            out.say("solve.grundy", worth.grundy().getAsLong());
        } else if (solver.grundyWasOutOfReach()) {
            out.say("solve.grundy-unknown");
        }
        shortcut.writeSummary(out);
        if (!answer.moves().isEmpty()) {
            out.heading(!wording.isScoring() && worth.value() > 0 ? "solve.moves.winning" : "solve.moves.best");
            Table moves = new Table("ll");
            for (Move move : answer.moves()) {
                moves.row(wording.move(move, game.start().size(), false), wording.result(move));
            }
            out.table(moves);
        }
        if (answer.hasMoreMoves()) {
            out.say(answer.moves().isEmpty() ? "solve.moves.unlisted" : "solve.moves.more");
        } else if (answer.shortage().isPresent()) {
            out.say("solve.moves.unfinished");
        }
        if (explanation.isPresent()) {
            shortcut.writeProof(out);
            explanation.get().writeText(out);
        }
    }

    @Override
    public void writeJson(JsonOut out) {
        wording.writeStart(out, answer.worth().orElseThrow());
        // An empty list would say that there is no best move.
        if (answer.shortage().isEmpty() || !answer.moves().isEmpty()) {
            out.objects("moves", answer.moves(), move -> UserValues.writeMove(out, move, game.startsWithParts()));
        }
        if (answer.shortage().isEmpty()) {
            out.flag("moreMoves", answer.hasMoreMoves());
        }
        shortcut.writeJson(out, explanation.isPresent());
        explanation.ifPresent(working -> out.object("explanation", () -> working.writeJson(out)));
    }

    /** The parts of a sum may stand at different choices, so a move is one cell. */
    @Override
    public void writeCsv(CsvOut out) {
        out.row("part", "move", "value");
        for (Move move : answer.moves()) {
            out.row(
                    move.part() + 1,
                    move.choice().map(Choice::toString).orElse(""),
                    wording.csvValue(answer.worth().orElseThrow()));
        }
    }

    @Override
    public Optional<Shortage> shortage() {
        return answer.shortage().or(() -> explanation.flatMap(PlayExplanation::shortage));
    }
}
