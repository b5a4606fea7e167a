package dev.talus.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the manual's Java programs, in which a comment after a {@code println} says what it prints. */
class LibraryManualTest {
    @TempDir
    private Path folder;

    private static List<String> found(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static List<String> programs(String page) throws IOException {
        return found("(?ms)^```java\\n(.*?)^```", Files.readString(Path.of("..", page)));
    }

    @Test
    void theProgramsPrintWhatTheySay() throws IOException, InterruptedException {
        List<String> programs = programs("docs/library.md");
        assertThat(programs).isNotEmpty();
        for (String program : programs) {
            Process java = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:TieredStopAtLevel=1",
                            "-cp",
                            System.getProperty("java.class.path"),
                            Files.writeString(folder.resolve("Example.java"), program)
                                    .toString())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            String printed = new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(java.waitFor()).as(program).isZero();
            assertThat(printed.lines().toList()).isEqualTo(found("println.*// (.*)", program));
        }
    }

    @Test
    void bothReadmesShowOneProgram() throws IOException {
        assertThat(programs("README.ko.md")).hasSize(1).isEqualTo(programs("README.md"));
    }
}
