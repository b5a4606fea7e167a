package dev.talus.rules.internal.chance;

import static dev.talus.rules.internal.chance.ChanceGames.assertEncloses;
import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.Budget;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.game.Games;
import dev.talus.rules.internal.markov.Components;
import dev.talus.rules.internal.markov.Ratio;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.search.Memory;
import dev.talus.rules.internal.search.PositionTable;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Games that are large enough for threads, {@link Lanes} and a {@link WindowedCopy}. The property {@code schedule.games} sets how many are random. */
class ScheduleTest {
    private static final String[] POINTS = {"1", "-7", "10**6", "-(10**17)"};

    @Test
    void theBoundsOfRandomGamesPassTheProofInFractions() {
        for (int seed = 0; seed < Integer.getInteger("schedule.games", 4); seed++) {
            Random random = new Random(seed);
            boolean isCyclic = seed % 2 == 0;
            String text = isCyclic ? cyclicGame(random) : sharingGame(random);
            Meter meter = new Meter(Budget.unlimited().withThreads(1 + seed % 3));
            Formulas formulas = explore(text, isCyclic ? Integer.MAX_VALUE : 0, meter);
            formulas.compileBlocks(seed % 4 == 0 ? 1 : Integer.MAX_VALUE);
            double[] slots = slots(formulas);
            assertThat(formulas.blocks.hasEarlier()).as(text).isEqualTo(!isCyclic);
            assertThat(enclose(formulas, slots, meter)).as(text).isTrue();
            assertProven(formulas, slots, text);
        }
    }

    /**
     * Two rings that settle at very different rates, and of which either may come first in a sweep. They are one component, but hardly
     * read each other, so the quick one is at rest while the slow one still moves. A far slower one would be solved in fractions,
     * and then the bounds are values rounded up, which need not pass this check.
     */
    @ParameterizedTest
    @ValueSource(strings = {"", "; again"})
    void theProofWaitsForEveryFeedbackPosition(String ending) {
        for (int slow = 0; slow < 2; slow++) {
            for (int length = 1; length <= 4; length++) {
                for (String points : POINTS) {
                    String text = Games.text(
                            "state ring = 0; state n = 0",
                            "score " + points + " * (n + 1); r = roll(0..2, [1, 9 if ring == " + slow
                                    + " else 0, 1] if n == 0 else [0, 1, 0]); choose k in 0..n % 2; score k; "
                                    + "if r == 0 and d2 == 1: end; "
                                    + "if r == 2 and roll([1, 0], [1, 10**18]): ring = 1 - ring; n = (n + 1) % "
                                    + length + ending);
                    Meter meter = new Meter(Budget.unlimited());
                    Formulas formulas = explore(text, Integer.MAX_VALUE, meter);
                    double[] slots = slots(formulas);
                    assertThat(enclose(formulas, slots, meter)).as(text).isTrue();
                    assertProven(formulas, slots, text);
                }
            }
        }
    }

    /** Checks F(x) ≤ x, of which {@link Enclosure} speaks, in fractions. */
    private static void assertProven(Formulas formulas, double[] slots, String text) {
        Meter meter = new Meter(Budget.unlimited());
        Ratio[] bounds = Arrays.stream(slots).mapToObj(ScheduleTest::exactly).toArray(Ratio[]::new);
        for (int slot = Formulas.END_SLOTS; slot < slots.length; slot++) {
            Ratio next = formulas.fold(slot / 2, new SlotValue(read -> bounds[read], slot % 2, meter));
            assertThat(next).as(text).isLessThanOrEqualTo(bounds[slot]);
        }
    }

    private static Ratio exactly(double number) {
        return Ratio.of(new BigDecimal(number));
    }

    private static String cyclicGame(Random random) {
        boolean scores = random.nextBoolean();
        return Games.text(
                "state n = 1; state stage = 1",
                "if stage < 0: " + (scores ? "end" : "lose") + "; r = " + roll(random)
                        + "; choose k in 0..(n + r) % 2; "
                        + (scores
                                ? "score ((n + k) % 5 - 2) * " + POINTS[random.nextInt(POINTS.length)]
                                : "if r == 0 and (n + k) % 3 == 0: draw; if r == 0 and (n + k) % 7 == 1: win")
                        + "; stage -= r == 0; n = (3 * n + r + 7 * k) % " + (1201 + random.nextInt(100))
                        + "; if (n + k) % 4 == 0: again");
    }

    private static String sharingGame(Random random) {
        boolean scores = random.nextBoolean();
        String points = POINTS[random.nextInt(POINTS.length)];
        return Games.text(
                "state left = 3; state a = 0; state n = 0",
                "if left == 0: " + (scores ? "end" : "lose") + "; r = " + roll(random)
                        + "; choose k in 0..1; if r + k == 1 and d3 == 1:;     "
                        + (scores ? "score " + points + ";     end" : "draw")
                        + "; if a == 2 or a + k == 4 and d2 == 1:;     "
                        + (scores ? "score -r * " + points + ";     end" : "win")
                        + "; choose j in 0..1; n = (37 * n + 8 * d4 + 2 * r + j) % " + (300 + random.nextInt(300))
                        + "; a = (n + k) % 5; left -= 1; if n % 3 == 0: again");
    }

    private static String roll(Random random) {
        return "roll(0..2, [" + (1 + random.nextInt(3)) + " * 10**17, 2 * 10**17, "
                + (random.nextBoolean() ? "1" : "10**17") + "])";
    }

    /** Forty components of one level, of which the one that is named, if any, has a trap of two positions. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 23, 40})
    void aTrapIsFoundWhicheverThreadHasIt(int trapped) {
        Meter meter = new Meter(Budget.unlimited().withThreads(3));
        Formulas formulas = explore(
                Games.text(
                        "state part = 0; state n = 0",
                        "if part == 0:;     part = d40;     next; choose stay in [0, 1]; if stay and part == " + trapped
                                + " and n in [6, 7]:;     n = 13 - n;     next; if d3 == 1: win; n = (n + 1) % 30"),
                Integer.MAX_VALUE,
                meter);
        assertThat(enclose(formulas, slots(formulas), meter)).isEqualTo(trapped == 0);
    }

    /** The last positions have rows with no slots, and one of those ends a page of {@link Formulas}. */
    @Test
    void aSharedStretchMayAlwaysEndTheGame() {
        Game game = Games.of(
                Games.text(
                        "state last = 0; state n = 0",
                        "r = d2; if last == 1:;     if r == 2: win;     lose; choose k in 0..1; n += 2 * d(300) + k; last = 1"));
        assertEncloses(ChanceGames.solver(game).worth(game.start().get(0)), Ratio.ZERO);
    }

    @Test
    void aComponentIsSweptInPlaceIfItsCopyDoesNotFit() {
        Game game = Games.of(
                Games.text(
                        "players 1; state n = 1; state done = 0",
                        "if done:;     score 5;     end; r = d(100); done = r > 2; n = (n + r) % 300 if done else (2 * n + r) % 1511"));
        ChanceSolver solver = ChanceGames.solver(game, Budget.unlimited().withMemory(2 << 20), Integer.MAX_VALUE);
        assertEncloses(solver.worth(game.start().get(0)), Ratio.of(5));
    }

    private static Formulas explore(String text, int longestUnshared, Meter meter) {
        Game game = Games.of(text);
        Explorer explorer =
                new Explorer(new ChanceRules(game.runner(meter), 9, meter), new Memory(meter), longestUnshared);
        explorer.id(game.start().get(0));
        explorer.explore();
        return explorer.formulas;
    }

    private static double[] slots(Formulas formulas) {
        double[] slots = new double[2 * formulas.size()];
        slots[Formulas.WIN] = 1;
        slots[Formulas.LOSS] = -1;
        return slots;
    }

    private static boolean enclose(Formulas formulas, double[] slots, Meter meter) {
        return new Schedule(formulas, Components.of(formulas, PositionTable.FIRST_ID, meter), slots, meter).enclose();
    }
}
