package dev.talus.rules.internal.chance;

import dev.talus.rules.internal.markov.Ratio;
import dev.talus.rules.internal.tree.GameKind;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/** An interval that is proven to hold a value. Its ends are equal if the value is known exactly. */
public record Bounds(Ratio low, Ratio high) {
    private static final int DECIMALS = 12;

    /** Rounding each end outwards to {@link #DECIMALS} places then leaves them at most 10^-9 apart. */
    private static final Ratio WIDEST = Ratio.of(BigInteger.valueOf(99), BigInteger.TEN.pow(11));

    public static Bounds of(long value) {
        return new Bounds(Ratio.of(value), Ratio.of(value));
    }

    /** Returns whether its ends are as close as Talus promises, which above 1 is relative to the value. */
    boolean isNarrow() {
        return high.minus(low).compareTo(WIDEST.times(Ratio.ONE.max(low).max(high.negated()))) <= 0;
    }

    public Bounds negated() {
        return new Bounds(high.negated(), low.negated());
    }

    public Bounds plus(Bounds other) {
        return new Bounds(low.plus(other.low), high.plus(other.high));
    }

    Bounds max(Bounds other) {
        return new Bounds(low.max(other.low), high.max(other.high));
    }

    /** Returns whether its value is proven to be less than another's. */
    public boolean isBelow(Bounds other) {
        return high.compareTo(other.low) < 0;
    }

    public Ratio middle() {
        return low.plus(high).times(BigInteger.ONE, BigInteger.TWO);
    }

    /** Returns the value that the manual defines: the points, or the chance of winning plus half that of a draw. */
    public Bounds asValue(GameKind kind) {
        return kind == GameKind.SCORING ? this : new Bounds(asChance(low), asChance(high));
    }

    private static Ratio asChance(Ratio worth) {
        Ratio chance = worth.plus(Ratio.ONE).times(BigInteger.ONE, BigInteger.TWO);
        return chance.compareTo(Ratio.ONE) > 0 ? Ratio.ONE : chance.max(Ratio.ZERO);
    }

    public BigDecimal lowDecimal() {
        return low.toDecimal(DECIMALS, RoundingMode.FLOOR);
    }

    public BigDecimal highDecimal() {
        return high.toDecimal(DECIMALS, RoundingMode.CEILING);
    }
}
