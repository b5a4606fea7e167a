package dev.talus.app.rules;

import dev.talus.app.command.Option;
import dev.talus.app.command.Request;
import dev.talus.app.report.Cells;
import dev.talus.app.report.CsvOut;
import dev.talus.app.report.JsonOut;
import dev.talus.app.report.LongTable;
import dev.talus.app.report.Report;
import dev.talus.app.report.TextOut;
import dev.talus.rules.internal.game.Binding;
import dev.talus.rules.internal.game.Worth;
import dev.talus.rules.internal.tree.Program;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/** The answer of {@code table}. People see a strip for one name, a grid for two if it fits a screen, and otherwise a list. */
record SweepReport(
        Program program,
        Sweep sweep,
        SweptWorths worths,
        Optional<ClaimVerdict> verdict,
        Optional<String> guess,
        RuleWording wording)
        implements SweepAnswer {
    private static final int WIDEST_GRID = 50;

    static Report of(RuleInput input, Request request) {
        Combinations rows = new Combinations(input);
        RuleWording wording = new RuleWording(input.program(), request.messages());
        Optional<Claim> claim =
                request.value(SweepCommand.CLAIM, text -> new Claim(input.program(), text, request.budget()));
        SweptWorths worths = new SweptWorths(rows, claim, request.budget());
        Sweep sweep = Sweep.of(rows, request.budget(), worths);
        worths.finish();
        Optional<String> guess = request.has(Option.CSV) || sweep.stop().isPresent()
                ? Optional.empty()
                : worths.guess(!wording.isScoring());
        Optional<ClaimVerdict> verdict = claim.map(tested -> tested.verdict(sweep));
        verdict.ifPresent(known -> known.warnIfCsv(request));
        sweep.warnIfCsv(request);
        return new SweepReport(input.program(), sweep, worths, verdict, guess, wording);
    }

    @Override
    public void writeText(TextOut out) {
        verdict.ifPresent(known -> known.writeText(out));
        out.say("table.legend." + wording.measure());
        out.blank();
        List<Binding> swept = sweep.rows().swept();
        if (swept.size() == 1) {
            Strip.write(
                    out,
                    wording,
                    UserValues.safe(swept.get(0).name()),
                    view(row -> sweep.rows().at(row).get(0)),
                    view(worths::worth));
        } else if (sweep.rows().fitsGrid(WIDEST_GRID)) {
            out.table(sweep.rows().grid(row -> Strip.cell(wording, worths.worth(row))));
            if (worths.hasGrundy()) {
                out.heading("table.grundy-grid");
                out.table(sweep.rows().grid(row -> Strip.grundy(worths.worth(row))));
            }
        } else {
            writeList(out);
        }
        guess.ifPresent(law -> {
            out.blank();
            out.say("table.guess." + (wording.isScoring() ? "score" : wording.players()), UserValues.safe(law));
            out.say("table.guess.rows", sweep.rows().size());
        });
        sweep.writeStop(out, "table.unfinished");
    }

    @Override
    public void writeJson(JsonOut out) {
        sweep.writeRows(out, row -> wording.writeStart(out, worths.worth(row).orElseThrow()));
        guess.ifPresent(
                law -> out.text("guess", law).text("guessRows", sweep.rows().size()));
        verdict.ifPresent(known -> known.writeJson(out));
        sweep.writeStop(out);
    }

    @Override
    public void writeCsv(CsvOut out) {
        boolean hasGrundy = worths.hasGrundy();
        out.row(UserValues.csvHeads(
                sweep.rows().names(),
                own("winner", "value", Cells.onlyIf(hasGrundy, "grundy")),
                List.of("winner", "value", "grundy")));
        for (int row : sweep.solvedRows()) {
            Worth worth = worths.worth(row).orElseThrow();
            out.row(Cells.join(
                    sweep.rows().csvCells(row),
                    own(
                            RuleWording.winner(worth),
                            wording.csvValue(worth),
                            Cells.onlyIf(hasGrundy, RuleWording.grundyCell(worth)))));
        }
    }

    /** Returns the cells of CSV that follow the swept values. */
    private <T> List<T> own(T winner, T value, List<T> grundy) {
        List<T> cells = new ArrayList<>(Cells.onlyIf(program.hasWinner(), winner));
        cells.add(value);
        cells.addAll(grundy);
        return cells;
    }

    private void writeList(TextOut out) {
        boolean hasGrundy = worths.hasGrundy();
        Object[] heads = Cells.join(
                sweep.rows().names(),
                List.of(wording.cellHead()),
                Cells.onlyIf(hasGrundy, out.words("table.column.grundy")));
        LongTable list = new LongTable(out, "r".repeat(heads.length), heads);
        for (int row = 0; row < sweep.rows().size(); row++) {
            Optional<Worth> worth = worths.worth(row);
            list.row(Cells.join(
                    sweep.rows().cells(row),
                    List.of(Strip.cell(wording, worth)),
                    Cells.onlyIf(hasGrundy, Strip.grundy(worth))));
        }
        list.flush();
    }

    /** Returns something of each row as a list, without holding it. */
    private <T> List<T> view(IntFunction<T> ofRow) {
        return new AbstractList<>() {
            @Override
            public T get(int row) {
                return ofRow.apply(row);
            }

            @Override
            public int size() {
                return sweep.rows().size();
            }
        };
    }
}
