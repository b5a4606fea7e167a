package dev.talus.app.judge;

import static dev.talus.app.judge.Checks.SOLUTIONS;
import static dev.talus.app.judge.Checks.builtIn;
import static dev.talus.app.judge.Checks.check;
import static dev.talus.app.judge.Checks.compileFunction;
import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.Budget;
import dev.talus.OutOfBudgetException;
import dev.talus.Shortage;
import dev.talus.app.cli.Run;
import dev.talus.app.judge.Checks.Scripted;
import dev.talus.judge.Problem;
import dev.talus.judge.check.CheckResult;
import dev.talus.judge.check.Checker;
import dev.talus.judge.check.FailingCase;
import dev.talus.judge.run.CompileFailure;
import dev.talus.judge.run.Execution;
import dev.talus.judge.run.Runner;
import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks right and wrong solutions in every language, as learners write them. */
@Tag("slow")
class SampleSolutionsTest {
    /** Lets the cases of a test run at the same time. They mostly wait for compilers and other processes. */
    @Retention(RetentionPolicy.RUNTIME)
    @org.junit.jupiter.api.parallel.Execution(ExecutionMode.CONCURRENT)
    private @interface SideBySide {}

    private static List<Path> solutions(String kind) throws IOException {
        try (Stream<Path> paths = Files.walk(SOLUTIONS.resolve(kind))) {
            return paths.filter(Files::isRegularFile).sorted().toList();
        }
    }

    static List<Path> right() throws IOException {
        return solutions("right");
    }

    static List<Path> wrong() throws IOException {
        assertThat(solutions("wrong")).hasSizeGreaterThanOrEqualTo(20);
        return solutions("wrong").stream()
                .filter(path -> !needsTenDice(path) && !isDearToConfirm(path))
                .toList();
    }

    static List<Path> wrongAndDearToConfirm() throws IOException {
        return solutions("wrong").stream()
                .filter(path -> !needsTenDice(path) && isDearToConfirm(path))
                .toList();
    }

    /** Dice shrink in dozens of steps, and to confirm a step in Java or JavaScript starts two virtual machines. */
    private static boolean isDearToConfirm(Path solution) {
        return problem(solution).equals("258709")
                && solution.toString().matches(".*\\.(java|js)")
                && !solution.endsWith("numbered-from-zero.js");
    }

    static List<Path> wrongOnTenDice() throws IOException {
        return solutions("wrong").stream()
                .filter(SampleSolutionsTest::needsTenDice)
                .toList();
    }

    /** These fail only on the slowest inputs, where shrinking uses up its whole allowance. */
    private static boolean needsTenDice(Path solution) {
        return solution.endsWith("258709/sum-of-500-ignored.cpp")
                || solution.endsWith("258709/table-one-too-short.java");
    }

    private static String problem(Path solution) {
        return solution.getParent().getFileName().toString();
    }

    @ParameterizedTest
    @MethodSource("right")
    @SideBySide
    void aRightSolutionIsNeverBlamed(Path solution) {
        Run run = check(problem(solution), solution.toString(), "--cases", "40");
        assertThat(run.out())
                .as(run.err())
                .startsWith("AC: no failing input in ")
                .doesNotContain("correct");
        assertThat(run.status()).isZero();
    }

    @ParameterizedTest
    @MethodSource("wrong")
    @SideBySide
    void aPlantedMistakeIsCaughtOnALegalInput(Path solution) {
        Run run = check(problem(solution), solution.toString(), "--json");
        assertThat(run.status()).as(run.out() + run.err()).isEqualTo(1);
        Map<String, Object> report = run.json();
        assertLegalWithAnswer(problem(solution), (String) report.get("input"), report.get("expected"));
    }

    /** Shrinks in the shared process, and confirms only the last input in a process of its own. */
    @ParameterizedTest
    @MethodSource("wrongAndDearToConfirm")
    @SideBySide
    void aPlantedMistakeAboutDiceIsCaughtOnALegalInput(Path solution) throws IOException, CompileFailure {
        Problem problem = builtIn("258709");
        Checker.Settings settings = new Checker.Settings(1, OptionalInt.empty(), Duration.ofSeconds(10));
        try (Runner real = compileFunction(solution)) {
            CheckResult result = Checker.check(problem, new Scripted(real::run), settings, Budget.unlimited());
            assertThat(new CheckReport(result, settings, List.of(), Optional.empty(), Optional.empty()).status())
                    .isEqualTo(1);
            FailingCase failure = result.failure().orElseThrow();
            assertLegalWithAnswer(
                    problem.id(), failure.text(), failure.expected().output());
            Execution alone = real.confirm(failure.text(), settings.caseTime());
            assertThat(alone.ending()).isEqualTo(failure.execution().ending());
            assertThat(alone.output()).isEqualTo(failure.execution().output());
        }
    }

    private static void assertLegalWithAnswer(String id, String input, Object expected) {
        assertThat(Run.piped(input, "judge --json " + id).json())
                .containsEntry("legal", true)
                .containsEntry("output", expected);
    }

    @ParameterizedTest
    @MethodSource("wrongOnTenDice")
    @SideBySide
    void aFailureSurvivesTheTimeLimitStrikingWhileItIsShrunk(Path solution) throws IOException, CompileFailure {
        Problem problem = builtIn("258709");
        Runner real = compileFunction(solution);
        try (Runner interrupted = new Runner() {
            private int runsSinceFailure;

            @Override
            public Execution run(String input, Duration limit) {
                if (runsSinceFailure > 10) {
                    throw new OutOfBudgetException(Shortage.TIME);
                }
                Execution execution = real.run(input, limit);
                if (runsSinceFailure > 0
                        || !execution
                                .output()
                                .equals(problem.answer(input, Budget.unlimited())
                                        .output())) {
                    runsSinceFailure++;
                }
                return execution;
            }

            @Override
            public void close() {
                real.close();
            }
        }) {
            CheckResult result = Checker.check(
                    problem,
                    interrupted,
                    new Checker.Settings(1, OptionalInt.empty(), Duration.ofSeconds(10)),
                    Budget.unlimited());
            assertThat(result.isMinimal()).isFalse();
            assertThat(result.shortage()).isEmpty();
            assertThat(problem.answer(result.failure().orElseThrow().text(), Budget.unlimited())
                            .isLegal())
                    .isTrue();
        }
    }
}
