package dev.talus.dice.pick.internal.fourier;

import dev.talus.dice.Die;
import dev.talus.dice.pick.Objective;
import dev.talus.dice.pick.internal.model.Estimate;
import dev.talus.dice.pick.internal.model.PickProblem;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Lumpy dice built to break the lump bound: lumps that are barely apart, a high chance near 0 or 1, huge weights, near ties, repeated
 * dice, negative faces, a common divisor, and unequal hands whose threshold may lie at any level or beyond all.
 *
 * @param leastHigh the border between the lumps, in the dice's own units
 */
record AwkwardLumps(PickProblem problem, long leastHigh) {
    private static final BigInteger LARGE = BigInteger.TEN.pow(9);

    /** Its inverse underflows a double. */
    private static final BigInteger HUGE = BigInteger.TWO.pow(1100);

    static AwkwardLumps draw(int size, Objective objective, Random random) {
        int width = 1 + random.nextInt(3);
        int spacing = 4 * width + 1 + (random.nextBoolean() ? 0 : random.nextInt(20));
        int step = random.nextInt(3) == 0 ? 3 : 1;
        long least = random.nextBoolean() ? random.nextInt(-2, 3) : random.nextInt(-2 * spacing * step, spacing * step);
        BigInteger odds = List.of(BigInteger.ONE, BigInteger.TWO, BigInteger.TEN, BigInteger.TEN, LARGE, HUGE)
                .get(random.nextInt(6));
        boolean mostlyHigh = random.nextBoolean();
        int style = random.nextInt(4);
        List<Die> dice = new ArrayList<>();
        while (dice.size() < size) {
            Map<Long, BigInteger> low = lump(least, width, step, style, random);
            Map<Long, BigInteger> high = lump(least + (long) spacing * step, width, step, style, random);
            BigInteger lowScale = sum(high).multiply(mostlyHigh ? BigInteger.ONE : odds);
            BigInteger highScale = sum(low).multiply(mostlyHigh ? odds : BigInteger.ONE);
            Map<Long, BigInteger> weights = new HashMap<>();
            low.forEach((face, weight) -> weights.put(face, weight.multiply(lowScale)));
            high.forEach((face, weight) -> weights.put(face, weight.multiply(highScale)));
            dice.add(dice.size() > 1 && random.nextInt(6) == 0 ? dice.get(0) : Die.weighted(weights));
        }
        int mine = random.nextBoolean() ? size / 2 : random.nextInt(1, size);
        return new AwkwardLumps(new PickProblem(dice, mine, objective, 1), least + (long) spacing * step);
    }

    /** By style: one face, small weights, weights that nearly tie, or weights of very different sizes. */
    private static Map<Long, BigInteger> lump(long least, int width, int step, int style, Random random) {
        Map<Long, BigInteger> weights = new HashMap<>();
        for (int face = 0; face <= (style == 0 ? 0 : width); face++) {
            BigInteger small = BigInteger.valueOf(1 + random.nextInt(9));
            weights.put(
                    least + (long) step * (style == 2 ? face : random.nextInt(width + 1)),
                    style == 2 ? LARGE.add(small) : style == 3 ? small.pow(random.nextInt(30)) : small);
        }
        return weights;
    }

    private static BigInteger sum(Map<Long, BigInteger> weights) {
        return weights.values().stream().reduce(BigInteger.ZERO, BigInteger::add);
    }

    /** Returns the chance that a pick rolls a level and succeeds, or else fails, counted from the dice as they were given. */
    Estimate chanceAt(int level, boolean success, List<Integer> pick) {
        Map<Roll, BigInteger> rolls = Map.of(new Roll(0, 0), BigInteger.ONE);
        for (int index = 0; index < problem.size(); index++) {
            Die die = problem.dice().get(index);
            int sign = pick.contains(index) ? 1 : -1;
            Map<Roll, BigInteger> longer = new HashMap<>();
            rolls.forEach((roll, count) -> {
                for (int rank = 0; rank < die.size(); rank++) {
                    long face = die.value(rank);
                    Roll next = new Roll(roll.level() + (face >= leastHigh ? sign : 0), roll.lead() + sign * face);
                    longer.merge(next, count.multiply(die.weight(rank)), BigInteger::add);
                }
            });
            rolls = longer;
        }
        BigInteger halves = BigInteger.ZERO;
        for (Map.Entry<Roll, BigInteger> entry : rolls.entrySet()) {
            if (entry.getKey().level() == level) {
                int won = halvesWon(entry.getKey().lead());
                halves = halves.add(entry.getValue().multiply(BigInteger.valueOf(success ? won : 2 - won)));
            }
        }
        return Estimate.ofCount(halves, problem.total().shiftLeft(1));
    }

    private int halvesWon(long lead) {
        int forDraw = switch (problem.objective()) {
            case WINS -> 0;
            case MARGIN -> 1;
            case NOT_LOSING -> 2;
        };
        return lead == 0 ? forDraw : lead > 0 ? 2 : 0;
    }

    private record Roll(int level, long lead) {}
}
