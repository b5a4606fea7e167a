package dev.talus.dice.pick.internal.model;

import dev.talus.dice.Die;
import dev.talus.dice.Tally;
import dev.talus.dice.pick.Objective;
import dev.talus.internal.error.DiceError;
import java.math.BigInteger;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.numbers.core.ArithmeticUtils;

/**
 * One question for the solver: the dice, how many of them to take, the objective, and the length of the ranking.
 *
 * <p>The <i>lead</i> of a roll is the picker's sum less the opponent's. To keep tables short, all faces are shifted by
 * one amount and divided by their common divisor, and leads are measured in those units. For example, dice whose faces
 * are 10, 20 and 30 are solved as if they were -1, 0 and 1. The shift changes the lead when the sides have unequally
 * many dice, so the least lead that wins, {@link #winningLead}, need not be 1.
 *
 * <p>A <i>threshold</i> is a lead to reach. Every objective is expressed as the mean of two probabilities: that the
 * lead is at least {@link #lowThreshold}, and that it is at least {@link #highThreshold}. That mean is the
 * <i>chance</i> of a pick, and the solver maximises it. For wins, both thresholds are the least winning lead; for not
 * losing, both are the least lead that does not lose; the margin uses one of each, so that a draw counts half.
 */
public final class PickProblem {
    private final List<Die> dice;
    private final int mine;
    private final Objective objective;
    private final int top;
    private final long[][] faces;
    private final long winningLead;
    private final long safeLead;
    private final BigInteger total;

    public PickProblem(List<Die> dice, int mine, Objective objective, int top) {
        this.dice = dice;
        this.mine = mine;
        this.objective = objective;
        this.top = top;
        long least = Long.MAX_VALUE;
        long greatest = Long.MIN_VALUE;
        long step = 0;
        BigInteger rolls = BigInteger.ONE;
        for (Die die : dice) {
            least = Math.min(least, die.min());
            greatest = Math.max(greatest, die.max());
            rolls = rolls.multiply(die.total());
            for (int rank = 0; rank < die.size() && step != 1; rank++) {
                step = ArithmeticUtils.gcd(
                        Math.abs(die.value(rank) - dice.get(0).min()), step);
            }
        }
        total = rolls;
        step = Math.max(step, 1);
        long centre = least + (greatest - least) / step / 2 * step;
        faces = new long[dice.size()][];
        for (int die = 0; die < faces.length; die++) {
            faces[die] = new long[dice.get(die).size()];
            for (int rank = 0; rank < faces[die].length; rank++) {
                faces[die][rank] = (dice.get(die).value(rank) - centre) / step;
            }
        }
        // The true difference of the sums is step * lead - handicap.
        long handicap = (dice.size() - 2L * mine) * centre;
        winningLead = Math.floorDiv(handicap, step) + 1;
        safeLead = -Math.floorDiv(-handicap, step);
    }

    private PickProblem(PickProblem original, List<Die> dice, long winningLead, long safeLead) {
        this.dice = dice;
        this.winningLead = winningLead;
        this.safeLead = safeLead;
        mine = original.mine;
        objective = original.objective;
        top = original.top;
        total = original.total;
        faces = dice.stream()
                .map(die -> IntStream.range(0, die.size()).mapToLong(die::value).toArray())
                .toArray(long[][]::new);
    }

    /** Returns this question about dice with the same weights and other values, which are used as they are. */
    PickProblem recoded(List<Die> others, long otherWinningLead, long otherSafeLead) {
        return new PickProblem(this, others, otherWinningLead, otherSafeLead);
    }

    /** Returns a copy of a set of dice, or refuses one that is too small or too large. */
    public static List<Die> requireSet(List<Die> dice) {
        if (dice.size() < 2 || dice.size() > Die.MAX_DICE) {
            throw DiceError.COUNT.exception(dice.size(), Die.MAX_DICE);
        }
        return List.copyOf(dice);
    }

    /** Returns a copy of some indexes, or refuses one that repeats or names none of so many dice. */
    public static List<Integer> requireIndexes(Collection<Integer> indexes, int dice) {
        Set<Integer> seen = new HashSet<>();
        for (int die : indexes) {
            if (die < 0 || die >= dice || !seen.add(die)) {
                throw DiceError.INDEX.exception(die + 1L, dice);
            }
        }
        return List.copyOf(indexes);
    }

    public List<Die> dice() {
        return dice;
    }

    public int size() {
        return faces.length;
    }

    /** Returns how many dice the picker takes. */
    public int mine() {
        return mine;
    }

    public Objective objective() {
        return objective;
    }

    /** Returns how many picks the ranking lists. */
    public int top() {
        return top;
    }

    /** Returns how many leaders settle both the ranking and whether the best pick is unique. */
    public int leadersKept() {
        return Math.max(top, 2);
    }

    /** Returns the number of rolls of all the dice. */
    public BigInteger total() {
        return total;
    }

    /** Returns a die's ascending values, shifted and scaled. The array is shared, and must not be changed. */
    public long[] faces(int die) {
        return faces[die];
    }

    public long min(int die) {
        return faces[die][0];
    }

    public long max(int die) {
        return faces[die][faces[die].length - 1];
    }

    /**
     * Returns a die's least face plus its greatest. Taking the die, rather than leaving it, raises both the least and
     * the greatest possible lead by this much.
     */
    public long minPlusMax(int die) {
        return min(die) + max(die);
    }

    /**
     * Returns the <i>excess</i> of a face: how much it adds to the lead beyond the worst roll of its die. That is its
     * distance up from the least face if the die is taken, and down from the greatest if the opponent has it. So
     *
     * <pre>  lead = leastLead() + Σ minPlusMax(die) over the dice taken + Σ excess over all dice.</pre>
     *
     * <p>An excess is never negative, so a sum of them can index an array.
     */
    public long excess(int die, int rank, boolean taken) {
        return taken ? faces[die][rank] - min(die) : max(die) - faces[die][rank];
    }

    /** Returns the least lead of a player who takes no die. */
    public long leastLead() {
        long lead = 0;
        for (int die = 0; die < size(); die++) {
            lead -= max(die);
        }
        return lead;
    }

    /** Returns the greatest lead less the least, which is the same for every pick. */
    public long span() {
        long span = 0;
        for (int die = 0; die < size(); die++) {
            span += max(die) - min(die);
        }
        return span;
    }

    /** Returns the least lead that wins. */
    public long winningLead() {
        return winningLead;
    }

    /** Returns the least lead that does not lose. */
    public long safeLead() {
        return safeLead;
    }

    public long lowThreshold() {
        return objective == Objective.WINS ? winningLead : safeLead;
    }

    public long highThreshold() {
        return objective == Objective.NOT_LOSING ? safeLead : winningLead;
    }

    /** Returns the chance of a pick that was counted, as narrowly as doubles allow. */
    public Estimate estimate(Tally tally) {
        BigInteger score = objective.score(tally);
        return objective == Objective.MARGIN
                ? Estimate.ofCount(score.add(total), total.shiftLeft(1))
                : Estimate.ofCount(score, total);
    }

    /** Returns a score that no pick of at most this log-chance exceeds. */
    public BigInteger greatestScore(double logChance) {
        return objective == Objective.MARGIN
                ? LogChance.greatestCount(logChance, total.shiftLeft(1)).subtract(total)
                : LogChance.greatestCount(logChance, total);
    }

    /** Returns the dice that a pick leaves to the opponent, ascending. */
    public List<Integer> complement(List<Integer> pick) {
        Set<Integer> taken = Set.copyOf(pick);
        return IntStream.range(0, size())
                .boxed()
                .filter(die -> !taken.contains(die))
                .toList();
    }
}
