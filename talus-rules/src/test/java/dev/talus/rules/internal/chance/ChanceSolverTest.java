package dev.talus.rules.internal.chance;

import static dev.talus.rules.internal.chance.ChanceGames.assertEncloses;
import static dev.talus.rules.internal.chance.ChanceGames.ratio;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.talus.Budget;
import dev.talus.InputException;
import dev.talus.OutOfBudgetException;
import dev.talus.Shortage;
import dev.talus.rules.internal.game.ChanceAnswer;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.game.Games;
import dev.talus.rules.internal.interpreter.Step;
import dev.talus.rules.internal.markov.Ratio;
import dev.talus.rules.internal.runtime.RunError;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;

class ChanceSolverTest {
    private static final String SOLO = "players 1; state n = ";

    private static Game game(String top, String turn) {
        return Games.of(Games.text(top, turn));
    }

    private static List<Object> moves(Game game, boolean exactly) {
        return ChanceAnswer.of(ChanceGames.solver(game), game, exactly, 20).moves().orElseThrow().stream()
                .map(option -> option.choice().values().get(0))
                .toList();
    }

    private static InputException failure(Game game, int longestUnshared) {
        return failure(game, Budget.unlimited(), longestUnshared);
    }

    private static InputException failure(Game game, Budget budget, int longestUnshared) {
        ChanceSolver solver = ChanceGames.solver(game, budget, longestUnshared);
        return catchThrowableOfType(
                InputException.class, () -> solver.worth(game.start().get(0)));
    }

    private static InputException endless(String top, String turn) {
        InputException error = failure(game(top, turn), Explorer.USUAL_LONGEST_UNSHARED);
        assertThat(error.key()).isEqualTo(RunError.ENDLESS_GAME.key());
        return error;
    }

    /** Cancels some work later and later until it gets done, and returns how often. The work is told how often so far. */
    private static int cancellationsUntilDone(ChanceSolver solver, IntConsumer work) {
        for (int checks = 1, stops = 0; ; checks += 1 + checks / 3, stops++) {
            AtomicInteger left = new AtomicInteger(checks);
            solver.setBudget(Budget.unlimited().withCancellation(() -> left.decrementAndGet() <= 0));
            try {
                work.accept(stops);
                return stops;
            } catch (OutOfBudgetException e) {
                assertThat(e.shortage()).isEqualTo(Shortage.CANCELLED);
            }
        }
    }

    private static Ratio exactWorth(String top, String turn) {
        Game game = game(top, turn);
        return ChanceGames.solver(game).exactWorth(game.start().get(0));
    }

    @Test
    void stallingMayTieWithStopping() {
        Game game = game(SOLO + 0, "choose k in 0..2; if k == 0 or d(1000) == 1:;     score d3 - (k == 2);     end");
        assertThat(moves(game, false)).containsExactly(0L, 1L);
        assertThat(moves(game, true)).containsExactly(0L, 1L);
    }

    @Test
    void optionsThatBarelyDifferArePartedOnlyByExactWorths() {
        Game game = game(
                SOLO + 0,
                "if n == 0:;     choose n in [1, 2, 3, 4];     next; "
                        + "w = [0, 10**15, 10**15 + 1, 10**14, 10**15 + 1][n]; if d2 == 1: next; if roll([1, 0], [w, 10**15]): win; lose");
        assertThat(moves(game, false)).contains(2L, 4L).doesNotContain(3L);
        assertThat(moves(game, true)).containsExactly(2L, 4L);
    }

    @Test
    void aChoiceAfterARareRollIsJudgedByNarrowBounds() {
        // The start is narrow in doubles, though the first option's position is only known to within thousands.
        Game game = game(
                SOLO + 0,
                "if n == 1:;     score (2 * d2 - 3) * 2**62;     end; if n == 2:;     score 1;     end; "
                        + "if roll([1, 0], [10**18, 1]): end; choose n in [1, 2]");
        ChanceSolver solver = ChanceGames.solver(game);
        solver.worth(Games.at(0));
        ChanceRules rules = solver.rules();
        List<Decision> decisions = Decision.after(rules.runner().begin(Games.at(0)), rules, solver.turn(), 5);
        assertThat(decisions)
                .extracting(decision -> decision.best().choice().values())
                .containsExactly(List.of(2L));
    }

    @Test
    void laterStartsBuildOnEarlierOnesAndLeaveThemExact() {
        ChanceSolver solver = ChanceGames.solver(
                game(SOLO + 0, "if n == 0: end; score (2 * d2 - 3) * 2**62 + (d3 == 1); n -= d2 - 1"));
        assertThat(solver.exactWorth(Games.at(2))).isEqualByComparingTo(ratio(4, 3));
        assertEncloses(solver.worth(Games.at(5)), ratio(10, 3));
        assertThat(ChanceGames.isExact(solver.worth(Games.at(1)))).isTrue();
        assertEncloses(solver.worth(Games.at(7)), ratio(14, 3));
        assertThat(solver.exactWorth(Games.at(4))).isEqualByComparingTo(ratio(8, 3));
        assertThat(solver.exactWorth(Games.at(10))).isEqualByComparingTo(ratio(20, 3));
    }

    @Test
    void workThatIsCancelledAgainAndAgainComesToTheSameWorth() {
        ChanceSolver solver = ChanceGames.solver(game(SOLO + 0, "if n in [0, 400]: end; score 1; n += 2 * d2 - 3"));
        int cancellations = cancellationsUntilDone(solver, stops -> {
            assertEncloses(solver.worth(Games.at(100 + stops)), Ratio.of((100L + stops) * (300 - stops)));
            assertThat(solver.exactWorth(Games.at(100))).isEqualByComparingTo(Ratio.of(30_000));
        });
        assertThat(cancellations).isGreaterThan(3);
    }

    /** A hundred streaks, one for each a, in which the player goes on with a chance of one half. The worth is 1/2 - worth/2. */
    @Test
    void workMayBeCancelledInsideAStreak() {
        Game game = game(
                "state a = 0; state n = 0",
                "r = d4; if r == 1: win; n = (n + 1) % 400; if r > 2: again; a = (a + 1) % 100; n = 0");
        ChanceSolver solver = ChanceGames.solver(game);
        int cancellations = cancellationsUntilDone(
                solver, stops -> assertEncloses(solver.worth(game.start().get(0)), ratio(1, 3)));
        assertThat(cancellations).isGreaterThan(3);
        assertThat(solver.positions()).hasSize(40_000).doesNotHaveDuplicates();
    }

    @Test
    void endlessStreaksHideNoFault() {
        Game game = game(
                "state turns = 0; state n = 0",
                "if 1 // (250 - turns) > 5: win; n += 1; if d2 == 1: again; turns += 1");
        assertThat(failure(game, Budget.unlimited().withMemory(16 << 20), Integer.MAX_VALUE)
                        .key())
                .isEqualTo(RunError.DIVISION_BY_ZERO.key());
    }

    @Test
    void theFaultThatIsNearestToTheStartIsShown() {
        Game game = game(
                "state turns = 0; state n = 1",
                "if turns == 2: n = [1, 2][turns]; n *= 2; if d2 == 1: again; turns += 1");
        assertThat(failure(game, Integer.MAX_VALUE).key()).isEqualTo(RunError.INDEX.key());
    }

    @Test
    void whatWasSolvedOutlastsAStartThatIsTooLarge() {
        Game game = game(SOLO + 0, "score d2; if d3 == 1: end; if n > 0: n += 1");
        ChanceSolver solver = ChanceGames.solver(game, Budget.unlimited().withMemory(1 << 20), 0);
        assertEncloses(solver.worth(Games.at(0)), ratio(9, 2));
        assertThat(catchThrowableOfType(OutOfBudgetException.class, () -> solver.worth(Games.at(1)))
                        .shortage())
                .isEqualTo(Shortage.MEMORY);
        assertThat(solver.growth().variable()).isEqualTo("n");
        assertThat(solver.exactWorth(Games.at(0))).isEqualByComparingTo(ratio(9, 2));
    }

    @Test
    void aRollThatIsTooLargeToListIsBlamed() {
        Game game = game(SOLO + 0, "xs = pool(60, d20); choose k in xs; if k == 3: win; lose");
        ChanceSolver solver = ChanceGames.solver(game, Budget.unlimited().withMemory(1 << 20), 0);
        assertThat(ChanceAnswer.of(solver, game, false, 1).shortage()).contains(Shortage.MEMORY);
        assertThat(solver.rollGrowth().orElseThrow().line()).isEqualTo(4);
    }

    @Test
    void aTrapThatOnlyBadPlayReachesIsShown() {
        assertThat(endless(
                                SOLO + 0,
                                "if n > 0:;     n = 3 - n;     next; choose k in [0, 1]; if k == 0 or d6 > 1: win; n = 1")
                        .notes())
                .extracting(InputException::arguments)
                .containsExactly(List.of("n=1", "", "n=2"), List.of("n=2", "", "n=1"));
    }

    @Test
    void aTrapMayNeedBothPlayers() {
        assertThat(endless("state n = 0", "choose k in [0, 1]; if k == player and d2 == 1: win")
                        .notes())
                .extracting(note -> note.arguments().get(1))
                .containsExactly("k=1", "k=0");
    }

    @Test
    void aTrapIsFoundThroughAChainOfSharedBlocks() {
        String turn = "r = d100; choose k in 0..most; t = (r + k) % 3; choose j in [0, a]; u = (t + j) % 4;"
                + " if a and u != b: end; score 1; a = 1 - a; b = 3 - b";
        String top = "players 1; state a = 0; state b = 0; param most = ";
        for (int longestUnshared : new int[] {-1, 0}) {
            Game ending = game(top + 1, turn);
            assertThat(ChanceGames.solver(ending, Budget.unlimited(), longestUnshared)
                            .exactWorth(ending.start().get(0)))
                    .isEqualByComparingTo(Ratio.of(BigInteger.valueOf(167), BigInteger.valueOf(33)));
            assertThat(failure(game(top + 2, turn), longestUnshared).key()).isEqualTo(RunError.ENDLESS_GAME.key());
        }
    }

    @Test
    void aWayOutWithNoChanceIsNone() {
        endless(SOLO + 0, "if roll([0, 1], [1, 0]): win; n = d2");
        endless(SOLO + 0, "r = d2; choose k in [1, 2]; if k != r: win");
    }

    @Test
    void aLoopThatChanceMustBreakIsNoTrap() {
        assertThat(exactWorth(SOLO + 0, "choose k in [1, 2]; if k != d2: win")).isEqualByComparingTo(Ratio.ONE);
        // Only the second player's turns can end it.
        assertThat(exactWorth("state n = 0", "choose n in [0, 1]; if player == 1 and d2 == 1: win"))
                .isEqualByComparingTo(Ratio.of(-1));
        assertThat(exactWorth(SOLO + 0, "if n == 40: lose; choose back in 0..n; n = n + 1 if d2 == 1 else back"))
                .isEqualByComparingTo(Ratio.of(-1));
    }

    @Test
    void anErrorInATurnOrARollHasItsPlaceAndPosition() {
        for (String faulty :
                List.of("score 6 // (n + r - 1)", "score 6 // (n + d2 - 1)", "score d(n)", "score roll([1], [n])")) {
            for (int longestUnshared : new int[] {-1, 0, Explorer.USUAL_LONGEST_UNSHARED}) {
                InputException error = failure(
                        game(SOLO + 3, "r = d2; choose k in [1, r]; " + faulty + "; if n == 0: end; n -= 1"),
                        longestUnshared);
                assertThat(error.line()).as(faulty).isEqualTo(6);
                assertThat(error.notes().get(0).arguments()).as(faulty).containsExactly("n=0");
            }
        }
    }

    @Test
    void aRollIsFair() {
        Game game = game(SOLO + 0, "r = roll([0, 1, 2, 3], [1, 0, 3, 5]); score r; end");
        ChanceRules rules = ChanceGames.solver(game).rules();
        Step.Pause roll = (Step.Pause) rules.runner().begin(Games.at(0));
        // Each of the 16 draws of four bits comes equally often, and 7 of them must be thrown away.
        Random counting = new Random() {
            private static final long serialVersionUID = 1L;
            private byte drawn;

            @Override
            public void nextBytes(byte[] bytes) {
                bytes[0] = drawn++;
            }
        };
        int[] counts = new int[4];
        for (int i = 0; i < 90; i++) {
            counts[((Long) rules.roll(roll, counting).values().get(0)).intValue()]++;
        }
        assertThat(counts).containsExactly(10, 0, 30, 50);
    }
}
