package dev.talus.app.rules;

import dev.talus.Budget;
import dev.talus.OutOfBudgetException;
import dev.talus.app.explain.PeriodSection;
import dev.talus.app.report.JsonOut;
import dev.talus.app.report.TextOut;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.game.Solver;
import dev.talus.rules.internal.game.Worth;
import dev.talus.rules.internal.interpreter.Position;
import dev.talus.rules.internal.period.OctalGame;
import dev.talus.rules.internal.period.Periodicity;
import dev.talus.rules.internal.tree.Program;
import dev.talus.stones.Explanation;
import dev.talus.stones.Period;
import dev.talus.stones.Series;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.LongFunction;
import java.util.stream.IntStream;

/** Says what a huge position's value rests on: a proven period, or the game's being Nim or an octal game. */
final class ShortcutSection {
    private static final int MOST_ROWS_SHOWN = 60;
    private static final int WINDOW_ROWS_SHOWN = 24;

    private final Program program;
    private final RuleWording wording;
    private Optional<Periodicity> periodicity = Optional.empty();

    /** Where the start has several parts: the one that the periodicity is of, from 1. */
    private OptionalInt part = OptionalInt.empty();

    private Optional<OctalGame> octal = Optional.empty();
    private Optional<Period> octalPeriod = Optional.empty();

    /** One period and the window after it, as far as they are shown. */
    private final List<Position> positions = new ArrayList<>();

    private final List<Worth> worths = new ArrayList<>();

    // The beginning of the window that repeats, at its first place and one period later.
    private final List<Worth> firstWindow = new ArrayList<>();
    private final List<Worth> secondWindow = new ArrayList<>();

    /** Whether the period is known to be one of Grundy values. */
    private boolean repeatsGrundy;

    private Optional<Explanation.Window> octalProof = Optional.empty();

    /** Makes a section that says nothing yet. */
    ShortcutSection(Program program, RuleWording wording) {
        this.program = program;
        this.wording = wording;
    }

    /** Finds out how a start that has been solved was. If the budget has ended, it says less. */
    void find(Game game, Solver solver, Budget budget) {
        try {
            List<Position> parts = game.start();
            for (int i = 0; i < parts.size() && periodicity.isEmpty(); i++) {
                periodicity = solver.periodicity(parts.get(i));
                part = parts.size() > 1 ? OptionalInt.of(i + 1) : OptionalInt.empty();
            }
            if (periodicity.isPresent()) {
                Periodicity known = periodicity.get();
                collect(solver, known.rows() + windowRows(known), known::row);
            }
            octal = solver.octal();
            if (octal.isPresent()) {
                octalPeriod = octal.get().period(budget);
                octalPeriod.ifPresent(period -> collect(
                        solver,
                        period.length().longValueExact(),
                        row -> Position.of(List.of(period.preperiod().longValueExact() + row))));
            }
        } catch (OutOfBudgetException e) {
            // The value is proven all the same.
        }
    }

    void writeSummary(TextOut out) {
        if (periodicity.isPresent()) {
            Periodicity known = periodicity.get();
            out.say(
                    part.isPresent() ? "solve.period.part" : "solve.period",
                    variable(),
                    known.length(),
                    known.first().get(known.variable()),
                    known.equal().get(known.variable()),
                    part.orElse(1));
        }
        if (octal.isPresent()) {
            out.say(
                    octal.get().isNim() ? "solve.nim" : "solve.octal",
                    octal.get().code());
            octalPeriod.ifPresent(period -> out.say("solve.octal-period", period.length(), period.preperiod()));
        }
    }

    /** Finds what {@link #writeProof} needs, after {@link #find}. If the budget has ended, that says less. */
    void findProof(Solver solver, Budget budget) {
        try {
            if (periodicity.isPresent()) {
                Periodicity known = periodicity.get();
                repeatsGrundy = solver.findsGrundyValues();
                for (long row = 0; row < Math.min(windowRows(known), WINDOW_ROWS_SHOWN); row++) {
                    Worth later = solver.worth(List.of(known.row(known.rows() + row)));
                    firstWindow.add(solver.worth(List.of(known.row(row))));
                    secondWindow.add(later);
                }
            }
            octalProof = octal.flatMap(game -> game.proofOfPeriod(budget));
        } catch (OutOfBudgetException e) {
            // The value is proven all the same.
        }
    }

    void writeProof(TextOut out) {
        if (!firstWindow.isEmpty()) {
            writeWindows(out, periodicity.orElseThrow());
        } else if (octalProof.isPresent()) {
            PeriodSection.write(out, octalProof.get(), Series.VALUES, true);
        } else {
            return;
        }
        out.blank();
        int variable = periodicity.map(Periodicity::variable).orElse(0);
        Strip.write(
                out,
                wording,
                variable(),
                positions.stream().map(position -> position.get(variable)).toList(),
                worths.stream().map(Optional::of).toList());
    }

    private void writeWindows(TextOut out, Periodicity known) {
        PeriodSection.write(
                out,
                out.words("solve.window", variable(), known.longestStep()),
                window(out, known, 0, firstWindow),
                window(out, known, known.rows(), secondWindow),
                out.words("solve.window.repeats", known.length(), variable()));
        if (known.contexts() > 1) {
            out.say("solve.window.contexts", known.contexts(), variable());
        }
    }

    private PeriodSection.Window window(TextOut out, Periodicity known, long firstRow, List<Worth> entries) {
        String place = out.words(
                Math.abs(known.stride()) > 1 ? "solve.window.place.steps" : "solve.window.place",
                variable(),
                known.row(firstRow).get(known.variable()),
                known.row(firstRow + windowRows(known) - 1).get(known.variable()),
                Math.abs(known.stride()));
        List<String> cells = entries.stream()
                .map(worth -> repeatsGrundy && worth.grundy().isPresent()
                        ? Long.toString(worth.grundy().getAsLong())
                        : wording.cell(worth))
                .toList();
        return new PeriodSection.Window(place, cells, entries.size() < windowRows(known));
    }

    private static long windowRows(Periodicity known) {
        return (known.longestStep() - 1) / Math.abs(known.stride()) + 1;
    }

    void writeJson(JsonOut out, boolean withValues) {
        if (octal.isPresent()) {
            out.text("equivalentTo", octal.get().isNim() ? "nim" : octal.get().code());
        }
        if (periodicity.isPresent() || octalPeriod.isPresent()) {
            out.object("period", () -> {
                out.text("variable", variable());
                periodicity.ifPresent(known -> out.text("from", known.first().get(known.variable()))
                        .text("length", known.length())
                        .text("window", known.longestStep())
                        .text("reducesTo", known.equal().get(known.variable())));
                if (periodicity.isPresent() && part.isPresent()) {
                    out.number("part", part.getAsInt());
                }
                if (periodicity.isEmpty()) {
                    out.text("from", octalPeriod.get().preperiod())
                            .text("length", octalPeriod.get().length());
                }
                if (withValues) {
                    out.objects(
                            "rows", IntStream.range(0, positions.size()).boxed().toList(), row -> {
                                wording.writePosition(out, "at", positions.get(row));
                                wording.writeWorth(out, worths.get(row));
                            });
                }
            });
        }
    }

    private void collect(Solver solver, long rows, LongFunction<Position> position) {
        for (long row = 0; row < Math.min(rows, MOST_ROWS_SHOWN); row++) {
            worths.add(solver.worth(List.of(position.apply(row))));
            positions.add(position.apply(row));
        }
    }

    private String variable() {
        return UserValues.safe(
                program.stateNames().get(periodicity.map(Periodicity::variable).orElse(0)));
    }
}
