package dev.talus.judge.run.runners;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.talus.Budget;
import dev.talus.OutOfBudgetException;
import dev.talus.judge.run.CompileFailure;
import dev.talus.judge.run.Execution;
import dev.talus.judge.run.Execution.Ending;
import dev.talus.judge.run.Protocol;
import dev.talus.judge.run.Runner;
import dev.talus.judge.run.host.Executables;
import dev.talus.judge.run.host.Host;
import dev.talus.judge.run.language.Language;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunnersTest {
    private static final Duration LIMIT = Duration.ofSeconds(20);

    /** The tests run side by side, so this can be asked only after the last. */
    @AfterAll
    static void noProcessIsLeft() {
        assertThat(ProcessHandle.current().children()).isEmpty();
    }

    static Runner program(String name, String source) throws CompileFailure {
        return Compilers.compile(name, source, Protocol.STREAMS);
    }

    static void assertAnswers(Execution execution, String answer) {
        assertThat(execution.ending()).as(execution.errors()).isEqualTo(Ending.FINISHED);
        assertThat(execution.output().strip()).isEqualTo(answer);
    }

    /** A killed process may stay a zombie, which Java takes for alive, but which has no command any more. */
    private static boolean runs(String pid) {
        return ProcessHandle.of(Long.parseLong(pid))
                .flatMap(process -> process.info().command())
                .isPresent();
    }

    static void assertEnds(String pid) throws InterruptedException {
        for (int tries = 0; tries < 200 && runs(pid); tries++) {
            Thread.sleep(10);
        }
        assertThat(runs(pid)).isFalse();
    }

    @Test
    void whatAServerCannotImitateGetsAProcessOfItsOwn() throws Exception {
        String source =
                "const b = Buffer.alloc(9); const n = require('fs').readSync(0, b); console.log(b.toString('utf8', 0, n))";
        try (Runner runner = program("a.js", source)) {
            for (String input : List.of("1", "2", "3")) {
                assertAnswers(runner.run(input, LIMIT), input);
            }
        }
    }

    @Test
    void detachedChildrenAndFilesDoNotOutliveTheRun() throws Exception {
        String source = """
                import os, subprocess
                print(len(os.listdir()), os.path.dirname(os.getcwd()), subprocess.Popen(["sleep", "30"], start_new_session=%s).pid)
                open("litter", "w").close()
                """.formatted(Files.exists(Path.of("/proc/self")) ? "True" : "False");
        String[] said;
        try (Runner runner = program("a.py", source)) {
            runner.run("", LIMIT);
            said = runner.run("", LIMIT).output().strip().split(" ", -1);
        }
        assertThat(said[0]).isEqualTo("0");
        assertThat(Path.of(said[1])).isAbsolute().doesNotExist();
        assertEnds(said[2]);
    }

    @Test
    void cancellingEndsACase() throws Exception {
        AtomicInteger looks = new AtomicInteger();
        try (Runner runner = Runners.forCommand(
                "sleep 30", Budget.unlimited().withCancellation(() -> looks.incrementAndGet() > 3))) {
            assertThatThrownBy(() -> runner.run("", LIMIT)).isInstanceOf(OutOfBudgetException.class);
        }
    }

    @Test
    void aCommandSeesTheUsersFilesAndLeavesNothing(@TempDir Path folder) throws Exception {
        Files.createDirectory(folder.resolve("src"));
        Files.writeString(folder.resolve("src/sol.sh"), "read n; touch litter; sleep 30 & echo $n $!");
        try (Runner runner = new CommandRunner("sh src/sol.sh", folder, Host.forThisSystem(), Budget.unlimited())) {
            for (String input : List.of("7", "8")) {
                String output = runner.run(input, LIMIT).output().strip();
                assertThat(output).startsWith(input + " ");
                assertEnds(output.substring(2));
            }
        }
        assertThat(folder.resolve("litter")).doesNotExist();
        assertThat(folder.resolve("src/sol.sh")).exists();
    }

    @Test
    void aLoopThatWorksOnlyInShortLivedChildrenTimesOut() {
        try (Runner runner = Runners.forCommand("while :; do /bin/sh -c :; done", Budget.unlimited())) {
            assertThat(runner.run("", Duration.ofMillis(100)).ending()).isEqualTo(Ending.TIMED_OUT);
        }
    }

    @Test
    void aStackTraceNamesTheLearnersFile() throws CompileFailure {
        try (Runner runner =
                program("my work/Stone.java", "class Main { public static void main(String[] a) { a[0] = null; } }")) {
            assertThat(runner.run("1", LIMIT).errors()).contains("Main.main(Stone.java:1)");
        }
    }

    @Test
    void aMissingCommandOrLanguageIsTheUsersToMend() {
        try (Runner runner = Runners.forCommand("./no-such-program", Budget.unlimited())) {
            assertThatThrownBy(() -> runner.run("1", LIMIT)).hasMessageStartingWith("run.command");
        }
        assertThatThrownBy(() -> program("a.rb", "require('set')")).hasMessageStartingWith("run.language");
        assertThatThrownBy(() -> Executables.require("no-such-compiler")).hasMessage("run.missing [no-such-compiler]");
        assertThat(Language.of("answer.txt", "print(input())")).isEqualTo(Language.PYTHON);
        assertThat(Language.of("answer.txt", "import java.util.*\nfun main() {}"))
                .isEqualTo(Language.KOTLIN);
        assertThat(Language.of("answer", "fn main() {}")).isEqualTo(Language.RUST);
        assertThat(Language.of("a.txt", "#include <stdlib.h>\nint* solution(int** dice"))
                .isEqualTo(Language.C);
        assertThat(Language.of("a.C", "")).isEqualTo(Language.CPP);
    }
}
