package dev.talus.app.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.Budget;
import dev.talus.app.cli.Run;
import dev.talus.app.judge.Checks.Scripted;
import dev.talus.app.text.Messages;
import dev.talus.judge.ExpectedAnswer;
import dev.talus.judge.InputGenerator;
import dev.talus.judge.Problem;
import dev.talus.judge.check.CheckResult;
import dev.talus.judge.check.Checker;
import dev.talus.judge.run.Execution;
import dev.talus.judge.run.Runner;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds each numbered problem to inputs that are legal, and to a description. */
class BuiltInProblemsTest {
    static List<Problem> problems() {
        return JudgeCommand.problems();
    }

    @ParameterizedTest
    @MethodSource("problems")
    void theSmallestInputIsTheFirstLegalTinyOne(Problem problem) {
        InputGenerator generator = problem.generator();
        assertThat(generator
                        .tiny()
                        .filter(input -> problem.answer(generator.text(input), Budget.unlimited())
                                .isLegal())
                        .findFirst())
                .contains(generator.smallest());
    }

    /** Talus itself stands in for a right solution, so that every stage is run. */
    @ParameterizedTest
    @MethodSource("problems")
    void everyInputIsLegalAndBothAnswersOccur(Problem problem) {
        Set<String> answers = new HashSet<>();
        Runner talus = new Scripted((input, limit) -> {
            ExpectedAnswer answer = problem.answer(input, Budget.unlimited());
            assertThat(answer.isLegal()).as(input).isTrue();
            answers.add(answer.output());
            return new Execution(Execution.Ending.FINISHED, answer.output(), "", Duration.ZERO);
        });
        CheckResult result = Checker.check(
                problem,
                talus,
                new Checker.Settings(1, OptionalInt.of(1300), Duration.ofSeconds(1)),
                Budget.unlimited());
        assertThat(result.failure()).isEmpty();
        assertThat(result.cases()).isIn(31, 1000, 1300);
        assertThat(answers).hasSizeGreaterThan(1);
    }

    @ParameterizedTest
    @MethodSource("problems")
    void atATerminalAProblemIsDescribedWithAnExample(Problem problem) {
        for (String language : Messages.LANGUAGES) {
            Run run = Run.of(new byte[0], "0", List.of("judge", problem.id(), "--explain", "--lang", language));
            assertThat(run.status()).as(run.err()).isZero();
            assertThat(run.out()).contains("talus check " + problem.id()).doesNotContain("acmicpc");
            assertThat(run.out().contains("https://")).isEqualTo(problem.id().equals("258709"));
        }
    }
}
