package dev.talus.rules.internal.dice;

import dev.talus.rules.internal.markov.Outcomes;
import dev.talus.rules.internal.markov.Ratio;
import dev.talus.rules.internal.tree.Exit;
import dev.talus.rules.internal.tree.Live;
import dev.talus.rules.internal.tree.Statement;
import dev.talus.rules.internal.tree.Type;
import dev.talus.rules.internal.tree.Variable;
import java.util.List;
import java.util.Set;

/** An {@code if} whose conditions part the rows among its branches. */
final class IfStep implements Step {
    private final Evaluator evaluator;
    private final Variable truth;
    private final Step[] tests;
    private final Step[] bodies;
    private final Step otherwise;
    private final boolean hasOutputs;

    IfStep(Evaluator evaluator, Statement.If conditional, Live after) {
        this.evaluator = evaluator;
        this.truth = evaluator.temporary(Type.NUMBER);
        this.tests = new Step[conditional.branches().size()];
        this.bodies = new Step[tests.length];
        this.otherwise = evaluator.step(conditional.otherwise(), after);
        this.hasOutputs = !evaluator.analysis.of(conditional).outputs().isEmpty();
        Set<Variable> live = evaluator.analysis.of(conditional.otherwise()).liveBefore(after);
        for (int i = tests.length - 1; i >= 0; i--) {
            Statement.Branch branch = conditional.branches().get(i);
            bodies[i] = evaluator.step(branch.body(), after);
            live = Live.union(live, evaluator.analysis.of(branch.body()).liveBefore(after));
            tests[i] = evaluator.step(
                    List.of(new Statement.Assign(truth, branch.condition())),
                    Live.of(Live.union(live, List.of(truth))));
            live.addAll(evaluator.analysis.of(branch.condition()).uses());
        }
    }

    @Override
    public Exits run(Outcomes rows) {
        Exits.Builder exits = new Exits.Builder(evaluator.rows);
        Ratio before = evaluator.unfinished;
        Outcomes rest = rows;
        for (int i = 0; i < tests.length && rest.size() > 0; i++) {
            Outcomes tested = evaluator.rows.draw(tests[i].run(rest).at(Exit.ONWARD), List.of(truth));
            if (hasOutputs) {
                evaluator.addUnfinished(rest, tested::mass);
            }
            Rows.Parts parts = evaluator.rows.partition(tested, row -> (Long) row.get(truth) != 0);
            exits.add(bodies[i].run(parts.passed()));
            rest = parts.others();
        }
        exits.add(otherwise.run(rest));
        evaluator.unfinished = before;
        return exits.build();
    }
}
