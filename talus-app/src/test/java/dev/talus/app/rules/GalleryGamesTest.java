package dev.talus.app.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.Budget;
import dev.talus.rules.GameSolution;
import dev.talus.rules.RuleFile;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds each of the gallery's games without chance to a published result, or to the same game in plain Java. */
class GalleryGamesTest {
    private static final int WIN = 1;
    private static final int DRAW = 0;
    private static final int LOSS = -1;

    private final Map<String, Consumer<RuleFile>> checks = new HashMap<>();

    GalleryGamesTest() {
        oneHeap();
        severalHeaps();
        rows();
        boards();
        solitaires();
    }

    static List<String> gamesWithoutChance() {
        return Gallery.names(Gallery.Kind.GAME);
    }

    @ParameterizedTest
    @MethodSource("gamesWithoutChance")
    void aGameHasItsKnownResults(String name) {
        RuleFile game = RuleFile.parse(Gallery.text(name).orElseThrow());
        assertThat(game.isGameOfChance()).isFalse();
        Objects.requireNonNull(checks.get(name)).accept(game);
    }

    @Test
    void everyGameHasACheck() {
        assertThat(gamesWithoutChance()).containsExactlyInAnyOrderElementsOf(checks.keySet());
    }

    private void oneHeap() {
        // Each move changes the parity, and the player to move wins at 0.
        checks.put("stones", game -> losesAt(game, "n", 0, 30, n -> n % 2 == 1));
        // Berlekamp, Conway and Guy, Winning Ways, chapter 4.
        checks.put(
                "take-away",
                game -> grundy(
                        game, "n=%d", 30, n -> List.of(0, 1, 0, 1, 2, 3, 2).get(n % 7)));
        // Bachet's game: the second player makes each round come to one more than the most.
        checks.put("baskin-robbins", game -> {
            losesAt(game, "goal", 1, 40, goal -> goal % 4 == 1);
            losesAt(game.with("most", 5), "goal", 1, 40, goal -> goal % 6 == 1);
        });
        checks.put(
                "unequal-hands",
                game -> losesAt(game, "n", 0, 25, n -> PlainGames.unequalHands(n, List.of(1, 4), List.of(2, 3)) < 0));
        // Golomb, 1966; OEIS A030193.
        checks.put(
                "subtract-a-square",
                game -> losesAt(game, "n", 0, 50, List.of(0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39, 44)::contains));
        // An odd number has only odd divisors, and an even one has 1.
        checks.put("divisors", game -> losesAt(game, "n", 1, 40, n -> n % 2 == 1));
        // Whinihan, 1963.
        checks.put("fibonacci", game -> losesAt(game, "stones", 2, 40, List.of(2, 3, 5, 8, 13, 21, 34)::contains));
        checks.put(
                "race-to-total",
                game -> pairs(
                        game,
                        "top",
                        6,
                        "goal",
                        17,
                        (top, goal) -> PlainGames.raceToTotal(
                                IntStream.rangeClosed(1, top).boxed().toList(), goal)));
    }

    private void severalHeaps() {
        // Bouton, 1901, for both.
        checks.put("nim", game -> lists(4, 9, heaps -> assertGrundy(game.with("heaps", "" + heaps), xor(heaps))));
        checks.put(
                "misere-nim",
                game -> lists(3, 4, heaps -> {
                    boolean areSmall = heaps.stream().allMatch(heap -> heap < 2);
                    assertOutcome(game.with("heaps", "" + heaps), xor(heaps) == (areSmall ? 1 : 0) ? LOSS : WIN);
                }));
        // Moore, 1910: lost where the heaps that have each binary digit number a multiple of one more than the most.
        checks.put("moore-nim", game -> {
            lists(4, 3, heaps -> {
                boolean isLost = IntStream.of(1, 2)
                        .allMatch(bit ->
                                heaps.stream().filter(heap -> (heap & bit) != 0).count() % 3 == 0);
                assertOutcome(game.with("heaps", "" + heaps), isLost ? LOSS : WIN);
            });
            assertOutcome(game.with("heaps", "[1, 2, 3, 3]"), LOSS);
            assertOutcome(game.with("heaps", "[1, 2, 3, 3]").with("most", 3), WIN);
        });
        // Winning Ways, chapter 4: as in Nim, but with 4k - 1 and 4k exchanged.
        checks.put(
                "laskers-nim",
                game -> grundy(game, "heaps=[%d]", 30, n -> n % 4 == 3 ? n + 1 : n % 4 == 0 && n > 0 ? n - 1 : n));
        // Nim on the odd stairs.
        checks.put(
                "staircase",
                game -> lists(
                        4, 4, stairs -> assertGrundy(game.with("stairs", "" + stairs), stairs.get(1) ^ stairs.get(3))));
        // Wythoff, 1907: the losing pairs are the floors of k times the golden ratio and its square.
        checks.put(
                "wythoff",
                game -> pairs(game, "a", 10, "b", 10, (a, b) -> {
                    int k = Math.abs(a - b);
                    return Math.min(a, b) == (k + (int) Math.sqrt(5.0 * k * k)) / 2 ? LOSS : WIN;
                }));
        // Cole and Davie, 1969: won where the heaps are equal, or their ratio is above the golden one.
        checks.put(
                "euclid",
                game -> pairs(game, "a", 13, "b", 13, (a, b) -> {
                    int small = Math.min(a, b);
                    int large = Math.max(a, b);
                    return small == large || large * large > large * small + small * small ? WIN : LOSS;
                }));
        // OEIS A002188.
        checks.put("unequal-split", game -> grundy(game, "heaps=[%d]", "000102102102132132430"));
    }

    private void rows() {
        // Guy and Smith, 1956, for both; OEIS A002186 and A002187.
        checks.put("kayles", game -> grundy(game, "rows=[%d]", "012314321426412714321467"));
        checks.put("dawsons-chess", game -> grundy(game, "rows=[%d]", "01120311033224052233011302110452740"));
        // Conway, On Numbers and Games: Nim on every other gap, from the right.
        checks.put(
                "silver-dollar",
                game -> lists(3, 4, gaps -> {
                    int second = gaps.get(0) + 1 + gaps.get(1);
                    List<Integer> coins = List.of(gaps.get(0), second, second + 1 + gaps.get(2));
                    assertGrundy(game.with("coins", "" + coins), gaps.get(0) ^ gaps.get(2));
                }));
        // Winning Ways, chapter 14: a head in place n is a Nim heap of n.
        checks.put(
                "turning-turtles",
                game -> lists(7, 1, coins -> {
                    List<Integer> heaps = IntStream.range(0, 7)
                            .mapToObj(i -> coins.get(i) * (i + 1))
                            .toList();
                    assertGrundy(game.with("coins", "" + coins), xor(heaps));
                }));
        checks.put(
                "coin-row",
                game -> lists(7, 20, coins -> assertScore(game.with("coins", "" + coins), PlainGames.coinRow(coins))));
        checks.put("treblecross", game -> {
            for (int length = 1; length <= 12; length++) {
                assertOutcome(game.with("length", length), PlainGames.treblecross(length));
            }
        });
        checks.put(
                "toads-and-frogs",
                game -> pairs(
                        game,
                        "animals",
                        3,
                        "gaps",
                        4,
                        (animals, gaps) -> PlainGames.toadsAndFrogs(
                                "T".repeat(animals) + ".".repeat(gaps) + "F".repeat(animals))));
        checks.put(
                "chopsticks",
                game -> lists(4, 3, fingers -> {
                    // The file keeps each player's hands in order. The opponent has a hand, or the game would be over.
                    int least = Math.min(fingers.get(0), fingers.get(1));
                    List<Integer> hands =
                            List.of(least, fingers.get(0) + fingers.get(1) - least, fingers.get(2), fingers.get(3) + 1);
                    RuleFile start =
                            game.with("mine", "" + hands.subList(0, 2)).with("theirs", "" + hands.subList(2, 4));
                    boolean rollover = fingers.get(0) % 2 == 1;
                    assertOutcome(start.with("rollover", rollover ? 1 : 0), PlainGames.chopsticks(hands, rollover));
                }));
        checks.put("kalah", game -> {
            for (int[] size : new int[][] {{1, 2}, {2, 1}, {2, 3}, {2, 6}, {3, 1}, {3, 2}}) {
                assertScore(game.with("holes", size[0]).with("seeds", size[1]), PlainGames.kalah(size[0], size[1]));
            }
        });
    }

    private void boards() {
        // A draw, in which a corner must be answered in the centre.
        checks.put("tic-tac-toe", game -> {
            assertOutcome(game, DRAW);
            assertThat(bestMoves(game.with("board", "[2] + [0] * 8"))).isEqualTo("[{cell=4}]");
        });
        // Plambeck and Whitehead, The Secrets of Notakto, 2013: only the centre wins one board, and two are lost.
        checks.put("notakto", game -> {
            assertThat(bestMoves(game)).isEqualTo("[{board=0, cell=4}]");
            assertOutcome(game.with("count", 2), LOSS);
        });
        checks.put("connect-four", game -> {
            for (int[] size : new int[][] {{2, 2, 2}, {3, 3, 3}, {4, 2, 3}, {2, 4, 3}, {4, 3, 3}, {4, 2, 4}}) {
                assertOutcome(
                        sized(game, size[0], size[1]).with("need", size[2]),
                        PlainGames.connect(size[0], size[1], size[2]));
            }
        });
        // Nash: the first player wins a square. Gardner: on other boards, whoever has the shorter way does.
        checks.put(
                "hex", game -> pairs(game, "width", 3, "height", 3, (width, height) -> height <= width ? WIN : LOSS));
        // Gale, 1974: every rectangle but the poisoned square is won, and two rows are lost where they differ by one.
        checks.put("chomp", game -> {
            pairs(game, "width", 5, "height", 4, (width, height) -> width * height > 1 ? WIN : LOSS);
            for (int second = 0; second <= 6; second++) {
                assertOutcome(sized(game, 6, 2).with("rows", "[6, " + second + "]"), second == 5 ? LOSS : WIN);
            }
        });
        // Mirroring wins for the second player if both sides are even, and after a central domino if one is.
        checks.put("cram", game -> {
            pairs(
                    game,
                    "width",
                    4,
                    "height",
                    2,
                    (width, height) -> width * height == 1 || width % 2 + height % 2 == 0 ? LOSS : WIN);
            // One row is Dawson's Kayles, 0.07: OEIS A002187, moved on by one.
            grundy(game.with("height", 1), "width=%d", "0011203110332");
        });
        checks.put("domineering", game -> pairs(game, "width", 4, "height", 3, PlainGames::domineering));
        // Gardner, 1962. The board of 4 by 4, Octapawn, is won.
        checks.put("hexapawn", game -> {
            assertOutcome(game, LOSS);
            assertOutcome(sized(game, 4, 4), WIN);
        });
        // The start is a draw (Ascher, 1987).
        checks.put("mu-torere", game -> {
            assertOutcome(game, DRAW);
            for (String points : List.of(
                    "mmmtttt.m", "mmm.ttttm", "mtmtmtmt.", "mmmm.tttt", "m.mmtmttt", "t.tmmmtmt", "t.ttmmmtm")) {
                List<Integer> pieces = points.chars().mapToObj(".mt"::indexOf).toList();
                assertOutcome(game.with("points", "" + pieces), PlainGames.muTorere(points));
            }
        });
        checks.put("dots-and-boxes", game -> {
            for (int[] size : new int[][] {{1, 1}, {2, 1}, {1, 3}, {2, 2}}) {
                assertScore(sized(game, size[0], size[1]), PlainGames.dotsAndBoxes(size[0], size[1]));
            }
        });
    }

    private void solitaires() {
        // Bell, Solving Triangular Peg Solitaire, 2008: side 4 from beside a corner only, and side 5 from any hole.
        checks.put("pegs", game -> {
            losesAt(game.with("size", 4), "hole", 0, 9, List.of(0, 4, 6, 9)::contains);
            losesAt(game, "hole", 0, 4, hole -> false);
        });
        // Lucas, 1883: 2^n - 1 moves. With four pegs, five discs take 13 (Frame and Stewart, 1941).
        checks.put("hanoi", game -> {
            pairs(game, "discs", 4, "moves", 16, (discs, moves) -> moves >= (1 << discs) - 1 ? WIN : LOSS);
            losesAt(game.with("pegs", 4).with("discs", 5), "moves", 12, 13, moves -> moves < 13);
        });
        // By Bézout's identity, the multiples of the common divisor that fit. For any other goal, play never ends.
        checks.put(
                "water-jugs",
                game -> lists(3, 8, numbers -> {
                    int one = numbers.get(0) + 1;
                    int other = numbers.get(1) + 1;
                    int goal = numbers.get(2);
                    int unit = BigInteger.valueOf(one)
                            .gcd(BigInteger.valueOf(other))
                            .intValue();
                    assertOutcome(
                            game.with("sizes", "" + List.of(one, other)).with("goal", goal),
                            goal % unit == 0 && goal <= Math.max(one, other) ? WIN : DRAW);
                }));
    }

    private static void losesAt(RuleFile game, String name, int from, int to, IntPredicate isLost) {
        for (int n = from; n <= to; n++) {
            assertThat(outcome(game.with(name, n))).as("%s=%d", name, n).isEqualTo(isLost.test(n) ? LOSS : WIN);
        }
    }

    /** Checks the outcome for each pair of values, from 1 up. */
    private static void pairs(
            RuleFile game,
            String one,
            int most,
            String other,
            int otherMost,
            ToIntBiFunction<Integer, Integer> expected) {
        for (int a = 1; a <= most; a++) {
            for (int b = 1; b <= otherMost; b++) {
                assertThat(outcome(game.with(one, a).with(other, b)))
                        .as("%s=%d %s=%d", one, a, other, b)
                        .isEqualTo(expected.applyAsInt(a, b));
            }
        }
    }

    /** Checks the Grundy values from 0 up, given as one digit each. */
    private static void grundy(RuleFile game, String setting, String digits) {
        grundy(game, setting, digits.length() - 1, n -> digits.charAt(n) - '0');
    }

    private static void grundy(RuleFile game, String setting, int most, IntUnaryOperator expected) {
        for (int n = 0; n <= most; n++) {
            String[] nameAndValue = setting.replace("%d", "" + n).split("=", 2);
            assertGrundy(game.with(nameAndValue[0], nameAndValue[1]), expected.applyAsInt(n));
        }
    }

    /** Checks some seeded lists of numbers from 0 to {@code most}. */
    private static void lists(int length, int most, Consumer<List<Integer>> check) {
        Random random = new Random(length * 100L + most);
        for (int i = 0; i < 30; i++) {
            List<Integer> numbers = new ArrayList<>();
            random.ints(length, 0, most + 1).forEach(numbers::add);
            check.accept(numbers);
        }
    }

    private static RuleFile sized(RuleFile game, int width, int height) {
        return game.with("width", width).with("height", height);
    }

    private static int xor(List<Integer> heaps) {
        return heaps.stream().reduce(0, (a, b) -> a ^ b);
    }

    private static GameSolution valueOnly(RuleFile game) {
        return game.solve(Budget.unlimited(), 0);
    }

    private static int outcome(RuleFile game) {
        return valueOnly(game).value().multiply(2).intValue() - 1;
    }

    private static String bestMoves(RuleFile game) {
        return game.solve().moves().toString();
    }

    private static void assertOutcome(RuleFile game, int expected) {
        assertThat(outcome(game)).isEqualTo(expected);
    }

    private static void assertScore(RuleFile game, int expected) {
        assertThat(valueOnly(game).value().intValue()).isEqualTo(expected);
    }

    private static void assertGrundy(RuleFile game, int expected) {
        assertThat(valueOnly(game).grundy()).hasValue(expected);
    }
}
