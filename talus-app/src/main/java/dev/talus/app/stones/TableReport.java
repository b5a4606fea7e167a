package dev.talus.app.stones;

import dev.talus.Shortage;
import dev.talus.app.report.CsvOut;
import dev.talus.app.report.JsonOut;
import dev.talus.app.report.LongTable;
import dev.talus.app.report.Report;
import dev.talus.app.report.TextOut;
import dev.talus.app.text.Decimal;
import dev.talus.app.text.Formats;
import dev.talus.stones.Player;
import dev.talus.stones.Span;
import dev.talus.stones.StoneSolver;
import java.io.Reader;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.Optional;

/**
 * Writes the answer of {@code stones table} in text, CSV or JSON. A table may be too long to hold, so {@link TableRows}
 * computes each row as it is wanted. If the budget ends first, what was written is a true beginning of the table, and
 * the status is known only after the writing.
 */
final class TableReport implements Report {
    private final StoneSolver solver;
    private final Span heaps;
    private final TableRows rows;
    private final ExplanationSection explanation;

    TableReport(StoneSolver solver, Span heaps, boolean explain) {
        this.solver = solver;
        this.heaps = heaps;
        // Values cost the most, so they come last: running out of budget on them leaves the outcomes and the
        // explanation.
        Iterator<Player> outcomes = solver.outcomes(heaps.first());
        explanation = explain
                ? ExplanationSection.of(solver.rules(), Optional.empty(), () -> solver.explain(heaps))
                : ExplanationSection.NONE;
        rows = new TableRows(solver, heaps, outcomes);
    }

    @Override
    public void writeText(TextOut out) {
        StoneWording.writeRules(out, solver.rules());
        StoneWording.writePattern(out, solver);
        out.blank();
        String heap = out.words("stones.column.heap");
        // The head is as wide as the last heap, so that the column never moves.
        String padding = " ".repeat(Math.max(0, Decimal.of(heaps.last()).length() - Formats.width(heap)));
        LongTable table = new LongTable(
                out,
                "rrl",
                padding + heap,
                out.words("stones.column.outcome"),
                rows.hasValues() ? out.words("working.column.value") : "");
        String wins = out.words("stones.wins");
        String loses = out.words("stones.loses");
        rows.forEach(row -> table.row(
                Decimal.of(row.heap()),
                row.winner() == Player.FIRST ? wins : loses,
                row.value() == null ? "" : Decimal.of(row.value())));
        table.flush();
        explanation.writeText(out);
    }

    @Override
    public void writeCsv(CsvOut out) {
        if (!rows.hasValues()) {
            out.row("heap", "outcome");
        } else {
            out.row("heap", "outcome", "value");
        }
        rows.forEach(row -> {
            if (row.value() == null) {
                out.row(row.heap(), StoneWording.outcomeLetter(row.winner()));
            } else {
                out.row(row.heap(), StoneWording.outcomeLetter(row.winner()), row.value());
            }
        });
    }

    @Override
    public void writeJson(JsonOut out) {
        out.text("from", heaps.first());
        out.letters("outcomes", new Letters(rows.winners()));
        if (rows.hasValues()) {
            Iterable<BigInteger> once = rows::values;
            out.texts("values", once);
        }
        explanation.writeJson(out, solver);
    }

    @Override
    public Optional<Shortage> shortage() {
        return rows.shortage();
    }

    private static final class Letters extends Reader {
        private final Iterator<Player> winners;

        Letters(Iterator<Player> winners) {
            this.winners = winners;
        }

        @Override
        public int read(char[] buffer, int offset, int length) {
            int count = 0;
            while (count < length && winners.hasNext()) {
                buffer[offset + count++] = StoneWording.outcomeLetter(winners.next());
            }
            return count == 0 && length > 0 ? -1 : count;
        }

        @Override
        public void close() {}
    }
}
