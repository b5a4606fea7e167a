package dev.talus.judge.run.runners;

import static dev.talus.judge.run.runners.RunnersTest.assertAnswers;
import static dev.talus.judge.run.runners.RunnersTest.program;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.talus.judge.run.CompileFailure;
import dev.talus.judge.run.Execution;
import dev.talus.judge.run.Execution.Ending;
import dev.talus.judge.run.PeakMemory;
import dev.talus.judge.run.Protocol;
import dev.talus.judge.run.Runner;
import dev.talus.judge.run.host.Host;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Builds and runs solutions in each language, and holds their runners to one behaviour. */
@Tag("slow")
class EveryLanguageTest {
    private static final Duration LIMIT = Duration.ofSeconds(20);
    private static final String DICE = "[[1,2,3,4,5,6],[3,3,3,3,4,4],[1,3,3,4,4,4],[1,1,4,4,5,5]]";

    @AfterAll
    static void noProcessIsLeft() {
        RunnersTest.noProcessIsLeft();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "korean-package-static-state-own-main.java",
                "global-state-tuple-test-prints.py",
                "own-main-online-judge.cpp",
                "global-state-own-main.c",
                "global-state-own-main.rs",
                "sloppy-global-state.js"
            })
    void aFunctionStartsAfreshAndAnswersAsInAProcessOfItsOwn(String name) throws Exception {
        String source = Files.readString(Path.of("src/test/resources/solutions/right/258709", name));
        try (Runner runner = Compilers.compile(name, source, Protocol.FUNCTION)) {
            assertAnswers(runner.run(DICE, LIMIT), "[1, 4]");
            assertAnswers(runner.run("[[1,1,1,1,1,1],[1,1,1,1,1,2]]", LIMIT), "[2]");
            assertAnswers(runner.confirm(DICE, LIMIT), "[1, 4]");
        }
    }

    /** Each program does what its input says; "ok" prints its count of runs and its process, and exits early. */
    static Stream<Arguments> misbehaving() {
        return Stream.of(
                Arguments.of("Main.java", """
                        import java.util.*;
                        public class Main {
                            static int runs;
                            static int deep(int n) { return n == 0 ? 0 : 1 + deep(n - 1); }
                            public static void main(String[] args) throws Exception {
                                switch (new Scanner(System.in).next()) {
                                    case "loop" -> Thread.sleep(60_000);
                                    case "flood" -> { for (int i = 0; i < 3000; i++) System.out.println("x".repeat(999)); }
                                    case "crash" -> throw new IllegalStateException("planted");
                                    case "status" -> System.exit(3);
                                    case "memory" -> System.out.println(new long[1 << 30].length);
                                    default -> {
                                        System.out.println(++runs + " " + deep(200_000));
                                        try { System.exit(0); } finally { System.out.println("late"); }
                                    }
                                }
                            }
                        }"""),
                Arguments.of("main.py", """
                        import sys, time
                        sys.setrecursionlimit(10 ** 6)
                        def deep(n): return n and 1 + deep(n - 1)
                        what = input()
                        if what == "loop": time.sleep(60)
                        if what == "flood": print("x" * 3000000)
                        if what == "crash": raise ValueError("planted")
                        if what == "status": exit(3)
                        if what == "memory": bytearray(1 << 60)
                        sys.runs = getattr(sys, "runs", 0) + 1
                        print(sys.runs, deep(200000))
                        exit()
                        print("late")
                        """),
                Arguments.of("main.cpp", """
                        #include <cstdio>
                        #include <cstdlib>
                        #include <unistd.h>
                        int runs;
                        char *volatile block;
                        int deep(int n) { volatile int pad[50] = {1}; return n ? deep(n - 1) + pad[0] : 0; }
                        int main() {
                            int what = getchar();
                            if (what == 'l') sleep(60);
                            if (what == 'f') for (int i = 0; i < 3000000; i++) putchar('x');
                            if (what == 'c') fputs("planted", stderr), abort();
                            if (what == 's') return 3;
                            if (what == 'm') block = new char[1L << 60];
                            printf("%d %d", ++runs, deep(200000));
                        }"""),
                Arguments.of("main.rs", """
                        use std::sync::atomic::{AtomicI32, Ordering};
                        static RUNS: AtomicI32 = AtomicI32::new(1);
                        fn deep(n: i32) -> i32 { if n == 0 { 0 } else { 1 + deep(n - 1) } }
                        fn main() {
                            let mut what = String::new();
                            std::io::stdin().read_line(&mut what).unwrap();
                            match what.trim() {
                                "loop" => loop {},
                                "flood" => println!("{}", "x".repeat(3000000)),
                                "crash" => panic!("planted"),
                                "status" => std::process::exit(3),
                                "memory" => println!("{:p}", vec![0u8; 1 << 60].as_ptr()),
                                _ => print!("{} {}", RUNS.fetch_add(1, Ordering::SeqCst), deep(200000)),
                            }
                        }"""),
                Arguments.of("Main.kt", """
                        import kotlin.system.exitProcess
                        var runs = 0
                        fun deep(n: Int): Int = if (n == 0) 0 else 1 + deep(n - 1)
                        fun main() {
                            when (readln()) {
                                "loop" -> while (true) {}
                                "flood" -> println("x".repeat(3000000))
                                "crash" -> error("planted")
                                "status" -> exitProcess(3)
                                else -> {
                                    println("${++runs} ${deep(200000)}")
                                    try { exitProcess(0) } finally { println("late") }
                                }
                            }
                        }"""),
                Arguments.of("main.js", """
                        const what = require('fs').readFileSync(0, 'utf8').trim();
                        const deep = (n) => n && 1 + deep(n - 1);
                        if (what === 'loop') for (const end = Date.now() + 60000; Date.now() < end; );
                        if (what === 'flood') console.log('x'.repeat(3000000));
                        if (what === 'crash') throw new Error('planted');
                        if (what === 'status') process.exit(3);
                        Array.runs = (Array.runs ?? 0) + 1;
                        console.log(Array.runs, deep(200000));
                        setTimeout(() => console.log('late'), 0);
                        process.exit(0);
                        """));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("misbehaving")
    void everyEndingIsToldAndTheNextCaseIsUnharmed(String name, String source) throws Exception {
        try (Runner runner = program(name, source)) {
            assertAnswers(runner.run("ok", LIMIT), "1 200000");
            assertAnswers(runner.run("ok", LIMIT), "1 200000");
            assertThat(runner.run("loop", Duration.ofMillis(100)).ending()).isEqualTo(Ending.TIMED_OUT);
            assertThat(runner.run("flood", LIMIT).ending()).isEqualTo(Ending.FLOODED);
            Execution crash = runner.run("crash", LIMIT);
            assertThat(crash.ending()).isEqualTo(Ending.CRASHED);
            assertThat(crash.errors()).contains("planted").doesNotContainIgnoringCase("harness");
            assertThat(runner.run("status", LIMIT).errors()).isEqualTo("exit 3");
            if (source.contains("1 <<") || source.contains("1L <<")) {
                assertThat(runner.run("memory", LIMIT).ending()).isEqualTo(Ending.OUT_OF_MEMORY);
            }
            assertAnswers(runner.run("ok", LIMIT), "1 200000");
        }
    }

    @Test
    void aTimeOutOfCompiledCodeWasTriedAtBothLevels() throws CompileFailure {
        try (Runner runner = program("a.c", "int main() { for (;;); }")) {
            assertThat(runner.run("", Duration.ofMillis(100)).optimisations()).containsExactly("-O2", "-O3");
        }
    }

    /** Each program fills as many megabytes as its input says. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "a.c|false|volatile char b[1 << 28]; int n; int main() { scanf(Q%dQ, &n); for (n <<= 20; n > 0; n -= 1024) b[n] = 1; return 0; }",
                "a.py|false|b = b'x' * (int(input()) << 20)",
                "a.mjs|false|import fs from 'fs'; console.log(Buffer.alloc(fs.readFileSync(0, 'utf8') << 20, 1).length)",
                "a.js|true|console.log(Buffer.alloc(require('fs').readFileSync(0, 'utf8') << 20, 1).length)",
                "A.java|false|class A { public static void main(String[] a) { System.setProperty(QaQ, QbQ); System.out.println(new byte[new java.util.Scanner(System.in).nextInt() << 20].length); } }"
            })
    void thePeakMemoryIsThatOfTheLargestCase(String name, boolean isShared, String source) throws CompileFailure {
        assumeTrue(Host.forThisSystem().seesSleep());
        try (Runner runner = program(name, source.replace('Q', '"'))) {
            runner.run("1", LIMIT);
            assertThat(runner.peakMemory().orElseThrow().kilobytes()).isBetween(1024L, 100 * 1024L);
            runner.run("120", LIMIT);
            runner.run("1", LIMIT);
            PeakMemory peak = runner.peakMemory().orElseThrow();
            assertThat(peak.kilobytes()).isBetween(120 * 1024L, 220 * 1024L);
            assertThat(peak.isShared()).isIn(false, isShared);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "fn solution(dice: &[Vec<usize>]) -> Vec<usize> { dice[1].clone() }",
                "pub fn solution(dice: &mut Vec<[u8; 2]>) -> [u8; 2] { dice[1] }",
                "fn solution(dice: &Vec<Vec<i64>>) -> Vec<i64> { let async = 1; dice[async].clone() }"
            })
    void aRustFunctionChoosesItsTypesAndItsEdition(String source) throws CompileFailure {
        try (Runner runner = Compilers.compile("a.rs", source, Protocol.FUNCTION)) {
            assertAnswers(runner.run("[[1,2],[3,4]]\n", LIMIT), "[3, 4]");
        }
    }

    @Test
    void aNullPointerIsNoAnswer() throws CompileFailure {
        try (Runner runner =
                Compilers.compile("a.c", "int *solution(int **d, int r, int c) { return 0; }", Protocol.FUNCTION)) {
            assertAnswers(runner.run(DICE, LIMIT), "null");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.java|class A { int x = y; }|cannot find symbol",
                "a.java|class A {}|nothing to call",
                "a.py|def f(:|SyntaxError",
                "a.js|let let = 1|SyntaxError",
                "a.c|int main() { return y; }|solution.c:1",
                "a.rs|fn main() { y; }|solution.rs:1",
                "a.kt|fun main() { y }|solution.kt:1",
                "a.cpp|int f() { return 0; }|main"
            })
    void whatDoesNotCompileSaysWhy(String name, String source, String complaint) {
        Compilers.assertDoesNotCompile(name, source, Host.forThisSystem(), complaint);
    }
}
