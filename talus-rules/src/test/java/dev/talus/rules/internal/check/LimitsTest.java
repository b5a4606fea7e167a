package dev.talus.rules.internal.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.talus.Budget;
import dev.talus.InputException;
import dev.talus.OutOfBudgetException;
import dev.talus.rules.internal.compiler.MoveSink;
import dev.talus.rules.internal.compiler.Registers;
import dev.talus.rules.internal.compiler.TurnCode;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.syntax.Source;
import dev.talus.rules.internal.tree.Ending;
import dev.talus.rules.internal.tree.Program;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files at the stated limits work. In each, n is 1 and the turn scores a known number. */
class LimitsTest {
    /** {@code -Dtalus.characters=1000000} tries each shape at the full size. */
    private static final int CHARACTERS = Integer.getInteger("talus.characters", 50_000);

    private static final int DEPTH = 100;

    static List<Arguments> longFiles() {
        int terms = CHARACTERS / 2;
        int lines = CHARACTERS / 30;
        return List.of(
                file("sum", "", "score n" + "+n".repeat(terms), terms + 1),
                file("list", "", "score sum([" + "n,".repeat(terms) + "])", terms),
                file("empty lists", "", "score len([" + "[],".repeat(CHARACTERS / 3) + "])", CHARACTERS / 3),
                file("arguments", "", "score max(" + "n,".repeat(terms) + "7)", 7),
                file("and", "", "score n" + " and n".repeat(CHARACTERS / 6) + " and 7", 7),
                file("condition", "", "if n" + " and n".repeat(CHARACTERS / 6) + ": score 7", 7),
                file("statements", "", "score n;".repeat(CHARACTERS / 8), CHARACTERS / 8),
                file(
                        "elifs",
                        "",
                        "if n == 0: end\n" + each(lines, i -> "elif n == " + (lines - i) + ": score " + i + "\n"),
                        lines - 1),
                file(
                        "variables",
                        "",
                        "x0 = n\n" + each(lines, i -> "x" + (i + 1) + " = x" + i + " + 1\n") + "score x" + lines,
                        lines + 1),
                file("parameters", each(lines, i -> "param p" + i + " = " + i + "\n"), "score p7", 7),
                file("states", each(lines, i -> "state s" + i + " = " + i + "\n"), "score s7", 7),
                file(
                        "functions",
                        each(lines, i -> "def f" + i + "(x): return x\n"),
                        each(lines, i -> "score f" + i + "(n)\n"),
                        lines),
                file("uncalled functions", each(lines, i -> "def f" + i + "(x): return x * 2 + [1]\n"), "score 7", 7),
                file(
                        "defaults",
                        "def f(" + each(20_000, i -> "a" + i + "=" + i + ",") + "): return a7\n",
                        "score f()",
                        7),
                file("choices", "", each(lines / 2, i -> "if n == " + i + ": choose k in [7]; score k\n"), 7));
    }

    static List<Arguments> deepFiles() {
        return List.of(
                nested("(", "n", " + n)", DEPTH + 1),
                nested("(n + ", "n", ")", DEPTH + 1),
                nested("-(", "n", ")", 1),
                nested("(not ", "n", ")", 1),
                nested("n ** (", "n", ")", 1),
                nested("abs(", "n", ")", 1),
                nested("[0, n][", "n", "]", 1),
                nested("(0 if n < 0 else ", "n", ")", 1),
                nested("(n and ", "7", ")", 7),
                nested("(0 < n <= ", "n", ")", 1),
                nested("(0 or n and 0 < 1 + 2 * ", "n", ")", 1),
                nested("sum(", "n", " for x in [n])", 1),
                nested("max(x for x in [", "n", "])", 1),
                file(
                        "lists",
                        "",
                        "g = " + "[".repeat(DEPTH) + "n" + "]".repeat(DEPTH) + "\ng" + "[0]".repeat(DEPTH)
                                + " += 6\nscore g" + "[0]".repeat(DEPTH),
                        7),
                file("comprehension clauses", "", "score sum(7" + " for x in [n]".repeat(DEPTH) + ")", 7),
                file(
                        "choose clauses",
                        "",
                        "choose " + each(DEPTH, i -> "k" + i + " in [n], ") + "k in [7]\nscore k",
                        7),
                file(
                        "calls",
                        "def f0(x): return x\n"
                                + each(DEPTH, i -> "def f" + (i + 1) + "(x): return f" + i + "(x) + 1\n"),
                        "score f" + DEPTH + "(n)",
                        DEPTH + 1),
                blocks("if n:", "choose k in [7]; score k"),
                blocks("for i in [n]:", "choose k in [7]; score k"),
                blocks("while n:", "score 7; end"),
                file("choices in a loop", "", "for i in range(200):\n choose k in [0, n]\n score k", 200));
    }

    static List<Arguments> largeValues() {
        return List.of(
                file("list of 10^7", "", "xs = [n] * 10**7\nxs[-1] = 7\nscore len(xs) + xs[-1]", 10_000_007),
                file("range of 10^18", "", "for i in 1..10**18:\n if i == 7: score i; break", 7),
                file(
                        "backwards",
                        "",
                        "for i, x in enumerate(reversed(range(0, 10**18, 2))):\n score 10**18 - x; break",
                        2),
                file("any", "", "score any(x == 7 for x in range(10**18))", 1));
    }

    @ParameterizedTest
    @MethodSource({"longFiles", "deepFiles", "largeValues"})
    @Tag("slow")
    void worksInterpretedAndCompiled(String text, long points) {
        Game game = game(text);
        assertThat(mostPoints(game, new Meter(Budget.unlimited()), Long.MAX_VALUE))
                .isEqualTo(points);
        assertThat(mostPoints(game, new Meter(Budget.unlimited()), 0)).isEqualTo(points);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "while n: pass",
                "for i in 1..10**18: continue",
                "choose k in 1..10**18",
                "choose k in 1..10**18 if k < 0",
                "score sum(0 for i in range(10**18))",
                "score len([i for i in range(10**18) if i < 0])",
                "score len(subsets(range(24), 12))"
            })
    void longWorkIsHeldToTheBudget(String turn) {
        Game game = game(text("", turn));
        for (long stepsBeforeCompiling : List.of(0L, Long.MAX_VALUE)) {
            Meter cancelled = new Meter(Budget.unlimited().withCancellation(() -> true));
            assertThatThrownBy(() -> mostPoints(game, cancelled, stepsBeforeCompiling))
                    .isInstanceOf(OutOfBudgetException.class);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(",
                "[",
                "-",
                "not ",
                "x; ",
                "x\n",
                "$",
                "'",
                "/*",
                "--",
                "f(",
                "x.y",
                "1 if 1 else ",
                "2**",
                "x[0]",
                "9",
                "if x:\n",
                "}\n"
            })
    @Tag("slow")
    void aLongRunOfOneMistakeIsRefused(String mistake) {
        String text = text("", mistake.repeat(CHARACTERS / (mistake.length() + 1)) + "x");
        assertThatThrownBy(() -> game(text)).isInstanceOf(InputException.class);
    }

    @Test
    void aDeepFileIsCheckedOnASmallStackToo() throws Exception {
        String text = text("", "score " + "max(x for x in [".repeat(DEPTH) + "n" + "])".repeat(DEPTH));
        // Classes are first loaded here, where there is room.
        game(text);
        FutureTask<Program> check = new FutureTask<>(() -> ProgramChecker.check(new Source("", text)));
        new Thread(null, check, "small", 200_000).start();
        assertThat(check.get().stateNames()).containsExactly("n");
    }

    @Test
    void aTreeTooDeepToRunIsRefusedInAFileAndInAFormula() {
        String deep = "(".repeat(240) + "1" + "*1*1*1*1*1*1*1+1+1+1+1+1+1+1|1|1|1|1|1|1|1)".repeat(240);
        assertThatThrownBy(() -> game(text("", "score " + deep))).hasMessageStartingWith(CheckError.TOO_COMPLEX.key());
        assertThatThrownBy(() -> ProgramChecker.formula(new Source("", deep), Map.of()))
                .hasMessageStartingWith(CheckError.TOO_COMPLEX.key());
    }

    private static Arguments nested(String open, String inner, String close, long points) {
        return file(open + inner + close, "", "score " + open.repeat(DEPTH) + inner + close.repeat(DEPTH), points);
    }

    private static Arguments blocks(String head, String inner) {
        return file(head, "", each(DEPTH, i -> " ".repeat(i) + head + "\n") + " ".repeat(DEPTH) + inner, 7);
    }

    private static Arguments file(String name, String top, String turn, long points) {
        return arguments(named(name, text(top, turn)), points);
    }

    private static String text(String top, String turn) {
        return top + "state n = 1\nturn:\n" + turn.indent(1) + " end\n";
    }

    private static String each(int count, IntFunction<String> part) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) {
            text.append(part.apply(i));
        }
        return text.toString();
    }

    private static Game game(String text) {
        return Game.of(ProgramChecker.check(new Source("", text)), Map.of(), new Meter(Budget.unlimited()));
    }

    private static long mostPoints(Game game, Meter meter, long stepsBeforeCompiling) {
        long[] most = {Long.MIN_VALUE};
        MoveSink sink = new MoveSink() {
            @Override
            public void goOn(boolean again, long gain) {
                throw new AssertionError("Every turn here ends the game");
            }

            @Override
            public void end(Ending ending, long gain) {
                most[0] = Math.max(most[0], gain);
            }

            @Override
            public void part(boolean isLast) {
                throw new AssertionError("No turn here splits");
            }
        };
        Registers registers = new Registers(game.program().turn());
        registers.load(game.start().get(0));
        new TurnCode(game.runner(meter), meter, registers, sink, stepsBeforeCompiling)
                .expand(() -> game.start().get(0));
        return most[0];
    }
}
