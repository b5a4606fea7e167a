package dev.talus.stones.internal.octal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.talus.Budget;
import dev.talus.OutOfBudgetException;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SplitValuesTest {
    private static final Budget TWO_THREADS = Budget.unlimited().withThreads(2);

    /** The slow twin: every move of every heap. */
    private static int[] slowValues(SplitRules rules, int heaps) {
        int[] values = new int[heaps];
        for (int heap = 1; heap < heaps; heap++) {
            boolean[] options = new boolean[4096];
            for (int take = 0; take <= Math.min(heap, rules.largestTake()); take++) {
                int rest = heap - take;
                options[values[rest]] |= rules.allows(take, rest == 0 ? 0 : 1);
                int last = rules.allows(take, 2) ? (rules.needsUnequalParts() ? rest - 1 : rest) / 2 : 0;
                for (int part = 1; part <= last; part++) {
                    options[values[part] ^ values[rest - part]] = true;
                }
            }
            while (options[values[heap]]) {
                values[heap]++;
            }
        }
        return values;
    }

    private static void assertAgrees(SplitRules rules, int heaps) {
        SplitValues fast = new SplitValues(rules);
        fast.computeThrough(heaps - 1, TWO_THREADS);
        int[] slow = slowValues(rules, heaps);
        assertThat(IntStream.range(0, heaps).map(fast::value).toArray()).isEqualTo(slow);
        fast.cycle()
                .filter(cycle -> cycle.preperiod() > 0)
                .ifPresent(cycle -> assertThat(slow[cycle.preperiod() - 1])
                        .isNotEqualTo(slow[cycle.preperiod() - 1 + cycle.period()]));
    }

    @Test
    void agreesWithTheSlowTwinOnEveryThreeDigitCode() {
        for (int code = 0; code < 1024; code++) {
            assertAgrees(SplitRules.octal(code >> 9 << 2, code >> 6 & 7, code >> 3 & 7, code & 7), 400);
        }
    }

    @Test
    void agreesWithTheSlowTwinOnLongCodes() {
        Random random = new Random(1);
        for (int round = 0; round < 30; round++) {
            assertAgrees(
                    SplitRules.octal(IntStream.concat(
                                    IntStream.of(0),
                                    random.ints(4 + round, 0, 16).map(digit -> digit < 8 ? digit : 0))
                            .toArray()),
                    1000);
        }
    }

    @Test
    @Tag("slow")
    void wrongGuessesAreTakenBack() {
        // Each of these has a rare heap after a long stretch without one, where another thread has guessed ahead.
        assertAgrees(SplitRules.GRUNDY, 50_000);
        assertAgrees(SplitRules.octal(0, 1, 2, 7), 30_000);
        assertAgrees(SplitRules.octal(0, 6), 22_000);
    }

    @Test
    void guessingAheadGivesWhatOneThreadGives() {
        for (int code = 4; code < 512; code += 3) {
            SplitRules rules = SplitRules.octal(0, code >> 6, code >> 3 & 7, code & 7);
            SplitValues alone = new SplitValues(rules);
            alone.computeThrough(600, TWO_THREADS);
            char[] values = new char[700];
            IntStream.range(0, 300).forEach(heap -> values[heap] = (char) alone.value(heap));
            MexPlan plan = new MexPlan(rules, values, 300);
            int confirmed = plan.sparse ? SpeculativeMex.extend(plan, values, 300, 600, TWO_THREADS) : 300;
            assertThat(IntStream.range(0, confirmed).map(heap -> values[heap]).toArray())
                    .isEqualTo(IntStream.range(0, confirmed).map(alone::value).toArray());
        }
    }

    @Test
    void aMissIsFoundWhereverItIs() {
        // Heap 70 is the last rare one of Kayles, so guessing from any heap shortly before it must stop there.
        SplitRules kayles = SplitRules.octal(0, 7, 7);
        int[] slow = slowValues(kayles, 4000);
        char[] values = new char[slow.length];
        IntStream.range(0, 64).forEach(heap -> values[heap] = (char) slow[heap]);
        assertThat(SpeculativeMex.extend(new MexPlan(kayles, values, 64), values, 64, values.length, TWO_THREADS))
                .isEqualTo(70);
        assertThat(IntStream.range(0, 70).map(heap -> values[heap]).toArray()).isEqualTo(Arrays.copyOf(slow, 70));
    }

    /** The figures are from Achim Flammenkamp's tables of octal games. */
    @ParameterizedTest
    @CsvSource({"077,71,12", "0137,52,34", "0156,3479,349", "0127,46578,4", "016,105351,149459", "056,326640,144"})
    @Tag("slow")
    void provesPublishedPeriods(String code, int preperiod, int period) {
        for (int threads = 1; threads <= 3; threads += 2) {
            SplitValues values = new SplitValues(
                    SplitRules.octal(code.chars().map(digit -> digit - '0').toArray()));
            values.computeThrough(Long.MAX_VALUE, Budget.unlimited().withThreads(threads));
            assertThat(values.cycle()).contains(new SplitValues.Cycle(preperiod, period));
            assertThat(values.known()).isGreaterThanOrEqualTo(2 * (preperiod + period) + code.length() - 1);
        }
    }

    @Test
    void keepsWhatItComputedWhenMemoryRunsOut() {
        SplitValues values = new SplitValues(SplitRules.GRUNDY);
        assertThatThrownBy(() -> values.computeThrough(1_000_000, TWO_THREADS.withMemory(5000)))
                .isInstanceOf(OutOfBudgetException.class);
        assertThat(values.known()).isBetween(1000, 2500);
        assertThat(values.cycle()).isEmpty();
    }
}
