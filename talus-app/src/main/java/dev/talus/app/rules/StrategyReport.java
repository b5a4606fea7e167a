package dev.talus.app.rules;

import dev.talus.Shortage;
import dev.talus.app.report.Cells;
import dev.talus.app.report.CsvOut;
import dev.talus.app.report.Cutoff;
import dev.talus.app.report.JsonOut;
import dev.talus.app.report.LongTable;
import dev.talus.app.report.Report;
import dev.talus.app.report.TextOut;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.game.Solver;
import dev.talus.rules.internal.runtime.Values;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The answer of {@code strategy}. It may have millions of rows, so each best turn is looked up as it is written. */
final class StrategyReport implements Report {
    private final Game game;
    private final Solver solver;
    private final RuleWording wording;
    private final long count;
    private final List<String> names;
    private final boolean mayHaveGrundy;
    private final Cutoff cutoff = new Cutoff();

    StrategyReport(Game game, Solver solver, RuleWording wording, long count) {
        this.game = game;
        this.solver = solver;
        this.wording = wording;
        this.count = count;
        this.names = game.program().stateNames();
        this.mayHaveGrundy = solver.findsGrundyValues();
    }

    @Override
    public void writeText(TextOut out) {
        out.headline("strategy.count", count);
        out.blank();
        Object[] heads = Cells.join(
                names,
                own(
                        out.words("table.column.value"),
                        out.words("table.column.grundy"),
                        out.words("strategy.column.choice")));
        LongTable table = new LongTable(out, "r".repeat(heads.length - 1) + "l", heads);
        rows().forEach(row -> table.row(cells(row, Values::source, wording.worth(row.worth()))));
        table.flush();
    }

    @Override
    public void writeCsv(CsvOut out) {
        out.row(UserValues.csvHeads(names, own("value", "grundy", "choices"), List.of("value", "grundy", "choices")));
        rows().forEach(row -> out.row(cells(row, UserValues::csvCell, wording.csvValue(row.worth()))));
    }

    @Override
    public void writeJson(JsonOut out) {
        out.text("positions", count).objects("rows", rows(), row -> row.writeJson(out, wording));
    }

    @Override
    public Optional<Shortage> shortage() {
        return cutoff.shortage();
    }

    private Object[] cells(StrategyRow row, Function<Object, Object> shown, Object value) {
        return Cells.join(
                row.position().values().stream().map(shown).toList(),
                own(value, RuleWording.grundyCell(row.worth()), row.choices()));
    }

    /** Returns the cells that follow those of the position. */
    private <T> List<T> own(T value, T grundy, T choices) {
        return mayHaveGrundy ? List.of(value, grundy, choices) : List.of(value, choices);
    }

    private Iterable<StrategyRow> rows() {
        return () -> cutoff.rows(solver.reachable(game.start()), position -> StrategyRow.of(solver, position));
    }
}
