package dev.talus.judge.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.Budget;
import dev.talus.judge.Problem;
import dev.talus.judge.builtin.BuiltinProblems;
import dev.talus.judge.run.Execution;
import dev.talus.judge.run.Runner;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.LongPredicate;
import org.junit.jupiter.api.Test;

/** Shrinks wrong answers to 9659, where the first player wins the odd heaps up to 10^12. */
class ShrinkerTest {
    private static final long THRESHOLD = 123_456_789_012L;
    private static final Problem PROBLEM = BuiltinProblems.all(text -> List.of()).stream()
            .filter(problem -> problem.id().equals("9659"))
            .findFirst()
            .orElseThrow();

    private int wrongRuns;
    private int confirmations;

    private static Execution answer(String input, LongPredicate isWrong) {
        long heap = Long.parseLong(input.strip());
        return new Execution(
                Execution.Ending.FINISHED, isWrong.test(heap) ? "?" : heap % 2 == 1 ? "SK" : "CY", "", Duration.ZERO);
    }

    private CheckResult check(LongPredicate isWrongWhenShared) {
        Runner runner = new Runner() {
            @Override
            public Execution run(String input, Duration limit) {
                Execution execution = answer(input, isWrongWhenShared);
                wrongRuns += execution.output().equals("?") ? 1 : 0;
                return execution;
            }

            @Override
            public Execution confirm(String input, Duration limit) {
                confirmations++;
                return answer(input, heap -> heap >= THRESHOLD);
            }

            @Override
            public void close() {}
        };
        return Checker.check(
                PROBLEM,
                runner,
                new Checker.Settings(1, OptionalInt.empty(), Duration.ofSeconds(10)),
                Budget.unlimited());
    }

    @Test
    void onlyAFewStepsAreConfirmed() {
        CheckResult result = check(heap -> heap >= THRESHOLD);
        assertThat(result.failure().orElseThrow().text()).isEqualTo(Long.toString(THRESHOLD));
        assertThat(result.isMinimal()).isTrue();
        assertThat(confirmations).isLessThan(wrongRuns / 2);
    }

    @Test
    void aFailureOfTheSharedProcessAloneIsNeverReported() {
        for (long lower : List.of(1L, 1000L, 1_000_000_000L, THRESHOLD / 2)) {
            assertThat(check(heap -> heap >= THRESHOLD - lower)
                            .failure()
                            .orElseThrow()
                            .text())
                    .isEqualTo(Long.toString(THRESHOLD));
        }
    }
}
