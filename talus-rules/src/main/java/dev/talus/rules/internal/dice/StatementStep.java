package dev.talus.rules.internal.dice;

import dev.talus.OutOfBudgetException;
import dev.talus.rules.internal.markov.Outcomes;
import dev.talus.rules.internal.runtime.Primitive;
import dev.talus.rules.internal.tree.Effects;
import dev.talus.rules.internal.tree.Exit;
import dev.talus.rules.internal.tree.Expression;
import dev.talus.rules.internal.tree.Live;
import dev.talus.rules.internal.tree.Statement;
import dev.talus.rules.internal.tree.Trees;
import dev.talus.rules.internal.tree.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One statement. It picks, by what the rows hold, the cheapest way to run it. */
final class StatementStep implements Step {
    private final Evaluator evaluator;
    private final Statement statement;
    private final Live after;
    private final Effects effects;
    private final List<Variable> uses;

    /** The one live variable that it may set, if there is just one and it is only ever left at its end. */
    private final Optional<Variable> target;

    private @Nullable Step whole;
    private @Nullable Step inParts;
    private @Nullable StatementStep alone;

    StatementStep(Evaluator evaluator, Statement statement, Live after) {
        this.evaluator = evaluator;
        this.statement = statement;
        this.after = after;
        this.effects = evaluator.analysis.of(statement);
        this.uses = List.copyOf(effects.uses());
        List<Variable> targets = new ArrayList<>(effects.writes());
        targets.retainAll(after.onward());
        // A list that is rolled may be a view, which means nothing outside its own row.
        boolean canStandAlone = targets.size() == 1
                && effects.runsThrough()
                && effects.outputs().isEmpty()
                && !(effects.rolls() && targets.get(0).type().isList());
        this.target = canStandAlone ? Optional.of(targets.get(0)) : Optional.empty();
    }

    Effects effects() {
        return effects;
    }

    @Override
    public Exits run(Outcomes rows) {
        if (rows.size() == 0) {
            return Exits.NONE;
        }
        try {
            return isIndependent(rows) ? runAlone(rows, target.orElseThrow()) : runOn(rows);
        } catch (OutOfBudgetException e) {
            evaluator.watch.noteRows(rows.size(), rows.values());
            evaluator.watch.notePlace(Trees.span(statement));
            throw e;
        }
    }

    /** Returns whether its result is random, and independent of all else that stays live, so that it can stay undrawn. */
    private boolean isIndependent(Outcomes rows) {
        if (target.isEmpty()) {
            return false;
        }
        boolean isRandom = effects.rolls() && !(statement instanceof Statement.Assign);
        for (Variable input : inputs(target.get())) {
            Object cell = Rows.row(rows, 0).get(input);
            boolean staysLive = !input.equals(target.get()) && after.onward().contains(input);
            if (cell instanceof PoolView || (cell instanceof Undrawn && staysLive) || !Rows.agree(rows, input)) {
                return false;
            }
            isRandom |= cell instanceof Undrawn;
        }
        return isRandom;
    }

    private Set<Variable> inputs(Variable result) {
        return effects.liveBefore(Live.of(List.of(result)));
    }

    private Exits runAlone(Outcomes rows, Variable result) {
        StatementStep step = alone == null ? new StatementStep(evaluator, statement, Live.of(List.of(result))) : alone;
        alone = step;
        Row inputs = Rows.row(rows, 0).to(evaluator.layout(inputs(result)));
        // A roll that is only moved stays the same cell, by which it may be remembered.
        Outcomes cell = isCopy()
                ? Outcomes.certain(inputs.get(uses.get(0)))
                : Undrawn.putOff(evaluator.rows.valuesOf(
                        step.runOn(Outcomes.certain(inputs)).at(Exit.ONWARD), result));
        Layout end = evaluator.layout(after.onward());
        return Exits.onward(evaluator.rows.branch(rows, row -> cell, (row, value) -> row.to(end, result, value)));
    }

    private boolean isCopy() {
        return statement instanceof Statement.Assign assign
                && ((assign.value() instanceof Expression.Apply apply && apply.primitive() == Primitive.SHARE)
                                ? apply.arguments().get(0)
                                : assign.value())
                        instanceof Expression.Read;
    }

    private Exits runOn(Outcomes rows) {
        if (!Rows.any(rows, row -> row.hasView(uses))) {
            return runWithoutViews(rows);
        } else if (!effects.outputs().isEmpty()) {
            // All the runs that reach an output must get there together.
            return inParts().run(rows);
        }
        Rows.Parts parts = evaluator.rows.partition(rows, row -> row.hasView(uses));
        Exits.Builder exits = new Exits.Builder(evaluator.rows);
        exits.add(inParts().run(parts.passed()));
        exits.add(parts.others().size() == 0 ? Exits.NONE : runWithoutViews(parts.others()));
        return exits.build();
    }

    private Exits runWithoutViews(Outcomes rows) {
        boolean isWhole = effects.isPlain() ? !Rows.any(rows, this::hasManyPairs) : CallStep.isRemembered(statement);
        if (!isWhole) {
            return inParts().run(rows);
        }
        if (whole == null) {
            whole = !(statement instanceof Statement.Assign assign)
                    ? ShiftStep.orPlain(evaluator, statement, after)
                    : effects.isPlain()
                            ? LengthStep.orPlain(evaluator, assign, after)
                            : CallStep.remembered(evaluator, assign, after);
        }
        return whole.run(rows);
    }

    private boolean hasManyPairs(Row row) {
        double product = 1;
        int count = 0;
        for (Variable variable : uses) {
            if (row.get(variable) instanceof Undrawn undrawn) {
                product *= undrawn.outcomes().size();
                count++;
            }
        }
        return count > 1 && product > evaluator.tuning.mostPairs();
    }

    private Step inParts() {
        if (inParts == null) {
            inParts = split();
        }
        return inParts;
    }

    private Step split() {
        if (statement instanceof Statement.If conditional) {
            return new IfStep(evaluator, conditional, after);
        } else if (statement instanceof Statement.Count loop) {
            return new CountStep(evaluator, loop, after);
        } else if (statement instanceof Statement.While loop) {
            return new WhileStep(evaluator, loop, after);
        } else if (statement instanceof Statement.Output output) {
            return new OutputStep(evaluator, output, after);
        }
        List<Statement> parts = evaluator.splitter.split(statement);
        if (!parts.isEmpty()) {
            return evaluator.step(parts, after);
        } else if (statement instanceof Statement.Assign assign && assign.value() instanceof Expression.Roll roll) {
            return new RollStep(evaluator, assign.variable(), roll, after);
        } else if (statement instanceof Statement.Assign assign && assign.value() instanceof Expression.Call call) {
            return CallStep.inlined(evaluator, assign.variable(), call, after);
        }
        return new OperationStep(evaluator, statement, after);
    }
}
