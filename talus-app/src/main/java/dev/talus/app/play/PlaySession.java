package dev.talus.app.play;

import dev.talus.Budget;
import dev.talus.OutOfBudgetException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * One match between a person and perfect play: the position, and the moves that led to it. Talus plays for every player
 * but the person. A session reads and writes nothing, so a terminal and the page can both drive it. For one thread at a
 * time.
 *
 * @param <P> a position
 * @param <M> a move
 */
public final class PlaySession<P, M> {
    private final PlayableGame<P, M> game;
    private final int person;
    private final List<Played<P, M>> history = new ArrayList<>();
    private P position;

    /** Starts a match in which the person is the player with the number {@code person}. */
    public PlaySession(PlayableGame<P, M> game, P start, int person) {
        this.game = game;
        this.position = start;
        this.person = person;
    }

    public PlayableGame<P, M> game() {
        return game;
    }

    public P position() {
        return position;
    }

    /** Returns a view of the moves that stand, the earliest first. */
    public List<Played<P, M>> history() {
        return Collections.unmodifiableList(history);
    }

    public boolean isPersonToMove() {
        return game.playerToMove(position) == person;
    }

    /** Returns whether the match goes on with a move by Talus. */
    public boolean awaitsReply() {
        return !isPersonToMove() && !isOver();
    }

    /** Returns the first {@code most} legal moves. */
    public List<M> legalMoves(int most) {
        return game.legalMoves(position, most);
    }

    /** Returns how the match has ended for the person, or nothing while it goes on. */
    public Optional<Outcome> outcome() {
        return game.outcome(position, person);
    }

    public boolean isOver() {
        return outcome().isPresent();
    }

    /**
     * Makes a move for whoever is to move, so that a recorded match can be replayed too. Returns false, and changes
     * nothing, if the move is not legal.
     */
    public boolean play(M move) {
        if (!game.isLegal(position, move)) {
            return false;
        }
        advance(move);
        return true;
    }

    /**
     * Makes one best move for Talus and returns it. It may then be Talus's turn again.
     *
     * @throws OutOfBudgetException if no move was proven best in time; nothing has changed then
     * @throws IllegalStateException if the match is over or the person is to move
     */
    public M reply(Budget budget) {
        if (!awaitsReply()) {
            throw new IllegalStateException("Talus is not to move");
        }
        M move = hint(budget).move();
        advance(move);
        return move;
    }

    /**
     * Returns a best move without making it. The match must not be over.
     *
     * @throws OutOfBudgetException if no move was proven best in time
     */
    public BestMove<M> hint(Budget budget) {
        return game.bestMove(position, budget);
    }

    /** Takes back the person's last move and all replies to it, and returns whether there was one. */
    public boolean undo() {
        for (int i = history.size() - 1; i >= 0; i--) {
            if (history.get(i).byPerson()) {
                position = history.get(i).before();
                history.subList(i, history.size()).clear();
                return true;
            }
        }
        return false;
    }

    private void advance(M move) {
        history.add(new Played<>(move, position, isPersonToMove()));
        position = game.after(position, move);
    }

    /** A move that was made, with the position in which it was made. */
    public record Played<P, M>(M move, P before, boolean byPerson) {}
}
