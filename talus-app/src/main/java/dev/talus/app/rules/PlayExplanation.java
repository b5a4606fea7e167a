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
import dev.talus.rules.internal.interpreter.Position;
import dev.talus.rules.internal.interpreter.Step;
import dev.talus.rules.internal.runtime.Values;
import dev.talus.rules.internal.tree.Ending;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What {@code solve --explain} adds: every option with its value, a line of best play and, for a small game, every position
 * with a reason. It is worked out when it is made; if the budget ends meanwhile, it holds what was found.
 */
final class PlayExplanation {
    private static final int MOST_OPTIONS = 30;
    private static final int MOST_TURNS = 20;
    private static final int MOST_POSITIONS = 40;

    /** How many of the positions that a lost one leads to are named. */
    private static final int MOST_LEFT = 4;

    private final Game game;
    private final RuleWording wording;
    private final List<Solver.Appraised> options = new ArrayList<>();
    private final List<Played> line = new ArrayList<>();
    private final List<StrategyRow> table = new ArrayList<>();
    private final Map<Position, List<Move>> movesFrom = new HashMap<>();
    private final Cutoff cutoff = new Cutoff();
    private boolean hasMoreOptions;
    private Situation last;

    private record Played(Situation before, Move move) {}

    PlayExplanation(Game game, Solver solver, RuleWording wording) {
        this.game = game;
        this.wording = wording;
        last = Situation.of(game.start());
        cutoff.run(() -> {
            appraiseOptions(solver);
            playOut(solver);
            tabulate(solver);
        });
    }

    private void appraiseOptions(Solver solver) {
        List<Move> moves = solver.referee().moves(last, MOST_OPTIONS + 1);
        hasMoreOptions = moves.size() > MOST_OPTIONS;
        for (Move move : moves.subList(0, Math.min(MOST_OPTIONS, moves.size()))) {
            options.add(new Solver.Appraised(move, solver.worth(last, move)));
        }
    }

    private void tabulate(Solver solver) {
        List<Position> few = new ArrayList<>(
                solver.reachableIfFew(game.start(), MOST_POSITIONS).orElse(List.of()));
        // The positions nearest the end come first, as the later ones rest on them.
        Collections.reverse(few);
        if (game.program().turn().state().size() == 1
                && game.program().turn().state().get(0).type().isNumber()) {
            few.sort(Comparator.comparing(position -> (Long) position.get(0)));
        }
        for (Position position : few) {
            table.add(StrategyRow.of(solver, position));
            movesFrom.put(position, solver.referee().moves(Situation.of(List.of(position)), MOST_LEFT + 1));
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
        if (!table.isEmpty()) {
            writeTable(out);
        }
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

    private void writeTable(TextOut out) {
        out.heading("solve.table");
        boolean hasGrundy = table.get(0).worth().grundy().isPresent();
        Table rows = new Table(hasGrundy ? "llrl" : "lll");
        for (StrategyRow row : table) {
            String position =
                    Values.named(game.program().stateNames(), row.position().values());
            List<Object> cells = new ArrayList<>(List.of(UserValues.safe(position), wording.worth(row.worth())));
            if (hasGrundy) {
                cells.add(
                        row.worth().grundy().isPresent()
                                ? out.words(
                                        "solve.grundy-cell",
                                        row.worth().grundy().getAsLong())
                                : "");
            }
            cells.add(reason(out, row));
            rows.row(cells.toArray());
        }
        out.table(rows);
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
        if (!table.isEmpty()) {
            out.objects("table", table, row -> row.writeJson(out, wording));
        }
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

    private String whyLost(TextOut out, List<Move> moves) {
        List<String> left = new ArrayList<>();
        for (Move move : moves) {
            if (!(move.result() instanceof Step.TurnEnd end)
                    || (end.ending() != Ending.NEXT && end.ending() != Ending.SPLIT)) {
                return out.words("solve.reason.lost");
            }
            left.add(left.size() < MOST_LEFT ? wording.positions(end.positions()) : "…");
        }
        return out.words("solve.reason.only-wins", String.join("; ", left));
    }

    private String reason(TextOut out, StrategyRow row) {
        if (row.turn().isEmpty()) {
            return out.words("solve.reason.no-move");
        }
        Move move = row.turn().get();
        Ending ending = ((Step.TurnEnd) move.result()).ending();
        if (move.choice().isEmpty() && ending.endsGame()) {
            return out.words("solve.reason.over", wording.result(move));
        }
        if (!wording.isScoring() && row.worth().value() < 0) {
            return whyLost(out, movesFrom.getOrDefault(row.position(), List.of()));
        }
        boolean handsOnALoss =
                !wording.isScoring() && row.worth().value() > 0 && (ending == Ending.NEXT || ending == Ending.SPLIT);
        return out.words(
                handsOnALoss ? "solve.reason.won" : "solve.reason.best",
                wording.move(move, 1, true),
                wording.result(move));
    }
}
