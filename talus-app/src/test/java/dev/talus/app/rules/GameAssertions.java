package dev.talus.app.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.Budget;
import dev.talus.rules.GameSolution;
import dev.talus.rules.RuleFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntBiFunction;

/** Ways to hold a rule file without chance to known results. An outcome is for the player to move. */
final class GameAssertions {
    static final int WIN = 1;
    static final int DRAW = 0;
    static final int LOSS = -1;

    private GameAssertions() {}

    static void losesAt(RuleFile game, String name, int from, int to, IntPredicate isLost) {
        for (int n = from; n <= to; n++) {
            assertThat(outcome(game.with(name, n))).as("%s=%d", name, n).isEqualTo(isLost.test(n) ? LOSS : WIN);
        }
    }

    /** Checks the outcome for each pair of values, from 1 up. */
    static void pairs(
            RuleFile game,
            String one,
            int most,
            String other,
            int otherMost,
            ToIntBiFunction<Integer, Integer> expected) {
        for (int a = 1; a <= most; a++) {
            for (int b = 1; b <= otherMost; b++) {
                assertThat(outcome(game.with(one, a).with(other, b)))
                        .as("%s=%d %s=%d", one, a, other, b)
                        .isEqualTo(expected.applyAsInt(a, b));
            }
        }
    }

    /** Checks the Grundy values from 0 up, given as one digit each. */
    static void grundy(RuleFile game, String setting, String digits) {
        grundy(game, setting, digits.length() - 1, n -> digits.charAt(n) - '0');
    }

    static void grundy(RuleFile game, String setting, int most, IntUnaryOperator expected) {
        for (int n = 0; n <= most; n++) {
            String[] nameAndValue = setting.replace("%d", "" + n).split("=", 2);
            assertGrundy(game.with(nameAndValue[0], nameAndValue[1]), expected.applyAsInt(n));
        }
    }

    /** Checks some seeded lists of numbers from 0 to {@code most}. */
    static void lists(int length, int most, Consumer<List<Integer>> check) {
        Random random = new Random(length * 100L + most);
        for (int i = 0; i < 30; i++) {
            List<Integer> numbers = new ArrayList<>();
            random.ints(length, 0, most + 1).forEach(numbers::add);
            check.accept(numbers);
        }
    }

    static RuleFile sized(RuleFile game, int width, int height) {
        return game.with("width", width).with("height", height);
    }

    static int xor(List<Integer> heaps) {
        return heaps.stream().reduce(0, (a, b) -> a ^ b);
    }

    private static GameSolution valueOnly(RuleFile game) {
        return game.solve(Budget.unlimited(), 0);
    }

    private static int outcome(RuleFile game) {
        return valueOnly(game).value().multiply(2).intValue() - 1;
    }

    static String bestMoves(RuleFile game) {
        return game.solve().moves().toString();
    }

    static void assertOutcome(RuleFile game, int expected) {
        assertThat(outcome(game)).isEqualTo(expected);
    }

    static void assertScore(RuleFile game, int expected) {
        assertThat(valueOnly(game).value().intValue()).isEqualTo(expected);
    }

    static void assertGrundy(RuleFile game, int expected) {
        assertThat(valueOnly(game).grundy()).hasValue(expected);
    }
}
