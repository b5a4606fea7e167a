package dev.talus.app.rules;

import dev.talus.app.explain.Reason;
import dev.talus.app.explain.ReasonTable;
import dev.talus.app.report.JsonOut;
import dev.talus.app.report.TextOut;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.game.Move;
import dev.talus.rules.internal.game.Situation;
import dev.talus.rules.internal.game.Solver;
import dev.talus.rules.internal.interpreter.Position;
import dev.talus.rules.internal.interpreter.Step;
import dev.talus.rules.internal.runtime.Values;
import dev.talus.rules.internal.tree.Ending;
import dev.talus.rules.internal.tree.GameKind;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Every position of a small game, as a {@link ReasonTable}. */
final class PositionReasons {
    private static final int MOST_POSITIONS = 40;

    /** How many of the moves from a position its reason names. */
    private static final int MOST_MOVES = 4;

    private final Game game;
    private final RuleWording wording;
    private final List<Found> found = new ArrayList<>();

    /**
     * A position with what its reason needs.
     *
     * @param left the parts that each of its first moves leaves to the other player; or nothing, if some of them do otherwise
     * @param values the Grundy values of those, in a game that is a sum
     */
    private record Found(StrategyRow row, Optional<List<List<Position>>> left, List<String> values, boolean hasMore) {}

    /** Makes a table that has no rows yet. */
    PositionReasons(Game game, RuleWording wording) {
        this.game = game;
        this.wording = wording;
    }

    /** Adds the rows, unless the game has too many. If the budget ends, those so far stand. */
    void find(Solver solver) {
        List<Position> few = new ArrayList<>(
                solver.reachableIfFew(game.start(), MOST_POSITIONS).orElse(List.of()));
        // The positions nearest the end come first, as the later ones rest on them.
        Collections.reverse(few);
        if (game.program().turn().state().size() == 1
                && game.program().turn().state().get(0).type().isNumber()) {
            few.sort(Comparator.comparing(position -> (Long) position.get(0)));
        }
        for (Position position : few) {
            List<Move> moves = solver.referee().moves(Situation.of(List.of(position)), MOST_MOVES + 1);
            Optional<List<List<Position>>> left = moves.stream().allMatch(PositionReasons::handsOver)
                    ? Optional.of(moves.stream()
                            .limit(MOST_MOVES)
                            .map(move -> ((Step.TurnEnd) move.result()).positions())
                            .toList())
                    : Optional.empty();
            List<String> values = isSum() && left.isPresent()
                    ? left.get().stream()
                            .map(parts ->
                                    Long.toString(solver.worth(parts).grundy().orElseThrow()))
                            .toList()
                    : List.of();
            found.add(new Found(StrategyRow.of(solver, position), left, values, moves.size() > MOST_MOVES));
        }
    }

    void writeText(TextOut out) {
        if (!found.isEmpty()) {
            out.heading("solve.table");
            boolean hasSplits = found.stream()
                    .flatMap(each -> each.left().orElse(List.of()).stream())
                    .anyMatch(parts -> parts.size() > 1);
            ReasonTable.write(out, found.stream().map(each -> row(out, each)).toList(), hasSplits);
        }
    }

    void writeJson(JsonOut out) {
        if (!found.isEmpty()) {
            out.objects("table", found, each -> each.row().writeJson(out, wording));
        }
    }

    private ReasonTable.Row row(TextOut out, Found each) {
        StrategyRow row = each.row();
        return new ReasonTable.Row(
                UserValues.safe(
                        Values.named(game.program().stateNames(), row.position().values())),
                Optional.of(wording.worth(row.worth())),
                row.worth().grundy().stream().mapToObj(BigInteger::valueOf).findAny(),
                reason(out, each),
                false);
    }

    private Reason reason(TextOut out, Found each) {
        if (each.row().turn().isEmpty()) {
            return new Reason.NoMove();
        }
        Move move = each.row().turn().get();
        if (move.choice().isEmpty() && ((Step.TurnEnd) move.result()).ending().endsGame()) {
            return new Reason.Other(out.words("solve.reason.over", wording.result(move)));
        }
        Optional<List<String>> left =
                each.left().map(lists -> lists.stream().map(wording::positions).toList());
        if (isSum() && left.isPresent()) {
            return new Reason.Mex(left.get(), each.values(), each.hasMore());
        }
        long value = each.row().worth().value();
        if (!wording.isScoring() && value < 0) {
            return left.isPresent()
                    ? new Reason.LeavesOnlyWins(left.get(), each.hasMore())
                    : new Reason.Other(out.words("solve.reason.lost"));
        }
        String best = out.words("solve.reason.best", wording.move(move, 1, true), wording.result(move));
        return !wording.isScoring() && value > 0 && handsOver(move)
                ? new Reason.LeavesALoss(best)
                : new Reason.Other(best);
    }

    private boolean isSum() {
        return game.program().kind() == GameKind.SUM;
    }

    /** Returns whether a move ends the turn, and the other player moves next. */
    static boolean handsOver(Move move) {
        return move.result() instanceof Step.TurnEnd end
                && (end.ending() == Ending.NEXT || end.ending() == Ending.SPLIT);
    }
}
