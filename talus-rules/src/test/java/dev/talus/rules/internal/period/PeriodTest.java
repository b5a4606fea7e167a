package dev.talus.rules.internal.period;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.talus.InputException;
import dev.talus.rules.internal.game.Answer;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.game.Games;
import dev.talus.rules.internal.game.Move;
import dev.talus.rules.internal.game.PlainSolver;
import dev.talus.rules.internal.game.Solver;
import dev.talus.rules.internal.interpreter.Position;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PeriodTest {
    private static final String HELPERS =
            "def is_odd_one(x):;     return x - 700 == 800; def count(x):;     c = 0;     while x > 1490:;         x -= 1;"
                    + "         c += 1;     return c; state n = 0; state m = 0";

    /** Each game is "take 1 to 3" with something that a careless proof would miss. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "if n == 1500: win",
                "if n == 1501: lose",
                "if n > 2000 and k == 3: lose",
                "if 1400 < n < 1410: draw",
                "if n % 97 == 0: win",
                "if n & 6 == 2 and k == 1: lose",
                "if n // 2 == 750: win",
                "if n >> 1 == 750: win",
                "if n // 100 % 2 and k == 2: lose",
                "if 3 * n == 4500: win",
                "if n * n == 2250000: win",
                "if 1500 - n == n - 1500: win",
                "if abs(n - 1500) < 2: win",
                "if min(n, 1500) == max(n, 1500): win",
                "if not n - 1500: win",
                "if ((n - 1500) or 7777) == 7777: win",
                "if is_odd_one(n): win",
                "if n < 1600 and count(n) == 10: win",
                "if n in [17, 1500]: win",
                "if n in 1500..1502: win",
                "if 1500 in [n, n + 9]: win",
                "if [n, 0] == [1500, 0]: win",
                "if [n, 5][k % 2] == 1500: win",
                "if any(x == 1500 for x in n..n + 1): win",
                "if any(x == 1500 for x in range(n + 8, n, -4)): win",
                "if sum([n, k]) == 1501: win",
                "if popcount(n) == 10: win",
                "if n == 1500: n = 703",
                "if n == 7: n = 1500",
                "if n == 1500: m = 1; if m and k == 2: lose",
                "if m == 1500: win; m = n",
                "m = (m + n) % 5; if m == 0: lose",
                "if n % 5 == 0 and k == 1: n += 3",
                "if n % 5 == 0 and k == 1:;     n += 1;     next",
                "score n % 4 - k",
                "if n == 3204 and k > 1: lose",
                "if n >= 3204: n -= 7",
                "if n == 3204: m = 1; if m and n == 9 and k == 2: n = 3206",
                "score 9 * k if n == 3204 else k % 2",
                "score n // 1500",
                "score k",
                "score k % 2"
            })
    @Tag("slow")
    void aHiddenExceptionIsNotPassedOver(String exception) {
        String text = Games.text(HELPERS, "choose k in 1..3 if k <= n; " + exception + "; n -= k");
        Game game = Games.of(text);
        PlainSolver plain = new PlainSolver(game);
        Solver shared = Games.solver(game);
        for (long n : new long[] {1499, 3200, 1500, 1501, 1502, 1503, 3201, 3202, 3203, 2000, 2001, 1200}) {
            Position position = game.start().get(0).with(0, n);
            plain.assertAgrees(shared, position, text);
        }
        Position far = game.start().get(0).with(0, 3204L);
        plain.assertAgrees(Games.solver(game), far, text);
    }

    @Test
    void randomGamesAgreeWithThePlainSolver() {
        Random random = new Random(6);
        int reduced = 0;
        for (int i = 0; i < 60; i++) {
            boolean countsUp = random.nextBoolean();
            String text = randomGame(random, countsUp);
            Game game = Games.of(text);
            PlainSolver plain = new PlainSolver(game);
            Solver solver = Games.solver(game);
            for (int asked = 0; asked < 8; asked++) {
                long left = 1000L + random.nextInt(1700);
                Position position = game.start().get(0).with(0, countsUp ? 500 - left : left);
                plain.assertAgrees(solver, position, text);
                reduced += solver.periodicity(position).isPresent() ? 1 : 0;
            }
        }
        assertThat(reduced).isGreaterThan(150);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "choose k in [2, 4, 6] if k <= n and (n % 2 == 0 or k < 6); n -= k",
                "choose k in [6, 10] if k <= n; if n == 1205: win; n -= k",
                "choose k in [2, 25, 27, 52] if k <= n; n -= k",
                "choose k in [1, 1100] if k <= n; n -= k",
                "choose k in [1, 2] if k <= n and (n < 1200 or n > 1300 or k == 1); n -= k"
            })
    void aTableAgreesInEveryRow(String turn) {
        Game game = Games.of(Games.heap(0, turn));
        PlainSolver plain = new PlainSolver(game);
        Solver rising = Games.solver(game);
        Solver falling = Games.solver(game);
        for (int n = 0; n <= 4000; n++) {
            assertThat(rising.worth(List.of(Games.at(n))).value()).isEqualTo(plain.value(Games.at(n)));
            assertThat(falling.worth(List.of(Games.at(4000 - n))).value()).isEqualTo(plain.value(Games.at(4000 - n)));
        }
    }

    /** Each is "take 1 to 3", in which a heap's Grundy value is its remainder by 4. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "choose k in [1, 2, 3] if k <= n; n -= k",
                "choose k in 1..min(3, n); n -= k",
                "choose k in range(1, min(n, 3) + 1); n = n - k",
                "choose k in 1..n if k <= 3; n -= k",
                "choose k in [k for k in 1..3 if n - k >= 0]; n -= k",
                "choose n in n - 3..n - 1 if n >= 0",
                "choose n in max(0, n - 3)..n - 1",
                "choose n in [n - 1, n - 2, n - 3] if n >= 0",
                "choose n in range(n - 1, n - 4, -1) if n >= 0",
                "choose n in reversed(n - 3..n - 1) if n >= 0",
                "if n == 0: lose; choose k in 1..3; n = max(n - k, 0)",
                "if not n: lose; choose k in 1..3; n -= k; if n < 0: lose",
                "choose k in 1..3 if k <= n; split [n - k]"
            })
    void naturalFormsAnswerAnyHeap(String turn) {
        Solver solver = Games.solver(Games.of(Games.heap(0, turn)));
        for (long n : new long[] {1_000_000_000_000_000_000L, 999_999_999_999_999_998L, Long.MAX_VALUE}) {
            assertThat(solver.worth(List.of(Games.at(n))).grundy()).hasValue(n % 4);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    goal = 10**18 + 2; state total = 0 | choose k in 1..3 if total + k <= goal; total += k          | 1 | [[2]]
                    goal = 2**62 - 5 + 2**62; state total = 0 | choose k in 1..3 if total + k <= goal; total += k          | 1 | [[3]]
                    goal = 10**18 + 1; state total = 0 | choose k in 1..10; total += k; if total >= goal: win       | 1 | [[2]]
                    goal = 10**18; state total = 0     | choose k in 1..3; total += k; if total >= goal: lose       | 1 | [[3]]
                    state n = 10**18 + 1               | choose k in 1..3 if k <= n else win; n -= k                | -1 | []
                    state n = 10**18 + 1               | choose k in 1..min(n, 2 - player); n -= k                  | 1 | [[1], [2]]
                    state n = 10**18 + 1               | choose k in [1] if n > 0; score 5; n -= k                  | 5 | [[1]]
                    state a = 2; state b = 10**18 + 1  | choose i in [0, 1] if [a, b][i] > 0; a -= 1 - i; b -= i    | 1 | [[0], [1]]
                    state n = 0; start [10**18 + 1, 6] | choose k in 1..3 if k <= n; n -= k                         | 1 | [[3], [1]]
                    all = 10**18 + 2; state n = all    | choose k in 1..3 if k <= n and (n < all or k != 2); n -= k | -1 | []
                    all = 10**18; state n = all        | choose k in 1..min(n, 9 if n == all else 3); n -= k        | 1 | [[4], [8]]
                    all = 10**18; state n = all        | choose k in 1..min(n, 9 if n == all else 3) else win; n -= k | 1 | [[3], [7]]
                    goal = 10**18; state t = 0         | choose k in 1..(3 if t > 0 else 5) if t + k <= goal; t += k | 1 | [[4]]
                    goal = 10**18; state t = 0         | choose k in 1..(3 if t else 5) if t + k <= goal; t += k    | 1 | [[4]]
                    """)
    void hugeGamesHaveTheirKnownAnswers(String top, String turn, long value, String moves) {
        Game game = Games.of(Games.text(top, turn));
        Answer answer = Answer.of(Games.solver(game), game, 20);
        assertThat(answer.shortage()).isEmpty();
        assertThat(answer.worth().orElseThrow().value()).isEqualTo(value);
        assertThat(answer.moves().stream().map(Move::values).toList()).hasToString(moves);
    }

    @Test
    void anOverflowThatPlayMeetsIsNotPassedOver() {
        Game game = Games.of(Games.heap(Long.MAX_VALUE, "choose k in 1..3 if k <= n; n = n + 5 - k - 5"));
        assertThatThrownBy(() -> Games.solver(game).worth(game.start())).isInstanceOf(InputException.class);
    }

    @Test
    void aVariableThatEndsNothingHasNoPeriod() {
        Game game = Games.of(
                Games.text("state purse = 100; state n = 5", "choose k in [1, 2] if k <= n; n -= k; purse -= 1"));
        assertThat(Games.solver(game).periodicity(game.start().get(0))).isEmpty();
    }

    private static String randomGame(Random random, boolean countsUp) {
        String left = countsUp ? "(500 - n)" : "n";
        int unit = 1 + random.nextInt(3);
        List<Integer> takes = random.ints(1 + random.nextInt(3), 1, 9)
                .map(take -> take * unit)
                .boxed()
                .toList();
        boolean scores = random.nextInt(4) == 0;
        String step = countsUp ? "n += " : "n -= ";
        StringBuilder turn = new StringBuilder("choose k in " + takes + " if k <= " + left);
        for (int rules = random.nextInt(4); rules > 0; rules--) {
            int threshold = random.nextBoolean() ? random.nextInt(30) : random.nextInt(2700);
            String condition = pick(
                            random,
                            left + pick(random, " == ", " != ", " < ", " >= ") + threshold,
                            left + " % " + (2 + random.nextInt(6)) + " == 1",
                            "n & 1",
                            "m == " + random.nextInt(3),
                            "player")
                    + pick(random, "", " and k == " + takes.get(0), " and k == " + takes.get(0), " and m");
            String effect = scores
                    ? pick(random, "score k", "score m - 1", "m = (m + k) % 3", "end")
                    : pick(
                            random,
                            "win",
                            "lose",
                            "draw",
                            "next",
                            "m = (m + k) % 3",
                            "m = 2 - m",
                            step + "1",
                            "n = 250");
            turn.append("; if ").append(condition).append(": ").append(effect);
        }
        turn.append("; ").append(step).append("k").append(pick(random, "", "", "; if m == 1: again"));
        return Games.text("state n = 0; state m = " + random.nextInt(3), turn + (scores ? "; score 1" : ""));
    }

    private static String pick(Random random, String... options) {
        return options[random.nextInt(options.length)];
    }
}
