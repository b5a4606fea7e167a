package dev.talus.app.rules;

import dev.talus.Budget;
import dev.talus.InputException;
import dev.talus.rules.internal.check.ProgramChecker;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.game.Worth;
import dev.talus.rules.internal.interpreter.Environment;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.syntax.Source;
import dev.talus.rules.internal.tree.Formula;
import dev.talus.rules.internal.tree.GameKind;
import dev.talus.rules.internal.tree.Program;
import dev.talus.rules.internal.tree.Type;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Tests a user's formula against each row of a table. It should be true exactly where the first player wins or, in a game
 * with scores, equal the value. It may use every {@code param} and {@code state} variable.
 */
final class Claim {
    private final Program program;
    private final Formula formula;
    private final Meter meter;
    private Optional<Counterexample> first = Optional.empty();

    /** The {@code kind} ends the key of its message. */
    private record Counterexample(int row, String kind, long claimed, long value)
            implements ClaimVerdict.Counterexample {
        @Override
        public void say(Voice out, String at) {
            out.say("table.claim.fails." + kind, at, claimed, value);
        }
    }

    /** Throws {@link InputException} if the text is not an expression that gives a number or a truth. */
    Claim(Program program, String text, Budget budget) {
        Map<String, Type> given = new LinkedHashMap<>();
        program.settings()
                .forEach(setting ->
                        given.put(setting.name(), setting.variable().type().settled()));
        this.program = program;
        this.formula = ProgramChecker.formula(new Source(SweepCommand.CLAIM.flag(), text), given);
        this.meter = new Meter(budget);
        if (!formula.expression().type().isNumber()) {
            throw RuleCommandError.CLAIM_TYPE
                    .exception(formula.expression().type())
                    .in(SweepCommand.CLAIM.flag());
        }
    }

    void test(int row, Game game, Worth worth) {
        if (first.isPresent() && first.get().row() < row) {
            return;
        }
        long claimed = (Long) Environment.evaluate(
                formula, program.settings().stream().map(game::value).toList(), meter);
        if (program.kind() == GameKind.SCORING ? claimed != worth.value() : (claimed != 0) != (worth.value() > 0)) {
            first = Optional.of(new Counterexample(row, kind(worth), claimed, worth.value()));
        }
    }

    ClaimVerdict verdict(Sweep sweep) {
        return new ClaimVerdict(sweep, first);
    }

    private String kind(Worth worth) {
        if (program.kind() == GameKind.SCORING) {
            return "score";
        }
        return program.players() == 1 ? (worth.value() > 0 ? "alone.win" : "alone.no-win") : RuleWording.outcome(worth);
    }
}
