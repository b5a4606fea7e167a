package dev.talus.app.rules;

import dev.talus.Budget;
import dev.talus.app.command.Option;
import dev.talus.app.command.Request;
import dev.talus.app.report.CsvOut;
import dev.talus.app.report.JsonOut;
import dev.talus.app.report.Report;
import dev.talus.app.report.Table;
import dev.talus.app.report.TextOut;
import dev.talus.app.text.Formats;
import dev.talus.rules.internal.markov.Outcomes;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.runtime.Values;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;

/** The answer of {@code table} for a dice program. People see a table for each output, with a row for each combination. */
record DiceSweepReport(Sweep sweep, SortedMap<Integer, List<ShownOutput>> results, Optional<ClaimVerdict> verdict)
        implements SweepAnswer {
    /** An output with more different values than this is shown by its percentiles. */
    private static final int MOST_COLUMNS = 12;

    /** An output in all the rows: its statement, and how many times that was reached before. Its name may show a swept value. */
    private record Series(String written, int occurrence) {}

    static Report of(RuleInput input, Request request) {
        Optional<RollClaim> claim = RollClaim.of(input.program(), request);
        DiceRows rows = new DiceRows(request, claim);
        Sweep sweep = Sweep.of(new Combinations(input), request.budget(), rows);
        sweep.warnIfCsv(request);
        if (request.has(Option.CSV)
                && rows.results().values().stream().flatMap(List::stream).anyMatch(ShownOutput::isCutShort)) {
            request.warn("table.cut-short");
        }
        Optional<ClaimVerdict> verdict = claim.map(tested -> tested.verdict(sweep));
        verdict.ifPresent(known -> known.warnIfCsv(request));
        return new DiceSweepReport(sweep, rows.results(), verdict);
    }

    @Override
    public void writeText(TextOut out) {
        verdict.ifPresent(known -> known.say(out::headline));
        Map<Series, Map<Integer, ShownOutput>> all = new LinkedHashMap<>();
        results.forEach((row, outputs) -> {
            Map<String, Integer> seen = new HashMap<>();
            for (ShownOutput output : outputs) {
                String written = output.odds().written();
                all.computeIfAbsent(
                                new Series(written, seen.merge(written, 1, Integer::sum)),
                                series -> new LinkedHashMap<>())
                        .put(row, output);
            }
        });
        all.forEach((series, byRow) -> {
            List<String> names = byRow.values().stream()
                    .map(ShownOutput::label)
                    .distinct()
                    .limit(2)
                    .toList();
            out.heading("solve.output", names.size() == 1 ? names.get(0) : UserValues.safe(series.written()));
            writeSeries(out, byRow);
        });
        sweep.writeStop(out, "table.some-rows");
    }

    private void writeSeries(TextOut out, Map<Integer, ShownOutput> byRow) {
        Collection<ShownOutput> outputs = byRow.values();
        List<Object> values = outputs.stream()
                .flatMap(output -> output.odds().values().values().stream())
                .distinct()
                .sorted(Values.order(new Meter(Budget.unlimited())))
                .toList();
        boolean isNumber = outputs.iterator().next().odds().isNumber();
        boolean isConditional = outputs.stream().anyMatch(ShownOutput::isConditional);
        boolean isSummary = isNumber && values.size() > MOST_COLUMNS;
        List<Object> shown = values.subList(0, Math.min(values.size(), MOST_COLUMNS));
        List<Object> heads = new ArrayList<>(sweep.rows().names());
        heads.addAll(isConditional ? List.of(out.words("table.column.reached")) : List.of());
        heads.addAll(
                isSummary ? ShownOutput.summaryHeads(out) : isNumber ? List.of(out.words("odds.mean")) : List.of());
        shown.stream()
                .filter(value -> !isSummary)
                .forEach(value -> heads.add(Formats.shortened(Values.plain(value), 24)));
        Table table = new Table("r".repeat(heads.size())).row(heads.toArray());
        byRow.forEach((row, output) -> {
            List<Object> cells = new ArrayList<>(sweep.rows().cells(row));
            cells.addAll(
                    isConditional ? List.of(RatioFormats.percent(output.odds().reached())) : List.of());
            if (output.odds().values().size() > 0) {
                cells.addAll(isSummary ? output.summary() : chances(output, shown));
            }
            table.row(cells.toArray());
        });
        out.table(table);
        if (values.size() > MOST_COLUMNS) {
            out.say("table.many-values");
        }
        if (outputs.stream().anyMatch(ShownOutput::isCutShort)) {
            out.say("table.cut-short");
        }
    }

    private static List<Object> chances(ShownOutput output, List<Object> values) {
        Outcomes outcomes = output.odds().values();
        List<Object> cells = new ArrayList<>(output.odds().isNumber() ? List.of(output.meanText()) : List.of());
        for (Object value : values) {
            int index = outcomes.values().indexOf(value);
            cells.add(
                    index < 0 && !outcomes.isWhole()
                            ? "≈ 0%"
                            : Formats.percent(index < 0 ? BigInteger.ZERO : outcomes.weight(index), outcomes.total()));
        }
        return cells;
    }

    @Override
    public void writeJson(JsonOut out) {
        sweep.writeRows(
                out,
                row -> out.objects(
                        "results", Objects.requireNonNull(results.get(row)), output -> output.writeJson(out)));
        sweep.writeStop(out);
        verdict.ifPresent(known -> known.writeJson(out));
    }

    @Override
    public void writeCsv(CsvOut out) {
        out.row(UserValues.csvHeads(sweep.rows().names(), ShownOutput.csvHeads()));
        results.forEach((row, outputs) ->
                outputs.forEach(output -> output.writeCsv(out, sweep.rows().csvCells(row))));
    }
}
