package dev.talus.rules.internal.dice;

import dev.talus.rules.internal.markov.Outcomes;
import dev.talus.rules.internal.runtime.Tuple;
import dev.talus.rules.internal.tree.Effects;
import dev.talus.rules.internal.tree.Exit;
import dev.talus.rules.internal.tree.Expression;
import dev.talus.rules.internal.tree.Live;
import dev.talus.rules.internal.tree.Statement;
import dev.talus.rules.internal.tree.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A plain loop that only adds to some accumulators, by amounts that depend on rolls which nothing else reads. The amounts are worked
 * out once for those rolls. So each round of a battle costs its few results, and not every way for its dice to fall.
 */
final class ShiftStep implements Step {
    private final Evaluator evaluator;
    private final List<Variable> accumulators;
    private final List<Variable> inputs;
    private final Set<Variable> liveAfter;
    private final Routine fromZero;
    private final Step plain;

    private ShiftStep(Evaluator evaluator, Statement loop, List<Variable> accumulators, Live after, Step plain) {
        this.evaluator = evaluator;
        this.accumulators = accumulators;
        this.inputs = evaluator.analysis.of(loop).uses().stream()
                .filter(used -> !accumulators.contains(used))
                .toList();
        this.liveAfter = after.onward();
        this.plain = plain;
        List<Statement> statements = new ArrayList<>();
        accumulators.forEach(
                accumulator -> statements.add(new Statement.Assign(accumulator, Expression.Literal.of(0))));
        // Inside an if, it is not taken for such a loop again.
        statements.add(Statement.If.of(Expression.Literal.of(1), List.of(loop)));
        this.fromZero = new Routine(evaluator, statements, inputs, accumulators);
    }

    /** Returns the step of a statement that neither rolls nor outputs, for rows without views. */
    static Step orPlain(Evaluator evaluator, Statement statement, Live after) {
        Step plain = new PlainStep(evaluator, statement, after);
        if (!(statement instanceof Statement.Count)) {
            return plain;
        }
        Effects effects = evaluator.analysis.of(statement);
        List<Variable> set =
                effects.writes().stream().filter(after.onward()::contains).toList();
        boolean onlyAdds = effects.runsThrough()
                && !set.isEmpty()
                && set.stream()
                        .allMatch(variable ->
                                Accumulators.isAccumulator(variable, List.of(statement), evaluator.analysis));
        return onlyAdds ? new ShiftStep(evaluator, statement, set, after, plain) : plain;
    }

    @Override
    public Exits run(Outcomes entered) {
        Layout end = evaluator.layout(liveAfter);
        Rows.Parts parts =
                evaluator.rows.branchSome(evaluator.rows.draw(entered, accumulators), this::amounts, (row, amounts) -> {
                    Object[] sums = row.get(accumulators).toArray();
                    Arrays.setAll(sums, i -> (Long) sums[i] + (Long) ((Tuple) amounts).get(i));
                    return row.to(end, accumulators, sums);
                });
        Exits.Builder exits = new Exits.Builder(evaluator.rows);
        exits.add(Exit.ONWARD, parts.passed());
        exits.add(plain.run(parts.others()));
        return exits.build();
    }

    /** Returns nothing if there is no roll to save, if a roll is read again later, or if a sum might overflow. */
    private Optional<Outcomes> amounts(Row row) {
        List<Variable> undrawn = inputs.stream()
                .filter(input -> row.get(input) instanceof Undrawn)
                .toList();
        if (undrawn.isEmpty()
                || !Collections.disjoint(undrawn, liveAfter)
                || !accumulators.stream().map(row::get).allMatch(Increment::hasRoom)) {
            return Optional.empty();
        }
        Tuple cells = row.get(inputs);
        return evaluator.memo.get(
                this,
                cells,
                () -> Optional.of(fromZero.tuples(cells))
                        .filter(all -> all.values().stream()
                                .flatMap(amounts -> Arrays.stream(((Tuple) amounts).toArray()))
                                .allMatch(Increment::hasRoom)),
                all -> all.map(Memo::bytes).orElse(0L));
    }
}
