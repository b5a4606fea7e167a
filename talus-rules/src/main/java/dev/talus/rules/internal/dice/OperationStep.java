package dev.talus.rules.internal.dice;

import dev.talus.InputException;
import dev.talus.rules.internal.markov.Outcomes;
import dev.talus.rules.internal.runtime.Primitive;
import dev.talus.rules.internal.tree.Exit;
import dev.talus.rules.internal.tree.Expression;
import dev.talus.rules.internal.tree.Live;
import dev.talus.rules.internal.tree.Splitter;
import dev.talus.rules.internal.tree.Statement;
import dev.talus.rules.internal.tree.Trees;
import dev.talus.rules.internal.tree.Variable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One operation on atoms, among which is a view or a pair of large undrawn rolls. Failing a short cut, they are listed and drawn. */
final class OperationStep implements Step {
    private final Evaluator evaluator;
    private final Statement statement;
    private final Live after;
    private final List<Variable> uses;
    private final Step plain;

    OperationStep(Evaluator evaluator, Statement statement, Live after) {
        this.evaluator = evaluator;
        this.statement = statement;
        this.after = after;
        this.uses = List.copyOf(evaluator.analysis.of(statement).uses());
        this.plain = new PlainStep(evaluator, statement, after);
    }

    @Override
    public Exits run(Outcomes rows) {
        if (statement instanceof Statement.Return returned) {
            return Exits.by(Exit.RETURN, copy(rows, returned.value(), evaluator.result, after.atReturn()));
        }
        if (!(statement instanceof Statement.Assign assign)) {
            return plain.run(evaluator.pools.list(rows, uses));
        }
        if (Splitter.isAtom(assign.value())) {
            return Exits.onward(copy(rows, assign.value(), assign.variable(), after.onward()));
        }
        if (!(assign.value() instanceof Expression.Apply apply)) {
            return plain.run(evaluator.pools.list(rows, uses));
        }
        boolean hasViews = Rows.any(rows, row -> row.hasView(uses));
        Outcomes ready = hasViews ? evaluator.rows.draw(rows, uses) : rows;
        Layout end = evaluator.layout(after.onward());
        Map<Row, Outcomes> known = new HashMap<>();
        for (int i = 0; i < ready.size(); i++) {
            Row row = Rows.row(ready, i);
            (hasViews ? onView(row, apply, assign.variable(), end) : onPair(row, apply, assign.variable(), end))
                    .ifPresent(next -> known.put(row, next));
        }
        Rows.Parts parts =
                evaluator.rows.branchSome(ready, row -> Optional.ofNullable(known.get(row)), (row, next) -> next);
        Exits.Builder exits = new Exits.Builder(evaluator.rows);
        exits.add(Exit.ONWARD, parts.passed());
        exits.add(plain.run(evaluator.pools.list(parts.others(), uses)));
        return exits.build();
    }

    /** Copies a view. Both cells then stand for the same dice. */
    private Outcomes copy(Outcomes rows, Expression atom, Variable target, Set<Variable> live) {
        Layout end = evaluator.layout(live);
        return evaluator.rows.map(
                evaluator.rows.draw(rows, uses), row -> row.to(end, target, evaluator.cell(row, atom)));
    }

    private Optional<Outcomes> onView(Row row, Expression.Apply apply, Variable target, Layout end) {
        boolean isTally = apply.primitive() == Primitive.TALLY;
        List<Object> arguments = (isTally ? Trees.parts(apply.arguments().get(0)) : apply.arguments())
                .stream().map(atom -> evaluator.cell(row, atom)).toList();
        Optional<Object> result;
        try {
            result = ViewOperations.apply(apply.primitive(), arguments, evaluator.meter);
        } catch (InputException e) {
            throw evaluator.source.place(e, apply.span());
        }
        if (result.isPresent() && result.get() instanceof Query query) {
            return evaluator.pools.ask(row, query, (seen, answer) -> seen.to(end, target, placed(answer, apply)));
        }
        return result.map(cell -> Outcomes.certain(row.to(end, target, cell)));
    }

    private Object placed(Object answer, Expression.Apply apply) {
        if (answer instanceof InputException error) {
            throw evaluator.source.place(error, apply.span());
        }
        return answer;
    }

    private Optional<Outcomes> onPair(Row row, Expression.Apply apply, Variable target, Layout end) {
        boolean bothDie = uses.stream()
                .allMatch(variable -> variable.equals(target) || !after.onward().contains(variable));
        if (bothDie
                && uses.size() == 2
                && apply.arguments().size() == 2
                && row.get(apply.arguments().get(0)) instanceof Undrawn left
                && row.get(apply.arguments().get(1)) instanceof Undrawn right) {
            return evaluator
                    .memo
                    .get(
                            this,
                            List.of(left, right),
                            () -> Pairs.combine(apply.primitive(), left.outcomes(), right.outcomes(), evaluator.meter)
                                    .map(Undrawn::cellOf),
                            cell -> Memo.bytes(left.outcomes()) + Memo.bytes(right.outcomes()))
                    .map(cell -> Outcomes.certain(row.to(end, target, cell)));
        }
        return Optional.empty();
    }
}
