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
     * @param left the parts that a few of its moves leave to the other player; or nothing, if any move does otherwise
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
            found.add(examine(position, solver));
        }
    }

    private Found examine(Position position, Solver solver) {
        StrategyRow row = StrategyRow.of(solver, position);
        // A reason speaks of all the moves, and a game with few positions has been found to have few of those too.
        List<Move> moves = solver.referee().moves(Situation.of(List.of(position)), Integer.MAX_VALUE);
        if (!moves.stream().allMatch(PositionReasons::handsOver)) {
            return new Found(row, Optional.empty(), List.of(), false);
        }
        List<List<Position>> left = new ArrayList<>();
        List<String> values = new ArrayList<>();
        for (int i = 0; i < moves.size() && left.size() < MOST_MOVES; i++) {
            List<Position> parts = ((Step.TurnEnd) moves.get(i).result()).positions();
            if (isSum()) {
                String value = Long.toString(solver.worth(parts).grundy().orElseThrow());
                // Where not all are shown, a value that comes twice tells nothing.
                if (moves.size() > MOST_MOVES && values.contains(value)) {
                    continue;
                }
                values.add(value);
            }
            left.add(parts);
        }
        return new Found(row, Optional.of(left), values, left.size() < moves.size());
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
        String best = wording.turn(move, 1);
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
