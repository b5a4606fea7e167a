package dev.talus.app.explain;

import dev.talus.app.report.Table;
import dev.talus.app.report.TextOut;
import dev.talus.app.text.Decimal;
import dev.talus.stones.Explanation;
import dev.talus.stones.Period;
import dev.talus.stones.Series;
import java.math.BigInteger;
import java.util.List;

/** Says why a period holds: a <em>window</em>, or run of positions that decides all later ones, comes back one period later. */
public final class PeriodSection {
    private PeriodSection() {}

    /**
     * A window at one place.
     *
     * @param entries the outcomes or values of its first few positions
     */
    public record Window(String place, List<String> entries, boolean hasMore) {}

    /** Takes a sentence on why a window decides what follows, and one on how far the period then holds. */
    public static void write(TextOut out, String premise, Window first, Window second, String conclusion) {
        out.heading("working.period");
        out.line(premise);
        Table table = new Table("ll");
        for (Window window : List.of(first, second)) {
            table.row(window.place(), String.join(" ", window.entries()) + (window.hasMore() ? " …" : ""));
        }
        out.table(table);
        out.line(conclusion);
    }

    /** Writes the proof that a stone solver gave. Where moves split heaps, it is that of Guy and Smith. */
    public static void write(TextOut out, Explanation.Window proof, Series series, boolean byGuyAndSmith) {
        Period period = proof.period();
        String length = out.number(period.length());
        write(
                out,
                out.words(
                        byGuyAndSmith ? "working.guy-smith" : "working.window",
                        out.number(proof.length()),
                        proof.start(),
                        length),
                heaps(out, proof.start(), proof.length(), spelled(proof.first(), series)),
                heaps(out, proof.start().add(period.length()), proof.length(), spelled(proof.second(), series)),
                out.words("working.repeats", length, period.preperiod()));
    }

    /** Returns the entries of a stone solver's window as numbers, or as W and L. */
    public static List<String> spelled(List<BigInteger> entries, Series series) {
        return entries.stream()
                .map(entry -> series == Series.VALUES ? entry.toString() : entry.signum() == 0 ? "L" : "W")
                .toList();
    }

    private static Window heaps(TextOut out, BigInteger start, BigInteger length, List<String> entries) {
        String place = out.words(
                "working.heaps",
                Decimal.brief(start),
                Decimal.brief(start.add(length).subtract(BigInteger.ONE)));
        return new Window(place, entries, !length.equals(BigInteger.valueOf(entries.size())));
    }
}
