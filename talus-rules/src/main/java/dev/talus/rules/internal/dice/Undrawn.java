package dev.talus.rules.internal.dice;

import dev.talus.rules.internal.markov.Outcomes;
import org.jspecify.annotations.Nullable;

/**
 * A roll that nothing has read yet, so that it is independent of the rest of its row. It stands in one cell of a row, and
 * is never copied to a second.
 *
 * @param outcomes plain values, at least two, whose chances add up to 1
 */
record Undrawn(Outcomes outcomes) {
    /** Returns the cell for a roll that has some outcome, given that one comes. */
    static Object cellOf(Outcomes outcomes) {
        return outcomes.size() == 1 ? outcomes.value(0) : new Undrawn(outcomes.normalised());
    }

    /** Returns one cell for a roll, with the chance that the roll has an outcome at all. */
    static Outcomes putOff(Outcomes outcomes) {
        return outcomes.size() == 0
                ? outcomes
                : Outcomes.certain(cellOf(outcomes)).times(outcomes.mass());
    }

    /** Returns the outcomes of a cell that is not a view. */
    static Outcomes outcomesOf(Object cell) {
        return cell instanceof Undrawn undrawn ? undrawn.outcomes : Outcomes.certain(cell);
    }

    /** These two are written out for the same reason as those of {@link Memo}'s key. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Undrawn undrawn && outcomes.equals(undrawn.outcomes);
    }

    @Override
    public int hashCode() {
        return outcomes.hashCode();
    }
}
