package dev.talus.app.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.Budget;
import dev.talus.app.cli.Run;
import dev.talus.app.rules.ProblemFiles;
import dev.talus.judge.Problem;
import dev.talus.judge.check.CheckResult;
import dev.talus.judge.check.Checker;
import dev.talus.judge.check.FailingCase;
import dev.talus.judge.run.Runner;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds each problem of the gallery to its statement's sample, and to a solution that shares nothing with its file. */
class ProblemGalleryTest {
    /** Fewer than any problem has tiny inputs, so that no check goes on to the large ones, which take seconds. */
    private static final int CASES = 100;

    /** A check ends at its first failure, so it can be given many. */
    private static final int CASES_TO_FIND_A_MISTAKE = 2000;

    private static final Map<String, PlainSolution> SOLUTIONS = Stream.of(
                    HeapSolutions.ALL, RowSolutions.ALL, BoardSolutions.ALL)
            .flatMap(solutions -> solutions.entrySet().stream())
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));

    static Set<String> ids() {
        return ProblemFiles.links().keySet();
    }

    @ParameterizedTest
    @CsvFileSource(resources = "samples.txt", delimiter = '|', quoteCharacter = '\'')
    void answersTheSampleOfItsStatement(String id, String input, String output) {
        assertThat(Run.piped(input.replace('/', '\n'), "judge " + id))
                .isEqualTo(new Run(0, output.replace('/', '\n') + "\n", ""));
    }

    @ParameterizedTest
    @MethodSource("ids")
    void passesARightSolution(String id) {
        CheckResult result = check(id, true, CASES);
        assertThat(result.failure().map(FailingCase::text)).isEmpty();
        assertThat(result.cases()).isEqualTo(CASES);
    }

    @ParameterizedTest
    @MethodSource("ids")
    @Tag("slow")
    void catchesAWrongSolutionOnAnInputThatTheRightOnePasses(String id) {
        FailingCase failure =
                check(id, false, CASES_TO_FIND_A_MISTAKE).failure().orElseThrow();
        assertThat(failure.verdict()).isEqualTo("WA");
        assertThat(failure.expected().isLegal()).isTrue();
        assertAgrees(id, failure.text());
    }

    @Test
    void knowsEveryLostHeapOfGrundysGame() {
        assertAgrees(
                "cses-2207",
                IntStream.rangeClosed(1, HeapSolutions.GRUNDY_HORIZON)
                        .mapToObj(Integer::toString)
                        .collect(Collectors.joining("\n", HeapSolutions.GRUNDY_HORIZON + "\n", "")));
    }

    @ParameterizedTest
    @MethodSource("ids")
    void isDescribedInBothLanguages(String id) {
        for (String language : List.of("en", "ko")) {
            Run run = Run.of(new byte[0], "0", List.of("judge", id, "--lang", language));
            assertThat(run.status()).as(run.err()).isZero();
            assertThat(run.out()).contains(ProblemFiles.links().get(id)).doesNotContain("judge." + id);
        }
    }

    private static void assertAgrees(String id, String input) {
        Problem problem = open(id);
        String expected = problem.answer(input, Budget.unlimited()).output();
        String actual =
                SOLUTIONS.get(id).answer(new PlainSolution.Words(input), true).toString();
        assertThat(problem.accepts(expected, actual))
                .as("%s gives %s, and the solution %s", input, expected, actual)
                .isTrue();
    }

    private static Problem open(String id) {
        return ProblemFiles.open(id, id, ProblemFiles.text(id).orElseThrow(), Budget.unlimited());
    }

    private static CheckResult check(String id, boolean isRight, int cases) {
        try (Runner runner = SOLUTIONS.get(id).runner(isRight)) {
            Checker.Settings settings = new Checker.Settings(1, OptionalInt.of(cases), Duration.ofSeconds(10));
            return Checker.check(open(id), runner, settings, Budget.unlimited());
        }
    }
}
