package dev.talus.app.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.app.cli.Run;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RollClaimTest {
    private static final String SUM = "param n = 1\noutput sum(pool(n, d6))";

    /** The first to roll a 1 wins. The first player's chance p is 1/n + (1 - 1/n)(1 - p), which is n / (2n - 1). */
    private static final String RACE = "param n = 2\nturn:\n    if d(n) == 1: win";

    private static Run table(String rules, String claim, String... more) {
        return Run.of(
                rules.getBytes(StandardCharsets.UTF_8),
                "",
                Stream.concat(Stream.of("table", "-", "n=1..6", "--claim", claim), Stream.of(more))
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mean == 7*n/2",
                "mean == 4*n - n/2",
                "mean == -7 / -2 * n",
                "mean == 7 * n * 2**-1",
                "mean // 1 == 7*n // 2 and mean % 1 == n % 2 / 2",
                "0 - mean // -1 == (7*n + 1) // 2",
                "3*n < mean <= 21 != 0",
                "n == 1 or mean / (n - 1) > 7/2",
                "not mean >= 22",
                "mean > 10 if n > 2 else mean < 10"
            })
    void aTrueClaimHolds(String claim) {
        Run run = table(SUM, claim, "--json");
        assertThat(run.json()).containsEntry("claim", Map.of("holds", true));
        assertThat(run.status()).isZero();
    }

    @Test
    void aFalseOneFailsAtItsFirstRowHoweverNearItIs() {
        Run run = table(SUM, "mean == 7*n/2 + (n > 2) / 10**40");
        assertThat(run.out()).startsWith("The claim fails at n=3, where mean = 21/2.");
        assertThat(run.status()).isEqualTo(1);
        assertThat(table(SUM, "mean < 7", "--csv").err()).contains("fails at n=2, where mean = 7.");
    }

    @Test
    void aGameIsHeldToItsExactValue() {
        assertThat(table(RACE, "value == n / (2*n - 1)", "--json").json())
                .containsEntry("claim", Map.of("holds", true));
        assertThat(table(RACE, "value > 4/7", "--json").json())
                .containsEntry("claim", Map.of("holds", false, "counterexample", Map.of("n", "4")));
        assertThat(table("param n = 1\nturn:\n    score -d(n)\n    end", "value == -(n + 1) / 2")
                        .status())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            7*n/2 | a condition on "mean"
            mean - 3 | a condition on "mean"
            n > 0 | a condition on "mean"
            value > 1 | these names: mean, n
            mean > 0.5 | Write 0.5 as 1/2
            mean > d6 | only whole numbers
            mean / (n - 2) != 0 | divides by 0
            mean > n ** (1/2) | not whole
            """)
    void anyOtherClaimIsRefused(String claim, String message) {
        Run run = table(SUM, claim);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("--claim", message);
    }

    @Test
    void aMeanThatIsNotOneExactNumberIsRefused() {
        assertThat(List.of(SUM + "\noutput d4", "param n = 1\noutput \"hit\""))
                .allSatisfy(rules -> assertThat(table(rules, "mean > 0").err()).contains("exactly one output"));
        assertThat(table("param n = 1\noutput explode(d6, [6])", "mean < 21/5").err())
                .contains("not exact");
    }
}
