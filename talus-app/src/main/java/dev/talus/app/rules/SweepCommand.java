package dev.talus.app.rules;

import dev.talus.app.command.Option;
import dev.talus.app.command.Request;
import dev.talus.app.report.Report;
import java.util.List;

/** {@code table}: solves a rule file for every combination of some values. */
public final class SweepCommand implements RuleFileQuery {
    static final Option CLAIM = new Option("claim", "EXPR", "table.option.claim");

    @Override
    public List<Option> options() {
        return List.of(
                CLAIM,
                RollOptions.EXACT,
                RollOptions.DEPTH,
                Option.JSON,
                Option.CSV,
                Option.TIME_LIMIT,
                Option.THREADS);
    }

    @Override
    public Report answer(Request request) {
        RuleInput input = RuleInput.read(request, "table");
        if (input.program().dice().isPresent()) {
            return DiceSweepReport.of(input, request);
        } else if (input.program().turn().hasChance()) {
            return ChanceSweepReport.of(input, request);
        }
        return SweepReport.of(input, request);
    }
}
