package dev.talus.stones.internal.misere;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.talus.Budget;
import dev.talus.OutOfBudgetException;
import dev.talus.Shortage;
import dev.talus.stones.internal.octal.SplitRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class MisereSearchTest {
    private static final Budget FREE = Budget.unlimited();
    private static final SplitRules KAYLES = SplitRules.octal(0, 7, 7);

    @Test
    void agreesWithThePlainSearchWithAndWithoutQuotients() {
        List<int[]> positions = new ArrayList<>();
        partitions(new int[0], 14, 14, positions);
        IntStream.rangeClosed(15, 22).forEach(heap -> positions.add(new int[] {0, heap}));
        Collections.shuffle(positions, new Random(1));
        for (int code = 0; code <= 0200; code++) {
            SplitRules rules =
                    code == 0200 ? SplitRules.GRUNDY : SplitRules.octal(code / 64 * 4, code / 8 % 8, code % 8);
            PlainMisereSearch plain = new PlainMisereSearch(rules);
            MisereSearch alone = new MisereSearch(rules, Long.MAX_VALUE, 0);
            MisereSearch eager = new MisereSearch(rules, 0, 5000);
            for (int[] heaps : positions) {
                boolean wins = plain.wins(heaps);
                if (alone.wins(heaps, FREE) != wins || eager.wins(heaps, FREE) != wins) {
                    throw new AssertionError(Integer.toOctalString(code) + " " + Arrays.toString(heaps));
                }
            }
        }
    }

    @Test
    void theQuotientOfKaylesAgreesWithTheSearchAndReachesFarPastIt() {
        MisereSearch alone = new MisereSearch(KAYLES, Long.MAX_VALUE, 0);
        MisereSearch search = new MisereSearch(KAYLES);
        assertThat(search.wins(new int[] {500}, FREE)).isTrue();
        long searched = search.positions();
        List<int[]> positions = new ArrayList<>();
        partitions(new int[0], 30, 30, positions);
        IntStream.range(0, 40 * 25).forEach(i -> positions.add(new int[] {i % 40, i / 40}));
        for (int[] heaps : positions) {
            assertThat(search.wins(heaps, FREE)).isEqualTo(alone.wins(heaps, FREE));
        }
        assertThat(search.positions()).isEqualTo(searched);
    }

    @Test
    void keysLongerThanAWordStayApart() {
        MisereForms forms = new MisereForms(KAYLES);
        forms.computeThrough(200, FREE, 0);
        TranspositionTable table = new TranspositionTable();
        int[] common = {20, 50, 80, 110, 140, 170};
        for (int round = 0; round < 2; round++) {
            for (int heap = 5; heap <= 200; heap++) {
                MiserePosition position = MiserePosition.of(MisereQuotient.joined(common, heap), forms);
                assertThat(table.outcome(position)).isEqualTo(round == 0 ? TranspositionTable.UNKNOWN : heap % 2);
                if (round == 0) {
                    table.put(position, heap % 2, FREE, 0);
                }
            }
        }
    }

    @Test
    @Tag("slow")
    void aHeapOfAMillionNeedsNoDeepStack() {
        boolean[] wins = new boolean[1_000_001];
        for (int heap = 0; heap < wins.length; heap++) {
            // In 0.123 a lone stone may go, two if some remain, and three always.
            wins[heap] = heap == 0 || heap == 2 || (heap >= 3 && !(wins[heap - 2] && wins[heap - 3]));
        }
        MisereSearch search = new MisereSearch(SplitRules.octal(0, 1, 2, 3));
        for (int heap = 999_990; heap < wins.length; heap++) {
            assertThat(search.wins(new int[] {heap}, FREE)).isEqualTo(wins[heap]);
        }
    }

    @Test
    void manySmallHeapsAreDecided() {
        int[] heaps = new int[100_000];
        Arrays.fill(heaps, 5);
        assertThat(new MisereSearch(KAYLES).wins(heaps, FREE))
                .isEqualTo(new PlainMisereSearch(KAYLES).wins(new int[] {5, 5, 5, 5}));
    }

    @Test
    void stopsWithinItsMemoryAndCanGoOn() {
        MisereSearch search = new MisereSearch(KAYLES);
        for (int heap : new int[] {100, 1_000_000, Integer.MAX_VALUE}) {
            assertThatThrownBy(() -> search.wins(new int[] {heap}, FREE.withMemory(150_000)))
                    .isInstanceOfSatisfying(
                            OutOfBudgetException.class,
                            e -> assertThat(e.shortage()).isEqualTo(Shortage.MEMORY));
        }
        assertThat(search.wins(new int[] {9, 12}, FREE))
                .isEqualTo(new PlainMisereSearch(KAYLES).wins(new int[] {9, 12}));
    }

    private static void partitions(int[] heaps, int left, int largest, List<int[]> all) {
        all.add(heaps);
        for (int heap = 1; heap <= Math.min(left, largest); heap++) {
            partitions(MisereQuotient.joined(heaps, heap), left - heap, heap, all);
        }
    }
}
