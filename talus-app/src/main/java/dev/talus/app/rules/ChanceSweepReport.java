package dev.talus.app.rules;

import dev.talus.Shortage;
import dev.talus.app.command.Request;
import dev.talus.app.report.Cells;
import dev.talus.app.report.CsvOut;
import dev.talus.app.report.JsonOut;
import dev.talus.app.report.Report;
import dev.talus.app.report.Table;
import dev.talus.app.report.TextOut;
import dev.talus.rules.internal.chance.Bounds;
import dev.talus.rules.internal.chance.ChanceRules;
import dev.talus.rules.internal.chance.ChanceSolver;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.markov.Ratio;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** The answer of {@code table} for a game with rolls: the worth of each start. */
record ChanceSweepReport(
        Sweep sweep, SortedMap<Integer, Bounds> worths, ChanceWording wording, Optional<ClaimVerdict> verdict)
        implements SweepAnswer {
    private static final int WIDEST_GRID = 16;

    static Report of(RuleInput input, Request request) {
        Optional<RollClaim> claim = RollClaim.of(input.program(), request);
        Rows rows = new Rows(request, claim);
        Sweep sweep = Sweep.of(new Combinations(input), request.budget(), rows);
        sweep.warnIfCsv(request);
        rows.capped.ifPresent(rules -> ChanceWording.sayIfCapped(request::warn, rules));
        Optional<ClaimVerdict> verdict = claim.map(tested -> tested.verdict(sweep));
        verdict.ifPresent(known -> known.warnIfCsv(request));
        return new ChanceSweepReport(
                sweep,
                rows.worths,
                new ChanceWording(input.program(), request.messages(), request.has(RollOptions.EXACT)),
                verdict);
    }

    @Override
    public void writeText(TextOut out) {
        verdict.ifPresent(known -> known.writeText(out));
        out.say("table.chance." + wording.rules.measure());
        wording.sayIfDrawsCount(out::say);
        out.blank();
        if (sweep.rows().fitsGrid(WIDEST_GRID) && !wording.isExact()) {
            out.table(sweep.rows()
                    .grid(row -> Optional.ofNullable(worths.get(row))
                            .map(wording::rounded)
                            .orElse("?")));
        } else {
            Object[] heads = Cells.join(sweep.rows().names(), List.of(out.words("table.column.value")));
            Table table = new Table("r".repeat(heads.length) + "l").row(heads);
            worths.forEach((row, worth) -> table.row(Cells.join(
                    sweep.rows().cells(row),
                    List.of(wording.rounded(worth), wording.isExact() ? fraction(out, worth) : ""))));
            out.table(table);
        }
        sweep.writeStop(out, "table.some-rows");
    }

    private String fraction(TextOut out, Bounds worth) {
        return RatioFormats.fractionIfShort(wording.exactValue(worth))
                .orElseGet(() -> out.words("table.long-fraction"));
    }

    @Override
    public void writeJson(JsonOut out) {
        sweep.writeRows(out, row -> wording.writeWorth(out, Objects.requireNonNull(worths.get(row))));
        sweep.writeStop(out);
        verdict.ifPresent(known -> known.writeJson(out));
    }

    @Override
    public void writeCsv(CsvOut out) {
        out.row(UserValues.csvHeads(sweep.rows().names(), wording.csvHeads()));
        worths.forEach((row, worth) -> out.row(Cells.join(sweep.rows().csvCells(row), wording.csvCells(worth))));
    }

    /** Keeps one solver for as long as the rules stay the same. */
    private static final class Rows implements Sweep.RowSolver {
        private final Request request;
        private final Optional<RollClaim> claim;
        private final SortedMap<Integer, Bounds> worths = new TreeMap<>();
        private Optional<Game> solved = Optional.empty();
        private Optional<ChanceSolver> solver = Optional.empty();
        private Optional<ChanceRules> capped = Optional.empty();

        Rows(Request request, Optional<RollClaim> claim) {
            this.claim = claim;
            this.request = request;
        }

        @Override
        public void solve(int row, Game game) {
            if (solved.isEmpty() || !game.hasSameRulesAs(solved.get())) {
                solver = Optional.of(game.chanceSolver(RollOptions.depth(request), request.budget()));
                solved = Optional.of(game);
            }
            ChanceSolver current = solver.orElseThrow();
            if (request.has(RollOptions.EXACT) || claim.isPresent()) {
                Ratio exact = current.exactWorth(game.start().get(0));
                claim.ifPresent(tested -> tested.test(
                        row,
                        game,
                        new Bounds(exact, exact).asValue(game.program().kind()).low()));
            }
            worths.put(row, current.worth(game.start().get(0)));
            capped = current.rules().hasCut() ? Optional.of(current.rules()) : capped;
        }

        @Override
        public StoppedSearch stopped(Shortage cause) {
            return solver.map(current -> StoppedSearch.of(cause, current))
                    .orElse(new StoppedSearch(cause, Optional.empty()));
        }
    }
}
