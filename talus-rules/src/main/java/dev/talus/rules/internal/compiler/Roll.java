package dev.talus.rules.internal.compiler;

import dev.talus.rules.internal.markov.Outcomes;
import dev.talus.rules.internal.runtime.Tuple;
import dev.talus.rules.internal.tree.Statement;

/** The outcomes of a roll, as compiled code goes through them. Each is a tuple with a value for each picked variable. Immutable. */
public final class Roll {
    public final Outcomes outcomes;

    /** The number under which the sink keeps their chances. */
    public final int odds;

    private final int width;

    /** The values that are numbers, outcome by outcome, without boxes. */
    private final long[] numbers;

    public Roll(Statement.Chance chance, Outcomes outcomes, int odds) {
        this.outcomes = outcomes;
        this.odds = odds;
        width = chance.picked().size();
        numbers = new long[Math.multiplyExact(outcomes.size(), width)];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = chance.picked().get(i % width).type().isNumber() ? (Long) item(i / width, i % width) : 0;
        }
    }

    int size() {
        return outcomes.size();
    }

    long number(int outcome, int variable) {
        return numbers[outcome * width + variable];
    }

    Object item(int outcome, int variable) {
        return ((Tuple) outcomes.value(outcome)).get(variable);
    }
}
