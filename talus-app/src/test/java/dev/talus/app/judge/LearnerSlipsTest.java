package dev.talus.app.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.app.cli.Run;
import dev.talus.app.text.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What people paste and mistype on their way to a verdict. */
class LearnerSlipsTest {
    private static final List<ProblemEntry> ALL = ProblemEntry.all(Messages.of("en"));

    @TempDir
    Path folder;

    private static Run check(String... arguments) {
        return Run.of(
                new byte[0],
                "",
                Stream.concat(Stream.of("check"), Stream.of(arguments)).toList());
    }

    @ParameterizedTest
    @CsvSource({
        "cses.fi/problemset/task/1729/, cses-1729",
        "https://leetcode.com/problems/stone-game/description/?envType=daily, leetcode-877",
        "https://leetcode.com/problems/stone-game-ii, leetcode-1140",
        "https://codeforces.com/contest/1527/problem/B2, codeforces-1527b2",
        "https://www.acmicpc.net/problem/9655, 9655",
        "abc270_d, atcoder-abc270-d",
        "ABC270D, atcoder-abc270-d",
        "dp_k, atcoder-dp-k",
        "CF451A, codeforces-451a",
        "boj-9655, 9655",
        "백준 9656, 9656",
        "programmers-258709, 258709",
        "lc292, leetcode-292"
    })
    void aProblemIsFoundByItsAddressOrCode(String typed, String id) {
        assertThat(ProblemNames.identify(typed, ALL).map(ProblemEntry::id)).contains(id);
    }

    @Test
    void everyLinkLeadsBackToItsProblem() {
        assertThat(ALL)
                .filteredOn(entry -> entry.link().isPresent())
                .hasSizeGreaterThan(30)
                .allSatisfy(
                        entry -> assertThat(ProblemNames.identify(entry.link().orElseThrow(), ALL))
                                .contains(entry));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "boj-1729",
                "leetcode-9655",
                "https://cses.fi/problemset/task/17290",
                "https://leetcode.com/problems/stone-game-v/"
            })
    void anUnlistedProblemLeadsToARuleFile(String typed) {
        Run run = check(typed, "--run", "true");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("\"problem:\" block");
    }

    @Test
    void aTitleServesOnlyIfOneProblemHasIt() {
        assertThat(check("stick game", "--run", "echo X", "--cases", "1").out()).contains("Problem cses-1729");
        assertThat(check("Stones", "--run", "true").err()).contains("Use one of");
    }

    @Test
    void koreanIsFoundHoweverItIsSpaced() {
        assertThat(ProblemNames.search(List.of("백준", "돌게임2"), ALL))
                .extracting(ProblemEntry::id)
                .containsExactly("9656");
    }

    @Test
    void theSolutionMayComeFirst() throws IOException {
        Path solution = Files.writeString(
                folder.resolve("Main.java"),
                "class Main { public static void main(String[] a) { System.out.println(\"SK\"); } }");
        assertThat(check(solution.toString(), "9655", "--json").json()).containsEntry("input", "2");
    }

    @Test
    void aTypesetMinusIsAMinus() {
        assertThat(Run.piped("2\n−1 –5", "judge cses-1097").out()).isEqualTo("-1\n");
        assertThat(Run.piped("[−1,−2,−3]", "judge leetcode-1406").out()).contains("Tie");
    }

    @Test
    void aCrashShowsBothEndsOfItsErrorsAndNoLineOfPlay() {
        Run run = check("9655", "--run", "seq 101 199 >&2; exit 1");
        assertThat(run.out())
                .startsWith("RE")
                .contains("  101\n", "  …\n", "  199\n")
                .doesNotContain("  150\n", "Why");
        assertThat(check("9655", "--run", "exit 1", "--json").json()).containsKey("why");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sh absent.sh", "cat ./absent.sh", "cat 'absent.sh'"})
    void aMissingProgramIsNoVerdict(String command) {
        Run run = check("9655", "--run", "LC_ALL=C " + command);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("absent.sh");
        assertThat(run.out()).isEmpty();
    }

    @Test
    void aFileThatTheSolutionMissesIsItsOwnCrash() throws IOException {
        Path script = Files.writeString(folder.resolve("solution.sh"), "read n < input.txt || exit 1");
        assertThat(check("9655", "--run", "sh " + script, "--json").json()).containsEntry("verdict", "RE");
    }
}
