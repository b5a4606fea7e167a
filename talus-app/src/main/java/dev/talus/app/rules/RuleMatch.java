package dev.talus.app.rules;

import dev.talus.Budget;
import dev.talus.Shortage;
import dev.talus.app.command.Request;
import dev.talus.app.play.BestMove;
import dev.talus.app.report.TextOut;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.game.Move;
import dev.talus.rules.internal.game.Referee;
import dev.talus.rules.internal.game.Situation;
import dev.talus.rules.internal.game.Solver;
import dev.talus.rules.internal.interpreter.Position;
import dev.talus.rules.internal.interpreter.Step;
import dev.talus.rules.internal.tree.Ending;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A game without rolls as a person plays it against Talus. Turns in which nobody has a choice are played without asking. */
final class RuleMatch extends FileMatch<RuleMatch.Moment> {
    /** After this many turns without a choice, the match shows where it is and goes on. */
    private static final int MOST_UNASKED_TURNS = 10_000;

    private final Solver solver;

    /**
     * A situation, with the means to notice that Talus is going round by extra turns and would never hand over.
     *
     * @param run how many turns Talus has played in a row
     * @param mark the parts when that count was last a power of two (Brent's way of finding a cycle)
     * @param endedByChoice whether a turn with a choice has ended the game. Such a turn leaves no position, and the situation
     *     still holds the one before it.
     */
    record Moment(Situation situation, long run, List<Position> mark, boolean endedByChoice) {
        Moment(Situation situation, long run, List<Position> mark) {
            this(situation, run, mark, false);
        }
    }

    private RuleMatch(Game game, Solver solver, int person, Request request) {
        super(game, person, request);
        this.solver = solver;
    }

    static Maker maker(Game game, Budget budget) {
        Solver solver = new Solver(game, budget);
        return (person, seed, request) -> new RuleMatch(game, solver, person, request);
    }

    @Override
    Moment start() {
        return new Moment(pastForcedTurns(referee().settled(Situation.of(game.start()))), 0, List.of());
    }

    @Override
    StoppedSearch stopped(Shortage cause) {
        return new StoppedSearch(cause, solver.growth());
    }

    @Override
    Situation situation(Moment moment) {
        return moment.situation();
    }

    @Override
    Referee refereeNear(List<Long> numbers) {
        solver.setBudget(request.separateBudget());
        return solver.refereeNear(numbers);
    }

    @Override
    public List<Move> legalMoves(Moment moment, int most) {
        return referee().moves(moment.situation(), most);
    }

    @Override
    public Moment after(Moment before, Move move) {
        Situation next = pastForcedTurns(referee().after(before.situation(), move));
        if (next.mover() == person || next.isOver()) {
            boolean endedByChoice = move.choice().isPresent()
                    && move.result() instanceof Step.TurnEnd end
                    && end.ending().endsGame();
            return new Moment(next, 0, List.of(), endedByChoice);
        }
        if (next.begun().isPresent()) {
            return new Moment(next, before.run(), before.mark());
        }
        if (next.parts().equals(before.mark())) {
            // Its play is best and always the same, so it neither can win nor will stop: the game is drawn.
            return new Moment(
                    new Situation(next.parts(), next.mover(), next.lead(), Optional.empty(), Optional.of(Ending.DRAW)),
                    0,
                    List.of());
        }
        long run = before.run() + 1;
        return new Moment(next, run, Long.bitCount(run) == 1 ? next.parts() : before.mark());
    }

    @Override
    public BestMove<Move> bestMove(Moment moment, Budget budget) {
        solver.setBudget(budget);
        Solver.Appraised best = solver.bestMove(moment.situation());
        return new BestMove<>(
                best.move(),
                outcome(
                        moment.situation(),
                        moment.situation().mover(),
                        best.worth().value()));
    }

    @Override
    public void writePosition(TextOut out, Moment moment) {
        Situation situation = moment.situation();
        if (situation.begun().isPresent()) {
            out.say(
                    "play.so-far",
                    wording.move(situation.begun().get(), situation.parts().size(), true));
        } else {
            String position =
                    situation.parts().size() == 1 ? wording.positions(situation.parts()) : numbered(situation.parts());
            if (!position.isEmpty() && !moment.endedByChoice()) {
                out.say("play.position", position);
            }
            writePoints(out, situation);
        }
    }

    private String numbered(List<Position> parts) {
        return parts.isEmpty()
                ? wording.positions(parts)
                : IntStream.range(0, parts.size())
                        .mapToObj(i -> "[" + (i + 1) + "] " + wording.position(parts.get(i)))
                        .collect(Collectors.joining("  "));
    }

    private Situation pastForcedTurns(Situation from) {
        Situation situation = from;
        Referee referee = referee();
        for (int turns = 0; turns < MOST_UNASKED_TURNS; turns++) {
            List<Move> moves = referee.moves(situation, 2);
            if (moves.size() != 1 || moves.get(0).choice().isPresent()) {
                break;
            }
            situation = referee.after(situation, moves.get(0));
        }
        return situation;
    }

    /** The person may have thought for any time since the last call, so each has a time limit of its own. */
    private Referee referee() {
        solver.setBudget(request.separateBudget());
        return solver.referee();
    }
}
