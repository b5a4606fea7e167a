package dev.talus.app.explain;

import dev.talus.app.report.Cells;
import dev.talus.app.report.Table;
import dev.talus.app.report.TextOut;
import dev.talus.app.text.Decimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** Some positions, a row each, with what each is worth to the player to move and the {@link Reason}. */
public final class ReasonTable {
    private ReasonTable() {}

    /**
     * One position.
     *
     * @param outcome a word or a score, or nothing where only Grundy values are shown
     * @param followsGap whether positions are left out before it
     */
    public record Row(
            String position,
            Optional<String> outcome,
            Optional<BigInteger> grundy,
            Reason reason,
            boolean followsGap) {}

    /** Writes the principle that the reasons rest on, if they have one, and then the rows. */
    public static void write(TextOut out, List<Row> rows, boolean hasSplits) {
        if (rows.stream()
                .anyMatch(row ->
                        row.reason() instanceof Reason.Mex || row.outcome().isEmpty())) {
            out.say("working.values");
            if (hasSplits) {
                out.say("working.splits");
            }
        } else if (rows.stream()
                .anyMatch(row ->
                        row.reason() instanceof Reason.LeavesALoss || row.reason() instanceof Reason.LeavesOnlyWins)) {
            out.say("working.outcomes");
        }
        boolean hasOutcomes = rows.stream().anyMatch(row -> row.outcome().isPresent());
        boolean hasGrundy = rows.stream().anyMatch(row -> row.grundy().isPresent());
        boolean areNumbers = rows.stream().allMatch(row -> row.position().matches("[0-9…]+"));
        Table table = new Table(areNumbers ? "rlll" : "llll");
        for (Row row : rows) {
            if (row.followsGap()) {
                table.row("…");
            }
            String grundy = row.grundy()
                    .map(value -> out.words("working.value", Decimal.brief(value)))
                    .orElse("");
            table.row(Cells.join(
                    List.of(row.position()),
                    Cells.onlyIf(hasOutcomes, row.outcome().orElse("")),
                    Cells.onlyIf(hasGrundy, grundy),
                    List.of(row.reason().words(out))));
        }
        out.table(table);
    }
}
