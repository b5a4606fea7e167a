package dev.talus.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the real launcher, which builds Talus if it must. */
class LauncherIT {
    private static final Path LAUNCHER = Path.of("../talus").toAbsolutePath().normalize();

    @TempDir
    Path folder;

    @BeforeAll
    static void build() throws Exception {
        assertThat(new ProcessBuilder(LAUNCHER.toString(), "--version")
                        .redirectError(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor())
                .isZero();
    }

    /** Runs a script in a scratch folder, with the launcher in $TALUS. */
    private Run shell(String script) throws Exception {
        ProcessBuilder builder = new ProcessBuilder(
                        "bash",
                        Files.writeString(folder.resolve("script"), script).toString())
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("out").toFile())
                .redirectError(folder.resolve("err").toFile());
        builder.environment().putAll(Map.of("TALUS", LAUNCHER.toString(), "LC_ALL", "C"));
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        int status = builder.start().waitFor();
        return new Run(status, Files.readString(folder.resolve("out")), Files.readString(folder.resolve("err")));
    }

    @Test
    void runsThroughALinkWithKoreanNamesInAnyLocale() throws Exception {
        Run run = shell("ln -s \"$TALUS\" t; printf '빨강,1,2\\n파랑,3,4' > '내 주사위.csv'; ./t dice pick '내 주사위.csv'");
        assertThat(run.out()).startsWith("Take die 2 (파랑).");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void takesItsLanguageFromTheLocale() throws Exception {
        assertThat(shell("LC_ALL= LANG=ko_KR.UTF-8 \"$TALUS\" dice pick d4 d6").out())
                .startsWith("2 (d6)번 주사위를");
    }

    @Test
    void badInputExitsWithTwo() throws Exception {
        Run run = shell("\"$TALUS\" stones solve 100,200 --take 1,3");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("100200", "100 200").hasLineCount(1);
    }

    @Test
    void aClosedPipeEndsQuietly() throws Exception {
        assertThat(shell("set -o pipefail; \"$TALUS\" stones table --to 10^15 --take 1,3 --csv | head -1 | wc -l"))
                .isEqualTo(new Run(0, "1\n", ""));
    }

    @Test
    void ctrlCPrintsWhatIsKnown() throws Exception {
        // The first byte of an endless table shows that the work has begun. Job control lets the child hear SIGINT.
        // If the build was started with SIGINT ignored, the time limit makes the test fail where it would hang.
        Run run = shell("""
                set -m; mkfifo pipe
                "$TALUS" stones table --to 10^15 --take 1,3 --json --time-limit 60 > pipe & talus=$!
                { head -c 1 > /dev/null; kill -INT $talus; tail -c 60; } < pipe
                wait $talus
                """);
        assertThat(run.status()).isEqualTo(3);
        assertThat(run.out()).contains("\"proven\":false");
        assertThat(run.err()).contains("interrupted");
    }
}
