package dev.talus.judge.run.runners;

import static dev.talus.judge.run.runners.RunnersTest.assertAnswers;

import dev.talus.judge.run.CompileFailure;
import dev.talus.judge.run.FunctionCall;
import dev.talus.judge.run.FunctionCall.Parameter;
import dev.talus.judge.run.Runner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class FunctionTest {
    private static final Duration LIMIT = Duration.ofSeconds(20);
    private static final Parameter PILES = new Parameter("piles", 1, false);
    private static final FunctionCall PLAY = new FunctionCall("play", List.of(PILES));

    private static final FunctionCall EVERY_FORM = new FunctionCall(
            "canIWinII",
            List.of(
                    new Parameter("big", 0, false),
                    new Parameter("narrow", 0, false),
                    PILES,
                    new Parameter("grid", 2, false),
                    new Parameter("letter", 0, true),
                    new Parameter("word", 1, true),
                    new Parameter("spelt", 1, true),
                    new Parameter("words", 2, true),
                    new Parameter("board", 2, true)));

    /**
     * Each solution takes {@code spelt} and {@code board} as arrays of letters, and {@code narrow} in 32 bits. It returns three
     * lists: its count of calls, big, narrow and the sum of the piles; the size of each row of the grid; and the codes of some
     * letters.
     */
    @ParameterizedTest
    @ValueSource(strings = {"java", "kt", "py", "c", "cpp", "rs", "js"})
    void everyFormOfArgumentArrivesInTheDeclaredType(String extension) throws IOException, CompileFailure {
        Path file = Path.of("src/test/resources/solutions/functions/every-form." + extension);
        String texts = "\n\"a\"\n\"b,]\"\n\"cd\"\n[\"e[\", \"fg\"]\n[\"hi\",\"jk\"]\n";
        String codes = "[97, 93, 100, 103, 106]]";
        String small = "-9000000000000\n4294967295\n[1, -2, 30]\n[[1, 2], [], [3]]" + texts;
        try (Runner runner = Compilers.compile(file.toString(), Files.readString(file), EVERY_FORM)) {
            String answer = "[[1, -9000000000000, -1, 29], [2, 0, 1], " + codes;
            assertAnswers(runner.run(small, LIMIT), answer);
            assertAnswers(runner.run("0\n7\n[]\n[]" + texts, LIMIT), "[[1, 0, 7, 0], [], " + codes);
            assertAnswers(
                    runner.run("1\n2\n[" + "1000000000,".repeat(99_999) + "1]\n[[]]" + texts, LIMIT),
                    "[[1, 1, 2, 99999000000001], [0], " + codes);
            assertAnswers(runner.confirm(small, LIMIT), answer);
        }
    }

    /** Results of every kind, from solutions whose own names clash with the implied ones. A sum that overflows stays wrong. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "a.java|-294967296|class Solution { int play(int[] p) { return p[0] + p[1]; } int play(int i) { return 0; } }",
                "a.java|[\"a\", \"b\"]|import java.awt.*; class A { List l; char[] play(double[] p) { return \"ab\".toCharArray(); } }",
                "a.py|true|play = lambda piles, least=1: pow(piles[0], 1, 7) >= least",
                "a.py|\"own\"|def reduce(x): return 'own'\\ndef play(piles): return reduce(piles)",
                "a.js|\"20000000002000000000\"|const play = piles => piles.join('')",
                "a.js|0.5|class Solution { play(p, memo) { memo = memo ?? {}; return 0.5; } }",
                "a.c|-294967296|typedef int bool; bool play(int p[], long p_len) { return (unsigned) p[0] + p[1]; }",
                "a.c|\"Bob\"|const char *play(const long long *p, int pSize) { return \"Bob\"; }",
                "a.cpp|[0.1, \"x\"]|#include <vector>\\n#define int long long\\nint count; std::pair<double, char> play(std::vector<int> p, int i = 0) { return {0.1, 'x'}; }",
                "a.rs|[true, \"Bob\"]|fn play(p: &[f64]) -> (bool, &'static str) { (p[0] > 0.5, \"Bob\") }"
            })
    void aResultIsWrittenAsItIs(String name, String answer, String source) throws CompileFailure {
        try (Runner runner = Compilers.compile(name, source.replace("\\n", "\n"), PLAY)) {
            assertAnswers(runner.run("[2000000000, 2000000000]\n", LIMIT), answer);
        }
    }

    @Test
    void anArrayWithNoSizeIsAsLongAsTheRightAnswer() throws CompileFailure {
        String source = "const char **play(const char *words[], size_t words_len) { return words; }";
        FunctionCall call = new FunctionCall("play", List.of(new Parameter("words", 2, true)));
        try (Runner runner = Compilers.compile("a.c", source, call.expecting(input -> input.replace(", \"z\"", "")))) {
            assertAnswers(runner.run("[\"a,\", \"b\", \"z\"]\n", LIMIT), "[\"a,\", \"b\"]");
            assertAnswers(runner.run("[]\n", LIMIT), "[]");
        }
        Compilers.assertCannotBeCalled("a.c", source, call, "the result has no size");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "a.java|wrong number of parameters|class Solution { int play(int[] p, int k) { return 0; } }",
                "a.java|java.lang.String does not fit|class Solution { int play(String p) { return 0; } }",
                "a.java|and is void|class Solution { void play(int[] p) {} }",
                "a.java|a.java:2: error|package a;\\nclass Solution { int play(List<Long> p) { return q; } }",
                "a.java|nothing to call|class Solution { int played(int[] p) { return 0; } }",
                "a.py|play(piles: a list of numbers), after self|class Solution:\\n def play(piles): return 0",
                "a.py|nothing to call|def played(piles): return 0",
                "a.js|wrong number of parameters|var play = function(piles, k) { return piles[k]; };",
                "a.js|nothing to call|function played(piles) {} // play",
                "a.c|the parameters do not fit|int play(int *p, int pSize, int k) { return 0; }",
                "a.c|the parameters do not fit|int play(char *p) { return 0; }",
                "a.c|solution.c:2|int play(int *p, int pSize) {\\nreturn q; }",
                "a.cpp|wrong number of parameters|#include <vector>\\nint play() { return 0; }",
                "a.rs|the problem calls play(piles|impl Solution { pub fn play(p: String) -> i32 { 0 } }"
            })
    void whatCannotBeCalledSaysWhy(String name, String complaint, String source) {
        Compilers.assertCannotBeCalled(name, source.replace("\\n", "\n"), PLAY, complaint);
    }
}
