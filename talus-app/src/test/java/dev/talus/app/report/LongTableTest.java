package dev.talus.app.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.app.text.Messages;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LongTableTest {
    @Test
    void eachBlockHasTheHeadsAndItsOwnWidths() {
        List<String> lines = lines(1001);
        assertThat(lines).hasSize(1003).startsWith("    n", "    0").endsWith("  999", "     n", "  1000");
    }

    @Test
    void noBlockIsEmpty() {
        assertThat(lines(0)).isEmpty();
        assertThat(lines(1000)).hasSize(1001).endsWith("  999");
    }

    private static List<String> lines(int rows) {
        return TextOut.lines(Messages.of("en"), out -> {
            LongTable table = new LongTable(out, "r", "n");
            IntStream.range(0, rows).forEach(table::row);
            table.flush();
        });
    }
}
