package dev.talus.rules.internal.period;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.talus.Budget;
import dev.talus.InputException;
import dev.talus.rules.internal.game.Answer;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.game.Games;
import dev.talus.rules.internal.game.Move;
import dev.talus.rules.internal.game.PlainSolver;
import dev.talus.rules.internal.game.Situation;
import dev.talus.rules.internal.game.Solver;
import dev.talus.rules.internal.interpreter.TurnRunner;
import dev.talus.rules.internal.tree.Ending;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OctalTest {
    private static final Budget BUDGET = Budget.unlimited();
    private static final String KAYLES = "choose k in [1, 2], j in 0..n - k; split [j, n - k - j]";
    private static final String TREBLECROSS = "choose i in 0..n - 1; split [i - 2, n - i - 3]";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    0.333… | choose k in 1..n; n -= k
                    0.333… | choose n in range(n)
                    0.333… | if n == 0: lose; choose k in 0..n if k > 0; split [n - k]
                    0.77   | choose k in [1, 2], j in 0..n - k; split [j, n - k - j]
                    0.77   | choose i in range(n), k in 1..2 if i + k <= n; split [i, n - i - k]
                    0.77   | choose k in 1..min(2, n); choose j in 0..(n - k) // 2; split [j, n - k - j]
                    0.77   | choose i in 1..n; choose k in [0, 1] if i + k <= n; split [n - i - k, i - 1]
                    0.137  | choose i in 0..n - 1; split [max(0, i - 1), max(0, n - i - 2)]
                    0.137  | choose i in 1..n; split [i - 2, n - i - 1]
                    0.07   | choose i in range(n - 1); split [i, n - i - 2]
                    4.0    | choose j in 1..n - 1 if j <= n - j; split [j, n - j]
                    """)
    void naturalFormsAreRecognisedAndListTheirFirstBestMoves(String code, String turn) {
        Game game = Games.of(Games.heap(0, turn));
        Solver solver = Games.solver(game);
        solver.worth(List.of(Games.at(1_000_000_000_000_000_000L)));
        OctalGame octal = solver.octal().orElseThrow();
        assertThat(octal.code()).isEqualTo(code);
        PlainSolver plain = new PlainSolver(game);
        for (int n = 0; n < 60; n++) {
            plain.assertAgrees(solver, Games.at(n), turn);
        }
        TurnRunner runner = Games.runner(game);
        Random random = new Random(7);
        for (int i = 0; i < 4; i++) {
            long heap = 3000L + random.nextInt(100);
            long other = turn.contains("split") ? random.nextInt(i < 2 ? 30 : 1000) : 0;
            long target = octal.grundy(other, BUDGET);
            List<List<Object>> winning = new ArrayList<>();
            Situation situation =
                    Situation.of(other == 0 ? List.of(Games.at(heap)) : List.of(Games.at(heap), Games.at(other)));
            solver.referee().forEachMove(situation, 0, move -> {
                if (!runner.forEachEnd(
                        move.result(),
                        end -> end.positions().stream()
                                        .mapToLong(part -> octal.grundy(Math.max(0, (Long) part.get(0)), BUDGET))
                                        .reduce(target, (a, b) -> a ^ b)
                                != 0)) {
                    winning.add(move.values());
                }
                return true;
            });
            int most = 1 + 4 * i;
            List<Move> listed = new ArrayList<>();
            solver.forEachBestMove(situation, most, listed::add);
            assertThat(listed.stream()
                            .filter(move -> move.part() == 0)
                            .map(Move::values)
                            .toList())
                    .isEqualTo(winning.subList(0, Math.min(most, winning.size())));
        }
    }

    /** Kayles has period 12 from 71 on, and the value 1 wherever the remainder is 4 (Guy and Smith, 1956). */
    @Test
    void severalHugeHeapsAreAnswered() {
        Game game = Games.of(Games.text("state n = 0; start [10**18, 10**18 + 12, 10**18 + 24]", KAYLES));
        Answer answer = Answer.of(Games.solver(game), game, 20);
        assertThat(answer.worth().orElseThrow().grundy()).hasValue(1);
        assertThat(answer.moves()).hasSize(20);
        assertThat(answer.hasMoreMoves()).isTrue();
    }

    @Test
    void aFirstMoveMaySplitAHeapOfAPeriodicGame() {
        Game game = Games.of(
                Games.heap("10**18", "choose k in 1..min(n, 3); if n == 10**18: split [n - k, n - k * k]; n -= k"));
        // The moves leave the values 3 ^ 3, 2 ^ 0 and 1 ^ 3.
        assertThat(Games.solver(game).worth(game.start()).grundy()).hasValue(1);
    }

    @Test
    void nimHasExactlyItsWinningMoves() {
        long[] heaps = {Long.MAX_VALUE, 1_000_000_000_000_000_000L, 777_777_777_777_777_777L};
        Game game = Games.of(
                Games.text("state n = 0; start " + List.of(heaps[0], heaps[1], heaps[2]), "choose k in 1..n; n -= k"));
        Answer answer = Answer.of(Games.solver(game), game, 20);
        assertThat(answer.worth().orElseThrow().grundy()).hasValue(heaps[0] ^ heaps[1] ^ heaps[2]);
        assertThat(answer.moves()).extracting(Move::values).containsExactly(List.of(heaps[0] - (heaps[1] ^ heaps[2])));
        assertThat(answer.hasMoreMoves()).isFalse();
    }

    /** No period of it is known, so the code only makes it quicker. */
    @Test
    void treblecrossIsRecognised() {
        assertThat(analyse(Games.of(Games.heap(0, TREBLECROSS))).map(OctalGame::code))
                .contains("0.11337");
    }

    @Test
    void theWorthOfAChoiceBeforeAHugeOneIsFound() {
        Game game = Games.of(Games.heap("10**18", "choose k in [1, 2]; choose j in 0..n - k; split [j, n - k - j]"));
        Solver solver = Games.solver(game);
        Situation start = Situation.of(game.start());
        // Taking 2 wins by leaving equal halves. Taking 1 must be shown to win or lose without trying each place.
        assertThat(solver.worth(start, solver.referee().moves(start, 2).get(1)).value())
                .isEqualTo(1);
        List<List<Object>> best = new ArrayList<>();
        solver.forEachBestMove(start, 2, move -> best.add(move.values()));
        assertThat(solver.worth(start, solver.referee().moves(start, 1).get(0)).value())
                .isEqualTo(best.contains(List.<Object>of(1L)) ? 1 : -1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "choose k in [1, 2], j in 0..n - k if n != 1500; split [j, n - k - j]",
                "choose k in [1, 2], j in 0..n - k if n != 70 or k == 1; split [j, n - k - j]",
                "choose k in [1, 2], j in 0..n - k if n % 97 or k == 1; split [j, n - k - j]",
                "choose k in [1, 2], j in 0..n - k if n % 2 or k == 1; split [j, n - k - j]",
                "choose k in [1, 2], j in 0..(n - k) // 2 if j != 40; split [j, n - k - j]",
                "choose k in [1, 2], j in 0..(n - k) // 2 if j != 4000; split [j, n - k - j]",
                "choose k in [1, 2], j in 0..(n - k) // 2 if 3 * j != n; split [j, n - k - j]",
                "choose k in [1, 2], j in 0..(n - k) // 2 if j * j < 10**7; split [j, n - k - j]",
                "choose k in [1, 2], j in 0..min(n - k, 5000); split [j, n - k - j]",
                "choose k in [1, 2], j in 0..(n - k) // 2 - 1; split [j, n - k - j]",
                "choose j in 1..n - 1 if 2 * j != n; split [j, n - j]",
                "choose i in 0..n - 1, j in 0..n - 1 - i; split [i, j]",
                "choose j in 0..n - 1; split [j, n - 1 - j, 1 if n > 3000 else 0]",
                "if n == -1: split []; choose j in 0..n - 1; split [j - 1, n - j - 2]",
                "choose k in 1..n if k != 3000; n -= k",
                "choose k in 1..n if k < n or n < 900; n -= k",
                "choose k in 1..n if n - k != 2000; n -= k",
                "choose k in 1..(n + 1) // 2; n -= k",
                "choose k in 0..n; n -= k",
                "choose k in 1..n; n = 0 if k == 5000 else n - k"
            })
    @Tag("slow")
    void aGameThatIsNearlyOneIsRefused(String turn) {
        assertThat(analyse(Games.of(Games.heap(0, turn)))).isEmpty();
    }

    @Test
    void anOverflowThatPlayMeetsIsNotPassedOver() {
        String turn = "choose k in 1..n if 4 * n > 0; n -= k";
        Solver solver = Games.solver(Games.of(Games.heap(0, turn)));
        assertThat(solver.worth(List.of(Games.at(Long.MAX_VALUE / 4))).grundy()).hasValue(Long.MAX_VALUE / 4);
        assertThatThrownBy(() -> solver.worth(List.of(Games.at(Long.MAX_VALUE / 4 + 1))))
                .isInstanceOf(InputException.class);
    }

    @Test
    void randomGamesThatAreAcceptedHaveTheMovesOfTheirCode() {
        Random random = new Random(8);
        int accepted = 0;
        for (int i = 0; i < 40; i++) {
            String atom = pick(random, "j", "n - j", "n", "2 * j - n", "j - n // 2", "n % 2", "k")
                    + pick(random, " != ", " != ", " >= ", " <= ")
                    + (random.nextInt(3) == 0 ? 100 * random.nextInt(12) : random.nextInt(5) - 2);
            String turn = "choose k in " + pick(random, "[1]", "[2]", "[1, 2]") + ", j in "
                    + pick(random, "0", "0", "1", "(n - k) // 2") + ".."
                    + pick(random, "n - k", "n - k", "n - k - 1", "n // 2")
                    + " if j <= n - k and j >= 0 and (" + atom + pick(random, "", " or k == 1", " or j == 0")
                    + "); split "
                    + pick(
                            random,
                            "[j, n - k - j]",
                            "[j, n - k - j]",
                            "[j, n - k - j]",
                            "[j - 1, n - k - j]",
                            "[j]",
                            "[n - k]");
            Game game = Games.of(Games.heap(0, turn));
            Optional<OctalGame> octal = analyse(game);
            if (octal.isPresent()) {
                accepted++;
                for (long heap : new long[] {700, 701, 1100, 1101, 2400, 2401}) {
                    assertThat(moves(Games.runner(game), heap).equals(moves(octal.get(), heap)))
                            .as("%s at %d", turn, heap)
                            .isTrue();
                }
            }
        }
        assertThat(accepted).isGreaterThan(5);
    }

    private static Optional<OctalGame> analyse(Game game) {
        try {
            return Optional.of(OctalAnalysis.analyse(Games.runner(game), Games.meter()));
        } catch (NoShortcut | InputException e) {
            return Optional.empty();
        }
    }

    private static Set<List<Long>> moves(TurnRunner runner, long heap) {
        Set<List<Long>> moves = new HashSet<>();
        runner.forEachEnd(runner.begin(Games.at(heap)), end -> {
            if (end.ending() != Ending.LOSE) {
                moves.add(end.positions().stream()
                        .map(part -> (Long) part.get(0))
                        .filter(part -> part > 0)
                        .sorted()
                        .toList());
            }
            return true;
        });
        return moves;
    }

    /** Returns the moves that a code allows in a heap that is larger than any of its takes, or that Nim does. */
    private static Set<List<Long>> moves(OctalGame game, long heap) {
        Set<List<Long>> moves = new HashSet<>();
        String digits =
                game.isNim() ? "0" + "3".repeat((int) heap) : game.code().replace(".", "");
        for (int take = 0; take < digits.length(); take++) {
            int digit = digits.charAt(take) - '0';
            long rest = heap - take;
            if ((digit & 2) != 0) {
                moves.add(rest == 0 ? List.of() : List.of(rest));
            }
            for (long left = 1; (digit & 4) != 0 && 2 * left <= rest; left++) {
                moves.add(List.of(left, rest - left));
            }
        }
        return moves;
    }

    private static String pick(Random random, String... options) {
        return options[random.nextInt(options.length)];
    }
}
