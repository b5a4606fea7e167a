package dev.talus.dice.notation;

import dev.talus.dice.internal.BigArray;
import dev.talus.dice.internal.Convolution;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.LongStream;

/** The part of a {@link CostEstimator} for dice and groups: exploding, keeping and adding them up. */
final class PoolEstimator {
    private final int depth;
    private final RunningCost cost;

    /** Estimates a count, a number of sides or a part of a group, and charges for it. */
    private final Function<Node, SizeEstimate> operands;

    PoolEstimator(int depth, RunningCost cost, Function<Node, SizeEstimate> operands) {
        this.depth = depth;
        this.cost = cost;
        this.operands = operands;
    }

    SizeEstimate group(Node.Group group) {
        Map<SizeEstimate, Double> totals = new HashMap<>();
        group.parts().forEach(part -> totals.merge(operands.apply(part), 1.0, Double::sum));
        return selected(totals, group.selection(), 1);
    }

    /** Takes every rolled count and size at its largest, once for each that it can be. */
    SizeEstimate pool(Node.Pool pool) {
        Map<SizeEstimate, Double> dice = new HashMap<>();
        boolean keeps = !pool.selection().cuts().isEmpty();
        double deals = 1;
        double pools = 1;
        double bits = 0;
        for (Node.Roll roll : pool.rolls()) {
            int extra = roll.rules().extraRolls(depth);
            SizeEstimate count = operands.apply(roll.count());
            SizeEstimate sides = operands.apply(roll.sides());
            double most = Math.max(1, count.max());
            deals *= count.size() * sides.size();
            SizeEstimate die = cost.held(die(roll, Math.max(1, sides.max()), keeps), roll.column());
            // Dice of different sizes have different totals, whose common multiple is much longer than any.
            bits += count.bits() + sides.bits() + (sides.size() - 1) * most * 1.5 * (extra + 1);
            dice.merge(die, most, Double::sum);
            if (keeps && roll.rules().addsDice()) {
                dice.merge(exploding(roll, die), most * extra / 2 + 1, Double::sum);
                pools *= (most * extra / 2 + 1)
                        * (most + 1)
                        * (Objects.requireNonNull(roll.rules().explosion()).penetrates() ? most + 1 : 1);
                cost.addSteps(deals * pools * most * extra * RunningCost.FRACTION_STEPS);
            }
        }
        SizeEstimate one = selected(dice, pool.selection(), deals * pools);
        if (deals * pools == 1) {
            return one;
        }
        SizeEstimate all = SizeEstimate.whole(
                        Math.min(0, one.min()), Math.max(0, one.max()), one.size() * deals * pools, one.bits() + bits)
                .on(pool.selection().success() == null ? gridOf(dice).sumOfAny() : ValueLattice.WHOLE);
        cost.addSteps(deals
                * pools
                * (all.size() * BigArray.stepCost(all.bits(), bits)
                        + all.bits() * all.bits() / 200
                        + 10 * RunningCost.FRACTION_STEPS));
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
        cost.addSteps(rolls * chain.size() * one.edges() * BigArray.stepCost(chain.bits(), bits));
        return chain.withEdges(topOnly && plain ? Math.min(chain.size(), 3.0 * rolls) : chain.size());
    }

    /** Returns the estimate for what is kept of these dice, and charges for working it out so many times. */
    private SizeEstimate selected(Map<SizeEstimate, Double> dice, PoolRules selection, double times) {
        double before = cost.steps();
        SizeEstimate result = SizeEstimate.whole(0, 0, 1, 0).on(ValueLattice.of(0));
        if (selection.cuts().isEmpty()) {
            for (Map.Entry<SizeEstimate, Double> entry : dice.entrySet()) {
                SizeEstimate die = entry.getKey().scored(selection);
                SizeEstimate copies = die.times(entry.getValue());
                boolean sparse = copies.size() < copies.cells() / 16;
                cost.addSteps(
                        entry.getValue() == 1
                                ? 0
                                : copies.size()
                                        * (die.edges() + 4)
                                        * BigArray.stepCost(copies.bits(), die.bits())
                                        * (sparse ? entry.getValue() : 1));
                result = cost.sum(copies, result);
            }
        } else {
            result = kept(dice, selection);
        }
        cost.addSteps((cost.steps() - before) * (times - 1) / 2);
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
        cost.addSteps(faces * (bits * bits / 2048 + RunningCost.MAP_STEPS) * (reach + 1));
        if (dice.size() == 1 && reach == kept) {
            double terms = sums.size() < sums.cells() / 16
                    ? one.size()
                    : dice.keySet().iterator().next().edges();
            cost.addSteps(faces * (kept - 1) * sums.size() * terms * step / 4 + faces * sums.size() * 2);
        } else {
            double live = Math.min(states, Convolution.multisets(kinds + 1, reach - 1));
            double spread = Math.min(sums.size(), (one.cells() - 1) * varying + 1);
            cost.addSteps(faces
                    * live
                    * Math.min(reach, varying / Math.max(1, kinds) + 1)
                    * ((kept > 1 ? spread : 1) * step / 8 + RunningCost.FRACTION_STEPS));
        }
        return sums;
    }
}
