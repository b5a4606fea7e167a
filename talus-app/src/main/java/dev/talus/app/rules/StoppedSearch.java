package dev.talus.app.rules;

import dev.talus.Shortage;
import dev.talus.app.command.Option;
import dev.talus.app.command.Request;
import dev.talus.app.report.CsvOut;
import dev.talus.app.report.JsonOut;
import dev.talus.app.report.Report;
import dev.talus.app.report.TextOut;
import dev.talus.app.text.Formats;
import dev.talus.rules.internal.chance.ChanceSolver;
import dev.talus.rules.internal.dice.DiceGrowth;
import dev.talus.rules.internal.search.Growth;
import java.math.BigInteger;
import java.util.Optional;

/** The answer of a search that the budget stopped before it knew anything: how large it grew, and through which variable. */
record StoppedSearch(Shortage cause, Optional<Growth> growth, Optional<DiceGrowth> rolls) implements Report {
    /** A variable this far below 0 has more likely slipped past the end of the game than been meant to go there. */
    private static final long RUNAWAY = 1000;

    StoppedSearch(Shortage cause, Optional<Growth> growth) {
        this(cause, growth, Optional.empty());
    }

    /** Blames one roll if that outgrew the positions. */
    static StoppedSearch of(Shortage cause, ChanceSolver solver) {
        Optional<DiceGrowth> rolls = solver.rollGrowth();
        return new StoppedSearch(cause, rolls.isPresent() ? Optional.empty() : Optional.of(solver.growth()), rolls);
    }

    @Override
    public void writeText(TextOut out) {
        out.say("stopped.nothing");
        writeGrowth(out);
    }

    void writeGrowth(TextOut out) {
        sayGrowth(out::say);
    }

    /** CSV has no place for what grew, so there it is told beside the answer. */
    StoppedSearch warnIfCsv(Request request) {
        if (request.has(Option.CSV)) {
            sayGrowth(request::warn);
        }
        return this;
    }

    /** Says how many positions or cases were seen and which variable grew, if that is known. */
    private void sayGrowth(Voice out) {
        rolls.ifPresent(known -> {
            boolean isUncounted =
                    known.kind() == DiceGrowth.Kind.VALUES && known.cases().compareTo(BigInteger.ONE) <= 0;
            out.say(
                    isUncounted ? "solve.rolls-stopped" : "solve.rolls-grew." + Formats.keyword(known.kind()),
                    known.line(),
                    known.cases(),
                    UserValues.safe(known.text()));
            if (!known.variable().isEmpty()) {
                out.say("solve.variable-grew", UserValues.safe(known.variable()), known.values());
            }
        });
        if (growth.isPresent() && growth.get().positions() == 1) {
            out.say("solve.one-turn");
        } else if (growth.isPresent() && !growth.get().variable().isEmpty()) {
            out.say(
                    "solve.growth",
                    growth.get().positions(),
                    UserValues.safe(growth.get().variable()),
                    growth.get().values());
            growth.get().range().ifPresent(range -> out.say("solve.growth-range", range.least(), range.greatest()));
            growth.get()
                    .range()
                    .filter(range -> range.least() < -RUNAWAY)
                    .ifPresent(range -> out.say("solve.below-zero"));
            if (growth.get().isReordered()) {
                out.say("solve.reordered", UserValues.safe(growth.get().variable()));
            }
        }
    }

    @Override
    public void writeJson(JsonOut out) {
        rolls.ifPresent(known -> out.object("growth", () -> {
            out.number("line", known.line())
                    .text("kind", Formats.keyword(known.kind()))
                    .text("cases", known.cases());
            if (!known.variable().isEmpty()) {
                out.text("variable", known.variable()).text("values", known.values());
            }
        }));
        growth.ifPresent(known -> {
            out.text("positions", known.positions());
            if (!known.variable().isEmpty()) {
                out.object(
                        "growth", () -> out.text("variable", known.variable()).text("values", known.values()));
            }
        });
    }

    @Override
    public void writeCsv(CsvOut out) {}

    @Override
    public Optional<Shortage> shortage() {
        return Optional.of(cause);
    }
}
