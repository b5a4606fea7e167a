package dev.talus.rules;

import dev.talus.rules.internal.dice.OutputOdds;
import dev.talus.rules.internal.markov.Outcomes;
import dev.talus.rules.internal.runtime.Values;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;

/** The exact odds of one {@code output} of a dice program. All but {@link #reached} are conditional on reaching it. Immutable. */
public final class DiceOutput {
    private final OutputOdds odds;

    DiceOutput(OutputOdds odds) {
        this.odds = odds;
    }

    /** Returns its name, with the values in braces filled in. */
    public String name() {
        return odds.name();
    }

    /** Returns the chance that a run gets to it, counting the {@linkplain #unfinished unfinished} runs that might. */
    public BigFraction reached() {
        return odds.reached().toFraction();
    }

    /** Returns the chance of each value, in rising order. A value is a {@code Long}, a {@code String}, or a {@code List} of such. */
    public Map<Object, BigFraction> chances() {
        Map<Object, BigFraction> chances = new LinkedHashMap<>();
        Outcomes values = odds.values();
        for (int i = 0; i < values.size(); i++) {
            chances.put(Values.toJava(values.value(i)), BigFraction.of(values.weight(i), values.total()));
        }
        return Collections.unmodifiableMap(chances);
    }

    /** Returns the chance of one number, or 0 if it never comes. A truth is 1 or 0. */
    public BigFraction chanceOf(long value) {
        return chances().getOrDefault(value, BigFraction.ZERO);
    }

    /** Returns the chance of one text, or 0 if it never comes. */
    public BigFraction chanceOf(String value) {
        return chances().getOrDefault(value, BigFraction.ZERO);
    }

    /** Returns the mean over the finished runs, or nothing if the values are not numbers or there are none. */
    public Optional<BigFraction> mean() {
        return odds.hasMoments() ? Optional.of(odds.mean().toFraction()) : Optional.empty();
    }

    /** Returns the variance likewise. */
    public Optional<BigFraction> variance() {
        return odds.hasMoments() ? Optional.of(odds.variance().toFraction()) : Optional.empty();
    }

    /** Returns the chance, under 10^-12, of being in a loop that had too many states to be followed to its end. */
    public BigFraction unfinished() {
        return odds.unfinished().toFraction();
    }

    /** Returns the chance that the cap on explosions cut a roll short on the way. */
    public BigFraction truncated() {
        return odds.truncated().toFraction();
    }

    @Override
    public String toString() {
        return name() + " " + chances();
    }
}
