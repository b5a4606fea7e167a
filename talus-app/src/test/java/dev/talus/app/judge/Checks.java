package dev.talus.app.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.Budget;
import dev.talus.InputException;
import dev.talus.app.cli.Run;
import dev.talus.judge.Problem;
import dev.talus.judge.run.CompileFailure;
import dev.talus.judge.run.Execution;
import dev.talus.judge.run.Protocol;
import dev.talus.judge.run.RunError;
import dev.talus.judge.run.Runner;
import dev.talus.judge.run.runners.Runners;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** What the tests of {@code check} share. */
final class Checks {
    static final Path SOLUTIONS = Path.of("../talus-judge/src/test/resources/solutions");

    private Checks() {}

    /** Skips the test if its compiler is not installed, unless {@code TALUS_REQUIRE_COMPILERS} is set. */
    static Run check(String... arguments) {
        Run run = Run.of(
                new byte[0],
                "",
                Stream.concat(Stream.of("check"), Stream.of(arguments)).toList());
        if ((run.out() + run.err()).contains("which is not on the PATH")) {
            skipForMissingCompiler(run.out() + run.err());
        }
        return run;
    }

    static Problem builtIn(String id) {
        return JudgeCommand.problems().stream()
                .filter(problem -> problem.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    static Runner compileFunction(Path solution) throws IOException, CompileFailure {
        try {
            return Runners.forSource(
                    solution.toString(), Files.readString(solution), Protocol.FUNCTION, Budget.unlimited());
        } catch (InputException e) {
            if (RunError.MISSING.matches(e)) {
                skipForMissingCompiler(e.toString());
            }
            throw e;
        }
    }

    /** A runner that is only a function, and so confirms a case by running it again. */
    record Scripted(BiFunction<String, Duration, Execution> script) implements Runner {
        @Override
        public Execution run(String input, Duration limit) {
            return script.apply(input, limit);
        }

        @Override
        public void close() {}
    }

    private static void skipForMissingCompiler(String notice) {
        assertThat(System.getenv("TALUS_REQUIRE_COMPILERS"))
                .withFailMessage(notice)
                .isNull();
        Assumptions.abort(notice);
    }
}
