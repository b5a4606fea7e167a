package dev.talus.app.rules;

import dev.talus.app.report.JsonOut;
import dev.talus.app.report.Report;
import dev.talus.app.report.TextOut;
import dev.talus.rules.internal.problem.MadeInput;
import dev.talus.rules.internal.tree.ReadSite;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * How large the inputs of a check got, read by read.
 *
 * @param answersByFormula how many of the expected answers took a formula on trust
 */
public record ReachReport(Map<ReadSite, MadeInput.Extent> reached, int answersByFormula) implements Report {
    @Override
    public void writeText(TextOut out) {
        List<String> parts = new ArrayList<>();
        reached.forEach((site, extent) -> parts.add(out.words(
                site.kind() == ReadSite.Kind.TREE
                        ? "check.reach.tree"
                        : site.kind() == ReadSite.Kind.LETTERS
                                ? "check.reach.letters"
                                : site.dimensions() == 0 ? "check.reach.number" : "check.reach.numbers",
                UserValues.safe(site.name()),
                extent.values().least(),
                extent.values().greatest(),
                extent.count())));
        out.say("check.reach", String.join("; ", parts));
        if (answersByFormula > 0) {
            out.say("check.by-formula", answersByFormula);
        }
    }

    @Override
    public void writeJson(JsonOut out) {
        out.objects("reached", reached.entrySet(), entry -> {
            out.text("name", entry.getKey().name())
                    .text("count", entry.getValue().count());
            if (entry.getKey().kind() != ReadSite.Kind.LETTERS) {
                out.text("least", entry.getValue().values().least())
                        .text("greatest", entry.getValue().values().greatest());
            }
        });
        out.number("answersByFormula", answersByFormula);
    }
}
