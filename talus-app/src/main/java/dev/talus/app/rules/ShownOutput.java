package dev.talus.app.rules;

import dev.talus.app.dice.Histogram;
import dev.talus.app.dice.Moments;
import dev.talus.app.report.Cells;
import dev.talus.app.report.CsvOut;
import dev.talus.app.report.JsonOut;
import dev.talus.app.report.Table;
import dev.talus.app.report.TextOut;
import dev.talus.app.text.Formats;
import dev.talus.dice.Distribution;
import dev.talus.rules.internal.dice.OutputOdds;
import dev.talus.rules.internal.markov.Outcomes;
import dev.talus.rules.internal.markov.Ratio;
import dev.talus.rules.internal.runtime.Values;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One output of a dice program, ready to be written. Reducing the moments takes long if the counts are long, so it is done with the
 * work and not the writing.
 *
 * @param distribution the finished runs, if the values are numbers within a distribution's range
 */
record ShownOutput(OutputOdds odds, Optional<Moments> moments, Optional<Distribution> distribution) {
    private static final int MOST_ROWS = 40;

    static ShownOutput of(OutputOdds odds) {
        return new ShownOutput(
                odds,
                odds.hasMoments()
                        ? Optional.of(new Moments(
                                odds.mean().toFraction(), odds.variance().toFraction()))
                        : Optional.empty(),
                odds.values().magnitude() <= Distribution.MAX_VALUE
                        ? Optional.of(odds.values().toDistribution())
                        : Optional.empty());
    }

    String label() {
        return UserValues.safe(odds.name());
    }

    boolean isConditional() {
        return odds.reached().compareTo(Ratio.ONE) < 0;
    }

    /** Writes its name, what qualifies its chances, and a chart. */
    void writeText(TextOut out) {
        out.headline("solve.output", label());
        Outcomes values = odds.values();
        if (values.size() == 0) {
            out.say(
                    odds.unfinished().signum() == 0 ? "solve.output.unreached" : "solve.output.unreached-so-far",
                    RatioFormats.percent(odds.unfinished()));
            return;
        }
        if (isConditional()) {
            out.say("solve.output.reached", RatioFormats.chance(odds.reached()));
        }
        sayIfCutShort(out::say);
        out.blank();
        // Were the unfinished runs left out, the only value found would show as certain.
        if (distribution.isPresent() && (values.size() > 1 || values.isWhole())) {
            Histogram histogram = new Histogram(List.of(distribution.get()));
            out.table(histogram.withBars(out));
            if (histogram.isBinned()) {
                out.say("odds.binned");
            }
        } else {
            writeCategories(out, values);
        }
    }

    /** Says what share of the runs a long loop, or the cap on explosions, has cut short. */
    void sayIfCutShort(Voice out) {
        if (odds.unfinished().signum() > 0) {
            out.say("solve.output.unfinished", RatioFormats.percent(odds.unfinished()));
        }
        if (odds.truncated().signum() > 0) {
            out.say("solve.output.truncated", RatioFormats.chance(odds.truncated()));
        }
    }

    boolean isCutShort() {
        return odds.unfinished().signum() > 0 || odds.truncated().signum() > 0;
    }

    /** Of many values, the likeliest are shown. */
    private static void writeCategories(TextOut out, Outcomes values) {
        boolean showsRolls = values.total().bitLength() < 50;
        Table table = new Table("lrrl")
                .row(
                        out.words("odds.value"),
                        showsRolls ? out.words("odds.rolls", values.total()) : "",
                        out.words("odds.exactly"));
        BigInteger peak = Collections.max(values.weights());
        IntStream.range(0, values.size())
                .boxed()
                .sorted(Comparator.comparing(values::weight).reversed())
                .limit(MOST_ROWS)
                .sorted()
                .forEach(i -> table.row(
                        Formats.shortened(Values.plain(values.value(i)), 60),
                        showsRolls ? values.weight(i) : "",
                        Formats.percent(values.weight(i), values.total()),
                        Histogram.bar(values.weight(i), peak)));
        out.table(table);
        if (values.size() > MOST_ROWS) {
            out.say("solve.output.likeliest", MOST_ROWS, values.size());
        }
    }

    /** Returns the heads of {@link #summary}. */
    static List<Object> summaryHeads(TextOut out) {
        List<Object> heads =
                new ArrayList<>(List.of(out.words("odds.mean"), out.words("odds.deviation"), out.words("odds.range")));
        Moments.PERCENTILES.forEach(percent -> heads.add(percent + "%"));
        return heads;
    }

    /** Takes an output that has moments. */
    List<Object> summary() {
        Outcomes values = odds.values();
        List<Object> cells = new ArrayList<>(List.of(
                meanText(),
                moments.orElseThrow().deviationText(),
                values.value(0) + " – " + values.value(values.size() - 1) + (values.isWhole() ? "" : " …")));
        distribution.ifPresent(known -> Moments.PERCENTILES.forEach(percent -> cells.add(known.percentile(percent))));
        return cells;
    }

    String meanText() {
        return moments.map(known -> odds.values().isWhole() ? known.meanText() : known.roughMeanText())
                .orElse("");
    }

    void writeJson(JsonOut out) {
        Outcomes values = odds.values();
        Iterable<Integer> indexes = () -> IntStream.range(0, values.size()).iterator();
        out.text("name", odds.name())
                .text("reached", RatioFormats.fraction(odds.reached()))
                .text("total", values.size() == 0 ? BigInteger.ZERO : values.total())
                .entries("counts", indexes, i -> out.text(Values.plain(values.value(i)), values.weight(i)));
        moments.ifPresent(known -> known.writeJson(out));
        distribution.ifPresent(known -> Moments.writePercentiles(out, known));
        out.text("truncated", RatioFormats.fraction(odds.truncated()))
                .text("unfinished", RatioFormats.fraction(odds.unfinished()));
    }

    static List<String> csvHeads() {
        return List.of("name", "value", "count", "atLeast", "atMost", "total", "chance", "reached", "mean");
    }

    /** Writes a row for each value, after some first cells. An output that no run reaches has one row, with no value. */
    void writeCsv(CsvOut out, List<Object> first) {
        Outcomes values = odds.values();
        BigDecimal reached = odds.reached().toDecimal(MathContext.DECIMAL64);
        Object mean = moments.isPresent() ? Ratio.of(moments.get().mean()).toDecimal(MathContext.DECIMAL64) : "";
        BigInteger finished = values.mass().numerator();
        BigInteger below = BigInteger.ZERO;
        for (int i = 0; i < values.size(); i++) {
            BigInteger count = values.weight(i);
            out.row(Cells.join(
                    first,
                    List.of(
                            odds.name(),
                            UserValues.csvCell(values.value(i)),
                            count,
                            odds.isNumber() ? finished.subtract(below) : "",
                            odds.isNumber() ? below.add(count) : "",
                            values.total(),
                            Ratio.of(count, values.total()).toDecimal(MathContext.DECIMAL64),
                            reached,
                            mean)));
            below = below.add(count);
        }
        if (values.size() == 0) {
            out.row(Cells.join(first, List.of(odds.name(), "", "", "", "", "", "", reached, "")));
        }
    }
}
