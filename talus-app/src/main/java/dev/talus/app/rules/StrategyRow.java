package dev.talus.app.rules;

import dev.talus.app.report.JsonOut;
import dev.talus.rules.internal.game.Move;
import dev.talus.rules.internal.game.Situation;
import dev.talus.rules.internal.game.Solver;
import dev.talus.rules.internal.game.Worth;
import dev.talus.rules.internal.interpreter.Choice;
import dev.talus.rules.internal.interpreter.Position;
import java.util.List;
import java.util.Optional;

/**
 * One position with its worth to the player to move, and a best turn there.
 *
 * @param turn the last move of that turn, which knows the choices before it; or nothing, if a part of a sum has no move
 */
record StrategyRow(Position position, Worth worth, Optional<Move> turn) {
    static StrategyRow of(Solver solver, Position position) {
        List<Position> alone = List.of(position);
        return new StrategyRow(
                position,
                solver.worth(alone),
                solver.bestTurn(Situation.of(alone)).map(Solver.Appraised::move));
    }

    /** Returns the turn's choices as text, which is empty if it has none. */
    String choices() {
        return turn.flatMap(Move::choice).map(Choice::withEarlier).orElse("");
    }

    void writeJson(JsonOut out, RuleWording wording) {
        wording.writePosition(out, "at", position);
        wording.writeWorth(out, worth);
        turn.ifPresent(move -> UserValues.writeChoices(out, move));
    }
}
