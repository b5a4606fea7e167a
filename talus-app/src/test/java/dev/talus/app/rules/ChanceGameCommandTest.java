package dev.talus.app.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.app.cli.Run;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ChanceGameCommandTest {
    private static final String BET = """
            param sides = 4
            turn:
                choose bet in ["safe", "bold"]
                if bet == "safe": draw
                if d(sides) > 1: win
                lose
            """;

    @Test
    void theValueIsEnclosedAndWithExactIsAFraction() {
        // With a goal of 2, whoever first rolls over 1 wins: 5/6 / (1 - 1/36).
        assertThat(Run.talus("solve pig goal=2").out())
                .containsSubsequence("about 85.7143%", "between 0.857142857142 and 0.857142857143", "action=\"roll\"");
        assertThat(Run.talus("solve pig goal=2 --json").json())
                .containsEntry("low", "0.857142857142")
                .containsEntry("high", "0.857142857143")
                .containsEntry("moves", List.of(Map.of("action", "roll")))
                .doesNotContainKeys("value", "winner");
        assertThat(Run.talus("solve pig goal=2 --exact --json").json()).containsEntry("value", "6/7");
        assertThat(Run.talus("solve pig goal=2 --exact --lang ko").out()).contains("85.7143%", "정확한 값: 6/7");
        assertThat(Run.talus("solve roll-again rolls=2 --exact --csv").out().lines())
                .containsExactly("move,low,high,numerator,denominator", ",4.25,4.25,17,4");
    }

    @Test
    void drawsAreMentionedOnlyWhereTheyCanHappen() {
        assertThat(Run.piped(BET, "solve -").out()).contains("75%", "A draw counts as half");
        assertThat(Run.piped(BET, "table - sides=1..4").out())
                .containsSubsequence("A draw counts as half", "50%", "75%");
        assertThat(Run.talus("table pig goal=2..3").out()).doesNotContain("draw");
    }

    @Test
    void aCappedExplosionIsTold() {
        String game = "players 1\nturn:\n  score explode(d2, [2])\n  end";
        assertThat(Run.piped(game, "solve - --depth 1 --exact --json").json())
                .containsEntry("value", "9/4")
                .containsEntry("capped", true);
        assertThat(Run.piped(game, "solve - --depth 1").out()).contains("--depth raises it");
        assertThat(Run.piped(game, "solve - --depth 1 --csv").err()).contains("--depth raises it");
    }

    @Test
    void anExplanationGivesEachOptionItsCost() {
        assertThat(Run.talus("solve roll-again rolls=2 --explain").out())
                .containsSubsequence(
                        "face=1",
                        "action=\"keep\"      1  −2.5",
                        "face=6",
                        "action=\"roll\"    3.5  −2.5",
                        "A line of best play",
                        "Every position");
        assertThat(Run.piped(BET, "solve - --explain --lang ko").out())
                .containsSubsequence("손해", "bet=\"safe\"", "50%", "−25%");
        assertThat(Run.piped(BET, "solve - --explain --exact --json").out())
                .containsSubsequence(
                        "\"decisions\":",
                        "{\"move\":{\"bet\":\"safe\"},\"low\":\"0.5\",\"high\":\"0.5\",\"value\":\"1/2\"}",
                        "\"line\":",
                        "\"table\":");
    }

    @Test
    void aSweepGivesAListOrAGrid() {
        assertThat(Run.talus("table pig goal=2..3 --exact").out()).contains("2  85.7143%  6/7", "3  83.7209%  36/43");
        assertThat(Run.talus("table pig goal=2..3 --exact --csv").out().lines())
                .startsWith("goal,low,high,numerator,denominator", "2,0.857142857142,0.857142857143,6,7");
        assertThat(Run.talus("table pig goal=[2] --json").json())
                .containsEntry(
                        "rows",
                        List.of(Map.of("at", Map.of("goal", "2"), "low", "0.857142857142", "high", "0.857142857143")));
        // One die has two tries at a 6.
        assertThat(Run.talus("table chosen-rerolls n=1..2 goal=6..7 --lang ko").out())
                .containsSubsequence("확률", "n \\ goal", "30.5556%", "0%");
        assertThat(Run.talus("table pig goal=2..3 --claim goal").err()).contains("a claim is a condition on \"value\"");
    }

    @Test
    void aSweepLeavesALongFractionToJson() {
        assertThat(Run.talus("table roll-again rolls=[2,200] --exact").out())
                .containsSubsequence("17/4", "see --json")
                .doesNotContain("…");
    }

    @Test
    void aStrategyHasAChoiceForEachRoll() {
        assertThat(Run.talus("strategy roll-again rolls=2").out())
                .containsSubsequence("cannot rule out", "4.25", "face=3  action=\"roll\"", "face=4  action=\"keep\"");
        assertThat(Run.talus("strategy roll-again rolls=2 --exact").out()).doesNotContain("cannot rule out");
        assertThat(Run.talus("strategy roll-again rolls=2 --lang ko").out()).contains("상태는 2개", "최선의 선택");
        assertThat(Run.talus("strategy roll-again rolls=2 --exact --csv").out().lines())
                .hasSize(15)
                .startsWith("rolls,low,high,numerator,denominator,given,choices", "2,4.25,4.25,17,4,,")
                .contains("2,4,4,4,1,\"rolls=1, face=4\",\"action=\"\"keep\"\"\"");
        assertThat(Run.talus("strategy roll-again rolls=1 --exact --json").out())
                .contains(
                        "\"value\":\"7/2\"",
                        "{\"given\":{\"rolls\":\"0\",\"face\":\"6\"},\"choice\":{\"action\":\"keep\"}");
    }

    @Test
    void theSeedThatAMatchNamesGivesTheSameDiceAgain() {
        String moves = "roll\n".repeat(19) + "keep\n";
        String first = Run.piped(moves, "play roll-again rolls=20").out();
        String seed = all("--seed (\\d+)", first).get(0);
        assertThat(Run.piped(moves, "play roll-again rolls=20 --seed " + seed).out())
                .isEqualTo(first);
        List<String> faces = faces(moves, 1);
        assertThat(faces).hasSize(20).isNotEqualTo(faces(moves, 2));
        assertThat(first)
                .contains("Your score is " + all("You roll face=(\\d)", first).get(19) + ".");
    }

    @Test
    void aSeedPast64BitsIsRefused() {
        Run run = Run.piped("keep\n", "play roll-again --seed 9223372036854775808");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("--seed", "9223372036854775807");
    }

    @Test
    void undoDoesNotRollAnew() {
        List<String> straight = faces("roll\nroll\nroll\n", 3);
        assertThat(faces("roll\nundo\nroll\nundo\nroll\nroll\nroll\n", 3))
                .startsWith(straight.subList(0, 2).toArray(new String[0]))
                .endsWith(straight.get(1), straight.get(2), straight.get(3));
    }

    @Test
    void aHintValuesEveryOption() {
        assertThat(Run.piped("hint\nroll\nkeep\n", "play roll-again --seed 7").out())
                .containsSubsequence(
                        "You roll face=1.",
                        "Type \"roll\".",
                        "roll     4.25",
                        "keep        1  −3.25",
                        "Your score is 2.");
        assertThat(Run.piped("hint\n", "play roll-again --seed 7 --lang ko").out())
                .containsSubsequence("--seed 7", "손해", "4.25");
    }

    @Test
    void talusRollsAndChoosesForItself() {
        assertThat(Run.piped("roll\n".repeat(50), "play pig goal=10 --second --seed 7")
                        .out())
                .containsSubsequence(
                        "Talus plays: action=\"roll\".", "Talus rolls face=1.", "You roll face=", "The game is over.");
    }

    @Test
    void aGameThatNeedNotEndIsRefused() {
        Run run = Run.piped("turn:\n  choose waits in 0..1\n  if not waits and d2 == 1: win", "solve -");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("need never end");
    }

    private static List<String> faces(String moves, int seed) {
        return all(
                "You roll face=(\\d)",
                Run.piped(moves, "play roll-again rolls=20 --seed " + seed).out());
    }

    private static List<String> all(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(found -> found.group(1))
                .toList();
    }
}
