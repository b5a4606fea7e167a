package dev.talus.rules.internal.dice;

import dev.talus.rules.internal.markov.Ratio;
import java.math.BigInteger;

/**
 * The settings of one evaluation.
 *
 * @param depth the most extra rolls of one explosion
 * @param dropsCutRolls whether runs in which that cap cuts a roll short are left out
 * @param tolerance the share of its runs that a loop with too many states may leave unfinished
 * @param mostListed a pool with no more different results than this is listed at once, which is quicker than asking about it
 * @param mostPairs undrawn rolls with more joint outcomes than this are combined one operation at a time
 */
record Tuning(int depth, boolean dropsCutRolls, Ratio tolerance, int mostListed, int mostPairs) {
    /** Less than this share of the runs that get to an output may be in an unfinished loop. */
    static final Ratio MOST_UNFINISHED = Ratio.of(BigInteger.ONE, BigInteger.TEN.pow(12));

    static Tuning usual(int depth) {
        return new Tuning(depth, false, MOST_UNFINISHED.times(BigInteger.ONE, BigInteger.TWO), 300, 2000);
    }

    Tuning withoutCutRolls() {
        return new Tuning(depth, true, tolerance, mostListed, mostPairs);
    }

    Tuning withTolerance(Ratio share) {
        return new Tuning(depth, dropsCutRolls, share, mostListed, mostPairs);
    }
}
