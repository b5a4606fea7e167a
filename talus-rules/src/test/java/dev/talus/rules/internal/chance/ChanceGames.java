package dev.talus.rules.internal.chance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.Budget;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.markov.Ratio;
import dev.talus.rules.internal.runtime.Meter;
import java.math.BigDecimal;
import java.math.BigInteger;

/** What the tests of games with rolls have in common. */
final class ChanceGames {
    private ChanceGames() {}

    static ChanceSolver solver(Game game) {
        return solver(game, Budget.unlimited(), Explorer.USUAL_LONGEST_UNSHARED);
    }

    static ChanceSolver solver(Game game, Budget budget, int longestUnshared) {
        Meter meter = new Meter(budget);
        return new ChanceSolver(new ChanceRules(game.runner(meter), 9, meter), longestUnshared);
    }

    static Ratio ratio(long numerator, long denominator) {
        return Ratio.of(BigInteger.valueOf(numerator), BigInteger.valueOf(denominator));
    }

    static boolean isExact(Bounds bounds) {
        return bounds.low().compareTo(bounds.high()) == 0;
    }

    /** Asserts that bounds hold a worth, and that their decimals are as close as is promised. */
    static void assertEncloses(Bounds bounds, Ratio worth) {
        assertThat(worth).isBetween(bounds.low(), bounds.high());
        assertThat(worth).isBetween(Ratio.of(bounds.lowDecimal()), Ratio.of(bounds.highDecimal()));
        assertThat(Ratio.of(bounds.highDecimal().subtract(bounds.lowDecimal())))
                .isLessThanOrEqualTo(Ratio.of(new BigDecimal("1e-9"))
                        .times(Ratio.ONE.max(worth).max(worth.negated())));
    }
}
