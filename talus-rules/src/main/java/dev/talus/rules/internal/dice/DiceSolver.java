package dev.talus.rules.internal.dice;

import dev.talus.OutOfBudgetException;
import dev.talus.rules.internal.markov.Outcomes;
import dev.talus.rules.internal.markov.Ratio;
import dev.talus.rules.internal.runtime.LargeStack;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.runtime.Tuple;
import dev.talus.rules.internal.runtime.Values;
import dev.talus.rules.internal.tree.DiceProgram;
import dev.talus.rules.internal.tree.EffectAnalysis;
import dev.talus.rules.internal.tree.Live;
import dev.talus.rules.internal.tree.Program;
import dev.talus.rules.internal.tree.Statement;
import dev.talus.rules.internal.tree.Trees;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the odds of a dice program's outputs. For one thread. */
public final class DiceSolver {
    /** Steps nest several calls deep for each level of the program. */
    private static final long STACK_BYTES = 256L << 20;

    private final Program program;
    private final DiceProgram dice;
    private final Object[] constants;
    private final Tuning tuning;
    private final Meter meter;
    private Optional<DiceGrowth> growth = Optional.empty();

    /**
     * Takes a dice program.
     *
     * @param constants the frame of its top level, as its setup left it
     * @param depth the most extra rolls of one explosion
     */
    public DiceSolver(Program program, Object[] constants, int depth, Meter meter) {
        this(program, constants, Tuning.usual(depth), meter);
    }

    DiceSolver(Program program, Object[] constants, Tuning tuning, Meter meter) {
        this.program = program;
        this.dice = program.dice().orElseThrow();
        this.constants = constants;
        this.tuning = tuning;
        this.meter = meter;
    }

    /** Returns the outputs in the order reached, or throws {@link InputException} or {@link OutOfBudgetException}. */
    public List<OutputOdds> solve() {
        return LargeStack.call(STACK_BYTES, this::solveHere);
    }

    /** Returns what had grown when the budget stopped the work. */
    public Optional<DiceGrowth> growth() {
        return growth;
    }

    private List<OutputOdds> solveHere() {
        Tuning used = tuning;
        Evaluator evaluator = evaluate(used);
        // Several loops add up what they leave, and a rare output magnifies it.
        for (Ratio worst = mostUnfinished(evaluator);
                worst.compareTo(Tuning.MOST_UNFINISHED) >= 0;
                worst = mostUnfinished(evaluator)) {
            int halvings = worst.numerator()
                            .multiply(Tuning.MOST_UNFINISHED.denominator())
                            .divide(worst.denominator())
                            .bitLength()
                    + 1;
            used = used.withTolerance(used.tolerance().times(BigInteger.ONE, BigInteger.ONE.shiftLeft(halvings)));
            evaluator = evaluate(used);
        }
        Optional<Outputs> uncut =
                evaluator.hasCut ? Optional.of(evaluate(used.withoutCutRolls()).outputs) : Optional.empty();
        List<OutputOdds> results = new ArrayList<>();
        for (Outputs.Reached output : withUnreached(evaluator)) {
            results.add(odds(output, uncut));
        }
        return results;
    }

    private Evaluator evaluate(Tuning used) {
        Evaluator evaluator = new Evaluator(
                program.source(),
                dice.body(),
                EffectAnalysis.varying(dice.varying()::contains),
                constants.clone(),
                used,
                meter);
        try {
            Outcomes start = Outcomes.certain(Row.of(evaluator.layout(List.of()), List.of(), Tuple.of()));
            evaluator.unfinished = Ratio.ONE.minus(
                    evaluator.step(dice.body(), Live.of(List.of())).run(start).mass());
        } catch (OutOfBudgetException e) {
            growth = evaluator.watch.growth(program.source());
            throw e;
        }
        return evaluator;
    }

    private static Ratio mostUnfinished(Evaluator evaluator) {
        Ratio worst = evaluator.unfinished;
        for (Outputs.Reached output : evaluator.outputs.all()) {
            worst = worst.max(output.unfinished().dividedBy(output.chance()));
        }
        return worst;
    }

    /** Puts each statement that no followed run has reached after the last result of those above it. */
    private List<Outputs.Reached> withUnreached(Evaluator evaluator) {
        List<Outputs.Reached> all = new ArrayList<>(evaluator.outputs.all());
        Set<Integer> reached =
                all.stream().map(output -> output.statement().index()).collect(Collectors.toSet());
        for (Statement.Output statement : Trees.outputs(dice.body())) {
            if (!reached.contains(statement.index())) {
                int place = all.size();
                while (place > 0 && all.get(place - 1).statement().index() > statement.index()) {
                    place--;
                }
                all.add(
                        place,
                        new Outputs.Reached(statement, statement.written(), Outcomes.NONE, evaluator.unfinished));
            }
        }
        return all;
    }

    private OutputOdds odds(Outputs.Reached output, Optional<Outputs> uncut) {
        boolean isNumber = output.statement().value().type().isNumber();
        Ratio reached = output.chance();
        if (output.values().size() == 0) {
            return new OutputOdds(
                    output.name(),
                    output.statement().written(),
                    isNumber,
                    Ratio.ZERO,
                    Outcomes.NONE,
                    output.unfinished().reduced(),
                    Ratio.ZERO);
        }
        Outcomes given = output.unfinished().signum() == 0
                ? output.values().normalised()
                : output.values().times(Ratio.ONE.dividedBy(reached));
        Ratio truncated = Ratio.ZERO;
        if (uncut.isPresent()) {
            Ratio intact = uncut.get()
                    .named(output.name())
                    .map(same -> same.values().mass())
                    .orElse(Ratio.ZERO);
            truncated = Ratio.ONE.minus(intact.dividedBy(reached));
        }
        return new OutputOdds(
                output.name(),
                output.statement().written(),
                isNumber,
                reached.reduced(),
                given.reduced().sorted(Values.order(meter)),
                output.unfinished().dividedBy(reached).reduced(),
                truncated.reduced());
    }
}
