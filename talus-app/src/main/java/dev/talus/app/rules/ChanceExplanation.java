package dev.talus.app.rules;

import dev.talus.Shortage;
import dev.talus.app.report.Cutoff;
import dev.talus.app.report.JsonOut;
import dev.talus.app.report.Table;
import dev.talus.app.report.TextOut;
import dev.talus.rules.internal.chance.Bounds;
import dev.talus.rules.internal.chance.ChanceSolver;
import dev.talus.rules.internal.chance.Decision;
import dev.talus.rules.internal.chance.TurnWorths;
import dev.talus.rules.internal.game.Answer;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.interpreter.Choice;
import dev.talus.rules.internal.interpreter.Position;
import dev.talus.rules.internal.interpreter.Step;
import dev.talus.rules.internal.interpreter.TurnRunner;
import dev.talus.rules.internal.markov.Outcomes;
import dev.talus.rules.internal.markov.Ratio;
import dev.talus.rules.internal.runtime.Tuple;
import dev.talus.rules.internal.tree.Ending;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** What {@code --explain} adds for a game with rolls: the first choices with every option, a line of play, and a small game's table. */
final class ChanceExplanation {
    private static final int MOST_DECISIONS = 12;
    private static final int MOST_OPTIONS = 20;
    private static final int MOST_STEPS = 24;
    private static final int MOST_POSITIONS = 40;

    /** A choice or a roll in the line of play, with its chance if it is a roll, and the worth after it for its player. */
    private record Played(int mover, Position from, Choice choice, Ratio chance, Bounds worth) {}

    private final Game game;
    private final ChanceSolver solver;
    private final ChanceWording wording;
    private final TurnRunner runner;
    private final Position start;
    private final Cutoff cutoff = new Cutoff();

    ChanceExplanation(Game game, ChanceSolver solver, ChanceWording wording) {
        this.game = game;
        this.solver = solver;
        this.wording = wording;
        this.runner = solver.rules().runner();
        this.start = game.start().get(0);
    }

    Optional<Shortage> shortage() {
        return cutoff.shortage();
    }

    void writeText(TextOut out) {
        cutoff.run(() -> {
            writeOptions(out);
            out.heading("solve.likely-line");
            Table line = new Table("lllrr");
            for (Played played : line()) {
                line.row(
                        wording.rules.player(played.mover),
                        played.choice.sequence().size() == 1 ? wording.rules.position(played.from) : "",
                        out.words(
                                played.choice.isRoll() ? "solve.rolls" : "solve.chooses",
                                ChanceWording.choice(played.choice)),
                        played.choice.isRoll() ? "(" + RatioFormats.percent(played.chance) + ")" : "",
                        wording.rounded(played.worth));
            }
            out.table(line);
            if (isSmall()) {
                out.heading("solve.table");
                table().writeRows(out);
            }
        });
    }

    private void writeOptions(TextOut out) {
        TurnWorths worths = solver.turn();
        List<Decision> decisions = firstChoices(worths);
        for (Decision decision : decisions.subList(0, Math.min(MOST_DECISIONS, decisions.size()))) {
            out.heading(
                    decision.given().isEmpty() ? "solve.options" : "solve.options-given",
                    UserValues.safe(UserValues.named(decision.given())));
            out.table(wording.options(
                    out, worths, decision.pause(), MOST_OPTIONS, option -> ChanceWording.choice(option.choice())));
        }
        if (decisions.size() > MOST_DECISIONS) {
            out.say("solve.more-decisions");
        }
    }

    void writeJson(JsonOut out) {
        cutoff.run(() -> {
            TurnWorths worths = solver.turn();
            Map<Decision, List<TurnWorths.Option>> options = new LinkedHashMap<>();
            for (Decision decision : firstChoices(worths)) {
                List<TurnWorths.Option> all = new ArrayList<>();
                worths.forEachOption(decision.pause(), option -> all.add(option) && all.size() < Answer.MOST_MOVES);
                options.put(decision, all);
            }
            List<Played> line = line();
            out.objects("decisions", options.entrySet(), entry -> {
                wording.writeDecision(out, entry.getKey());
                out.objects(
                        "options",
                        entry.getValue(),
                        option -> wording.writeWorth(
                                out.object("move", () -> UserValues.writeChoice(out, option.choice())),
                                option.worth()));
            });
            out.objects("line", line, played -> {
                out.text("player", RuleWording.playerKeyword(played.mover));
                wording.rules.writePosition(out, "at", played.from);
                out.object(played.choice.isRoll() ? "roll" : "move", () -> UserValues.writeChoice(out, played.choice));
                wording.writeWorth(out, played.worth);
            });
            if (isSmall()) {
                table().writeRows(out, "table");
            }
        });
    }

    private boolean isSmall() {
        return solver.positions().size() <= MOST_POSITIONS;
    }

    private ChanceStrategyReport table() {
        return new ChanceStrategyReport(game.program(), solver, wording, MOST_DECISIONS, cutoff);
    }

    /** Returns the turn's first choice for each of the first few outcomes of the rolls before it. */
    private List<Decision> firstChoices(TurnWorths worths) {
        return Decision.after(runner.begin(start), solver.rules(), worths, MOST_DECISIONS + 1).stream()
                .filter(decision -> decision.pause()
                        .made()
                        .map(made -> made.sequence().stream().allMatch(Choice::isRoll))
                        .orElse(true))
                .toList();
    }

    /** Each roll takes its likeliest outcome; of several, the middle one. */
    private List<Played> line() {
        List<Played> line = new ArrayList<>();
        Position position = start;
        for (int mover = 0, turns = 0; turns < MOST_STEPS && line.size() < MOST_STEPS; turns++) {
            TurnWorths worths = solver.turn();
            Step step = runner.begin(position);
            while (step instanceof Step.Pause pause) {
                Played played = pause.isRoll()
                        ? likeliest(mover, position, pause, worths)
                        : new Played(mover, position, worths.best(pause).choice(), Ratio.ONE, worths.of(pause));
                line.add(played);
                step = runner.follow(played.choice);
            }
            Step.TurnEnd end = (Step.TurnEnd) step;
            if (end.ending().endsGame()) {
                break;
            }
            position = end.positions().get(0);
            mover = end.ending() == Ending.AGAIN ? mover : 1 - mover;
        }
        return line;
    }

    private Played likeliest(int mover, Position from, Step.Pause roll, TurnWorths worths) {
        Outcomes outcomes = solver.rules().outcomes(roll);
        BigInteger peak = Collections.max(outcomes.weights());
        int[] likeliest = IntStream.range(0, outcomes.size())
                .filter(i -> outcomes.weight(i).equals(peak))
                .toArray();
        Choice choice = roll.branch((Tuple) outcomes.value(likeliest[likeliest.length / 2]));
        return new Played(mover, from, choice, Ratio.of(peak, outcomes.total()), worths.of(runner.follow(choice)));
    }
}
