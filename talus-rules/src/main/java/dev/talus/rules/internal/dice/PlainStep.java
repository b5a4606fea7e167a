package dev.talus.rules.internal.dice;

import dev.talus.rules.internal.markov.Outcomes;
import dev.talus.rules.internal.tree.Effects;
import dev.talus.rules.internal.tree.Exit;
import dev.talus.rules.internal.tree.Live;
import dev.talus.rules.internal.tree.Statement;
import dev.talus.rules.internal.tree.Variable;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A statement that neither rolls nor outputs, run once for each row. What it reads is drawn first, and holds no view. */
final class PlainStep implements Step {
    private final Evaluator evaluator;
    private final Set<Variable> uses;
    private final List<Variable> inputs;
    private final List<Variable> outputs;
    private final PlainCode code;
    private final Map<Exit, Layout> layouts = new EnumMap<>(Exit.class);

    PlainStep(Evaluator evaluator, Statement statement, Live after) {
        this.evaluator = evaluator;
        Effects effects = evaluator.analysis.of(statement);
        Set<Variable> live = new HashSet<>();
        for (Exit exit : Exit.values()) {
            if (effects.mayLeaveBy(exit)) {
                layouts.put(exit, evaluator.layout(after.at(exit)));
                live.addAll(after.at(exit));
            }
        }
        List<Variable> written = new ArrayList<>(effects.writes());
        written.retainAll(live);
        this.uses = effects.uses();
        // What it only may set keeps its cell otherwise. What it reads is loaded last, as an argument may share its
        // parameter's slot.
        this.inputs = new ArrayList<>(written);
        inputs.removeAll(uses);
        inputs.addAll(uses);
        this.outputs = List.copyOf(
                Live.union(written, effects.mayLeaveBy(Exit.RETURN) ? List.of(evaluator.result) : List.of()));
        this.code = new PlainCode(evaluator, List.of(statement), inputs, outputs);
    }

    @Override
    public Exits run(Outcomes undrawn) {
        Outcomes rows = evaluator.rows.draw(undrawn, uses);
        Exits.ByRow left = new Exits.ByRow(evaluator.meter);
        Object[] given = new Object[inputs.size()];
        Object[] results = new Object[outputs.size()];
        for (int i = 0; i < rows.size(); i++) {
            Row row = Rows.row(rows, i);
            for (int j = 0; j < given.length; j++) {
                given[j] = row.get(inputs.get(j));
            }
            Exit exit = code.run(given, results);
            Row next = row.to(Objects.requireNonNull(layouts.get(exit)), outputs, results);
            if (rows.size() == 1) {
                return Exits.by(exit, rows.map(only -> next));
            }
            left.add(exit, next, rows.weight(i), rows.total());
        }
        return left.build();
    }
}
