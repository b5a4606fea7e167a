package dev.talus.app.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.app.text.Messages;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LongTableTest {
    @Test
    void theHeadsComeOnceAndColumnsOnlyWiden() {
        List<String> lines = lines(100_001);
        assertThat(lines).hasSize(100_002).startsWith("      n", "      0").endsWith("   99999", "  100000");
        assertThat(lines.stream().map(String::length).toList()).isSorted();
    }

    @Test
    void aTableWithNoRowsHasNoHeads() {
        assertThat(lines(0)).isEmpty();
    }

    @Test
    void longRowsAreNotHeldBack() {
        assertThat(TextOut.lines(Messages.of("en"), out -> new LongTable(out, "r", "n").row("9".repeat(200_000))))
                .hasSize(2);
    }

    private static List<String> lines(int rows) {
        return TextOut.lines(Messages.of("en"), out -> {
            LongTable table = new LongTable(out, "r", "n");
            IntStream.range(0, rows).forEach(table::row);
            table.flush();
        });
    }
}
