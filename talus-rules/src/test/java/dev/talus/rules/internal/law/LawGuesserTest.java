package dev.talus.rules.internal.law;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.Budget;
import dev.talus.rules.internal.check.ProgramChecker;
import dev.talus.rules.internal.interpreter.Environment;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.syntax.Source;
import dev.talus.rules.internal.tree.Formula;
import dev.talus.rules.internal.tree.Type;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LawGuesserTest {
    /** Each table is made by a formula, and the guess must be that formula or one as short. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            n % 2 == 0 | 20 | 1 | n % 2 == 0
            n % 4 != 1 | 30 | 1 | n % 4 != 1
            n % 7 not in [0, 2] | 40 | 1 | n % 7 not in [0, 2]
            n % 22 not in [0, 1, 4, 10, 13, 14] | 200 | 1 | n % 22 not in [0, 1, 4, 10, 13, 14]
            n % 3 != 0 and n != 1 | 60 | 1 | n != 1 and n % 3 != 0
            n >= 0 | 20 | 1 | True
            n > 3 | 40 | 1 | n >= 4
            n & (n + 1) != 0 | 300 | 1 | popcount(n + 1) != 1
            popcount(n) % 2 == 1 | 60 | 1 | popcount(n) % 2 != 0
            n != k | 12 | 12 | n != k
            n % (k + 1) != 0 | 25 | 6 | n % (k + 1) != 0
            (n - 1) % (k + 1) != 0 | 30 | 8 | n % (k + 1) != 1
            n % 2 == 1 or k % 2 == 1 | 10 | 10 | gcd(n, k) % 2 != 0
            abs(n - k) > 1 | 12 | 12 | abs(n - k) >= 2
            gcd(n, k) == 1 | 12 | 12 | gcd(n, k) == 1
            """)
    void findsTheLawOfWinners(String formula, int ns, int ks, String law) {
        assertThat(guess(formula, ns, ks, true)).contains(law);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            n + 3 | 20 | 1 | n + 3
            n * k - 1 | 8 | 8 | (n * k) - 1
            n // 2 | 20 | 1 | n // 2
            min(n, k) | 8 | 8 | min(n, k)
            """)
    void findsTheLawOfScores(String formula, int ns, int ks, String law) {
        assertThat(guess(formula, ns, ks, false)).contains(law);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "is_prime(n)",
                "n % 2 == 0 and n != 58",
                "n % 2 == (n > 50)",
                "n not in [1, 2, 3, 5, 8, 13, 21, 34, 55]"
            })
    void offersNothingThatFailsInTheLastRowsOrOnlyListsThem(String formula) {
        assertThat(guess(formula, 60, 1, true)).isEmpty();
    }

    @Test
    @Tag("slow")
    void randomTablesHaveNoLaw() {
        Random random = new Random(1);
        for (int table = 0; table < 40; table++) {
            int rows = 16 + table / 2;
            long[] results = random.longs(rows, 0, 2).toArray();
            long[][] columns = {LongStream.range(0, rows).toArray()};
            assertThat(LawGuesser.guess(List.of("n"), columns, results, true, new Meter(Budget.unlimited())))
                    .isEmpty();
        }
    }

    private static Optional<String> guess(String formula, int ns, int ks, boolean isTruth) {
        long[][] columns = {
            LongStream.range(0, (long) ns * ks).map(row -> row / ks).toArray(),
            LongStream.range(0, (long) ns * ks).map(row -> 1 + row % ks).toArray()
        };
        long[] results = evaluate(formula, columns);
        Optional<String> law = LawGuesser.guess(
                ks == 1 ? List.of("n") : List.of("n", "k"), columns, results, isTruth, new Meter(Budget.unlimited()));
        law.ifPresent(text -> assertThat(evaluate(text, columns)).as(text).isEqualTo(results));
        return law;
    }

    private static long[] evaluate(String text, long[][] columns) {
        Formula formula =
                ProgramChecker.formula(new Source("", text), new TreeMap<>(Map.of("k", Type.NUMBER, "n", Type.NUMBER)));
        return IntStream.range(0, columns[0].length)
                .mapToLong(row -> (Long) Environment.evaluate(
                        formula, List.of(columns[1][row], columns[0][row]), new Meter(Budget.unlimited())))
                .toArray();
    }
}
