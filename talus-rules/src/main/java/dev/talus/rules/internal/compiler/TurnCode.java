package dev.talus.rules.internal.compiler;

import dev.talus.InputException;
import dev.talus.OutOfBudgetException;
import dev.talus.rules.internal.interpreter.Position;
import dev.talus.rules.internal.interpreter.Semantics;
import dev.talus.rules.internal.interpreter.Step;
import dev.talus.rules.internal.interpreter.TurnRunner;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.tree.Ending;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lists the ends of turns for the search, by the quickest means. It interprets at first, which answers a tiny game before
 * the compiler would have loaded, and then compiles. A turn too large for a JVM method stays interpreted. For one thread.
 */
public final class TurnCode {
    /** About as long as compiling a turn and warming it up take. */
    private static final long STEPS_WORTH_COMPILING = 20_000;

    /**
     * After a few thousand steps the JIT starts on the interpreter itself, and a compiled turn waits a third of a second behind that. So the
     * first few searches of a process compile after this many.
     */
    private static final long STEPS_AT_FIRST = 1000;

    private static final int FIRST_SEARCHES = 16;
    private static final AtomicLong SEARCHES = new AtomicLong();

    private final TurnRunner runner;
    private final Meter meter;
    private final Registers registers;
    private final MoveSink sink;
    private final long stepsBeforeCompiling;

    /** Counts the interpreting before the compiler is tried. */
    private final Meter trial;

    private final TurnRunner trialRunner;
    private boolean hasTriedCompiling;
    private @Nullable CompiledTurn compiled;

    /** With 0 for {@code stepsBeforeCompiling} it compiles at once, and with {@link Long#MAX_VALUE} never. */
    public TurnCode(TurnRunner runner, Meter meter, Registers registers, MoveSink sink, long stepsBeforeCompiling) {
        this.runner = runner;
        this.meter = meter;
        this.registers = registers;
        this.sink = sink;
        this.stepsBeforeCompiling = stepsBeforeCompiling;
        this.hasTriedCompiling = stepsBeforeCompiling == Long.MAX_VALUE;
        this.trial = new Meter(meter.budget(), stepsBeforeCompiling);
        this.trialRunner = runner.with(trial, Semantics.PLAIN);
    }

    /** Returns for how many steps a new search should interpret. */
    public static long stepsForNextSearch() {
        return SEARCHES.getAndIncrement() < FIRST_SEARCHES ? STEPS_AT_FIRST : STEPS_WORTH_COMPILING;
    }

    public boolean isCompiled() {
        return compiled != null;
    }

    /**
     * Tells the sink of every end of the turn from the position in the registers, in the order of the options.
     *
     * @param position gives that position again, for replaying a turn that fails
     * @throws InputException if the turn fails
     */
    public void expand(Supplier<Position> position) {
        if (stepsBeforeCompiling > trial.steps() && !hasTriedCompiling && interpretIfQuick()) {
            return;
        }
        if (!hasTriedCompiling) {
            compiled = TurnCompiler.compile(runner, runner.program().turn(), meter, registers, sink)
                    .orElse(null);
            hasTriedCompiling = true;
        }
        if (compiled == null) {
            runner.forEachEnd(runner.begin(registers.position()), this::report);
            return;
        }
        try {
            compiled.expand();
        } catch (InputException | StackOverflowError e) {
            runner.forEachEnd(runner.begin(position.get()), end -> true);
            throw new IllegalStateException("Compiled code failed where the interpreter does not", e);
        }
    }

    /** Returns false, having told the sink nothing, if the turn fails or takes more steps than are left for interpreting. */
    private boolean interpretIfQuick() {
        trial.setBudget(meter.budget());
        List<Step.TurnEnd> ends = new ArrayList<>();
        try {
            trialRunner.forEachEnd(trialRunner.begin(registers.position()), ends::add);
        } catch (OutOfBudgetException | InputException e) {
            // An error counts only if the sink still wants moves when it comes, which the next run finds out.
            meter.budget().check();
            return false;
        }
        ends.forEach(this::report);
        return true;
    }

    private boolean report(Step.TurnEnd end) {
        List<Position> positions = end.positions();
        if (positions.isEmpty()) {
            sink.end(end.ending(), end.gain());
        }
        for (int i = 0; i < positions.size(); i++) {
            registers.load(positions.get(i));
            if (end.ending() == Ending.SPLIT) {
                sink.part(i + 1 == positions.size());
            } else {
                sink.goOn(end.ending() == Ending.AGAIN, end.gain());
            }
        }
        return true;
    }
}
