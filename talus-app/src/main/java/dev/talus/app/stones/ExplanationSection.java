package dev.talus.app.stones;

import dev.talus.OutOfBudgetException;
import dev.talus.app.explain.PeriodSection;
import dev.talus.app.explain.Reason;
import dev.talus.app.explain.ReasonTable;
import dev.talus.app.report.JsonOut;
import dev.talus.app.report.TextOut;
import dev.talus.app.text.Decimal;
import dev.talus.app.text.Formats;
import dev.talus.stones.Explanation;
import dev.talus.stones.Period;
import dev.talus.stones.Player;
import dev.talus.stones.Position;
import dev.talus.stones.Rules;
import dev.talus.stones.Series;
import dev.talus.stones.StoneSolver;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The section that {@code --explain} adds to an answer, in text and in JSON. It words the solver's {@link Explanation}:
 * the first heaps with the reason for each, why they repeat, and for several heaps a {@link NimSumSection}. Games with
 * no table get a {@link FormulaSection} instead.
 *
 * <p>The explanation is computed when the section is made. If the budget ends during that, the section says so, and the
 * proven answer stands.
 */
final class ExplanationSection {
    static final ExplanationSection NONE = new ExplanationSection(null, Optional.empty(), Optional.empty());

    /** Null where no explanation was asked for. */
    private final @Nullable Rules rules;

    private final Optional<Position> position;
    private final Optional<Explanation> explanation;

    private ExplanationSection(@Nullable Rules rules, Optional<Position> position, Optional<Explanation> explanation) {
        this.rules = rules;
        this.position = position;
        this.explanation = explanation;
    }

    /** Gathers the explanation for a series or, if the question was about one, a position. */
    static ExplanationSection of(Rules rules, Optional<Position> position, Supplier<Explanation> source) {
        try {
            return new ExplanationSection(rules, position, Optional.of(source.get()));
        } catch (OutOfBudgetException e) {
            return new ExplanationSection(rules, position, Optional.empty());
        }
    }

    private Optional<BigInteger> heap() {
        return position.filter(asked -> asked.heaps().size() == 1)
                .map(asked -> asked.heaps().get(0));
    }

    void writeText(TextOut out) {
        if (rules == null) {
            return;
        }
        if (explanation.isEmpty()) {
            out.blank();
            out.say("working.stopped");
            return;
        }
        Explanation found = explanation.get();
        if (found.rows().isEmpty()) {
            FormulaSection.writeText(out, rules, position.orElseThrow(), found.terms());
            return;
        }
        GameTraits traits = GameTraits.of(rules);
        out.heading("working.table");
        ReasonTable.write(out, rows(out, found.rows()), traits.isOctal());
        if (found.window().isPresent()) {
            PeriodSection.write(out, found.window().get(), found.series(), traits.isOctal() && !rules.isMisere());
            writeReduction(out, found.window().get().period());
        } else {
            out.heading("working.beyond");
            out.say(traits.methodKey(), rules.parameter());
        }
        if (found.sum().isPresent()) {
            new NimSumSection(found.sum().get(), position.orElseThrow()).writeText(out, rules.isMisere());
        }
    }

    private static List<ReasonTable.Row> rows(TextOut out, List<Explanation.Row> rows) {
        List<ReasonTable.Row> worded = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            Explanation.Row row = rows.get(i);
            // In misère play the values are those of normal play, and an outcome beside them would mislead.
            Optional<String> outcome = row.value().isPresent()
                    ? Optional.empty()
                    : Optional.of(out.words(row.winner() == Player.FIRST ? "stones.wins" : "stones.loses"));
            boolean followsGap =
                    i > 0 && !row.heap().subtract(rows.get(i - 1).heap()).equals(BigInteger.ONE);
            worded.add(
                    new ReasonTable.Row(Decimal.brief(row.heap()), outcome, row.value(), reason(out, row), followsGap));
        }
        return worded;
    }

    private static Reason reason(TextOut out, Explanation.Row row) {
        List<String> left = row.moves().stream().map(StoneWording::heapsLeft).toList();
        if (left.isEmpty()) {
            return new Reason.NoMove();
        }
        if (row.value().isPresent()) {
            return new Reason.Mex(
                    left, row.reachedValues().stream().map(Decimal::brief).toList(), row.hasMoreMoves());
        }
        return row.winner() == Player.FIRST
                ? new Reason.LeavesALoss(out.words(
                        "working.take", Decimal.brief(row.moves().get(0).take()), left.get(0)))
                : new Reason.LeavesOnlyWins(left, row.hasMoreMoves());
    }

    private void writeReduction(TextOut out, Period period) {
        heap().filter(stones -> !period.reduce(stones).equals(stones))
                .ifPresent(stones -> out.say(
                        "working.reduces",
                        out.number(stones),
                        out.number(period.reduce(stones)),
                        out.number(period.length())));
    }

    void writeJson(JsonOut out, StoneSolver solver) {
        if (explanation.isEmpty()) {
            return;
        }
        out.object("explanation", () -> {
            if (explanation.get().rows().isEmpty()) {
                FormulaSection.writeJson(out, solver.rules(), explanation.get().terms());
                return;
            }
            Series series = explanation.get().series();
            out.text("of", Formats.keyword(series));
            explanation
                    .get()
                    .sum()
                    .ifPresent(sum ->
                            out.object("sum", () -> new NimSumSection(sum, position.orElseThrow()).writeJson(out)));
            out.objects("rows", explanation.get().rows(), row -> writeRow(out, row));
            explanation.get().window().ifPresent(window -> {
                Period period = window.period();
                out.text("preperiod", period.preperiod()).text("period", period.length());
                out.object(
                        "window",
                        () -> out.text("start", window.start())
                                .text("length", window.length())
                                .texts("first", PeriodSection.spelled(window.first(), series))
                                .texts("second", PeriodSection.spelled(window.second(), series)));
                heap().ifPresent(stones -> out.text("reducesTo", period.reduce(stones)));
            });
            solver.losingRule()
                    .ifPresent(rule -> out.object(
                            "rule",
                            () -> out.text("from", rule.period().preperiod())
                                    .text("modulus", rule.period().length())
                                    .texts("losing", rule.residues())
                                    .texts("early", rule.early())));
        });
    }

    private static void writeRow(JsonOut out, Explanation.Row row) {
        out.text("heap", row.heap()).text("outcome", StoneWording.outcomeLetter(row.winner()));
        out.objects("moves", row.moves(), move -> out.text("take", move.take()).texts("leaves", move.leaves()));
        out.flag("moreMoves", row.hasMoreMoves());
        row.value().ifPresent(value -> out.text("value", value).texts("reachedValues", row.reachedValues()));
    }
}
