package dev.talus.app.rules;

import dev.talus.InputException;
import dev.talus.app.command.Request;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.markov.Ratio;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.syntax.Source;
import dev.talus.rules.internal.tree.Program;
import dev.talus.rules.internal.tree.Setting;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Tests a user's condition against each row of a file that rolls: on a game's exact {@code value}, or a dice program's {@code mean}. */
final class RollClaim {
    private static final int PLACES = 12;

    private final String subject;
    private final List<Setting> numbers;
    private final FractionFormula formula;
    private Optional<Counterexample> first = Optional.empty();

    private record Counterexample(int row, String subject, Ratio result) implements ClaimVerdict.Counterexample {
        @Override
        public void say(Voice out, String at) {
            String shown = RatioFormats.fractionIfShort(result)
                    .map(fraction -> "= " + fraction)
                    .orElseGet(() -> "≈ "
                            + result.toDecimal(PLACES, RoundingMode.HALF_EVEN).toPlainString());
            out.say("table.claim.fails.rolls", at, subject, shown);
        }
    }

    private RollClaim(Program program, String text, Meter meter) {
        subject = program.dice().isPresent() ? "mean" : "value";
        numbers = program.settings().stream()
                .filter(setting ->
                        setting.variable().type().isNumber() && !setting.name().equals(subject))
                .toList();
        formula = new FractionFormula(
                new Source(SweepCommand.CLAIM.flag(), text),
                Stream.concat(Stream.of(subject), numbers.stream().map(Setting::name))
                        .toList(),
                meter);
        if (!formula.isConditionOn(subject)) {
            throw RuleCommandError.CLAIM_WITH_ROLLS.exception(subject).in(SweepCommand.CLAIM.flag());
        }
    }

    /** Returns the request's claim, if it has one, or throws {@link InputException} if that is no such condition. */
    static Optional<RollClaim> of(Program program, Request request) {
        return request.value(SweepCommand.CLAIM, text -> new RollClaim(program, text, new Meter(request.budget())));
    }

    /** Tests the mean of a dice program's row, which must have exactly one, and an exact one. */
    void test(int row, Game game, List<ShownOutput> outputs) {
        List<ShownOutput> numeric =
                outputs.stream().filter(output -> output.odds().hasMoments()).toList();
        if (numeric.size() != 1) {
            throw RuleCommandError.CLAIM_OUTPUTS.exception(numeric.size()).in(SweepCommand.CLAIM.flag());
        } else if (numeric.get(0).isCutShort()) {
            throw RuleCommandError.CLAIM_CUT_SHORT.exception().in(SweepCommand.CLAIM.flag());
        }
        test(row, game, numeric.get(0).odds().mean());
    }

    void test(int row, Game game, Ratio result) {
        if (first.isPresent() && first.get().row() < row) {
            return;
        }
        Map<String, Ratio> values = new HashMap<>(Map.of(subject, result));
        numbers.forEach(setting -> values.put(setting.name(), Ratio.of((Long) game.value(setting))));
        if (!formula.holds(values)) {
            first = Optional.of(new Counterexample(row, subject, result.reduced()));
        }
    }

    ClaimVerdict verdict(Sweep sweep) {
        return new ClaimVerdict(sweep, first);
    }
}
