package dev.talus.app.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.app.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class LongAnswerTest {
    /** The right answer has 1.2 million characters, which is more than a solution may print for a short one. */
    @ParameterizedTest(name = "{0} {2}")
    @CsvSource(delimiter = '|', textBlock = """
            a.py | print("second\\r\\n" * 170000)                                                       | AC
            a.c  | int puts(const char *); int main() { for (int i = 0; i < 170000; i++) puts("second"); } | AC
            a.py | while True: print("second " * 1000)                                                  | RE
            """)
    void theLimitOnOutputGrowsWithTheRightAnswer(String name, String source, String verdict, @TempDir Path folder)
            throws IOException {
        Path problem = Files.writeString(folder.resolve("long.talus"), """
                state n = 0
                turn: lose
                problem:
                    read t in 170000..170000
                    for _ in range(t): print("first" if wins(n=0) else "second")
                """);
        Path solution = Files.writeString(folder.resolve(name), source);
        Run run = Checks.check(problem.toString(), solution.toString(), "--json");
        assertThat(run.json()).as(run.err()).containsEntry("verdict", verdict);
    }
}
