package dev.talus.app.judge;

import static dev.talus.app.judge.Checks.SOLUTIONS;
import static dev.talus.app.judge.Checks.builtIn;
import static dev.talus.app.judge.Checks.check;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.MAP;

import dev.talus.Budget;
import dev.talus.app.cli.Run;
import dev.talus.app.judge.Checks.Scripted;
import dev.talus.judge.check.CheckResult;
import dev.talus.judge.check.Checker;
import dev.talus.judge.run.Execution;
import dev.talus.judge.run.Runner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckCommandTest {

    private static final String PARITY = "read n; [ $((n % 2)) = 0 ] && echo SK || echo CY";

    @TempDir
    Path folder;

    /** The solution is right below some heap, and endless from there on. The first example has 6 stones. */
    @ParameterizedTest
    @CsvSource({"1, 1, true", "3, 6, false", "500, 500, true"})
    void anEndlessLoopIsWaitedForOnce(int endlessFrom, String reported, boolean isMinimal) {
        List<String> waits = new ArrayList<>();
        Runner endless = new Scripted((input, limit) -> {
            int heap = Integer.parseInt(input.strip());
            if (heap < endlessFrom) {
                return new Execution(Execution.Ending.FINISHED, heap % 2 == 0 ? "SK" : "CY", "", Duration.ZERO);
            }
            waits.add(input.strip());
            return new Execution(Execution.Ending.TIMED_OUT, "", "", limit);
        });
        CheckResult result = Checker.check(
                builtIn("9656"),
                endless,
                new Checker.Settings(1, OptionalInt.of(1000), Duration.ofSeconds(10)),
                Budget.unlimited());
        assertThat(waits).containsExactly(reported);
        assertThat(result.failure().orElseThrow().verdict()).isEqualTo("TLE");
        assertThat(result.failure().orElseThrow().text()).isEqualTo(reported);
        assertThat(result.isMinimal()).isEqualTo(isMinimal);
    }

    @Test
    @Tag("slow")
    void anAcSaysWhatItCovers() throws IOException {
        String slowOnThree = "read n; [ $n = 3 ] && sleep 0.7; [ $((n % 2)) = 0 ] && echo SK || echo CY";
        Map<String, Object> some =
                check("9656", "--run", slowOnThree, "--cases", "5", "--json").json();
        assertThat(some)
                .containsEntry("possibleInputs", "1000")
                .containsEntry("exhaustive", false)
                .doesNotContainKey("peakMemory");
        assertThat(some.get("slowest")).asInstanceOf(MAP).containsEntry("input", "3");

        String all = check(
                        "20004",
                        SOLUTIONS.resolve("right/20004/many-lines.java").toString())
                .out();
        assertThat(all).contains("Tried: all 31 possible inputs.", "Slowest case: ");
        assertThat(all.contains("Peak memory: ")).isEqualTo(Files.exists(Path.of("/proc/self")));

        assertThat(check(
                                "258709",
                                SOLUTIONS
                                        .resolve("right/258709/global-state-own-main.c")
                                        .toString(),
                                "--cases",
                                "2")
                        .out())
                .contains("Tried: 2 inputs. The possible ones number at most roughly 1e120.", "Compiled with -O2.");
    }

    @Test
    @Tag("slow")
    void aHintThatTheSmallestInputHidesIsKept() {
        String solution = SOLUTIONS.resolve("wrong/258709/numbered-from-zero.c").toString();
        assertThat(check("258709", solution).out())
                .contains("\n[[1,1,1,1,1,1],[1,1,1,1,1,2]]\n", "Expected [1, 4]; yours is [0, 3].")
                .containsOnlyOnce("numbered from 0");
        assertThat(check("258709", solution, "--json").json().get("hint"))
                .asInstanceOf(MAP)
                .containsEntry("kind", "from-zero")
                .containsEntry("actual", "[0, 3]");
        assertThat(check("258709", "--run", "echo [1]", "--json").json()).doesNotContainKey("hint");
    }

    @Test
    void aStoppedCheckIsNotAccepted() {
        Run run = check("9656", "--run", "sleep 20", "--time-limit", "0.3");
        assertThat(run.status()).isEqualTo(3);
        assertThat(run.out()).startsWith("No verdict").doesNotContain("AC");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "258709|a.js|function solve() {}|solution 함수에",
                "258709|a.py|def solve(): pass # solution|solution 함수에",
                "9656|A.java|class A {}|void main",
                "258709|a.py|def solution(dice): print([1])|값을 반환하지 않았습니다"
            })
    @Tag("slow")
    void aSolutionOfTheWrongShapeIsToldTheRightOne(String id, String name, String source, String advice)
            throws IOException {
        assertThat(check(id, Files.writeString(folder.resolve(name), source).toString(), "--lang", "ko")
                        .out())
                .contains(advice);
    }

    @Test
    void shrinksSavesAndReplays() throws IOException {
        String[] arguments = {"9658", "--run", PARITY, "--json", "--save", folder.toString()};
        assertThat(check(arguments).json())
                .containsAllEntriesOf(Map.of(
                        "verdict", "WA", "input", "5", "expected", "SK", "actual", "CY", "seed", "1", "minimal", true));
        assertThat(check(arguments).json()).containsEntry("input", "5");
        assertThat(folder.resolve("9658-1.in")).hasContent("5");
        assertThat(folder.resolve("9658-2.out")).hasContent("SK");
    }

    @Test
    void showsTheTalliesOfBothPicks() {
        assertThat(check("258709", "--run", "echo [1]").out())
                .contains("\n[[1,1,1,1,1,1],[1,1,1,1,1,2]]\n", "wins 6 fewer of the 36 rolls");
    }

    @Test
    void anEndlessLoopIsATleAndPassingIsNoProof() {
        assertThat(check("9656", "--run", "sleep 20", "--case-time", "0.2", "--json")
                        .json())
                .containsEntry("verdict", "TLE")
                .containsEntry("input", "1");
        assertThat(check("9656", "--run", PARITY, "--cases", "5", "--json").json())
                .containsAllEntriesOf(Map.of("verdict", "AC", "cases", 5, "proven", false));
    }

    @Test
    void aSolutionThatDoesNotCompileExitsWithTwo() throws IOException {
        Run run = check(
                "9656",
                Files.writeString(folder.resolve("Main.java"), "class Main {").toString(),
                "--json");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.json()).containsEntry("verdict", "CE").containsEntry("cases", 0);
        assertThat((String) run.json().get("errors")).contains("Main.java:1: error");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "check|A problem and a solution are needed",
                "check 9656|A problem and a solution are needed",
                "check 1 --run true|no problem \"1\"",
                "check 9656 --run true --case-time 0|A case needs some time",
                "check 9656 --run true --save pom.xml|\"pom.xml\" is not a folder",
                "check 9656 pom.xml|Cannot tell the language of pom.xml"
            })
    void aMistakenRequestIsToldItsCause(String line, String message) {
        Run run = Run.talus(line);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
        assertThat(run.out()).isEmpty();
    }
}
