package dev.talus.app.rules;

import static dev.talus.app.rules.GameAssertions.DRAW;
import static dev.talus.app.rules.GameAssertions.LOSS;
import static dev.talus.app.rules.GameAssertions.WIN;
import static dev.talus.app.rules.GameAssertions.assertGrundy;
import static dev.talus.app.rules.GameAssertions.assertOutcome;
import static dev.talus.app.rules.GameAssertions.assertScore;
import static dev.talus.app.rules.GameAssertions.bestMoves;
import static dev.talus.app.rules.GameAssertions.grundy;
import static dev.talus.app.rules.GameAssertions.lists;
import static dev.talus.app.rules.GameAssertions.losesAt;
import static dev.talus.app.rules.GameAssertions.pairs;
import static dev.talus.app.rules.GameAssertions.sized;
import static dev.talus.app.rules.GameAssertions.xor;
import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.rules.RuleFile;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** What is known of the gallery's games on rows and boards, and of its solitaires. */
final class KnownBoardGames {
    private KnownBoardGames() {}

    /** Adds a check under the name of each game. */
    static void addChecks(Map<String, Consumer<RuleFile>> checks) {
        rows(checks);
        boards(checks);
        solitaires(checks);
    }

    private static void rows(Map<String, Consumer<RuleFile>> checks) {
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

    private static void boards(Map<String, Consumer<RuleFile>> checks) {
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

    private static void solitaires(Map<String, Consumer<RuleFile>> checks) {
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
}
