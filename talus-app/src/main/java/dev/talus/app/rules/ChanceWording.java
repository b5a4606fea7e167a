package dev.talus.app.rules;

import dev.talus.app.report.JsonOut;
import dev.talus.app.report.Table;
import dev.talus.app.report.TextOut;
import dev.talus.app.text.Messages;
import dev.talus.rules.internal.chance.Bounds;
import dev.talus.rules.internal.chance.ChanceRules;
import dev.talus.rules.internal.chance.Decision;
import dev.talus.rules.internal.chance.TurnWorths;
import dev.talus.rules.internal.interpreter.Choice;
import dev.talus.rules.internal.interpreter.Step;
import dev.talus.rules.internal.markov.Ratio;
import dev.talus.rules.internal.tree.Ending;
import dev.talus.rules.internal.tree.Program;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** How the worths and the choices of a game with rolls are written, for people, in JSON and in CSV. */
final class ChanceWording {
    private static final int PLACES = 6;
    private static final Ratio HUNDRED = Ratio.of(100);

    final RuleWording rules;
    private final Program program;
    private final boolean isExact;

    /** With {@code isExact}, every worth that it is given is a single fraction. */
    ChanceWording(Program program, Messages messages, boolean isExact) {
        this.program = program;
        this.rules = new RuleWording(program, messages);
        this.isExact = isExact;
    }

    boolean isExact() {
        return isExact;
    }

    Bounds value(Bounds worth) {
        return worth.asValue(program.kind());
    }

    /** Returns a worth rounded for people: as points, or as a percentage. */
    String rounded(Bounds worth) {
        Bounds value = value(worth);
        String shown = shown(value.middle());
        // A chance that is proven to be neither 0 nor 1 is not shown as either.
        return shown.equals("100%") && value.isBelow(Bounds.of(1))
                ? ">99.9999%"
                : shown.equals("0%") && value.low().signum() > 0 ? "<0.0001%" : shown;
    }

    /** Returns how far an option falls short of the best, or nothing if it is not proven to. */
    String cost(Bounds option, Bounds best) {
        String shown = shown(value(best).middle().minus(value(option).middle()));
        return !option.isBelow(best) ? "" : shown.equals("0") || shown.equals("0%") ? "≈ " + shown : "−" + shown;
    }

    private String shown(Ratio value) {
        return rules.isScoring()
                ? value.toDecimal(PLACES, RoundingMode.HALF_EVEN).toPlainString()
                : value.times(HUNDRED)
                                .toDecimal(PLACES - 2, RoundingMode.HALF_EVEN)
                                .toPlainString() + "%";
    }

    /** Returns the value of an exact worth, in lowest terms. */
    Ratio exactValue(Bounds worth) {
        return value(worth).low().reduced();
    }

    /** Takes an exact worth. */
    String fraction(Bounds worth) {
        return RatioFormats.fraction(exactValue(worth));
    }

    static String choice(Choice choice) {
        return UserValues.safe(choice.toString());
    }

    /** Returns every option of a choice, up to some number, with its worth and what it costs. */
    Table options(
            TextOut out, TurnWorths worths, Step.Pause choice, int most, Function<TurnWorths.Option, String> label) {
        Bounds best = worths.of(choice);
        List<TurnWorths.Option> options = new ArrayList<>();
        Comparator<TurnWorths.Option> bestFirst = Comparator.comparing(option ->
                (option.worth().isBelow(best) ? option.worth() : best).middle().negated());
        long[] count = {0};
        worths.forEachOption(choice, option -> {
            options.add(option);
            options.sort(bestFirst);
            options.subList(Math.min(most, options.size()), options.size()).clear();
            return ++count[0] > 0;
        });
        Table table = new Table("lrr")
                .row(out.words("solve.column.option"), out.words("table.column.value"), out.words("solve.column.cost"));
        options.forEach(option -> table.row(label.apply(option), rounded(option.worth()), cost(option.worth(), best)));
        return count[0] > most ? table.row(out.words("solve.more-options", count[0] - most)) : table;
    }

    /** Writes {@code low} and {@code high}, and {@code value} if it is known. */
    void writeWorth(JsonOut out, Bounds worth) {
        out.text("low", value(worth).lowDecimal().toPlainString())
                .text("high", value(worth).highDecimal().toPlainString());
        if (isExact) {
            out.text("value", fraction(worth));
        }
    }

    void writeDecision(JsonOut out, Decision decision) {
        out.object("given", () -> UserValues.writeValues(out, decision.given()));
        out.object("choice", () -> UserValues.writeChoice(out, decision.best().choice()));
        writeWorth(out, decision.best().worth());
    }

    /** Returns the heads of {@link #csvCells}. A spreadsheet would read a fraction as a date, so it has its two parts. */
    List<String> csvHeads() {
        return isExact ? List.of("low", "high", "numerator", "denominator") : List.of("low", "high");
    }

    List<Object> csvCells(Bounds worth) {
        List<Object> cells =
                new ArrayList<>(List.of(value(worth).lowDecimal(), value(worth).highDecimal()));
        if (isExact) {
            Ratio exact = exactValue(worth);
            cells.addAll(List.of(exact.numerator(), exact.denominator()));
        }
        return cells;
    }

    void sayIfDrawsCount(Voice out) {
        if (program.turn().mayEndBy(Ending.DRAW)) {
            out.say("solve.draw-is-half");
        }
    }

    /** Says, if it is so, that the game solved is one whose explosions are capped. */
    static void sayIfCapped(Voice out, ChanceRules rules) {
        if (rules.hasCut()) {
            out.say("solve.capped");
        }
    }
}
