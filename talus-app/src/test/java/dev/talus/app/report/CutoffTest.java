package dev.talus.app.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.OutOfBudgetException;
import dev.talus.Shortage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CutoffTest {
    private final Cutoff cutoff = new Cutoff();

    @Test
    void rowsThatAllFitLeaveNoShortage() {
        assertThat(cutoff.rows(List.of(1, 2, 3).iterator(), n -> n * n))
                .toIterable()
                .containsExactly(1, 4, 9);
        assertThat(cutoff.first(2, IntStream.iterate(5, n -> n + 1).iterator()))
                .toIterable()
                .containsExactly(5, 6);
        assertThat(cutoff.shortage()).isEmpty();
    }

    @Test
    void noRowFollowsOneThatTheBudgetStopped() {
        Cutoff.Rows<Integer> rows = cutoff.rows(List.of(1, 2, 3, 4).iterator(), CutoffTest::failingAtThree);
        assertThat(rows).toIterable().containsExactly(1, 2);
        assertThat(rows).isExhausted();
        assertThat(rows.given()).isEqualTo(2);
        assertThat(cutoff.shortage()).contains(Shortage.MEMORY);
    }

    @Test
    void laterWorkDoesNotHideAnEarlierCut() {
        List<Integer> done = new ArrayList<>();
        cutoff.run(() -> List.of(2, 3, 4).forEach(n -> done.add(failingAtThree(n))));
        cutoff.run(() -> done.add(5));
        assertThat(done).containsExactly(2, 5);
        assertThat(cutoff.shortage()).contains(Shortage.MEMORY);
    }

    private static int failingAtThree(int n) {
        if (n == 3) {
            throw new OutOfBudgetException(Shortage.MEMORY);
        }
        return n;
    }
}
