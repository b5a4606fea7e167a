package dev.talus.judge.run.runners;

import static dev.talus.judge.run.runners.RunnersTest.assertAnswers;
import static dev.talus.judge.run.runners.RunnersTest.assertEnds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.talus.Budget;
import dev.talus.judge.run.CompileFailure;
import dev.talus.judge.run.Execution;
import dev.talus.judge.run.Execution.Ending;
import dev.talus.judge.run.Protocol;
import dev.talus.judge.run.Runner;
import dev.talus.judge.run.host.Executables;
import dev.talus.judge.run.host.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Solutions on the host that has no servers. */
@Tag("slow")
class PortableHostTest {
    private static final Duration LIMIT = Duration.ofSeconds(20);
    private static final Duration SHORT = Duration.ofMillis(100);

    private static Runner program(String name, String source) throws CompileFailure {
        return Compilers.compile(name, source, Protocol.STREAMS, Host.portable());
    }

    @Test
    void isChosenWhereTheFastHostsNeedsAreMissing(@TempDir Path root) throws IOException {
        assertThat(Host.forSystemAt(root).runsServers()).isFalse();
        Path shell = Files.createFile(Files.createDirectory(root.resolve("bin")).resolve("sh"));
        assertThat(shell.toFile().setExecutable(true)).isTrue();
        assertThat(Host.forSystemAt(root).runsServers()).isFalse();
        Files.createDirectories(root.resolve("dev/fd"));
        assertThat(Host.forSystemAt(root).runsServers()).isTrue();
    }

    /** Each program doubles its input and adds its count of earlier runs. It never ends on 0, and exits with 3 on 3. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(
            delimiter = '|',
            value = {
                "A.java|class A { static int runs; public static void main(String[] a) { int n = new java.util.Scanner(System.in).nextInt(); while (n == 0) {} if (n == 3) System.exit(3); System.out.println(2 * n + runs++); } }",
                "a.py|import sys~n = int(input())~while n == 0: pass~if n == 3: exit(3)~print(2 * n + getattr(sys, 'runs', 0))~sys.runs = 1",
                "a.js|const n = +require('fs').readFileSync(0); while (n === 0); if (n === 3) process.exit(3); console.log(2 * n + (Array.runs ?? 0)); Array.runs = 1;",
                "a.c|#include <stdio.h>~int n, runs; int main() { scanf(\"%d\", &n); if (n == 0) for (;;); if (n == 3) return 3; printf(\"%d\", 2 * n + runs++); }"
            })
    void everyEndingIsToldAndEachCaseStartsAfresh(String name, String source) throws CompileFailure {
        try (Runner runner = program(name, source.replace('~', '\n'))) {
            assertAnswers(runner.run("21", LIMIT), "42");
            assertThat(runner.run("0", SHORT).ending()).isEqualTo(Ending.TIMED_OUT);
            assertThat(runner.run("3", LIMIT).errors()).isEqualTo("exit 3");
            assertAnswers(runner.confirm("4", LIMIT), "8");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "right/258709/binary-search.java|[1, 4]",
                "right/258709/global-state-tuple-test-prints.py|[1, 4]",
                "right/258709/global-state.cpp|[1, 4]",
                "right/258709/global-state-own-main.rs|[1, 4]",
                "wrong/258709/numbered-from-zero.c|[0, 3]",
                "wrong/258709/numbered-from-zero.js|[0, 3]"
            })
    void aFunctionsAnswerArrivesRightOrWrong(String file, String answer) throws Exception {
        String source = Files.readString(Path.of("src/test/resources/solutions", file));
        try (Runner runner = Compilers.compile(file, source, Protocol.FUNCTION, Host.portable())) {
            assertAnswers(runner.run("[[1,2,3,4,5,6],[3,3,3,3,4,4],[1,3,3,4,4,4],[1,1,4,4,5,5]]", LIMIT), answer);
        }
    }

    @Test
    void aCaseThatIsCutOffLeavesNoChildAndNoFile() throws Exception {
        String source = """
                import os, subprocess, time
                print(os.path.dirname(os.getcwd()), subprocess.Popen(["sleep", "30"]).pid)
                open("litter", "w").close()
                time.sleep(0.2)
                print("x" * 3000000, flush=True)
                time.sleep(30)
                """;
        Execution execution;
        try (Runner runner = program("a.py", source)) {
            execution = runner.run("", LIMIT);
        }
        assertThat(execution.ending()).isEqualTo(Ending.FLOODED);
        String[] said = execution.output().split("\\s", -1);
        assertThat(Path.of(said[0])).isAbsolute().doesNotExist();
        assertEnds(said[1]);
    }

    /** The harness is told that it is on macOS, by a module that Python imports at its start. */
    @Test
    void pythonOnMacOsGetsAThreadAndMayAskForAnyStack(@TempDir Path folder) throws IOException {
        Path harness = Path.of("src/main/resources/dev/talus/judge/run/language/harness.py")
                .toAbsolutePath();
        Files.writeString(folder.resolve("deep.py"), """
                import functools, resource, sys, threading
                resource.setrlimit(resource.RLIMIT_STACK, (10**15, 1))
                threading.stack_size(10**8 + 1)
                sys.setrecursionlimit(10**6)
                depth = functools.lru_cache(None)(lambda n: n and 1 + depth(n - 1))
                print(depth(450), threading.current_thread() is threading.main_thread(), threading.stack_size() % 16384)
                """);
        Files.writeString(folder.resolve("sitecustomize.py"), "import sys; sys.platform = 'darwin'");
        assumeTrue(!Executables.all("python3").isEmpty());
        String line = "PYTHONPATH=. python3 -B '" + harness + "' deep.py alone";
        try (Runner runner = new CommandRunner(line, folder, Host.portable(), Budget.unlimited())) {
            assertAnswers(runner.run("", LIMIT), "450 False 0");
        }
    }

    @Test
    void aCommandRunsAndItsSleepIsCharged(@TempDir Path folder) {
        try (Runner runner =
                new CommandRunner("read n; sleep $n; echo slept $n", folder, Host.portable(), Budget.unlimited())) {
            assertAnswers(runner.run("0", LIMIT), "slept 0");
            assertThat(runner.run("30", SHORT).ending()).isEqualTo(Ending.TIMED_OUT);
        }
    }

    @ParameterizedTest
    @CsvSource({"a.py, def f(:, SyntaxError", "A.java, class A {}, nothing to call"})
    void whatAServerWouldRefuseIsRefused(String name, String source, String complaint) {
        Compilers.assertDoesNotCompile(name, source, Host.portable(), complaint);
    }
}
