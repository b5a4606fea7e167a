package dev.talus.app.rules;

import dev.talus.Shortage;
import dev.talus.app.report.Cutoff;
import dev.talus.app.report.JsonOut;
import dev.talus.app.report.Table;
import dev.talus.app.report.TextOut;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.game.Move;
import dev.talus.rules.internal.game.Situation;
import dev.talus.rules.internal.game.Solver;
import dev.talus.rules.internal.interpreter.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What {@code solve --explain} adds: every option with its value, a line of best play, for a small game every position
 * with a reason, and for several parts how they add up. It is worked out when it is made; if the budget ends meanwhile, it holds what was found.
 */
final class PlayExplanation {
    private static final int MOST_OPTIONS = 30;
    private static final int MOST_TURNS = 20;

    private final Game game;
    private final RuleWording wording;
    private final List<Solver.Appraised> options = new ArrayList<>();
    private final List<Played> line = new ArrayList<>();
    private final PositionReasons table;
    private final Cutoff cutoff = new Cutoff();
    private boolean hasMoreOptions;
    private Situation last;
    private Optional<PartSum> sum = Optional.empty();

    private record Played(Situation before, Move move) {}

    PlayExplanation(Game game, Solver solver, RuleWording wording) {
        this.game = game;
        this.wording = wording;
        table = new PositionReasons(game, wording);
        last = Situation.of(game.start());
        cutoff.run(() -> {
            appraiseOptions(solver);
            playOut(solver);
            if (game.start().size() > 1) {
                Optional<Move> bestTurn = line.stream().findFirst().map(Played::move);
                sum = Optional.of(PartSum.of(game.start(), bestTurn, solver, wording));
            }
            table.find(solver);
        });
    }

    private void appraiseOptions(Solver solver) {
        List<Move> moves = solver.referee().moves(last, MOST_OPTIONS + 1);
        hasMoreOptions = moves.size() > MOST_OPTIONS;
        for (Move move : moves.subList(0, Math.min(MOST_OPTIONS, moves.size()))) {
            options.add(new Solver.Appraised(move, solver.worth(last, move)));
        }
    }

    Optional<Shortage> shortage() {
        return cutoff.shortage();
    }

    void writeText(TextOut out) {
        if (options.stream().anyMatch(option -> option.move().choice().isPresent())) {
            writeOptions(out);
        }
        if (!line.isEmpty()) {
            writeLine(out);
        }
        table.writeText(out);
        sum.ifPresent(parts -> parts.writeText(out));
    }

    private void writeOptions(TextOut out) {
        out.heading("solve.options");
        Table rows = new Table("llll");
        for (Solver.Appraised option : options) {
            OptionalLong grundy = option.worth().grundy();
            rows.row(
                    wording.move(option.move(), game.start().size(), false),
                    wording.worth(option.worth()),
                    wording.result(option.move()),
                    grundy.isPresent() && option.move().result() instanceof Step.TurnEnd
                            ? out.words("solve.leaves-grundy", grundy.getAsLong())
                            : "");
        }
        out.table(hasMoreOptions ? rows.row("…") : rows);
    }

    private void writeLine(TextOut out) {
        out.heading("solve.line");
        Table rows = new Table("rlll");
        for (int i = 0; i < line.size(); i++) {
            Played turn = line.get(i);
            rows.row(
                    i + 1 + ".",
                    wording.player(turn.before().mover()),
                    wording.move(turn.move(), turn.before().parts().size(), true),
                    wording.result(turn.move()));
        }
        out.table(last.isOver() ? rows : rows.row("…"));
    }

    void writeJson(JsonOut out) {
        out.objects("options", options, option -> {
            out.object("move", () -> UserValues.writeMove(out, option.move(), game.startsWithParts()));
            wording.writeWorth(out, option.worth());
        });
        out.flag("moreOptions", hasMoreOptions);
        out.objects("line", line, turn -> {
            out.text("player", RuleWording.playerKeyword(turn.before().mover()));
            wording.writePosition(
                    out, "at", turn.before().parts().get(turn.move().part()));
            UserValues.writeChoices(out, turn.move());
        });
        out.flag("lineEnds", last.isOver());
        table.writeJson(out);
        sum.ifPresent(parts -> parts.writeJson(out));
    }

    private void playOut(Solver solver) {
        while (!last.isOver() && line.size() < MOST_TURNS) {
            Optional<Solver.Appraised> turn = solver.bestTurn(last);
            turn.ifPresent(best -> line.add(new Played(last, best.move())));
            last = turn.isPresent()
                    ? solver.referee().justAfter(last, turn.get().move())
                    : solver.referee().settled(last);
        }
    }
}
