package dev.talus.dice.pick.internal.model;

import dev.talus.Budget;
import dev.talus.dice.Die;
import dev.talus.internal.numeric.Ball;
import dev.talus.internal.numeric.ChanceTable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Dice whose faces lie in two <i>lumps</i>, a low one and a high one, and which all roll high equally often. Immutable.
 *
 * <p>Take the <i>spacing</i> M off every high face. The <i>lead</i>, the picker's sum less the opponent's, is then M·J + R, where the
 * <i>level</i> J is the number of the picker's dice that roll high less the opponent's, and the <i>remainder</i> R is the lead in what
 * is left of the faces. J has the same distribution for every pick. Any M would be right; the distance between the lumps' means keeps R small.
 *
 * <p>To ask about one level, each face is recoded as N·remainder, plus 1 if it is high. The <i>stride</i> N is the number of levels, so
 * the recoded lead N·R + J tells both J and R.
 */
public final class Lumps {
    /** The gap between the lumps is over this many times as wide as either. */
    private static final int LEAST_SEPARATION = 3;

    /** With these, recoded faces stay inside the range of a die, and recoded thresholds inside a long. */
    private static final long WIDEST_SPAN = 1 << 26;

    private static final long FARTHEST_THRESHOLD = 1L << 40;

    private final PickProblem problem;
    private final long leastHigh;
    private final long spacing;

    /** Taken off every face, so that remainders lie around 0. It moves the lead of every pick alike. */
    private final long origin;

    /** The chance of each level, from the lowest. */
    private final ChanceTable levels;

    private Lumps(PickProblem problem, long leastHigh, long origin, long spacing, Budget budget) {
        this.problem = problem;
        this.leastHigh = leastHigh;
        this.origin = origin;
        this.spacing = spacing;
        BigInteger high = highWeight(problem, 0, leastHigh);
        BigInteger total = problem.dice().get(0).total();
        ChanceTable lowOrHigh = ChanceTable.ofWeights(2, lump -> lump == 0 ? total.subtract(high) : high, total);
        ChanceTable table = ChanceTable.CERTAIN;
        for (int die = 0; die < problem.size(); die++) {
            int[] offsets = die < problem.mine() ? new int[] {0, 1} : new int[] {1, 0};
            table = table.afterStep(lowOrHigh, offsets, die + 2, budget);
        }
        levels = table;
    }

    /** Returns the lumps of a problem's dice, if they have two. */
    public static Optional<Lumps> of(PickProblem problem, DieClasses classes, Budget budget) {
        if (problem.span() > WIDEST_SPAN
                || Math.abs(problem.lowThreshold()) > FARTHEST_THRESHOLD
                || !classesHoldEqualDice(problem, classes)) {
            return Optional.empty();
        }
        // Every die must have faces in both lumps, so the first die's widest gap holds the border.
        long[] first = problem.faces(0);
        long border = first[0];
        long widest = 0;
        for (int rank = 1; rank < first.length; rank++) {
            if (first[rank] - first[rank - 1] > widest) {
                widest = first[rank] - first[rank - 1];
                border = first[rank] - widest / 2;
            }
        }
        long leastHigh = border;
        if (widest == 0 || !rollHighEquallyOften(problem, leastHigh)) {
            return Optional.empty();
        }
        LongSummaryStatistics low =
                allFaces(problem).filter(face -> face < leastHigh).summaryStatistics();
        LongSummaryStatistics high =
                allFaces(problem).filter(face -> face >= leastHigh).summaryStatistics();
        long width = Math.max(low.getMax() - low.getMin(), high.getMax() - high.getMin());
        return high.getMin() - low.getMax() > LEAST_SEPARATION * width
                ? Optional.of(new Lumps(
                        problem,
                        leastHigh,
                        Math.round(low.getAverage()),
                        Math.round(high.getAverage() - low.getAverage()),
                        budget))
                : Optional.empty();
    }

    /** Unequal dice of one class give the same lead, but need not give the same level and remainder. */
    private static boolean classesHoldEqualDice(PickProblem problem, DieClasses classes) {
        return IntStream.range(0, classes.count())
                .allMatch(dieClass -> classes.members(dieClass).stream()
                                .map(problem.dice()::get)
                                .distinct()
                                .count()
                        == 1);
    }

    private static boolean rollHighEquallyOften(PickProblem problem, long leastHigh) {
        BigInteger firstHigh = highWeight(problem, 0, leastHigh);
        BigInteger firstTotal = problem.dice().get(0).total();
        return IntStream.range(1, problem.size())
                .allMatch(die -> highWeight(problem, die, leastHigh)
                        .multiply(firstTotal)
                        .equals(firstHigh.multiply(problem.dice().get(die).total())));
    }

    private static BigInteger highWeight(PickProblem problem, int die, long leastHigh) {
        return IntStream.range(0, problem.faces(die).length)
                .filter(rank -> problem.faces(die)[rank] >= leastHigh)
                .mapToObj(problem.dice().get(die)::weight)
                .reduce(BigInteger.ZERO, BigInteger::add);
    }

    private static LongStream allFaces(PickProblem problem) {
        return IntStream.range(0, problem.size()).mapToObj(problem::faces).flatMapToLong(Arrays::stream);
    }

    public int stride() {
        return problem.size() + 1;
    }

    public long spacing() {
        return spacing;
    }

    public int lowestLevel() {
        return problem.mine() - problem.size();
    }

    /** Returns the lowest level, other than the very lowest, at which a pick's mean remainder would succeed; or else the highest. */
    public int decidingLevel(List<Integer> pick) {
        BigInteger total = problem.dice().get(0).total();
        double highChance =
                Ball.logRatio(highWeight(problem, 0, leastHigh), total).exp().value();
        double remainder = 0;
        for (int die = 0; die < problem.size(); die++) {
            remainder +=
                    (pick.contains(die) ? 1 : -1) * (Moments.of(problem, die).mean() - highChance * spacing);
        }
        double level = Math.ceil((problem.lowThreshold() - remainder) / spacing);
        return (int) Math.max(lowestLevel() + 1, Math.min(problem.mine(), level));
    }

    /** Returns the chance that J is at least a level. */
    public Ball chanceFrom(int level) {
        return levels.sumsFrom().entry(level - lowestLevel());
    }

    /**
     * Returns the recoded problem for a level. A roll is at that level if its lead differs from the thresholds by a multiple of the
     * stride, and such a roll reaches a threshold there exactly if it does in the original.
     */
    public PickProblem at(int level) {
        List<Die> dice = new ArrayList<>();
        for (int die = 0; die < problem.size(); die++) {
            Map<Long, BigInteger> weights = new HashMap<>();
            long[] faces = problem.faces(die);
            for (int rank = 0; rank < faces.length; rank++) {
                int lump = faces[rank] >= leastHigh ? 1 : 0;
                long recoded = stride() * (faces[rank] - origin - lump * spacing) + lump;
                weights.put(recoded, problem.dice().get(die).weight(rank));
            }
            dice.add(Die.weighted(weights));
        }
        return problem.recoded(dice, recodedLead(problem.winningLead(), level), recodedLead(problem.safeLead(), level));
    }

    private long recodedLead(long lead, int level) {
        return stride() * (lead - (2L * problem.mine() - problem.size()) * origin - spacing * level) + level;
    }
}
