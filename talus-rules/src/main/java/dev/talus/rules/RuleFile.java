package dev.talus.rules;

import dev.talus.Budget;
import dev.talus.InputException;
import dev.talus.OutOfBudgetException;
import dev.talus.internal.error.ArgumentError;
import dev.talus.rules.internal.chance.Bounds;
import dev.talus.rules.internal.check.ProgramChecker;
import dev.talus.rules.internal.game.Answer;
import dev.talus.rules.internal.game.Binding;
import dev.talus.rules.internal.game.ChanceAnswer;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.game.Solver;
import dev.talus.rules.internal.markov.Ratio;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.syntax.Source;
import dev.talus.rules.internal.tree.Program;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A game or a dice program, as a rule file states it, with any of its {@code param} and {@code state} variables overridden. Immutable, and safe
 * for several threads. A rule file cannot reach files, the network, the clock or Java.
 *
 * <pre>{@code
 * RuleFile stones = RuleFile.parse(Files.readString(Path.of("stones.talus")));
 * GameSolution solution = stones.with("n", 1000).solve();
 * solution.winner();   // Optional[FIRST]
 * }</pre>
 */
public final class RuleFile {

    private final Program program;
    private final Map<String, Object> overrides;
    private final int depth;

    private RuleFile(Program program, Map<String, Object> overrides, int depth) {
        this.depth = depth;
        this.program = program;
        this.overrides = overrides;
    }

    /**
     * Reads and checks the text of a rule file. Nothing in it runs yet.
     *
     * @throws InputException at its first error, with any others in {@link InputException#others}; also if it has over two
     *     million characters
     */
    public static RuleFile parse(String text) {
        return new RuleFile(
                ProgramChecker.check(new Source("", text)), Map.of(), dev.talus.dice.notation.Expression.DEFAULT_DEPTH);
    }

    /**
     * Returns the places where the file is legal but probably not what was meant, such as a change to a copy that nothing
     * reads. Each has a key, arguments and a place, as an error has. There are at most five.
     */
    public List<InputException> warnings() {
        List<InputException> doubts = new ArrayList<>();
        ProgramChecker.checkWithDoubts(program.source(), doubts);
        return List.copyOf(doubts);
    }

    /**
     * Returns this file with another number for a {@code param} or a {@code state} variable.
     *
     * @throws InputException if it has no such variable, or that is not a number
     */
    public RuleFile with(String name, long value) {
        return with(name, value == Long.MIN_VALUE ? "-" + Long.MAX_VALUE + " - 1" : Long.toString(value));
    }

    /**
     * Returns this file with the value of an expression, such as {@code "[1, 3, 4]"} or {@code "10**18"}, for a {@code param} or
     * a {@code state} variable. The expression is evaluated now, with no limit on its time.
     *
     * @throws InputException if it has no such variable, or the expression is faulty or of another type
     */
    public RuleFile with(String name, String expression) {
        Binding binding = Binding.of(program, name, expression, new Meter(Budget.unlimited()));
        Map<String, Object> changed = new HashMap<>(overrides);
        changed.put(binding.name(), binding.single());
        return new RuleFile(program, changed, depth);
    }

    /**
     * Returns this file with another cap on the extra rolls of one explosion. It is 9 at first.
     *
     * @throws InputException unless it is from 0 to 1000
     */
    public RuleFile withDepth(int depth) {
        requireRange(depth, dev.talus.dice.notation.Expression.MAX_DEPTH);
        return new RuleFile(program, overrides, depth);
    }

    /** Returns whether it has no turn, so that it has {@link #odds} and no solution. */
    public boolean isDiceProgram() {
        return program.dice().isPresent();
    }

    /** Returns whether it is a game that rolls. */
    public boolean isGameOfChance() {
        return program.turn().hasChance();
    }

    /** Returns the odds with no limit on time. See {@link #odds(Budget)}. */
    public List<DiceOutput> odds() {
        return odds(Budget.unlimited());
    }

    /**
     * Returns the exact odds of a dice program's outputs, in the order reached.
     *
     * @throws InputException if it is a game, if any run fails, or if a loop can go on for ever
     * @throws OutOfBudgetException if the budget runs out
     */
    public List<DiceOutput> odds(Budget budget) {
        Meter meter = new Meter(budget);
        return Game.of(program, overrides, meter).diceSolver(depth, meter).solve().stream()
                .map(DiceOutput::new)
                .toList();
    }

    /** Encloses the value with no limit on time, listing up to 20 moves. See {@link #enclose(Budget, int)}. */
    public GameBounds enclose() {
        return enclose(Budget.unlimited(), Answer.USUAL_MOVES);
    }

    /**
     * Encloses the value of a game's start. With rolls, that is far quicker than the fraction that {@link #solve(Budget, int)} finds,
     * whose arguments and exceptions it has.
     */
    public GameBounds enclose(Budget budget, int mostMoves) {
        if (!isGameOfChance()) {
            GameSolution solution = solve(budget, mostMoves);
            Ratio value = Ratio.of(solution.value());
            return new GameBounds(
                    new Bounds(value, value), solution.moves(), solution.hasMoreMoves(), solution.shortage());
        }
        Game game = game(budget, mostMoves);
        ChanceAnswer answer = ChanceAnswer.of(game.chanceSolver(depth, budget), game, false, mostMoves);
        Bounds worth = answer.worth()
                .orElseThrow(() -> new OutOfBudgetException(answer.shortage().orElseThrow()));
        return new GameBounds(
                worth.asValue(program.kind()), GameMove.of(answer), answer.hasMoreMoves(), answer.shortage());
    }

    /** Solves the game with no limit on time, listing up to 20 best moves. See {@link #solve(Budget, int)}. */
    public GameSolution solve() {
        return solve(Budget.unlimited(), Answer.USUAL_MOVES);
    }

    /**
     * Solves the game from its start. If the budget ends after the value is proven but before the moves are, the solution
     * says so.
     *
     * @param mostMoves how many best moves to list, from 0 to a million
     * @throws InputException if the rules fail in play, as by an overflow; if play need not end in a game with rolls, scores or splits; or if this is a dice program
     * @throws OutOfBudgetException if the value was not proven within the budget
     */
    public GameSolution solve(Budget budget, int mostMoves) {
        Game game = game(budget, mostMoves);
        if (isGameOfChance()) {
            ChanceAnswer exact = ChanceAnswer.of(game.chanceSolver(depth, budget), game, true, mostMoves);
            if (!exact.isExact()) {
                throw new OutOfBudgetException(exact.shortage().orElseThrow());
            }
            return new GameSolution(game, exact);
        }
        Answer answer = Answer.of(new Solver(game, budget), game, mostMoves);
        if (answer.worth().isEmpty()) {
            throw new OutOfBudgetException(answer.shortage().orElseThrow());
        }
        return new GameSolution(game, answer);
    }

    private Game game(Budget budget, int mostMoves) {
        requireRange(mostMoves, Answer.MOST_MOVES);
        return Game.of(program, overrides, new Meter(budget)).requireTurn();
    }

    private static void requireRange(int number, int most) {
        if (number < 0 || number > most) {
            throw ArgumentError.RANGE.exception(number, 0, most);
        }
    }
}
