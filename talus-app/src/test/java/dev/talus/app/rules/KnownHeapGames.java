package dev.talus.app.rules;

import static dev.talus.app.rules.GameAssertions.LOSS;
import static dev.talus.app.rules.GameAssertions.WIN;
import static dev.talus.app.rules.GameAssertions.assertGrundy;
import static dev.talus.app.rules.GameAssertions.assertOutcome;
import static dev.talus.app.rules.GameAssertions.grundy;
import static dev.talus.app.rules.GameAssertions.lists;
import static dev.talus.app.rules.GameAssertions.losesAt;
import static dev.talus.app.rules.GameAssertions.pairs;
import static dev.talus.app.rules.GameAssertions.xor;

import dev.talus.rules.RuleFile;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** What is known of the gallery's games on heaps. */
final class KnownHeapGames {
    private KnownHeapGames() {}

    /** Adds a check under the name of each game. */
    static void addChecks(Map<String, Consumer<RuleFile>> checks) {
        oneHeap(checks);
        severalHeaps(checks);
    }

    private static void oneHeap(Map<String, Consumer<RuleFile>> checks) {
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

    private static void severalHeaps(Map<String, Consumer<RuleFile>> checks) {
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
}
