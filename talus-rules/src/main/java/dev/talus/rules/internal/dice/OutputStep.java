package dev.talus.rules.internal.dice;

import dev.talus.rules.internal.markov.Mixture;
import dev.talus.rules.internal.markov.Outcomes;
import dev.talus.rules.internal.markov.Ratio;
import dev.talus.rules.internal.runtime.Tuple;
import dev.talus.rules.internal.runtime.Values;
import dev.talus.rules.internal.tree.Exit;
import dev.talus.rules.internal.tree.Expression;
import dev.talus.rules.internal.tree.Live;
import dev.talus.rules.internal.tree.Statement;
import dev.talus.rules.internal.tree.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** An {@code output}. Its value is worked out beside the rows, which go on as they came. */
final class OutputStep implements Step {
    private final Evaluator evaluator;
    private final Statement.Output output;
    private final Variable value;
    private final List<Variable> nameParts = new ArrayList<>();
    private final List<Variable> all;
    private final Layout entry;
    private final Layout end;
    private final Step evaluation;

    OutputStep(Evaluator evaluator, Statement.Output output, Live after) {
        this.evaluator = evaluator;
        this.output = output;
        this.value = evaluator.temporary(output.value().type());
        List<Statement> statements = new ArrayList<>(List.of(new Statement.Assign(value, output.value())));
        for (Expression part : output.name()) {
            Variable shown = evaluator.temporary(part.type());
            nameParts.add(shown);
            statements.add(new Statement.Assign(shown, part));
        }
        this.all = List.copyOf(Live.union(nameParts, List.of(value)));
        this.entry = evaluator.layout(evaluator.analysis.of(output).uses());
        this.end = evaluator.layout(after.onward());
        this.evaluation = evaluator.step(statements, Live.of(all));
    }

    @Override
    public Exits run(Outcomes rows) {
        Outcomes evaluated = evaluation.run(evaluator.rows.project(rows, entry)).at(Exit.ONWARD);
        evaluated = evaluator.pools.plain(evaluated, all);
        Ratio unfinished =
                evaluator.hasUnfinished ? evaluator.unfinished.plus(rows.mass().minus(evaluated.mass())) : Ratio.ZERO;
        Map<Tuple, Mixture> byName = new TreeMap<>(this::compare);
        for (int i = 0; i < evaluated.size(); i++) {
            Row row = Rows.row(evaluated, i);
            byName.computeIfAbsent(row.get(nameParts), name -> new Mixture(evaluator.meter))
                    .add(row.get(value), evaluated.weight(i), evaluated.total());
        }
        byName.forEach((parts, values) -> evaluator.outputs.add(
                output,
                Arrays.stream(parts.toArray()).map(Values::plain).collect(Collectors.joining()),
                values.build(),
                unfinished));
        return Exits.onward(evaluator.rows.project(rows, end));
    }

    private int compare(Tuple a, Tuple b) {
        return Arrays.compare(a.toArray(), b.toArray(), Values.order(evaluator.meter));
    }
}
