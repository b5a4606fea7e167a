package dev.talus.stones;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.talus.Budget;
import dev.talus.OutOfBudgetException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class StoneSolverTest {
    private static final BigInteger HUGE = BigInteger.TEN.pow(1000);

    @Test
    void agreesWithThePlainTableOnEverySetWithinTen() {
        for (long set = 2; set < 1 << 11; set += 2) {
            Rules rules = Rules.take(BitSet.valueOf(new long[] {set}).stream().toArray());
            assertThat(compare(rules, 600)).isTrue();
            assertThat(compare(rules.misere(), 600)).isTrue();
        }
    }

    @Test
    @Tag("slow")
    void agreesWithThePlainTableOnSeededSpansAroundWordEdges() {
        Random random = new Random(2);
        int[] widths = {0, 0, 0, 0, 1, 5, 20, 62, 63, 64, 130};
        int periodic = 0;
        for (int i = 0; i < 300; i++) {
            List<Span> spans = new ArrayList<>();
            for (int count = 1 + random.nextInt(4); count > 0; count--) {
                int first = random.nextInt(4) == 0
                        ? 63 + 64 * random.nextInt(2) + random.nextInt(3)
                        : 1 + random.nextInt(random.nextBoolean() ? 30 : 300);
                spans.add(Span.of(first, first + widths[random.nextInt(widths.length)]));
            }
            Rules rules = Rules.take(spans);
            periodic += compare(i % 2 == 0 ? rules : rules.misere(), 12_000) ? 1 : 0;
        }
        assertThat(periodic).isGreaterThan(200);
    }

    @Test
    void agreesWithThePlainTableOnValuesInTheThousands() {
        assertThat(compare(Rules.take(List.of(Span.of(1, 4200), Span.of(4202, 4202))), 22_000))
                .isTrue();
    }

    /** Returns whether the table was long enough to check the periods too. */
    private static boolean compare(Rules rules, int size) {
        PlainTable plain = new PlainTable(rules, size);
        StoneSolver solver = StoneSolver.of(rules);
        Iterator<Player> outcomes = solver.outcomes(BigInteger.ZERO);
        assertThat(Arrays.equals(
                        plain.outcomes,
                        IntStream.range(0, size)
                                .map(i -> outcomes.next() == Player.FIRST ? 1 : 0)
                                .toArray()))
                .as("%s", rules)
                .isTrue();
        if (!rules.isMisere()) {
            Iterator<BigInteger> values = solver.values(BigInteger.ZERO);
            assertThat(Arrays.equals(
                            plain.values,
                            IntStream.range(0, size)
                                    .map(i -> values.next().intValueExact())
                                    .toArray()))
                    .as("%s", rules)
                    .isTrue();
        }
        for (int heap : new int[] {0, 1, 7, 63, 64, 129, size / 2, size - 1}) {
            compareVerdict(StoneSolver.of(rules), BigInteger.valueOf(heap), plain, heap);
        }
        Optional<Period> period = plain.period(rules.isMisere() ? Series.OUTCOMES : Series.VALUES);
        if (period.isEmpty()) {
            return false;
        }
        compareVerdict(solver, HUGE.multiply(period.get().length()).add(BigInteger.valueOf(size - 1)), plain, size - 1);
        for (Series series : rules.isMisere() ? List.of(Series.OUTCOMES) : List.of(Series.values())) {
            assertThat(solver.period(series))
                    .as("%s", rules)
                    .isEqualTo(plain.period(series).orElseThrow());
        }
        solver.losingRule()
                .ifPresent(rule -> assertThat(IntStream.range(0, size)
                                .allMatch(heap -> loses(rule, heap) == (plain.outcomes[heap] == 0)))
                        .as("%s", rules)
                        .isTrue());
        return true;
    }

    private static boolean loses(LosingRule rule, int heap) {
        boolean early = heap < rule.period().preperiod().intValueExact();
        int number = early ? heap : heap % rule.period().length().intValueExact();
        return (early ? rule.early() : rule.residues())
                .stream()
                        .anyMatch(span -> span.first().intValue() <= number
                                && number <= span.last().intValue());
    }

    private static void compareVerdict(StoneSolver solver, BigInteger heap, PlainTable plain, int like) {
        Verdict verdict = solver.solve(Position.of(List.of(heap)), 3);
        List<Integer> winning = plain.winningTakes(like);
        String name = solver.rules() + " " + like;
        assertThat(verdict.winner()).as(name).isEqualTo(plain.outcomes[like] == 1 ? Player.FIRST : Player.SECOND);
        assertThat(verdict.moves().stream()
                        .map(move -> move.take().intValueExact())
                        .toList())
                .as(name)
                .isEqualTo(winning.stream().limit(3).toList());
        assertThat(verdict.hasMoreMoves()).as(name).isEqualTo(winning.size() > 3);
        assertThat(verdict.grundy())
                .as(name)
                .isEqualTo(
                        solver.rules().isMisere()
                                ? Optional.empty()
                                : Optional.of(BigInteger.valueOf(plain.values[like])));
    }

    @Test
    void findsThePeriodsOfAlthoeferAndBueltermann() {
        for (int s = 1; s <= 26; s++) {
            Period period =
                    StoneSolver.of(Rules.take(s, 4 * s, 12 * s + 1, 16 * s + 1)).period(Series.OUTCOMES);
            assertThat(period.length()).isEqualTo(56 * s * s * s + 52 * s * s + 9 * s + 1);
        }
    }

    @Test
    void provesThePeriodWithTheLargestTake() {
        Rules rules = Rules.take(3, Rules.MAX_TAKE);
        PlainTable plain = new PlainTable(rules, 2_100_000);
        StoneSolver solver = StoneSolver.of(rules);
        Period period = solver.period(Series.VALUES);
        int length = period.length().intValueExact();
        assertThat(period.preperiod()).isZero();
        assertThat(Arrays.equals(plain.values, 0, Rules.MAX_TAKE, plain.values, length, length + Rules.MAX_TAKE))
                .isTrue();
        compareVerdict(solver, HUGE.multiply(period.length()).add(BigInteger.valueOf(2_000_001)), plain, 2_000_001);
    }

    @Test
    void aSmallHeapDoesNotWaitForThePeriodAndAHugeOneIsStopped() {
        Rules rules = Rules.take(2600, 10_400, 31_201, 41_601);
        StoneSolver solver = StoneSolver.of(rules, Budget.unlimited().withCancellation(() -> true));
        compareVerdict(solver, BigInteger.valueOf(5000), new PlainTable(rules, 5001), 5000);
        assertThatThrownBy(() -> solver.solve(HUGE)).isInstanceOf(OutOfBudgetException.class);
    }

    @Test
    void leavesOutAValueThatDoesNotFit() {
        Rules rules = Rules.take(3, Rules.MAX_TAKE);
        Verdict verdict =
                StoneSolver.of(rules, Budget.unlimited().withMemory(1 << 20)).solve(4);
        assertThat(verdict.winner()).isEqualTo(Player.FIRST);
        assertThat(verdict.grundy()).isEmpty();
    }

    @Test
    void explainsEachRowTruly() {
        Rules rules = Rules.take(2, 4, 7).misere();
        PlainTable plain = new PlainTable(rules, 100);
        Explanation explanation = StoneSolver.of(rules).explain(Series.OUTCOMES);
        assertThat(explanation.rows()).hasSize(16).allSatisfy(row -> {
            int heap = row.heap().intValueExact();
            assertThat(row.winner() == Player.FIRST).isEqualTo(plain.outcomes[heap] == 1);
            assertThat(row.moves().isEmpty()).isEqualTo(heap < 2);
            row.moves()
                    .forEach(
                            move -> assertThat(plain.outcomes[heap - move.take().intValue()])
                                    .isNotEqualTo(plain.outcomes[heap]));
        });
        Explanation.Window window = explanation.window().orElseThrow();
        assertThat(window.first()).hasSize(7).isEqualTo(window.second());
    }

    @Test
    void mergesTakesAndRefusesBadOnes() {
        assertThat(Rules.take(3, 1, 2, 2)).isEqualTo(Rules.takeRange(1, 3));
        assertThatThrownBy(() -> Rules.take()).hasMessageContaining("stones.take.none");
        assertThatThrownBy(() -> Rules.take(0, 1)).hasMessageContaining("stones.take.small");
        assertThatThrownBy(() -> Rules.take(1, Rules.MAX_TAKE + 1)).hasMessageContaining("stones.take.large");
        assertThatThrownBy(() -> Position.of(-1)).hasMessageContaining("stones.heap.negative");
    }
}
