package dev.talus.app.rules;

import dev.talus.Shortage;
import dev.talus.app.command.Request;
import dev.talus.app.report.Cells;
import dev.talus.app.report.CsvOut;
import dev.talus.app.report.Cutoff;
import dev.talus.app.report.JsonOut;
import dev.talus.app.report.LongTable;
import dev.talus.app.report.Report;
import dev.talus.app.report.TextOut;
import dev.talus.rules.internal.chance.Bounds;
import dev.talus.rules.internal.chance.ChanceSolver;
import dev.talus.rules.internal.chance.Decision;
import dev.talus.rules.internal.game.ChanceAnswer;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.interpreter.Position;
import dev.talus.rules.internal.runtime.Values;
import dev.talus.rules.internal.tree.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The answer of {@code strategy} for a game with rolls: each position's value, and a best option for each choice that best play can
 * meet in its turn. It may have millions of rows, so each is worked out as it is written.
 */
final class ChanceStrategyReport implements Report {
    private record Row(Position position, Bounds worth, List<Decision> decisions) {
        /** Returns whether the first decision is at the very start of the turn, so that it has the position's worth. */
        boolean beginsWithChoice() {
            return !decisions.isEmpty() && decisions.get(0).pause().made().isEmpty();
        }
    }

    private final Program program;
    private final ChanceSolver solver;
    private final ChanceWording wording;
    private final int mostDecisions;
    private final Cutoff cutoff;

    /** Takes a solver that has solved the start, and how many decisions of each position to show. */
    ChanceStrategyReport(
            Program program, ChanceSolver solver, ChanceWording wording, int mostDecisions, Cutoff cutoff) {
        this.program = program;
        this.solver = solver;
        this.wording = wording;
        this.mostDecisions = mostDecisions;
        this.cutoff = cutoff;
    }

    static Report of(Game game, Request request) {
        ChanceSolver solver = game.chanceSolver(RollOptions.depth(request), request.budget());
        ChanceAnswer answer = ChanceAnswer.of(solver, game, request.has(RollOptions.EXACT), 0);
        if (answer.shortage().isPresent()) {
            return StoppedSearch.of(answer.shortage().get(), solver).warnIfCsv(request);
        }
        ChanceWording.sayIfCapped(request::warn, solver.rules());
        return new ChanceStrategyReport(
                game.program(),
                solver,
                new ChanceWording(game.program(), request.messages(), answer.isExact()),
                Integer.MAX_VALUE,
                new Cutoff());
    }

    @Override
    public void writeText(TextOut out) {
        out.headline("strategy.count", solver.positions().size());
        out.say(wording.isExact() ? "strategy.chance.exact" : "strategy.chance");
        out.blank();
        writeRows(out);
    }

    void writeRows(TextOut out) {
        List<String> own = List.of(
                out.words("table.column.value"),
                out.words("strategy.column.given"),
                out.words("strategy.column.choice"));
        Object[] heads = Cells.join(program.stateNames(), own);
        LongTable table = new LongTable(out, "r".repeat(heads.length - 2) + "ll", heads);
        rows().forEach(row -> lines(row, Values::source, worth -> List.of(wording.rounded(worth)))
                .forEach(table::row));
        table.flush();
    }

    @Override
    public void writeJson(JsonOut out) {
        writeRows(out.text("positions", solver.positions().size()), "rows");
    }

    void writeRows(JsonOut out, String name) {
        out.objects(name, rows(), row -> {
            wording.rules.writePosition(out, "at", row.position);
            wording.writeWorth(out, row.worth);
            out.objects("decisions", row.decisions, decision -> wording.writeDecision(out, decision));
        });
    }

    @Override
    public void writeCsv(CsvOut out) {
        List<String> own = Stream.concat(wording.csvHeads().stream(), Stream.of("given", "choices"))
                .toList();
        out.row(UserValues.csvHeads(program.stateNames(), own));
        rows().forEach(row -> lines(row, UserValues::csvCell, wording::csvCells).forEach(out::row));
    }

    @Override
    public Optional<Shortage> shortage() {
        return cutoff.shortage();
    }

    private static List<Object[]> lines(
            Row row, Function<Object, Object> shown, Function<Bounds, List<Object>> valued) {
        List<Object> position = row.position.values().stream().map(shown).toList();
        List<Object[]> lines = new ArrayList<>();
        if (!row.beginsWithChoice()) {
            lines.add(Cells.join(position, valued.apply(row.worth), List.of("", "")));
        }
        for (Decision decision : row.decisions) {
            List<Object> last = List.of(
                    UserValues.named(decision.given()), decision.best().choice().toString());
            lines.add(Cells.join(position, valued.apply(decision.best().worth()), last));
        }
        return lines;
    }

    private Iterable<Row> rows() {
        return () -> cutoff.rows(solver.positions().iterator(), this::row);
    }

    private Row row(Position position) {
        Bounds worth = solver.worth(position);
        return new Row(
                position,
                worth,
                Decision.after(solver.rules().runner().begin(position), solver.rules(), solver.turn(), mostDecisions));
    }
}
