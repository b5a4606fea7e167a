package dev.talus.dice.notation;

import dev.talus.dice.Distribution;
import dev.talus.dice.internal.BigArray;
import java.math.BigInteger;

/**
 * Refuses, before any work, an expression that would outgrow time or memory, such as {@code 100000d100000}. It walks
 * the syntax tree as the {@link Evaluator} will, with a {@link SizeEstimate} in place of each distribution. No answer
 * rests on its figures, and the budget is still checked during the work.
 */
final class CostEstimator {
    private final RunningCost cost;
    private final PoolEstimator pools;

    CostEstimator(int depth, long memory) {
        cost = new RunningCost(memory);
        pools = new PoolEstimator(depth, cost, this::estimate);
    }

    SizeEstimate estimate(Node node) {
        if (node instanceof Node.Literal literal) {
            double value = Math.min(literal.value().doubleValue(), 2.0 * Distribution.MAX_VALUE);
            cost.addDecimalBits(literal.value().getDenominator().bitLength() - 1);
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
                result = cost.held(arithmetic(result, link.operator(), estimate(link.operand())), link.column());
            }
            return result;
        }
        if (node instanceof Node.Test test) {
            return cost.held(
                    SizeEstimate.whole(
                            0,
                            1,
                            2,
                            compared(estimate(test.left()), estimate(test.right()))
                                    .bits()),
                    node.column());
        }
        if (node instanceof Node.Call call) {
            return cost.held(call(call), node.column());
        }
        if (node instanceof Node.Group group) {
            return cost.held(pools.group(group), node.column());
        }
        return cost.held(pools.pool((Node.Pool) node), node.column());
    }

    private SizeEstimate arithmetic(SizeEstimate a, char operator, SizeEstimate right) {
        SizeEstimate b = operator == '-' ? right.negated() : right;
        boolean adds = operator == '+' || operator == '-';
        boolean whole = a.whole() && b.whole() && operator != '/';
        if (adds && whole) {
            return cost.sum(a, b);
        }
        if (adds && a.scalesWith(b)) {
            // The sum is taken on whole multiples of a common denominator, and only its values become fractions again.
            SizeEstimate sum = SizeEstimate.fractions(
                            a.min() + b.min(), a.max() + b.max(), a.size() * b.size(), a.bits() + b.bits())
                    .on(a.grid().plus(b.grid()));
            cost.chargeForSum(a.withEdges(a.size()), b.withEdges(b.size()), sum);
            cost.addSteps((a.size() + b.size() + sum.size()) * cost.fractionSteps());
            return sum;
        }
        cost.addSteps(a.size()
                * b.size()
                * ((whole ? RunningCost.MAP_STEPS : cost.fractionSteps()) + BigArray.stepCost(a.bits(), b.bits())));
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

    /** Returns the estimate for the greater or the smaller of two. */
    private SizeEstimate compared(SizeEstimate a, SizeEstimate b) {
        boolean whole = a.whole() && b.whole();
        double size = a.size() + b.size();
        cost.addSteps((whole || a.scalesWith(b) ? size : a.size() * b.size())
                * (RunningCost.FRACTION_STEPS + BigArray.stepCost(a.bits(), b.bits())));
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
        cost.addSteps(result.size() * (result.whole() ? RunningCost.FRACTION_STEPS : cost.fractionSteps()));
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
}
