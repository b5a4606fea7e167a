package dev.talus.app.stones;

import dev.talus.app.explain.NimSum;
import dev.talus.app.report.JsonOut;
import dev.talus.app.report.TextOut;
import dev.talus.app.text.Decimal;
import dev.talus.stones.Explanation;
import dev.talus.stones.Position;
import java.util.List;

/** Explains a position of heaps by its {@link NimSum}, and by what misère play adds to that. */
record NimSumSection(Explanation.Sum sum, Position position) {
    void writeText(TextOut out, boolean isMisere) {
        NimSum nimSum = nimSum();
        nimSum.writeText(out, out.words("stones.column.stones"), isMisere);
        if (isMisere) {
            out.say(sum.someAboveOne() ? "working.sum.large" : "working.sum.small");
        }
        sum.change()
                .ifPresent(change -> nimSum.writeMove(
                        out, StoneWording.moveSentence(out, position, change.move()), change.before(), change.after()));
    }

    void writeJson(JsonOut out) {
        nimSum().writeJson(out);
        out.flag("someAboveOne", sum.someAboveOne());
        sum.change()
                .ifPresent(change -> out.object("move", () -> {
                    VerdictReport.writeMove(out, change.move());
                    out.text("before", change.before())
                            .texts("after", change.after())
                            .text("xor", change.xor());
                }));
    }

    private NimSum nimSum() {
        List<String> heaps = position.heaps().stream()
                .limit(sum.values().size())
                .map(Decimal::brief)
                .toList();
        return new NimSum(heaps, sum.values(), heaps.size() < position.heaps().size(), sum.xor());
    }
}
