package dev.talus.app.explain;

import dev.talus.app.report.JsonOut;
import dev.talus.app.report.Table;
import dev.talus.app.report.TextOut;
import dev.talus.app.text.Decimal;
import dev.talus.app.text.Formats;
import java.math.BigInteger;
import java.util.List;

/**
 * Explains a position of several independent parts by its <em>nim-sum</em>, the XOR of their Grundy values. It shows the values in binary,
 * their XOR, and what a winning move does to it.
 *
 * @param parts the first few, as their game writes them
 * @param values of those parts
 * @param xor of all parts
 */
public record NimSum(List<String> parts, List<BigInteger> values, boolean hasMoreParts, BigInteger xor) {
    private static final int MOST_BITS = 65;

    /** Takes the head of the column of parts. */
    public void writeText(TextOut out, String head, boolean isMisere) {
        out.heading("working.sum");
        out.say(isMisere ? "working.sum.misere" : "working.sum.normal");
        Table table =
                new Table("rrrr").row("", head, out.words("working.column.value"), out.words("working.column.binary"));
        for (int i = 0; i < parts.size(); i++) {
            table.row(i + 1, parts.get(i), Decimal.brief(values.get(i)), binary(values.get(i)));
        }
        if (hasMoreParts) {
            table.row("…");
        }
        out.table(table.row("XOR", "", Decimal.brief(xor), binary(xor)));
    }

    /** Takes a sentence that names a move, the value of the part that it is made in, and those of the parts that it leaves of that. */
    public void writeMove(TextOut out, String move, BigInteger before, List<BigInteger> left) {
        BigInteger after = left.stream().reduce(BigInteger.ZERO, BigInteger::xor);
        String terms = String.join(" XOR ", left.stream().map(Decimal::brief).toList());
        out.line(move);
        out.say(
                "working.sum.change",
                Decimal.brief(before),
                left.size() > 1 ? terms + " = " + after : Decimal.brief(after),
                String.join(" XOR ", binary(xor), binary(before), binary(after)),
                xor.xor(before).xor(after));
    }

    public void writeJson(JsonOut out) {
        out.texts("values", values).text("xor", xor).text("binary", xor.toString(2));
    }

    private String binary(BigInteger value) {
        int width = values.stream().mapToInt(BigInteger::bitLength).reduce(Math.max(1, xor.bitLength()), Math::max);
        String bits = value.toString(2);
        return Formats.shortened("0".repeat(Math.max(0, width - bits.length())) + bits, MOST_BITS);
    }
}
