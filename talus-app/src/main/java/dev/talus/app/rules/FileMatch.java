package dev.talus.app.rules;

import dev.talus.Shortage;
import dev.talus.app.command.Request;
import dev.talus.app.play.Outcome;
import dev.talus.app.play.PlaySession;
import dev.talus.app.play.PlayableGame;
import dev.talus.app.report.TextOut;
import dev.talus.app.text.Formats;
import dev.talus.app.text.Messages;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.game.Move;
import dev.talus.rules.internal.game.Referee;
import dev.talus.rules.internal.game.Situation;
import dev.talus.rules.internal.tree.Ending;
import dev.talus.rules.internal.tree.GameKind;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;

/**
 * The game of a rule file as a person plays it against Talus: what is the same with rolls and without.
 *
 * @param <P> a moment of the match, which holds a {@link Situation}
 */
abstract class FileMatch<P> implements PlayableGame<P, Move> {
    private static final int OPTIONS_SHOWN = 12;

    final Game game;
    final int person;
    final Request request;
    final RuleWording wording;

    /** Makes matches of one game. They share a solver, and so all that it has solved. */
    interface Maker {
        /** Only a game with rolls asks for the seed. */
        FileMatch<?> match(int person, LongSupplier seed, Request request);
    }

    FileMatch(Game game, int person, Request request) {
        this.game = game;
        this.person = person;
        this.request = request;
        this.wording = new RuleWording(game.program(), request.messages());
    }

    /** Returns a new session, at the first choice. */
    final PlaySession<P, Move> begin() {
        return new PlaySession<>(this, start(), person);
    }

    abstract P start();

    abstract Situation situation(P moment);

    /** Returns a referee who lists at least the options near some numbers. Each has a time limit of its own, as the person may have thought for any time. */
    abstract Referee refereeNear(List<Long> numbers);

    /** Says how the search had grown when the budget last stopped it. */
    abstract StoppedSearch stopped(Shortage cause);

    /** Returns what has happened since the last choice. */
    List<String> events(P moment) {
        return List.of();
    }

    @Override
    public final int playerToMove(P moment) {
        return situation(moment).mover();
    }

    /** Every move that {@link #readMove} gives is one of the options. */
    @Override
    public final boolean isLegal(P moment, Move move) {
        return !situation(moment).isOver();
    }

    @Override
    public final Optional<Outcome> outcome(P moment, int player) {
        Situation situation = situation(moment);
        return situation.ending().map(ending -> {
            long forMover = ending == Ending.WIN ? 1 : ending == Ending.LOSE ? -1 : 0;
            return outcome(situation, player, player == situation.mover() ? forMover : -forMover);
        });
    }

    /** Returns the outcome for a player, given what is still to come for them: points, or a positive number for a win. */
    final Outcome outcome(Situation situation, int player, long toCome) {
        if (wording.isScoring()) {
            return new Outcome.Score(points(situation, player).add(BigInteger.valueOf(toCome)));
        }
        return toCome == 0 ? Outcome.Result.DRAW : toCome > 0 ? Outcome.Result.WIN : Outcome.Result.LOSS;
    }

    @Override
    public final Move readMove(String line, P moment) {
        return TypedMoves.read(line, situation(moment), this::refereeNear)
                .orElseThrow(() -> RuleCommandError.NOT_AN_OPTION.exception(line));
    }

    @Override
    public final String writeMove(Move move, P moment) {
        return Formats.printable(TypedMoves.write(move, partsToChooseAmong(moment)));
    }

    @Override
    public final String describeMove(Messages messages, Move move, P before) {
        return wording.move(move, partsToChooseAmong(before), false);
    }

    @Override
    public final String describeNotation(Messages messages, P moment) {
        return messages.get(game.program().kind() == GameKind.SUM ? "play.how.parts" : "play.how.values");
    }

    @Override
    public final String describeEnd(Messages messages, P moment, boolean personToMove) {
        return wording.gameOver();
    }

    @Override
    public final boolean isSolitaire() {
        return game.program().players() == 1;
    }

    @Override
    public void writeRules(TextOut out) {
        wording.writeComment(out);
    }

    /** Writes the first few options as they are typed, under the names chosen. */
    @Override
    public final void writeOptions(TextOut out, P moment) {
        List<Move> moves = legalMoves(moment, OPTIONS_SHOWN + 1);
        List<String> shown = moves.stream()
                .limit(OPTIONS_SHOWN)
                .map(move -> UserValues.safe(writeMove(move, moment)))
                .toList();
        List<String> names =
                new ArrayList<>(partsToChooseAmong(moment) > 1 ? List.of(out.words("play.part")) : List.of());
        names.addAll(moves.get(0).names());
        out.say(
                "play.options",
                UserValues.safe(String.join(" ", names)),
                String.join(" | ", shown) + (moves.size() > OPTIONS_SHOWN ? " | …" : ""));
    }

    /** Writes the person's points, if the game has any. */
    final void writePoints(TextOut out, Situation situation) {
        if (wording.isScoring()) {
            out.say(isSolitaire() ? "play.points" : "play.lead", points(situation, person));
        }
    }

    private int partsToChooseAmong(P moment) {
        return TypedMoves.partsToChooseAmong(situation(moment));
    }

    private static BigInteger points(Situation situation, int player) {
        BigInteger lead = BigInteger.valueOf(situation.lead());
        return player == 0 ? lead : lead.negate();
    }
}
