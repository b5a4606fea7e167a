package dev.talus.app.rules;

import dev.talus.OutOfBudgetException;
import dev.talus.app.command.Option;
import dev.talus.app.command.Request;
import dev.talus.app.report.Cells;
import dev.talus.app.report.CsvOut;
import dev.talus.app.report.JsonOut;
import dev.talus.app.report.Report;
import dev.talus.app.report.Table;
import dev.talus.app.report.TextOut;
import dev.talus.app.text.Formats;
import dev.talus.rules.internal.game.Game;
import java.util.List;

/** The answer of {@code talus solve} for a dice program. */
record DiceReport(Game game, List<ShownOutput> outputs) implements Report {
    static Report of(Game game, Request request) {
        DiceRows solver = new DiceRows(request);
        try {
            List<ShownOutput> outputs = solver.solve(game);
            if (request.has(Option.CSV)) {
                outputs.forEach(output -> output.sayIfCutShort((key, arguments) -> request.warn(
                        "solve.output.note", output.label(), request.messages().get(key, arguments))));
            }
            return new DiceReport(game, outputs);
        } catch (OutOfBudgetException e) {
            return solver.stopped(e.shortage()).warnIfCsv(request);
        }
    }

    @Override
    public void writeText(TextOut out) {
        boolean isFirst = !RuleWording.sayParameters(out, game);
        for (ShownOutput output : outputs) {
            if (!isFirst) {
                out.blank();
            }
            output.writeText(out);
            isFirst = false;
        }
        List<ShownOutput> numbers =
                outputs.stream().filter(output -> output.moments().isPresent()).toList();
        if (!numbers.isEmpty()) {
            List<Object> heads = ShownOutput.summaryHeads(out);
            Table summary = new Table("l" + "r".repeat(heads.size())).row(Cells.join(List.of(""), heads));
            numbers.forEach(output ->
                    summary.row(Cells.join(List.of(Formats.shortened(output.label(), 30)), output.summary())));
            out.blank();
            out.table(summary);
        }
    }

    @Override
    public void writeJson(JsonOut out) {
        out.objects("results", outputs, output -> output.writeJson(out));
    }

    @Override
    public void writeCsv(CsvOut out) {
        out.row(ShownOutput.csvHeads().toArray());
        outputs.forEach(output -> output.writeCsv(out, List.of()));
    }
}
