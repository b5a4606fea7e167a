package dev.talus.app.stones.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.talus.Budget;
import dev.talus.OutOfBudgetException;
import dev.talus.Shortage;
import dev.talus.app.cli.Run;
import dev.talus.app.play.Outcome;
import dev.talus.app.play.PlaySession;
import dev.talus.stones.Move;
import dev.talus.stones.Position;
import dev.talus.stones.Rules;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayCommandTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "31 --game baskin-robbins", "3 4 6 --game nim", "3 4 6 --game nim --misere", "30 7 --take squares",
                "17 --game kayles", "17 4 --game kayles --misere", "14 --game grundy", "9 --game grundy --misere",
                "9 20 --game wythoff", "9 20 --game wythoff --misere", "20 --game fibonacci-nim", "11 --octal 4.3",
                "20 --game fibonacci-nim --max-take 1", "12 9 --octal 0.123 --misere"
            })
    void followingTheHintsWinsFromTheWinningSideAndTalusWinsFromIt(String game) {
        boolean firstWins = Run.talus("stones solve " + game + " --json")
                .json()
                .get("winner")
                .equals("first");
        assertThat(playOut(game + (firstWins ? "" : " --second"), "hint", "Type \"([0-9 ]+)\"\\.\nYour move:\n$"))
                .endsWith("You win.\n");
        assertThat(playOut(game + (firstWins ? " --second" : ""), "x", "Legal moves: \"([0-9 ]+)\".*\nYour move:\n$"))
                .endsWith("Talus wins.\n");
    }

    /** Replays the game again and again, each time adding the move that the answer to {@code question} offers. */
    private static String playOut(String game, String question, String offer) {
        String moves = "";
        for (int turn = 0; turn < 50; turn++) {
            String out =
                    Run.piped(moves + question + "\n", "stones play " + game).out();
            Matcher offered = Pattern.compile(offer).matcher(out);
            if (!offered.find()) {
                return out;
            }
            moves += offered.group(1) + "\n";
        }
        return "no end";
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "5 --take 1,3|2|do not let you take 2, leaving 3",
                "5 --take 1,3|0|do not let you take 0",
                "5 --take 1,3|9|has 5 stones",
                "5 --take 1,3|-1|-1",
                "5 --take 1,3|three|\"three\" is not a move",
                "5 --take 1,3|1 1 1|is not a move",
                "5 --take 1,3|undo|no move to take back",
                "5 4 --game nim|3|not enough",
                "5 4 --game nim|10^30 1|no heap",
                "6 --game grundy|3|do not let you split heap 1 into 3 and 3",
                "6 --game kayles|1 2 5|more than the 4",
                "6 4 --game wythoff|1 2|do not let you take 1 from heap 1 and 2",
                "6 --game fibonacci-nim|6|do not let you take 6"
            })
    void aBadMoveIsExplainedAndAskedAgain(String game, String line, String explanation) {
        Run run = Run.piped(line + "\n", "stones play " + game);
        assertThat(run.status()).isZero();
        assertThat(run.err()).isEmpty();
        assertThat(run.out()).contains(explanation).endsWith("Your move:\n").doesNotContain("Talus plays");
    }

    @Test
    void undoTakesBackTheMoveAndTheReplyAndQuitEndsTheGame() {
        Run run = Run.piped("\uFEFF1\r\nUNDO\r\nquit\r\n1\r\n", "stones play 10 --take 1-3");
        assertThat(run.out())
                .containsOnlyOnce("Talus plays: take 1, leaving 8.")
                .endsWith("taken back.\n\nStones: 10\nYour move:\n");
    }

    @Test
    void aGameWithNoMoveIsOverAtOnce() {
        assertThat(Run.talus("stones play 1 --take 2").out()).endsWith("You have no move.\nTalus wins.\n");
        assertThat(Run.talus("stones play 1 --take 2 --misere").out()).endsWith("You win.\n");
    }

    @Test
    void theComputerStopsRatherThanGuess() {
        Run run = Run.piped("hint\n1\n", "stones play 10^7 --game officers --time-limit 0.05");
        assertThat(run.status()).isEqualTo(3);
        assertThat(run.out()).contains("time limit", "no proven move").doesNotContain("Talus plays");
        assertThat(run.err()).contains("time limit");
    }

    @Test
    void eachMoveHasItsOwnBudget() {
        Budget spent = Budget.unlimited().withTimeLimit(Duration.ZERO);
        PlaySession<StoneGame.State, Move> session =
                StoneGame.start(Rules.octal("0.77").misere(), Position.of(40), 1, spent);
        assertThatThrownBy(() -> session.reply(spent))
                .isInstanceOfSatisfying(
                        OutOfBudgetException.class,
                        e -> assertThat(e.shortage()).isEqualTo(Shortage.TIME));
        session.reply(Budget.unlimited());
        assertThat(session.hint(Budget.unlimited()).outcome()).isEqualTo(Outcome.Result.LOSS);
    }
}
