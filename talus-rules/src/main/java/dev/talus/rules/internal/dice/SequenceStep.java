package dev.talus.rules.internal.dice;

import dev.talus.rules.internal.markov.Outcomes;
import dev.talus.rules.internal.markov.Ratio;
import dev.talus.rules.internal.tree.Exit;
import dev.talus.rules.internal.tree.Live;
import dev.talus.rules.internal.tree.Statement;
import java.util.List;

/** Statements one after another. */
final class SequenceStep implements Step {
    private final Evaluator evaluator;
    private final Step[] steps;
    private final Layout end;
    private final boolean hasOutputs;

    SequenceStep(Evaluator evaluator, List<Statement> statements, Live after) {
        this.evaluator = evaluator;
        this.steps = new Step[statements.size()];
        this.end = evaluator.layout(after.onward());
        Live live = after;
        boolean outputs = false;
        for (int i = steps.length - 1; i >= 0; i--) {
            StatementStep step = new StatementStep(evaluator, statements.get(i), live);
            steps[i] = step;
            outputs |= !step.effects().outputs().isEmpty();
            live = live.withOnward(step.effects().liveBefore(live));
            evaluator.meter.spend(live.onward().size());
        }
        this.hasOutputs = outputs;
    }

    @Override
    public Exits run(Outcomes rows) {
        Exits.Builder exits = new Exits.Builder(evaluator.rows);
        Ratio before = evaluator.unfinished;
        Outcomes onward = rows;
        for (int i = 0; i < steps.length && onward.size() > 0; i++) {
            Exits next = steps[i].run(onward);
            if (hasOutputs) {
                evaluator.addUnfinished(onward, next::mass);
            }
            exits.addJumps(next);
            onward = next.at(Exit.ONWARD);
        }
        evaluator.unfinished = before;
        exits.add(Exit.ONWARD, evaluator.rows.project(onward, end));
        return exits.build();
    }
}
