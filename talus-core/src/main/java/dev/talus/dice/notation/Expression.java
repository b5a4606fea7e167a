package dev.talus.dice.notation;

import dev.talus.Budget;
import dev.talus.InputException;
import dev.talus.OutOfBudgetException;
import dev.talus.Shortage;
import dev.talus.dice.Distribution;
import dev.talus.internal.error.ArgumentError;
import dev.talus.internal.error.ErrorKey;
import dev.talus.internal.error.NotationError;
import java.util.List;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;

/**
 * Dice notation that has been read. Immutable.
 *
 * <pre>{@code
 * Odds advantage = Expression.parse("2d20kh1").odds();
 * advantage.distribution().mean();   // 553/40
 * }</pre>
 *
 * <p><b>Limits.</b> {@link #MAX_LENGTH} characters, nested {@link #MAX_NESTING} deep, with values within {@link
 * Distribution#MAX_VALUE}. Work that an estimate puts past about half a minute, or past the budget's memory, is refused
 * before it starts.
 *
 * <p><b>Cost.</b> No roll is enumerated. A sum costs a few operations on big numbers for each total; keeping k dice of f
 * faces costs about (k·f)².
 */
public final class Expression {
    /** The most characters. */
    public static final int MAX_LENGTH = 10_000;

    /** The most brackets, functions and signs inside one another. */
    public static final int MAX_NESTING = 100;

    /** The extra rolls that one die may cause unless told otherwise. */
    public static final int DEFAULT_DEPTH = 9;

    /** The most extra rolls that may be asked for. */
    public static final int MAX_DEPTH = 1000;

    /** The errors that another roller's spelling can cause. */
    private static final List<ErrorKey> SYNTAX_ERRORS = List.of(
            NotationError.UNEXPECTED,
            NotationError.OPERAND,
            NotationError.EXPECTED,
            NotationError.NUMBER,
            NotationError.TWICE,
            NotationError.FAILURE);

    /** A longer text is no pasted roll, and matching patterns against it would be slow. */
    private static final int LONGEST_RESPELLED = 150;

    private final String text;
    private final Node root;
    private final List<Phrase> notes;
    private final boolean hasDice;

    Expression(String text, Node root, List<Phrase> notes, boolean hasDice) {
        this.text = text;
        this.root = root;
        this.notes = List.copyOf(notes);
        this.hasDice = hasDice;
    }

    /**
     * Reads notation. Letter case and blanks do not matter, and neither do a chat command, labels and comments, as in
     * {@code /r 2d6+3 [fire] # attack}.
     *
     * @throws InputException with the column, if it is malformed or past a limit
     */
    public static Expression parse(String text) {
        if (text.length() > MAX_LENGTH) {
            throw NotationError.LONG.exception(MAX_LENGTH).at(0, MAX_LENGTH + 1);
        }
        try {
            return new Parser(text).expression();
        } catch (InputException e) {
            throw SYNTAX_ERRORS.stream().anyMatch(error -> error.matches(e))
                            && text.length() <= LONGEST_RESPELLED
                            && Parser.mentionsDice(text)
                    ? Dialects.explain(text, e)
                    : e;
        }
    }

    /** Returns the odds with the default depth of explosions and no time limit. */
    public Odds odds() {
        return odds(DEFAULT_DEPTH, Budget.unlimited());
    }

    /**
     * Returns the odds when each original die causes at most {@code depth} extra rolls, the last of which stands.
     *
     * @throws InputException with the column, if a roll would never end, a result is not whole or the work is too large
     * @throws OutOfBudgetException if the time runs out all the same, or the work is cancelled
     */
    public Odds odds(int depth, Budget budget) {
        PartialResult outcome = evaluate(depth, false, budget);
        return new Odds(distribution(outcome), BigFraction.ONE.subtract(outcome.intact()));
    }

    /**
     * Returns the distribution given that the cap on explosions cut no die short, or nothing if it always does. Times
     * 1 - {@link Odds#truncated}, it is the chance of each result with no die cut short. It throws what {@link #odds} does.
     */
    public Optional<Distribution> uncutOdds(int depth, Budget budget) {
        PartialResult outcome = evaluate(depth, true, budget);
        return outcome.intact().signum() == 0 ? Optional.empty() : Optional.of(distribution(outcome));
    }

    private Distribution distribution(PartialResult outcome) {
        return Distribution.weighted(outcome.amount().whole(root.column()).toMap());
    }

    private PartialResult evaluate(int depth, boolean intactOnly, Budget budget) {
        if (depth < 0 || depth > MAX_DEPTH) {
            throw ArgumentError.RANGE.exception(depth, 0, MAX_DEPTH);
        }
        new CostEstimator(depth, budget.memory()).estimate(root);
        try {
            return new Evaluator(depth, intactOnly, budget).outcome(root);
        } catch (OutOfBudgetException e) {
            // A table that does not fit is the same limit as the estimate's, met a little later.
            throw e.shortage() == Shortage.MEMORY
                    ? NotationError.NO_ROOM
                            .exception(budget.memory() / 1_000_000)
                            .at(0, root.column())
                    : e;
        }
    }

    /** Returns what {@link #odds} computes at this depth, as data to be worded. */
    public Phrase meaning(int depth) {
        return new Paraphraser(depth).of(root);
    }

    /** Returns remarks on spellings that other dialects, or the user, may mean differently. */
    public List<Phrase> notes() {
        return notes;
    }

    /** Returns whether it rolls anything, and is not only arithmetic. */
    public boolean hasDice() {
        return hasDice;
    }

    /** Returns the text that was read. */
    @Override
    public String toString() {
        return text;
    }
}
