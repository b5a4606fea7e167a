package dev.talus.rules.internal.dice;

import dev.talus.rules.internal.interpreter.Environment;
import dev.talus.rules.internal.interpreter.Semantics;
import dev.talus.rules.internal.markov.Outcomes;
import dev.talus.rules.internal.markov.Ratio;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.runtime.RunError;
import dev.talus.rules.internal.syntax.Source;
import dev.talus.rules.internal.syntax.Span;
import dev.talus.rules.internal.tree.EffectAnalysis;
import dev.talus.rules.internal.tree.Expression;
import dev.talus.rules.internal.tree.Live;
import dev.talus.rules.internal.tree.Splitter;
import dev.talus.rules.internal.tree.Statement;
import dev.talus.rules.internal.tree.Type;
import dev.talus.rules.internal.tree.UserFunction;
import dev.talus.rules.internal.tree.Variable;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** What the steps of one program share, and the maker of steps. For one thread. */
final class Evaluator {
    /** Holds the value of a {@code return}, from there to just after the call. */
    final Variable result = new Variable("", Type.unknown(), 0, false);

    final Source source;
    final Meter meter;
    final Tuning tuning;
    final EffectAnalysis analysis;
    final Environment environment;
    final Splitter splitter = new Splitter(this::temporary);
    final GrowthWatch watch = new GrowthWatch();
    final Rows rows;
    final Pools pools;
    final Memo memo;
    final Outputs outputs;

    /** Whether the cap on explosions has cut some roll short. */
    boolean hasCut;

    /** Whether some loop has been left unfinished. */
    boolean hasUnfinished;

    /** The chance of the runs that might have got to the present step, but are in a loop that was left unfinished. */
    Ratio unfinished = Ratio.ZERO;

    private boolean mayLeaveUnfinished = true;
    private final Object[] constants;
    private final Map<Set<Variable>, Layout> layouts = new HashMap<>();
    private final IdentityHashMap<UserFunction, Routine> functions = new IdentityHashMap<>();

    /** Serves the turn and every function, as only one plain statement runs at a time. The added variables come last. */
    private Object[] frame;

    private int frameSize;

    /**
     * Makes an evaluator for some statements.
     *
     * @param constants the frame of the top level, which it takes over
     */
    Evaluator(
            Source source,
            List<Statement> code,
            EffectAnalysis analysis,
            Object[] constants,
            Tuning tuning,
            Meter meter) {
        this.source = source;
        this.meter = meter;
        this.tuning = tuning;
        this.analysis = analysis;
        this.constants = constants;
        this.environment = new Environment(source, constants, meter, Semantics.PLAIN);
        this.frameSize = analysis.of(code).frameSize();
        this.frame = new Object[frameSize];
        this.rows = new Rows(meter, watch);
        this.memo = new Memo(meter);
        this.pools = new Pools(rows, memo, watch, meter);
        this.outputs = new Outputs(source);
    }

    /** Makes it an error for a loop to have too many states, unless all its runs come to an end. */
    void refuseUnfinished() {
        mayLeaveUnfinished = false;
    }

    void leaveUnfinished(Span loop) {
        if (!mayLeaveUnfinished) {
            throw source.error(loop, RunError.UNBOUNDED_LOOP);
        }
        hasUnfinished = true;
    }

    /** Counts as {@link #unfinished} the runs that have entered some code, but are not among those that left it. */
    void addUnfinished(Outcomes entered, Supplier<Ratio> left) {
        if (hasUnfinished) {
            unfinished = unfinished.plus(entered.mass().minus(left.get()));
        }
    }

    Variable temporary(Type type) {
        if (frameSize == frame.length) {
            frame = Arrays.copyOf(frame, 2 * frameSize + 8);
        }
        return new Variable("", type, frameSize++, false);
    }

    Object[] frame() {
        return frame;
    }

    Object[] frameOf(Variable variable) {
        return variable.isTopLevel() ? constants : frame;
    }

    /** Returns the cell or the value that an atom has in a row. A constant is in no row. */
    Object cell(Row row, Expression atom) {
        Object cell = row.get(atom);
        return cell.equals(Row.UNSET) && atom instanceof Expression.Read read
                ? constants[read.variable().slot()]
                : cell;
    }

    Layout layout(Collection<Variable> variables) {
        return layouts.computeIfAbsent(new LinkedHashSet<>(variables), Layout::new);
    }

    Step step(List<Statement> statements, Live after) {
        return statements.size() == 1
                ? new StatementStep(this, statements.get(0), after)
                : new SequenceStep(this, statements, after);
    }

    /** Returns the routine that takes a function's arguments to its result. All its callers share it. */
    Routine routine(UserFunction function) {
        Routine routine = functions.get(function);
        if (routine == null) {
            routine = new Routine(this, function.body(), function.parameters(), List.of(result));
            functions.put(function, routine);
        }
        return routine;
    }
}
