package dev.talus.dice.notation;

import dev.talus.dice.internal.BigArray;
import dev.talus.internal.error.NotationError;
import java.util.Locale;

/** The steps that a {@link CostEstimator} has counted so far, and the limits on them and on memory. */
final class RunningCost {
    /** A step is about a nanosecond. */
    private static final double MOST_STEPS = 3e10;

    /** An entry in the arrays and in the maps that it passes through, and its number's header. */
    private static final int BYTES_PER_VALUE = 150;

    /** A step on fractions takes a greatest common divisor, and one in a map a hash. */
    static final int FRACTION_STEPS = 1000;

    static final int MAP_STEPS = 150;

    private final long memory;
    private double steps;

    /** The length of all the decimals met so far, which a fraction may have in both of its parts. */
    private double decimalBits;

    RunningCost(long memory) {
        this.memory = memory;
    }

    double steps() {
        return steps;
    }

    void addSteps(double more) {
        steps += more;
    }

    void addDecimalBits(int more) {
        decimalBits += more;
    }

    /** Charges for building a distribution, and refuses the expression at a column if it is now past a limit. */
    SizeEstimate held(SizeEstimate estimate, int column) {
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

    double fractionSteps() {
        return FRACTION_STEPS + decimalBits * decimalBits / 50;
    }

    /** Returns the estimate for a sum of whole numbers, and charges for it. */
    SizeEstimate sum(SizeEstimate a, SizeEstimate b) {
        SizeEstimate sum = SizeEstimate.whole(
                        a.min() + b.min(), a.max() + b.max(), a.size() * b.size(), a.bits() + b.bits())
                .on(a.grid().plus(b.grid()));
        chargeForSum(a, b, sum);
        return sum;
    }

    void chargeForSum(SizeEstimate a, SizeEstimate b, SizeEstimate sum) {
        double plain = (a.size() > b.size() ? a.size() * b.edges() : b.size() * a.edges())
                * BigArray.stepCost(a.bits(), b.bits());
        steps += Math.min(plain, BigArray.packedCost(sum.cells(), sum.bits()));
    }

    private static String rough(double number) {
        return number < 1e300 ? String.format(Locale.ROOT, "%.0e", number).replace("+", "") : "1e300";
    }
}
