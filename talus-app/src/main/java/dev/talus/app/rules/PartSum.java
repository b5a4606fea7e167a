package dev.talus.app.rules;

import dev.talus.app.explain.NimSum;
import dev.talus.app.report.JsonOut;
import dev.talus.app.report.TextOut;
import dev.talus.rules.internal.game.Move;
import dev.talus.rules.internal.game.Solver;
import dev.talus.rules.internal.interpreter.Position;
import dev.talus.rules.internal.interpreter.Step;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** Explains a start of several parts by its {@link NimSum}. */
record PartSum(NimSum sum, Optional<Change> change) {
    private static final int MOST_PARTS = 8;

    /** A winning turn in words, with the Grundy values of its part and of those that it leaves. */
    record Change(String turn, BigInteger before, List<BigInteger> left) {}

    /** Takes the last move of a best turn from the parts, if they have a move. */
    static PartSum of(List<Position> parts, Optional<Move> bestTurn, Solver solver, RuleWording wording) {
        List<Position> shown = parts.subList(0, Math.min(MOST_PARTS, parts.size()));
        NimSum sum = new NimSum(
                shown.stream().map(wording::position).toList(),
                values(shown, solver),
                shown.size() < parts.size(),
                value(parts, solver));
        Optional<Move> winning = sum.xor().signum() == 0 ? Optional.empty() : bestTurn;
        return new PartSum(
                sum,
                winning.filter(PositionReasons::handsOver)
                        .map(move -> new Change(
                                wording.turn(move, parts.size()),
                                value(List.of(parts.get(move.part())), solver),
                                values(((Step.TurnEnd) move.result()).positions(), solver))));
    }

    private static List<BigInteger> values(List<Position> parts, Solver solver) {
        return parts.stream().map(part -> value(List.of(part), solver)).toList();
    }

    private static BigInteger value(List<Position> parts, Solver solver) {
        return BigInteger.valueOf(solver.worth(parts).grundy().orElseThrow());
    }

    void writeText(TextOut out) {
        sum.writeText(out, out.words("solve.column.part"), false);
        change.ifPresent(
                made -> sum.writeMove(out, out.words("solve.sum.move", made.turn()), made.before(), made.left()));
    }

    void writeJson(JsonOut out) {
        out.object("sum", () -> sum.writeJson(out));
    }
}
