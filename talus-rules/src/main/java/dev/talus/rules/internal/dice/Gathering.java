package dev.talus.rules.internal.dice;

import dev.talus.rules.internal.markov.Outcomes;
import dev.talus.rules.internal.runtime.ListValue;
import dev.talus.rules.internal.runtime.Primitive;
import dev.talus.rules.internal.runtime.Tuple;
import dev.talus.rules.internal.tree.Effects;
import dev.talus.rules.internal.tree.Expression;
import dev.talus.rules.internal.tree.Live;
import dev.talus.rules.internal.tree.Statement;
import dev.talus.rules.internal.tree.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What one round of a loop appends to a list, where that is all that it passes on, as in {@code [d6 for _ in range(10)]}. The rounds
 * are then independent, and the list is a pool in the order rolled.
 */
final class Gathering {
    final Variable list;

    /** What a round reads, but for the list. */
    final List<Variable> inputs;

    private final Evaluator evaluator;
    private final Routine round;

    private Gathering(Evaluator evaluator, Variable list, List<Statement> round, Variable element) {
        this.evaluator = evaluator;
        this.list = list;
        this.inputs = List.copyOf(evaluator.analysis.of(round).uses());
        this.round = new Routine(evaluator, round, inputs, List.of(element));
    }

    /** Returns the gathering of a loop's body, if it has one that rolls and does not read the counter. */
    static Optional<Gathering> of(
            Evaluator evaluator, List<Statement> body, Variable counter, Set<Variable> liveAfter) {
        if (body.isEmpty()
                || !(body.get(body.size() - 1) instanceof Statement.Perform last
                        && last.action() instanceof Expression.Apply append
                        && append.primitive() == Primitive.APPEND
                        && append.arguments().get(0) instanceof Expression.Read read)) {
            return Optional.empty();
        }
        Variable list = read.variable();
        Variable element = evaluator.temporary(list.type().element());
        List<Statement> round = new ArrayList<>(body.subList(0, body.size() - 1));
        round.removeIf(statement -> takesOwnership(statement, list));
        round.add(new Statement.Assign(element, append.arguments().get(1)));
        Effects effects = evaluator.analysis.of(round);
        boolean isIndependent = effects.rolls()
                && effects.runsThrough()
                && effects.outputs().isEmpty()
                && Collections.disjoint(effects.uses(), List.of(counter, list))
                && !effects.writes().contains(list)
                && Collections.disjoint(effects.writes(), Live.union(liveAfter, effects.uses()));
        return isIndependent ? Optional.of(new Gathering(evaluator, list, round, element)) : Optional.empty();
    }

    private static boolean takesOwnership(Statement statement, Variable list) {
        return statement instanceof Statement.Assign assign
                && assign.variable().equals(list)
                && Patterns.operands(assign.value(), Primitive.OWN).stream()
                        .anyMatch(owned -> Patterns.isRead(owned, list));
    }

    /**
     * Returns the one {@link Draw} of some rounds, with the chance that they all end; or nothing if the list is not empty, or its
     * results are few. The row's inputs are drawn.
     */
    Optional<Outcomes> draw(Row row, int rounds) {
        if (!(row.get(list) instanceof ListValue start) || start.size() > 0 || rounds > ListValue.MAX_SIZE) {
            return Optional.empty();
        }
        Tuple cells = row.get(inputs);
        Outcomes die = round.values(cells);
        if (Math.pow(die.size(), rounds) <= Math.max(1, evaluator.tuning.mostListed())) {
            return Optional.empty();
        }
        return Optional.of(evaluator.memo.outcomes(
                this,
                Tuple.of(cells, rounds),
                () -> Outcomes.certain(Draw.ofDiceInOrder(rounds, die, evaluator.meter))
                        .times(die.mass().power(rounds, evaluator.meter))));
    }
}
