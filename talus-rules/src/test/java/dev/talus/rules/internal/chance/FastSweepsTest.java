package dev.talus.rules.internal.chance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.talus.Budget;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.game.Games;
import dev.talus.rules.internal.markov.Components;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.search.Memory;
import dev.talus.rules.internal.search.PositionTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The {@link Sweeper} is the slow twin of {@link Lanes} and of a {@link WindowedCopy}. */
class FastSweepsTest {
    private final Meter meter = new Meter(Budget.unlimited());

    /** The turns have one or two shared stretches, with ends and scores inside them, and first stretches that differ. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "r = d6; choose keep in [0, 1]; if keep == 0: r = d7; choose k in 1..2 + a % 3; n -= k + r; a = (7 * a + r) % 41",
                "r = d5; choose k in 0..2; if k == r: win; if k + d3 == 5: lose; n -= 1 + k; a = (a + r * n) % 53",
                "r = d4; choose k in 0..1; if r + k == 5:;     score 3 * d3 - 5;     end; score r; n -= 1 + k; a = (3 * a + r) % 47",
                "r = d(3 + (a > 30)); choose k in 0..1; r += k * d2; n -= r; a = (5 * a + r) % 59"
            })
    void lanesGiveTheVeryNumbersOfASweeper(String turn) {
        Formulas formulas = explore(
                "state n = 12; state a = 0", "if n <= 0: " + (turn.contains("score") ? "end; " : "lose; ") + turn, 0);
        assertThat(formulas.blocks.hasEarlier()).isTrue();
        Components components = Components.of(formulas, PositionTable.FIRST_ID, meter);
        int[] positions =
                IntStream.range(PositionTable.FIRST_ID, formulas.size()).toArray();
        double[] slow = randomSlots(formulas);
        double[] fast = slow.clone();
        Sweeper sweeper = new Sweeper(formulas, slow, meter);
        AcyclicUpdates updates = new AcyclicUpdates(formulas, fast, new Sweeper(formulas, fast, meter), meter);
        int widest = 0;
        for (int level = 0; level < 12; level++) {
            int wanted = level;
            int[] together = Arrays.stream(positions)
                    .filter(position -> components.level(components.componentOf(position)) == wanted)
                    .toArray();
            for (int position : together) {
                sweeper.update(position, 1e-5 * position);
                updates.add(position, 1e-5 * position);
            }
            updates.finish();
            widest = level > 0 ? Math.max(widest, together.length) : 0;
        }
        assertThat(widest).isGreaterThan(20);
        assertThat(fast).isEqualTo(slow);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aWindowedCopyComesToRestWhereASweeperDoes(int threads) {
        Formulas formulas = explore(
                "state n = 1; state done = 0",
                "if done: end; r = d4; choose k in 0..(n + r) % 3; score (n + k) % 5 - 2; done = r == 4; "
                        + "n = (3 * n + r + 7 * k) % 1511; if k == 2 and d3 == 1: again",
                Integer.MAX_VALUE);
        Components components = Components.of(formulas, PositionTable.FIRST_ID, meter);
        int[] component = IntStream.range(0, components.count())
                .mapToObj(components::nodes)
                .max(Comparator.comparingInt(nodes -> nodes.length))
                .orElseThrow();
        double[] slow = randomSlots(formulas);
        double[] fast = slow.clone();
        WindowedCopy copy = WindowedCopy.of(formulas, fast, component, new int[formulas.size()], threads, meter)
                .orElseThrow();
        Sweeper sweeper = new Sweeper(formulas, slow, meter);
        for (int sweep = 0; sweep < 130; sweep++) {
            sweeper.sweep(component, 0, component.length, 0.125);
            copy.sweep(0.125);
        }
        copy.copyBack();
        assertThat(component).hasSize(1511);
        assertThat(fast).containsExactly(slow, within(1e-12));
    }

    /** Among them are ends, scores, a result that is the position's own negative, and a branch that two options share. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "choose hold in [0, 1]; if hold and n > 5: draw; r = d6; if r == 1: lose; if n + r > 20: win; n += r; if r < 4: again",
                "r = d3; choose k in 0..n % 4; score (k - 1) * 3**39 + n * r; if r == k: end; n = (n + r * k) % 9",
                "if n == 3: next; n = d3",
                "for i in 1..3:;     choose k in 0..1;     n = (n + k + d2) % 4; if n == 0: win"
            })
    void aCompiledBlockGivesTheVeryNumbersOfASweeper(String turn) {
        Formulas formulas = explore("state n = 1", turn, Integer.MAX_VALUE);
        int[] all = IntStream.range(PositionTable.FIRST_ID, formulas.size()).toArray();
        double[] slow = randomSlots(formulas);
        double[] fast = slow.clone();
        double size = new Sweeper(formulas, slow, meter).sweep(all, 0, all.length, 0.125);
        formulas.compileBlocks(1);
        assertThat(Arrays.stream(all).mapToObj(formulas::block)).allMatch(block -> block.compiled != null);
        new Sweeper(formulas, fast, meter).sweep(all, 0, all.length, 0.125);
        assertThat(fast).isEqualTo(slow);
        assertThat(size)
                .isEqualTo(Arrays.stream(slow, Formulas.END_SLOTS, slow.length)
                        .map(Math::abs)
                        .max()
                        .orElseThrow());
    }

    @Test
    void positionsShareABlockExactlyIfTheirTurnsBranchAlikeWhateverTheyScore() {
        Formulas formulas = explore(
                "players 1; state n = 0",
                "if n >= 5000: end; choose k in 0..n % 100; score n + 1; n += d2",
                Integer.MAX_VALUE);
        assertThat(formulas.blocks.count()).isEqualTo(100 + 1);
    }

    @Test
    void theFeedbackPositionsAloneDecideWhereASweepEnds() {
        Formulas formulas = explore(
                "state n = 1; state stage = 3",
                "if stage == 0: end; r = d3; choose k in 0..n % 2; score k; stage -= r == 3; n = (n + r * k + (n != 7)) % 60",
                Integer.MAX_VALUE);
        Components components = Components.of(formulas, PositionTable.FIRST_ID, meter);
        int withOthers = 0;
        for (int index = 0; index < components.count(); index++) {
            int[] component = components.nodes(index);
            double[] slots =
                    new Random(index).doubles(2L * formulas.size(), -9, 9).toArray();
            double[] scrambled = slots.clone();
            Reads reads = new Reads(formulas, slots);
            double greatest = reads.greatestSlot(component);
            List<Double> sizes = new ArrayList<>(List.of(1.0));
            for (int position : component) {
                assertThat(Arrays.copyOfRange(slots, 2 * position, 2 * position + 2))
                        .containsOnly(0);
                formulas.successors(
                        position,
                        next -> sizes.add(Math.max(Math.abs(slots[2 * next]), Math.abs(slots[2 * next + 1]))));
            }
            assertThat(greatest).isEqualTo(Collections.max(sizes));
            int[] feedback = reads.feedback();
            for (int position : feedback) {
                Arrays.fill(scrambled, 2 * position, 2 * position + 2, 0);
            }
            new Sweeper(formulas, slots, meter).sweep(component, 0, component.length, 0);
            new Sweeper(formulas, scrambled, meter).sweep(component, 0, component.length, 0);
            assertThat(scrambled).isEqualTo(slots);
            withOthers += feedback.length > 0 && feedback.length < component.length ? 1 : 0;
        }
        assertThat(withOthers).isPositive();
    }

    @Test
    void formulasThatAreAllUnlikeGetNoCopy() {
        Formulas formulas = explore(
                "players 1; state n = 1",
                "score 1; r = roll(0..9, [n + k for k in 0..9]); if r == 0: end; n = (n + r) % 1200 + 1",
                Integer.MAX_VALUE);
        int[] all = IntStream.range(PositionTable.FIRST_ID, formulas.size()).toArray();
        assertThat(WindowedCopy.of(formulas, randomSlots(formulas), all, new int[formulas.size()], 1, meter))
                .isEmpty();
    }

    private Formulas explore(String top, String turn, int longestUnshared) {
        Game game = Games.of(Games.text(top, turn));
        Explorer explorer =
                new Explorer(new ChanceRules(game.runner(meter), 9, meter), new Memory(meter), longestUnshared);
        explorer.id(game.start().get(0));
        explorer.explore();
        return explorer.formulas;
    }

    /** The two slots of a position are unrelated, so that one taken for the other shows. */
    private static double[] randomSlots(Formulas formulas) {
        return new Random(1).doubles(2L * formulas.size(), -1, 1).toArray();
    }
}
