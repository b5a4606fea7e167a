package dev.talus.app.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.app.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolveFileCommandTest {
    static final String ENDLESS =
            "state flag = 0\nstate count = 0\nturn:\n  choose k in [1, 2]\n  count += k\n  flag = count * count % 2\n";

    @Test
    void jsonHasTheKeysOfTheKindOfGame() {
        assertThat(Run.talus("solve kayles --json").out())
                .isEqualTo(
                        quoted(
                                "{'winner':'first','value':'1','grundy':'3','moves':[{'part':1,'k':'2','left':'2'},{'part':1,'k':'2','left':'3'},{'part':2,'k':'2','left':'0'},{'part':2,'k':'2','left':'2'}],'moreMoves':false,'proven':true}\n"));
        assertThat(Run.talus("solve tic-tac-toe --json --moves 1").out())
                .isEqualTo(quoted(
                        "{'winner':'draw','value':'1/2','moves':[{'cell':'0'}],'moreMoves':true,'proven':true}\n"));
        assertThat(Run.piped(
                                "players 1\nturn:\n  choose x in [[[1], []], [[2, 3]]]\n  score -len(x)\n  end",
                                "solve - --json")
                        .out())
                .isEqualTo(quoted("{'value':'-1','moves':[{'x':[['2','3']]}],'moreMoves':false,'proven':true}\n"));
    }

    @ParameterizedTest
    @CsvSource({"solve -", "strategy -", "table - count=0..1"})
    void whatGrewIsToldBesideCsv(String command) {
        Run run = Interrupted.at("rules.positions", ENDLESS, command + " --csv");
        assertThat(run.err()).contains("The variable count grew most");
        assertThat(run.status()).isEqualTo(3);
    }

    @Test
    void movesThatAreNotAskedForAreNotCalledMore() {
        assertThat(Run.talus("solve kayles --moves 0").out()).contains("The best moves are left out");
    }

    @Test
    void aChosenNameDoesNotHideTheNumberOfItsPart() {
        assertThat(Run.piped(
                                "state n = 0\nstart [0, 1]\nturn:\n  choose part in range(n)\n  n = part",
                                "solve - --json")
                        .out())
                .contains(quoted("{'part':2,'part_':'0'}"));
    }

    @Test
    void aHugeStartNamesItsPeriodAndShowsTheWindow() {
        assertThat(Run.talus("solve take-away n=10**18 --json").out())
                .contains(quoted("'period':{'variable':'n','from':'4','length':'7','window':'4','reducesTo':'8'}"));
        assertThat(Run.talus("solve take-away n=10**18 --explain").out())
                .contains("repeat every 7 (proven)", "Grundy  2  3  2  0  1  0   1   2   3   2   0");
        assertThat(Run.talus("solve kayles n=10**15 --json").out())
                .contains(quoted("'equivalentTo':'0.77','period':{'variable':'n','from':'71','length':'12'}"));
    }

    @Test
    void theExplanationHasOptionsALineAndReasons() {
        assertThat(Run.talus("solve stones n=3 --explain").out())
                .contains(
                        "k=3  loss  leaves n=0",
                        "n=3  loss  every move leaves a position that wins: n=2, n=0",
                        "n=2  win   k=1 leaves n=1, which loses");
        assertThat(Run.talus("solve stones n=1 --explain --json").out())
                .contains(
                        quoted("'options':[{'move':{'k':'1'},'value':'0'}]"),
                        quoted(
                                "'line':[{'player':'first','at':{'n':'1'},'choices':[{'k':'1'}]},{'player':'second','at':{'n':'0'},'choices':[]}],'lineEnds':true"));
    }

    @Test
    void aDrawByEndlessPlaySaysSo() {
        assertThat(Run.piped("state n = 3\nturn:\n  choose k in 1..n\n  m = n - k", "solve -")
                        .out())
                .contains("draw", "Positions can repeat");
        assertThat(Run.talus("solve tic-tac-toe").out()).doesNotContain("repeat");
    }

    @Test
    void aGameTooLargeNamesTheVariableThatGrew() {
        Run run = Interrupted.at("rules.positions", ENDLESS, "solve -");
        assertThat(run.status()).isEqualTo(3);
        assertThat(run.out()).contains("The variable count grew most", "It ran from 0 to ");
        assertThat(Interrupted.at("rules.positions", ENDLESS, "solve - --json").json())
                .containsEntry("proven", false)
                .containsKeys("positions", "growth", "stopped")
                .doesNotContainKey("winner");
    }

    @Test
    void aLongTopLevelReportsProgressAndCanBeStopped() {
        assertThat(Interrupted.at("rules.setup", "x = 0\nwhile True: x = 1 - x\nturn: win", "solve - --json")
                        .json())
                .containsEntry("stopped", "cancelled");
    }

    @Test
    void aFileComesBeforeAGameOfTheSameName(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("stones"), "turn: draw");
        assertThat(Run.of(new byte[0], "", List.of("solve", file.toString(), "--json"))
                        .json())
                .containsEntry("winner", "draw");
    }

    @Test
    void aTextNeedsNoQuotes() {
        assertThat(Run.piped(
                                "param rule = \"normal\"\nturn:\n  if rule == \"misere\": win\n  lose",
                                "solve - rule=misere --json")
                        .json())
                .containsEntry("winner", "first");
    }

    @Test
    void aParameterThatOnlyStartReadsIsNotSilentlyIgnored() {
        assertThat(Run.talus("solve kayles n=5 rows=[3]").err()).contains("\"start\" is not used");
        assertThat(Run.talus("solve kayles n=5").err()).isEmpty();
    }

    @Test
    void usersTextStaysText() {
        String file = "state s = \"=1\u001B[2J\"\nturn:\n  choose t in [s]\n  win";
        assertThat(Run.piped(file.replace("\u001B", "\u202E"), "solve - --explain")
                        .out())
                .contains("=1")
                .doesNotContain("\u202E");
        assertThat(Run.piped(file.replace("\u001B", ""), "strategy - --csv").out())
                .contains("\n'=1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solve | Name a rule file
            solve stnoes | Did you mean "stones"?
            solve no/such.talus | There is no file "no/such.talus"
            solve stones 5 | "5" is not a setting
            solve stones heap=5 | no param or state "heap". It has: n.
            solve stones n=1 n=2 | "n" is set twice
            solve stones n=1..5 | use "talus table"
            solve stones n=[[1]] | is of type list[list[int]]
            solve stones n=10^18 | write 10**18
            solve stones n=1//0 | <n>:1:1: 1 // 0 divides by 0
            solve tic-tac-toe lines=[] | "lines" is a constant
            games stone | Did you mean "stones"?
            games backgammon | The gallery has no game "backgammon"
            """)
    void badArgumentsAreRefusedWithTheirCause(String line, String cause) {
        Run run = Run.talus(line);
        assertThat(run.err()).contains(cause);
        assertThat(List.of(run.status(), run.out())).isEqualTo(List.of(2, ""));
    }

    @Test
    void aStrategyListsEveryPositionWithItsBestTurn() {
        assertThat(Run.talus("strategy take-away n=4 --csv").out())
                .isEqualTo("n,value,grundy,choices\n4,1,2,k=4\n3,1,1,k=1\n1,1,1,k=1\n0,0,0,\n2,0,0,k=1\n");
        assertThat(Run.talus("strategy tic-tac-toe --json").json())
                .containsEntry("positions", "4536")
                .containsEntry("proven", true);
    }

    static String quoted(String json) {
        return json.replace('\'', '"');
    }
}
