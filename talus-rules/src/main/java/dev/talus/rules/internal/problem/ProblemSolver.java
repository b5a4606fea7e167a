package dev.talus.rules.internal.problem;

import dev.talus.Budget;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.tree.ProblemBlock;
import dev.talus.rules.internal.tree.Program;
import java.util.Arrays;
import java.util.Map;

/** Answers the inputs of a file's problem. What it has solved for one input serves the next. For one thread. */
public final class ProblemSolver {
    private final Program program;
    private final ProblemBlock block;
    private final Object[] constants;
    private final GameOracle oracle;
    private final KnownEffort effort = new KnownEffort();

    /** Runs the top level, or throws {@link InputException} if that fails or the file has no problem. */
    public ProblemSolver(Program program, Budget budget) {
        Meter meter = new Meter(budget);
        this.program = program;
        this.block = program.problem()
                .orElseThrow(() ->
                        ProblemError.NO_PROBLEM.exception().in(program.source().name()));
        this.constants = Game.of(program, Map.of(), meter).runner(meter).constants();
        this.oracle = new GameOracle(program, dev.talus.dice.notation.Expression.DEFAULT_DEPTH);
    }

    /**
     * Answers an input, even one outside the limits.
     *
     * @throws InputException if the text is malformed, or the file fails on it
     * @throws OutOfBudgetException if a game was not solved within the budget
     */
    public ProblemAnswer answer(String text, Budget budget) {
        return run(text, budget, false);
    }

    /** Is like {@link #answer}, but stops with no output at the first breach, as the rest of the block may rely on that promise. */
    public ProblemAnswer answerIfLegal(String text, Budget budget) {
        return run(text, budget, true);
    }

    private ProblemAnswer run(String text, Budget budget, boolean stopsAtBreach) {
        Meter meter = new Meter(budget);
        return new ProblemRun(program.source(), InputText.of(block, text, meter), oracle, effort, meter, stopsAtBreach)
                .answer(block, constants);
    }

    /** Returns a maker of the problem's inputs. */
    public InputMaker inputMaker(Budget budget) {
        return new InputMaker(
                new ReadingRun.Shared(program.source(), block, new ReadGraph(block), Arrays.asList(constants), budget));
    }
}
