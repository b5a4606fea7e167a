package dev.talus.dice.notation;

import dev.talus.dice.Distribution;
import dev.talus.dice.internal.BigArray;
import dev.talus.dice.internal.Convolution;
import dev.talus.internal.error.NotationError;
import java.math.BigInteger;
import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.LongStream;

/**
 * Refuses, before any work, an expression that would outgrow time or memory, such as {@code 100000d100000}. It walks
 * the syntax tree as the {@link Evaluator} will, with a {@link SizeEstimate} in place of each distribution. No answer
 * rests on its figures, and the budget is still checked during the work.
 */
final class CostEstimator {
    /** A step is about a nanosecond. */
    private static final double MOST_STEPS = 3e10;

    /** An entry in the arrays and in the maps that it passes through, and its number's header. */
    private static final int BYTES_PER_VALUE = 150;

    /** A step on fractions takes a greatest common divisor, and one in a map a hash. */
    private static final int FRACTION_STEPS = 1000;

    private static final int MAP_STEPS = 150;

    private final int depth;
    private final long memory;
    private double steps;

    /** The length of all the decimals met so far, which a fraction may have in both of its parts. */
    private double decimalBits;

    CostEstimator(int depth, long memory) {
        this.depth = depth;
        this.memory = memory;
    }

    SizeEstimate estimate(Node node) {
        if (node instanceof Node.Literal literal) {
            double value = Math.min(literal.value().doubleValue(), 2.0 * Distribution.MAX_VALUE);
            decimalBits += literal.value().getDenominator().bitLength() - 1;
            SizeEstimate number = literal.value().getDenominator().equals(BigInteger.ONE)
                    ? SizeEstimate.whole(value, value, 1, 0)
                    : SizeEstimate.fractions(value, value, 1, 0);
            return number.on(ValueLattice.of(literal.value()));
        }
        if (node instanceof Node.Negation negation) {
            return estimate(negation.operand()).negated();
        }
        if (node instanceof Node.Chain chain) {
            SizeEstimate result = estimate(chain.first());
            for (Node.Link link : chain.links()) {
                result = held(arithmetic(result, link.operator(), estimate(link.operand())), link.column());
            }
            return result;
        }
        if (node instanceof Node.Test test) {
            return held(
                    SizeEstimate.whole(
                            0,
                            1,
                            2,
                            compared(estimate(test.left()), estimate(test.right()))
                                    .bits()),
                    node.column());
        }
        if (node instanceof Node.Call call) {
            return held(call(call), node.column());
        }
        if (node instanceof Node.Group group) {
            Map<SizeEstimate, Double> totals = new HashMap<>();
            group.parts().forEach(part -> totals.merge(estimate(part), 1.0, Double::sum));
            return held(selected(totals, group.selection(), 1), node.column());
        }
        return held(pool((Node.Pool) node), node.column());
    }

    private SizeEstimate held(SizeEstimate estimate, int column) {
        steps += estimate.size() * (MAP_STEPS + estimate.bits() / 4) + estimate.bits() * estimate.bits() / 200;
        double bytes = estimate.size()
                * (BYTES_PER_VALUE * (estimate.whole() ? 1 : 2)
                        + (estimate.bits() + (estimate.whole() ? 0 : 2 * decimalBits)) / Byte.SIZE);
        if (!(steps <= MOST_STEPS)) {
            throw NotationError.TOO_SLOW
                    .exception(rough(steps), rough(MOST_STEPS))
                    .at(0, column);
        }
        if (!(bytes <= memory)) {
            throw NotationError.TOO_LARGE
                    .exception((long) (bytes / 1e6), memory / 1_000_000)
                    .at(0, column);
        }
        return estimate;
    }

    private double fractionSteps() {
        return FRACTION_STEPS + decimalBits * decimalBits / 50;
    }

    private static String rough(double number) {
        return number < 1e300 ? String.format(Locale.ROOT, "%.0e", number).replace("+", "") : "1e300";
    }

    private SizeEstimate arithmetic(SizeEstimate a, char operator, SizeEstimate right) {
        SizeEstimate b = operator == '-' ? right.negated() : right;
        boolean adds = operator == '+' || operator == '-';
        boolean whole = a.whole() && b.whole() && operator != '/';
        if (adds && whole) {
            return sum(a, b);
        }
        if (adds && a.scalesWith(b)) {
            // The sum is taken on whole multiples of a common denominator, and only its values become fractions again.
            SizeEstimate sum = SizeEstimate.fractions(
                            a.min() + b.min(), a.max() + b.max(), a.size() * b.size(), a.bits() + b.bits())
                    .on(a.grid().plus(b.grid()));
            chargeForSum(a.withEdges(a.size()), b.withEdges(b.size()), sum);
            steps += (a.size() + b.size() + sum.size()) * fractionSteps();
            return sum;
        }
        steps += a.size() * b.size() * ((whole ? MAP_STEPS : fractionSteps()) + BigArray.stepCost(a.bits(), b.bits()));
        double nearestZero =
                b.min() > 0 || b.max() < 0 ? Math.min(Math.abs(b.min()), Math.abs(b.max())) : b.whole() ? 1 : 1e-3;
        double max = Math.min(
                2.0 * Distribution.MAX_VALUE,
                adds ? a.max() + b.max() : a.magnitude() * (operator == '*' ? b.magnitude() : 1 / nearestZero));
        double min = adds ? a.min() + b.min() : a.min() >= 0 && b.min() >= 0 ? 0 : -max;
        // Products repeat: a multiplication table holds under a third of the numbers up to its corner.
        double products = Math.max(Math.max(a.size(), b.size()), (max - min) / 3);
        SizeEstimate result = whole
                ? SizeEstimate.whole(min, max, Math.min(a.size() * b.size(), products), a.bits() + b.bits())
                : SizeEstimate.fractions(min, max, a.size() * b.size(), a.bits() + b.bits());
        return result.on(
                adds
                        ? a.grid().plus(b.grid())
                        : operator == '*' ? a.grid().times(b.grid()) : a.grid().dividedBy(b.grid()));
    }

    private SizeEstimate sum(SizeEstimate a, SizeEstimate b) {
        SizeEstimate sum = SizeEstimate.whole(
                        a.min() + b.min(), a.max() + b.max(), a.size() * b.size(), a.bits() + b.bits())
                .on(a.grid().plus(b.grid()));
        chargeForSum(a, b, sum);
        return sum;
    }

    private void chargeForSum(SizeEstimate a, SizeEstimate b, SizeEstimate sum) {
        double plain = (a.size() > b.size() ? a.size() * b.edges() : b.size() * a.edges())
                * BigArray.stepCost(a.bits(), b.bits());
        steps += Math.min(plain, BigArray.packedCost(sum.cells(), sum.bits()));
    }

    /** Returns the estimate for the greater or the smaller of two. */
    private SizeEstimate compared(SizeEstimate a, SizeEstimate b) {
        boolean whole = a.whole() && b.whole();
        double size = a.size() + b.size();
        steps += (whole || a.scalesWith(b) ? size : a.size() * b.size())
                * (FRACTION_STEPS + BigArray.stepCost(a.bits(), b.bits()));
        double min = Math.min(a.min(), b.min());
        double max = Math.max(a.max(), b.max());
        SizeEstimate either = whole
                ? SizeEstimate.whole(min, max, size, a.bits() + b.bits())
                : SizeEstimate.fractions(min, max, size, a.bits() + b.bits());
        return either.on(a.grid().or(b.grid()));
    }

    private SizeEstimate call(Node.Call call) {
        SizeEstimate result = estimate(call.arguments().get(0));
        for (Node argument : call.arguments().subList(1, call.arguments().size())) {
            SizeEstimate other = estimate(argument);
            SizeEstimate both = compared(result, other);
            double max = call.function() == Node.Function.MIN ? Math.min(result.max(), other.max()) : both.max();
            result =
                    new SizeEstimate(both.min(), max, both.size(), both.bits(), both.size(), both.whole(), both.grid());
        }
        steps += result.size() * (result.whole() ? FRACTION_STEPS : fractionSteps());
        return switch (call.function()) {
            case FLOOR, CEIL, ROUND, TRUNC ->
                SizeEstimate.whole(Math.floor(result.min()), Math.ceil(result.max()), result.size(), result.bits());
            case ABS ->
                new SizeEstimate(
                        0,
                        result.magnitude(),
                        result.size(),
                        result.bits(),
                        result.size(),
                        result.whole(),
                        result.grid().or(result.grid().negated()));
            case MIN, MAX -> result;
        };
    }

    /** Takes every rolled count and size at its largest, once for each that it can be. */
    private SizeEstimate pool(Node.Pool pool) {
        Map<SizeEstimate, Double> dice = new HashMap<>();
        boolean keeps = !pool.selection().cuts().isEmpty();
        double deals = 1;
        double pools = 1;
        double bits = 0;
        for (Node.Roll roll : pool.rolls()) {
            int extra = roll.rules().extraRolls(depth);
            SizeEstimate count = estimate(roll.count());
            SizeEstimate sides = estimate(roll.sides());
            double most = Math.max(1, count.max());
            deals *= count.size() * sides.size();
            SizeEstimate die = held(die(roll, Math.max(1, sides.max()), keeps), roll.column());
            // Dice of different sizes have different totals, whose common multiple is much longer than any.
            bits += count.bits() + sides.bits() + (sides.size() - 1) * most * 1.5 * (extra + 1);
            dice.merge(die, most, Double::sum);
            if (keeps && roll.rules().addsDice()) {
                dice.merge(exploding(roll, die), most * extra / 2 + 1, Double::sum);
                pools *= (most * extra / 2 + 1)
                        * (most + 1)
                        * (Objects.requireNonNull(roll.rules().explosion()).penetrates() ? most + 1 : 1);
                steps += deals * pools * most * extra * FRACTION_STEPS;
            }
        }
        SizeEstimate one = selected(dice, pool.selection(), deals * pools);
        if (deals * pools == 1) {
            return one;
        }
        SizeEstimate all = SizeEstimate.whole(
                        Math.min(0, one.min()), Math.max(0, one.max()), one.size() * deals * pools, one.bits() + bits)
                .on(pool.selection().success() == null ? gridOf(dice).sumOfAny() : ValueLattice.WHOLE);
        steps += deals
                * pools
                * (all.size() * BigArray.stepCost(all.bits(), bits)
                        + all.bits() * all.bits() / 200
                        + 10 * FRACTION_STEPS);
        return all;
    }

    private static ValueLattice gridOf(Map<SizeEstimate, Double> dice) {
        return dice.keySet().stream()
                .map(SizeEstimate::grid)
                .reduce(ValueLattice::or)
                .orElseThrow();
    }

    /** Returns the estimate for the faces that explode, as if they were the highest. */
    private static SizeEstimate exploding(Node.Roll roll, SizeEstimate die) {
        Condition condition = Objects.requireNonNull(roll.rules().explosion()).condition();
        LongStream faces = roll.faces().isEmpty()
                ? LongStream.rangeClosed((long) die.min(), (long) die.max())
                : roll.faces().stream().mapToLong(roll.rules()::clamp).distinct();
        double size =
                condition == null ? 1 : Math.max(1, faces.filter(condition).count());
        return SizeEstimate.whole(die.max() - size + 1, die.max(), size, die.bits())
                .on(die.grid());
    }

    /** Returns the estimate for one die: with all that it explodes into, unless those are kept one by one. */
    private SizeEstimate die(Node.Roll roll, double sides, boolean keeps) {
        DieRules rules = roll.rules();
        boolean plain = roll.faces().isEmpty();
        double min = (double) rules.clamp(plain ? 1 : Collections.min(roll.faces()));
        double max = (double) rules.clamp(plain ? (long) sides : Collections.max(roll.faces()));
        double size = plain ? sides : roll.faces().stream().distinct().count();
        double bits = Math.log(sides)
                / Math.log(2)
                * (rules.reroll() != null && rules.reroll().once() ? 2 : 1);
        boolean penetrates = rules.explosion() != null && rules.explosion().penetrates();
        ValueLattice grid = plain || penetrates
                ? ValueLattice.WHOLE
                : roll.faces().stream()
                        .map(face -> ValueLattice.of(rules.clamp(face)))
                        .reduce(ValueLattice::or)
                        .orElseThrow();
        SizeEstimate one = new SizeEstimate(min, max, size, bits, plain ? Math.min(size, 4) : size, true, grid);
        if (rules.explosion() == null || (keeps && rules.addsDice())) {
            return one;
        }
        int rolls = rules.extraRolls(depth) + 1;
        boolean topOnly = rules.explosion().condition() == null;
        SizeEstimate chain = SizeEstimate.whole(
                        Math.min(min, (min - 1) * rolls),
                        Math.max(max, max * rolls),
                        topOnly ? size * rolls : rolls * Convolution.multisets(size, rolls),
                        bits * rolls)
                .on(grid.sumOfAny());
        steps += rolls * chain.size() * one.edges() * BigArray.stepCost(chain.bits(), bits);
        return chain.withEdges(topOnly && plain ? Math.min(chain.size(), 3.0 * rolls) : chain.size());
    }

    /** Returns the estimate for what is kept of these dice, and charges for working it out so many times. */
    private SizeEstimate selected(Map<SizeEstimate, Double> dice, PoolRules selection, double times) {
        double before = steps;
        SizeEstimate result = SizeEstimate.whole(0, 0, 1, 0).on(ValueLattice.of(0));
        if (selection.cuts().isEmpty()) {
            for (Map.Entry<SizeEstimate, Double> entry : dice.entrySet()) {
                SizeEstimate die = entry.getKey().scored(selection);
                SizeEstimate copies = die.times(entry.getValue());
                boolean sparse = copies.size() < copies.cells() / 16;
                steps += entry.getValue() == 1
                        ? 0
                        : copies.size()
                                * (die.edges() + 4)
                                * BigArray.stepCost(copies.bits(), die.bits())
                                * (sparse ? entry.getValue() : 1);
                result = sum(copies, result);
            }
        } else {
            result = kept(dice, selection);
        }
        steps += (steps - before) * (times - 1) / 2;
        return result;
    }

    private SizeEstimate kept(Map<SizeEstimate, Double> dice, PoolRules selection) {
        double count = 0;
        double faces = 0;
        double bits = 0;
        double states = 1;
        double varying = 0;
        double kinds = 0;
        double min = Double.POSITIVE_INFINITY;
        double max = Double.NEGATIVE_INFINITY;
        for (Map.Entry<SizeEstimate, Double> entry : dice.entrySet()) {
            count += entry.getValue();
            faces += entry.getKey().size();
            bits += entry.getValue() * Math.max(entry.getKey().bits(), 1e-3);
            // Dice with one value, as those that exploded on their highest face, all show it at once.
            if (entry.getKey().size() > 1) {
                states *= entry.getValue() + 1;
                varying += entry.getValue();
                kinds++;
            }
            min = Math.min(min, entry.getKey().min());
            max = Math.max(max, entry.getKey().max());
        }
        PoolRules.Ranks ranks = selection.ranks((long) count);
        double kept = (double) (ranks.to() - ranks.from());
        double reach = Math.min((double) ranks.to(), count - ranks.from());
        SizeEstimate one =
                SizeEstimate.whole(min, max, faces, 0).on(gridOf(dice)).scored(selection);
        SizeEstimate sums = SizeEstimate.whole(
                        one.min() * kept, one.max() * kept, Convolution.multisets(one.size(), kept), bits)
                .on(one.grid().sumOf((long) kept));
        double step = BigArray.stepCost(bits, bits / count);
        steps += faces * (bits * bits / 2048 + MAP_STEPS) * (reach + 1);
        if (dice.size() == 1 && reach == kept) {
            double terms = sums.size() < sums.cells() / 16
                    ? one.size()
                    : dice.keySet().iterator().next().edges();
            steps += faces * (kept - 1) * sums.size() * terms * step / 4 + faces * sums.size() * 2;
        } else {
            double live = Math.min(states, Convolution.multisets(kinds + 1, reach - 1));
            double spread = Math.min(sums.size(), (one.cells() - 1) * varying + 1);
            steps += faces
                    * live
                    * Math.min(reach, varying / Math.max(1, kinds) + 1)
                    * ((kept > 1 ? spread : 1) * step / 8 + FRACTION_STEPS);
        }
        return sums;
    }
}
