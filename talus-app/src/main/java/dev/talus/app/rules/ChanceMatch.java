package dev.talus.app.rules;

import dev.talus.Budget;
import dev.talus.Shortage;
import dev.talus.app.command.Request;
import dev.talus.app.play.BestMove;
import dev.talus.app.play.Outcome;
import dev.talus.app.report.TextOut;
import dev.talus.rules.internal.chance.ChanceSolver;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.game.Move;
import dev.talus.rules.internal.game.Referee;
import dev.talus.rules.internal.game.Situation;
import dev.talus.rules.internal.interpreter.Choice;
import dev.talus.rules.internal.interpreter.Position;
import dev.talus.rules.internal.interpreter.Step;
import dev.talus.rules.internal.interpreter.TurnRunner;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;

/** A game with rolls as a person plays it against Talus. Rolls, and turns without a choice, are played without asking. */
final class ChanceMatch extends FileMatch<ChanceMatch.Moment> {
    private static final int MOST_EVENTS_SHOWN = 200;
    private static final int MOST_OPTIONS_HINTED = 32;

    /** After this many steps without a choice, the game is solved, which refuses one that need never end. */
    private static final int UNASKED_STEPS_BEFORE_CHECK = 10_000;

    private final long seed;
    private final ChanceSolver solver;
    private final TurnRunner runner;
    private final Referee referee;
    private final ChanceWording worths;

    /**
     * A choice, or the end of the game.
     *
     * @param rolls how many rolls came before it. Each depends only on its number and the seed, so undoing does not roll again.
     * @param events what has happened since the last choice
     */
    record Moment(Situation situation, long rolls, List<String> events) {
        Step.Pause choice() {
            return (Step.Pause) situation.begun().orElseThrow().result();
        }
    }

    private ChanceMatch(Game game, ChanceSolver solver, int person, long seed, Request request) {
        super(game, person, request);
        this.seed = seed;
        this.solver = solver;
        this.runner = solver.rules().runner();
        this.referee = new Referee(runner);
        this.worths = new ChanceWording(game.program(), request.messages(), false);
    }

    static Maker maker(Game game, int depth, Budget budget) {
        ChanceSolver solver = game.chanceSolver(depth, budget);
        return (person, seed, request) -> new ChanceMatch(game, solver, person, seed.getAsLong(), request);
    }

    @Override
    Moment start() {
        return upToAChoice(Situation.of(game.start()), 0);
    }

    @Override
    StoppedSearch stopped(Shortage cause) {
        return StoppedSearch.of(cause, solver);
    }

    @Override
    Situation situation(Moment moment) {
        return moment.situation();
    }

    @Override
    Referee refereeNear(List<Long> numbers) {
        solver.setBudget(request.separateBudget());
        return referee;
    }

    @Override
    List<String> events(Moment moment) {
        return moment.events();
    }

    @Override
    public List<Move> legalMoves(Moment moment, int most) {
        return refereeNear(List.of()).moves(moment.situation(), most);
    }

    @Override
    public Moment after(Moment before, Move move) {
        return upToAChoice(referee.justAfter(before.situation(), move), before.rolls());
    }

    private Moment upToAChoice(Situation from, long rollsBefore) {
        solver.setBudget(request.separateBudget());
        Situation situation = from;
        long rolls = rollsBefore;
        Deque<String> events = new ArrayDeque<>();
        for (long steps = 0; !situation.isOver(); steps++) {
            Position position = situation.parts().get(0);
            Step step = situation.begun().isPresent() ? situation.begun().get().result() : runner.begin(position);
            if (step instanceof Step.Pause choice && !choice.isRoll()) {
                return new Moment(referee.justAfter(situation, new Move(0, choice)), rolls, List.copyOf(events));
            } else if (step instanceof Step.Pause roll) {
                Choice rolled = solver.rules()
                        .roll(
                                roll,
                                new Random(new SplittableRandom(new SplittableRandom(seed).nextLong() + rolls++)
                                        .nextLong()));
                step = runner.follow(rolled);
                if (!rolled.names().isEmpty()) {
                    events.add(request.messages()
                            .get(
                                    situation.mover() == person ? "play.you-roll" : "play.talus-rolls",
                                    ChanceWording.choice(rolled)));
                }
            }
            situation = referee.justAfter(situation, new Move(0, step));
            if (events.size() > MOST_EVENTS_SHOWN) {
                events.remove();
                events.remove();
                events.push("…");
            }
            if (steps == UNASKED_STEPS_BEFORE_CHECK) {
                solver.worth(position);
            }
        }
        return new Moment(situation, rolls, List.copyOf(events));
    }

    @Override
    public BestMove<Move> bestMove(Moment moment, Budget budget) {
        solver.setBudget(budget);
        solver.worth(moment.situation().parts().get(0));
        return new BestMove<>(new Move(0, solver.turn().best(moment.choice()).result()), new Outcome.Uncertain());
    }

    @Override
    public void writeOptionValues(TextOut out, Moment moment) {
        out.say("play.hint." + wording.measure() + ".values");
        out.table(worths.options(
                out,
                solver.turn(),
                moment.choice(),
                MOST_OPTIONS_HINTED,
                option -> UserValues.safe(writeMove(new Move(0, option.result()), moment))));
    }

    @Override
    public void writeRules(TextOut out) {
        super.writeRules(out);
        out.say("play.seed", seed);
    }

    @Override
    public void writePosition(TextOut out, Moment moment) {
        Situation situation = moment.situation();
        moment.events().forEach(out::line);
        if (situation.isOver()) {
            return;
        }
        String position = wording.positions(situation.parts());
        if (!position.isEmpty()) {
            out.say(situation.mover() == person ? "play.position" : "play.position-for-talus", position);
        }
        Map<String, Object> given = solver.rules().given(moment.choice());
        if (!given.isEmpty()) {
            out.say("play.so-far", UserValues.safe(UserValues.named(given)));
        }
        writePoints(out, situation);
    }
}
