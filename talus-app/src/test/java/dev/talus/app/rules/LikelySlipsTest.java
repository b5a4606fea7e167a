package dev.talus.app.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.InputException;
import dev.talus.app.cli.Run;
import dev.talus.app.text.Messages;
import dev.talus.rules.RuleFile;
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

/** Legal files that get a warning, and their near twins that get none. In the cases, ⏎ ends a line. */
class LikelySlipsTest {
    private static final String MISSPELT_SIDE = """
            state n = 10
            turn:
                choose side in ["left", "right"] if n > 0
                n -= 1 if side == "Left" else 2
            """;

    private static List<InputException> warnings(String rules) {
        return RuleFile.parse(rules.replace('⏎', '\n')).warnings();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            state n = 9⏎turn:⏎ choose k in 1..3 if k <= n | unchanged-state | turn
            state n = 9⏎turn:⏎ choose k in 1..3 if k <= n⏎ n -= k⏎ last = k | lost-in-turn | last
            state g = [[0]]⏎state n = 3⏎turn:⏎ choose k in 1..n⏎ n -= k⏎ row = g[0]⏎ row[0] = 1 | lost-in-turn | row[0]
            state xs = [3]⏎turn:⏎ choose p in xs⏎ xs.remove(p)⏎ p = p - 1 | lost-in-turn | p
            dice = pool(3, d6)⏎for x in dice:⏎ if x == 1: x = d6⏎output sum(dice) | lost-change | x
            a = [d6]⏎b = a⏎b.append(d6)⏎output sum(a) | lost-change | b
            def f(xs):⏎ xs[0] = 1⏎ return 0⏎output f([2]) | lost-change | xs[0]
            turn:⏎ if player == 2: win⏎ lose | never-equal | 2
            turn:⏎ choose k in [1, 3]⏎ if 2 != k: win⏎ lose | never-equal | 2
            die = d6⏎output sum(pool(3, die)) | rolled-once | die
            die = d6⏎output explode(die, [6]) | rolled-once | die
            x = 0⏎if d20 == 20: x = 2⏎elif d20 + 3 > 10: x = 1⏎output x | rolled-again | d20
            state n = 9⏎turn:⏎ choose k in 1..3 if k <= n⏎ n =- k | swapped-sign | =-
            """)
    void aSlipIsWarnedOfInItsPlace(String rules, String kind, String marked) {
        assertThat(warnings(rules)).singleElement().satisfies(warning -> {
            assertThat(warning.key()).isEqualTo("rules.doubt." + kind);
            assertThat(warning.lineText().substring(warning.column() - 1, warning.column() - 1 + warning.length()))
                    .isEqualTo(marked);
            Messages.LANGUAGES.forEach(
                    language -> assertThat(Messages.of(language).cause(warning)).doesNotContain("{"));
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "state n = 9⏎turn:⏎ choose k in 1..n⏎ split [n - k]",
                "state xs = [3]⏎turn:⏎ choose p in xs⏎ xs.remove(p)",
                "state n = 9⏎turn:⏎ choose k in 1..n⏎ a, b = k, 2⏎ n -= a",
                "state n = 9⏎turn:⏎ k = 0⏎ while k < 2:⏎  n -= 1⏎  k += 1⏎ if n < 0: win",
                "last = 0⏎t = 0⏎for x in pool(3, d6):⏎ t += x == last⏎ last = x⏎output t",
                "def f(): return xs[0]⏎xs = [0]⏎xs[0] = 1⏎output f()",
                "spare = 3⏎n = 1⏎n += 1⏎output d6 as \"of {n}\"",
                "turn:⏎ choose k in [1, 3]⏎ k += 1⏎ if k == 2: win⏎ lose",
                "turn:⏎ choose k in [1, 3]⏎ if any(k == 2 for k in 1..2): win⏎ lose",
                "state player = 2⏎turn:⏎ if player == 2: win⏎ lose",
                "def pool(a, b): return a + b⏎x = d6⏎output pool(1, x)",
                "x = 0⏎if d20 == 20: x = 2⏎elif d6 > 3: x = 1⏎output x",
                "x=-1⏎output x"
            })
    void whatIsPlainlyMeantIsLeftAlone(String rules) {
        assertThat(warnings(rules)).isEmpty();
    }

    @Test
    void theGalleryHasNone() throws IOException {
        try (Stream<Path> paths = Files.walk(Path.of("src/main/resources/dev/talus/app/rules"))) {
            assertThat(paths.filter(path -> path.toString().endsWith(".talus")))
                    .hasSizeGreaterThan(100)
                    .allSatisfy(path -> assertThat(warnings(Files.readString(path)))
                            .as("%s", path)
                            .isEmpty());
        }
    }

    @Test
    void theAnswerStandsAndTheWarningGoesBesideIt() {
        Run run = Run.piped(MISSPELT_SIDE, "solve - --json");
        assertThat(run.status()).isZero();
        assertThat(run.json()).containsEntry("winner", "first").containsKey("warnings");
        assertThat(run.err())
                .contains("<stdin>:4:23: Warning: \"side\" is never \"Left\". It is one of: \"left\", \"right\".");
    }

    @Test
    void aProblemFileIsWarnedOfToo(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("p.talus"), MISSPELT_SIDE + "problem:\n    read m in 1..9\n    print(winner(n=m))\n");
        assertThat(Run.piped("2", "judge " + file).err()).contains("is never \"Left\"");
    }

    @Test
    void aHeapThatRunsBelowZeroIsPointedOut() {
        String rules = "state n = 11\nturn:\n    choose k in [2, 3]\n    n -= k\n    if n == 0: win";
        assertThat(Interrupted.at("rules.positions", rules, "solve -").out()).contains("below 0");
        assertThat(Interrupted.at("rules.positions", rules.replace("-=", "+="), "solve -")
                        .out())
                .contains("grew most")
                .doesNotContain("below 0");
    }

    @Test
    void aListThatRemembersItsOrderForNothingIsPointedOut() {
        String rules = "state used = []\nturn:\n    choose k in 1..40 if k not in used\n    used.append(k)";
        assertThat(Interrupted.at("rules.positions", rules, "solve -").out()).contains("used = sorted(used)");
        assertThat(Interrupted.at("rules.positions", rules + "\n    used = sorted(used)", "solve -")
                        .out())
                .contains("grew most")
                .doesNotContain("sorted");
    }

    @Test
    void thePageGetsThePlaceWithoutTheLine() {
        assertThat(Messages.of("en")
                        .forPage()
                        .describeDoubt(warnings(MISSPELT_SIDE).get(0)))
                .startsWith("line 4, column 23: Warning:")
                .doesNotContain("\n");
    }
}
