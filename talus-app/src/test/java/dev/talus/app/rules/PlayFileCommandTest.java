package dev.talus.app.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.app.cli.Run;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayFileCommandTest {
    @TempDir
    Path folder;

    @Test
    void talusPunishesAMistakeAndUndoTakesItBack() {
        String out = Run.piped("2\n4\nundo\nhint\n3\n", "play take-away n=10").out();
        assertThat(out)
                .containsSubsequence(
                        "Choose k: 1 | 3 | 4",
                        "\"2\" is not one of the options",
                        "Talus plays: k=4.",
                        "Position: n=2",
                        "taken back",
                        "Position: n=10",
                        "You can win: k=1.",
                        "Position: n=7");
    }

    @Test
    void aTurnOfSeveralChoicesIsAskedOneAtATime() throws IOException {
        String file =
                "turn:\n  choose side in [\"h\", \"far left\"]\n  choose k in 1..2\n  if side == \"h\" and k == 2: win\n  lose";
        assertThat(play(file, "hint\n\"h\"\nk=2\n"))
                .containsSubsequence(
                        "Choose side: \"h\" | \"far left\"",
                        "Type \"\"h\"\"",
                        "This turn so far: side=\"h\"",
                        "You win.");
        assertThat(play(file, "Far Left\nhint\n2\n")).containsSubsequence("Every move loses", "Talus wins.");
    }

    @Test
    @Tag("slow")
    void aMoveInASumNamesItsPartAndMayBeFarIntoAHugeRange() {
        assertThat(Run.piped("1 2 500000000000\n", "play kayles rows=[10**12,5]")
                        .out())
                .containsSubsequence("[1] n=500000000000  [2] n=499999999998  [3] n=5", "Talus plays: in part");
        assertThat(Run.piped("2 1 0\n", "play kayles rows=[0,1]").out()).contains("You win.");
    }

    @Test
    void scoresAreThePersonsOwnWhoeverStarts() throws IOException {
        String file = "state left = 2\nturn:\n  choose k in [1, 5 * left] if left\n  score k\n  left -= 1";
        assertThat(play(file, "hint\n10\n"))
                .containsSubsequence("Best play scores 5: k=10", "Talus plays: k=5", "Your score is 5.");
        assertThat(play(file, "1\n", "--second"))
                .containsSubsequence("Your points less Talus's: -10", "Your score is -9.");
    }

    @Test
    void aSolitaireIsLostToNobody() throws IOException {
        assertThat(play("players 1\nturn:\n  choose k in [1]\n  lose", "1\n")).endsWith("You lose.\n");
        assertThat(play("players 1\nturn: win", "", "--second")).contains("for one player");
    }

    @Test
    void turnsWithoutAChoiceArePlayedWithoutAsking() throws IOException {
        assertThat(play("state n = 7\nturn:\n  if n == 0: lose\n  n -= 1", ""))
                .endsWith("You win.\n")
                .doesNotContain("Your move");
    }

    @Test
    void talusDoesNotKeepTheTurnForEver() throws IOException {
        assertThat(play(
                        "state n = 0\nturn:\n  choose k in 0..1\n  if k: lose\n  n = (n + 1) % 3\n  again",
                        "", "--second"))
                .endsWith("It is a draw.\n");
    }

    @Test
    void thePositionBeforeTheLastMoveIsNotShownAsTheOneAfterIt() throws IOException {
        assertThat(play("state n = 2\nturn:\n  choose k in 1..n\n  n -= k\n  if n == 0: win", "2\n"))
                .containsOnlyOnce("Position: n=2")
                .endsWith("You win.\n");
        assertThat(play("turn:\n  choose k in [1]\n  win", "1\n"))
                .doesNotContain("Position")
                .endsWith("You win.\n");
    }

    @Test
    void aGameTooLargeSaysWhatGrew() throws IOException {
        Path file = Files.writeString(folder.resolve("game.talus"), SolveFileCommandTest.ENDLESS);
        Run run = Interrupted.at("rules.positions", "", "play " + file + " --second");
        assertThat(run.out() + run.err()).contains("Talus has no proven move", "The variable count grew most");
    }

    /** The line of progress waits for a second, and this search has no end. */
    @Test
    void aTerminalShowsProgressWhileTalusThinks() throws IOException {
        String rules =
                "state n = 0\nturn:\n  choose k in 1..2\n  n += k + sum(i * i % 1 for i in 0..n * n % 9 + 999)\n  if n < 0: win";
        String file = Files.writeString(folder.resolve("game.talus"), rules).toString();
        String progress = "\\[\\d+ s] \\d+ positions";
        assertThat(Run.until(progress, List.of("play", file, "--second")).err()).containsPattern(progress);
    }

    @Test
    void theRulesCannotComeFromTheKeyboard() {
        assertThat(Run.piped("turn: win", "play -").err()).contains("Save them in a file");
    }

    private String play(String rules, String typed, String... options) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(
                "play", Files.writeString(folder.resolve("game.talus"), rules).toString()));
        arguments.addAll(List.of(options));
        Run run = Run.of(typed.getBytes(StandardCharsets.UTF_8), "", arguments);
        return run.out() + run.err();
    }
}
