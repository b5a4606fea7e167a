package dev.talus.app.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.talus.Budget;
import dev.talus.InputException;
import dev.talus.judge.check.CheckResult;
import dev.talus.judge.check.Checker;
import dev.talus.judge.run.Execution;
import dev.talus.judge.run.Runner;
import java.time.Duration;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks solutions that run inside the test, and are right but on the inputs that some rule picks. */
class FileProblemTest {
    static final String GAME = "state n = 0\nturn:\n    choose k in 1..3 if k <= n\n    n -= k\n";
    private static final String LIST = "read m in 1..300; read xs[m] in 0..10**9; ";

    /** The rule takes all the numbers of an input. */
    record Bug(String name, String block, Predicate<long[]> strikes, String smallest) {
        @Override
        public String toString() {
            return name;
        }
    }

    static Stream<Bug> bugs() {
        return Stream.of(
                new Bug("at 0", "read a in -10**9..10**9", in -> in[0] == 0, "0"),
                new Bug("32 bits", "read a in 0..10**18", in -> in[0] != (int) in[0], "2147483648"),
                new Bug("32 bits below 0", "read a in -10**18..9", in -> in[0] != (int) in[0], "-2147483649"),
                new Bug(
                        "a sum in 32 bits",
                        LIST + "require m > 0",
                        in -> Arrays.stream(in).skip(1).sum() > Integer.MAX_VALUE,
                        "3(\\s\\d+){3}"),
                new Bug(
                        "the greatest value",
                        LIST + "require xs == sorted(xs)",
                        in -> in[in.length - 1] == 1_000_000_000,
                        "1\n1000000000"),
                new Bug("the greatest size", LIST + "require xs == sorted(xs)", in -> in[0] == 300, "300(\\s0){300}"),
                new Bug(
                        "all limits at once",
                        "read a in 1..500, b in 1..70",
                        in -> in[0] == 500 && in[1] == 70,
                        "500 70"),
                new Bug(
                        "a limit that another sets",
                        "read a in 1..10**6, b in 1..a",
                        in -> in[1] == 1_000_000,
                        "1000000 1000000"),
                new Bug(
                        "the most cases of a bounded total",
                        "read t in 1..400; seen = 0; for _ in range(t):;     read a in 1..400;     seen += a;     require seen <= 400",
                        in -> in[0] == 400,
                        "400(\n1){400}"),
                new Bug(
                        "one case of many",
                        "read t in 1..99; for _ in range(t):;     read a in 1..10**9, b in 1..10**9;     require a < b",
                        in -> Arrays.stream(in).anyMatch(number -> number > 5000),
                        "1\n1 5001"),
                new Bug(
                        "a permutation",
                        "read m in 1..99; read xs[m] in 1..m; require len(unique(xs)) == m",
                        in -> in[0] >= 20,
                        "20(\\s\\d+){20}"),
                new Bug("a tree", "read m in 1..99; read e in tree(m)", in -> in[0] >= 20, "20(\\s\\d+){38}"),
                new Bug(
                        "a promise that needs solving",
                        "read a in 0..1000; require wins(n=a); print(moves(n=a)[0])",
                        in -> in[0] >= 900,
                        "901"));
    }

    @ParameterizedTest
    @MethodSource("bugs")
    @Tag("slow")
    void aBugIsCaughtAndShrunk(Bug bug) {
        CheckResult result = check(bug.block + "; print(1)", bug.strikes);
        assertThat(result.failure().orElseThrow().text()).matches(bug.smallest);
    }

    @Test
    void aRightSolutionPassesEveryLegalInput() {
        CheckResult result = check("read a in 0..40; require wins(n=a); print(moves(n=a)[0])", in -> in[0] % 4 == 0);
        assertThat(result.failure()).isEmpty();
        assertThat(result.cases()).isEqualTo(30);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    read a in 0..40; print(known(wins(n=a), a % 4 > 0 or a == 32)) | problem.formula-differs
    read a in 1..9, b in 1..9; require a + b > 18; print(1) | problem.no-input
    read a in 4..4; require wins(n=a); print(1) | check.no-input
    """)
    void aMistakeInTheFileIsTheFiles(String block, String key) {
        assertThat(assertThrows(InputException.class, () -> check(block, in -> false))
                        .key())
                .isEqualTo(key);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    0.3333 | 0.33333333 | true
    0.3333 | 3.334e-1 | true
    0.3333 | 0.3335 | false
    0.3333 | nan | false
    0.3333 7 | 0.3333 8 | false
    0.3333 | 0.3333 0 | false
    """)
    void aDecimalMayBeOffByOneInItsLastPlace(String expected, String actual, boolean isAccepted) {
        assertThat(open("read a in 1..9; print(decimal(value(n=a), 4))").accepts(expected, actual))
                .isEqualTo(isAccepted);
    }

    private static FileProblem open(String block) {
        return ProblemFiles.open(
                "test", "test.talus", GAME + "problem:\n    " + block.replace("; ", "\n    "), Budget.unlimited());
    }

    private static CheckResult check(String block, Predicate<long[]> strikes) {
        FileProblem twin = open(block);
        Runner runner = new Runner() {
            @Override
            public Execution run(String input, Duration limit) {
                long[] numbers = Arrays.stream(input.strip().split("\\s+", -1))
                        .mapToLong(Long::parseLong)
                        .toArray();
                String output = strikes.test(numbers)
                        ? "wrong"
                        : twin.answer(input, Budget.unlimited()).output();
                return new Execution(Execution.Ending.FINISHED, output, "", Duration.ZERO);
            }

            @Override
            public void close() {}
        };
        return Checker.check(
                open(block),
                runner,
                new Checker.Settings(1, OptionalInt.empty(), Duration.ofSeconds(10)),
                Budget.unlimited());
    }
}
