package dev.talus.app.stones.play;

import dev.talus.Budget;
import dev.talus.InputException;
import dev.talus.app.play.BestMove;
import dev.talus.app.play.Outcome;
import dev.talus.app.play.PlaySession;
import dev.talus.app.play.PlayableGame;
import dev.talus.app.report.TextOut;
import dev.talus.app.stones.GameTraits;
import dev.talus.app.stones.StoneWording;
import dev.talus.app.text.Messages;
import dev.talus.stones.Move;
import dev.talus.stones.Position;
import dev.talus.stones.Rules;
import dev.talus.stones.StoneSolver;
import dev.talus.stones.internal.access.MoveFinder;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A stone game as a {@link PlayableGame}. Two players alternate, and the game ends when the one to move has no move. */
final class StoneGame implements PlayableGame<StoneGame.State, Move> {
    private final Rules rules;
    private final MoveNotation notation;
    private final MoveFinder finder;

    /** Only lists and checks moves, which draws on no time limit. */
    private final StoneSolver referee;

    private StoneGame(Rules rules, Budget memory) {
        this.rules = rules;
        notation = MoveNotation.of(rules);
        finder = new MoveFinder(rules);
        referee = StoneSolver.of(rules, memory);
    }

    /**
     * Starts a match. Of the budget only the memory counts, which bounds the lists of legal moves.
     *
     * @throws InputException if the game needs another number of heaps
     */
    static PlaySession<State, Move> start(Rules rules, Position start, int person, Budget memory) {
        StoneGame game = new StoneGame(rules, memory);
        // Refuses a wrong number of heaps before a move is read against them.
        game.referee.legalMoves(start, 0);
        return new PlaySession<>(game, new State(start, 0), person);
    }

    @Override
    public int playerToMove(State state) {
        return state.playerToMove();
    }

    @Override
    public List<Move> legalMoves(State state, int most) {
        return referee.legalMoves(state.position(), most);
    }

    @Override
    public boolean isLegal(State state, Move move) {
        return referee.isLegal(state.position(), move);
    }

    @Override
    public State after(State state, Move move) {
        return new State(state.position().after(move), 1 - state.playerToMove());
    }

    @Override
    public Optional<Outcome> outcome(State state, int player) {
        if (hasMove(state)) {
            return Optional.empty();
        }
        boolean isStuck = player == state.playerToMove();
        return Optional.of(isStuck == rules.isMisere() ? Outcome.Result.WIN : Outcome.Result.LOSS);
    }

    /** Returns the first winning move, or in a lost position the first legal one. */
    @Override
    public BestMove<Move> bestMove(State state, Budget budget) {
        Optional<Move> winning = finder.winningMove(state.position(), budget);
        return winning.isPresent()
                ? new BestMove<>(winning.get(), Outcome.Result.WIN)
                : new BestMove<>(legalMoves(state, 1).get(0), Outcome.Result.LOSS);
    }

    @Override
    public Move readMove(String line, State state) {
        return notation.read(line, state.position());
    }

    @Override
    public String writeMove(Move move, State state) {
        return notation.write(move, state.position());
    }

    @Override
    public String describeMove(Messages messages, Move move, State before) {
        return MoveNotation.describe(messages, move, before.position());
    }

    @Override
    public String describeNotation(Messages messages, State state) {
        return messages.get(notation.helpKey(state.position()));
    }

    @Override
    public String describeEnd(Messages messages, State state, boolean personToMove) {
        return messages.get(personToMove ? "play.stuck.person" : "play.stuck.computer");
    }

    @Override
    public void writeRules(TextOut out) {
        StoneWording.writeRules(out, rules);
    }

    @Override
    public void writePosition(TextOut out, State state) {
        List<BigInteger> heaps = state.position().heaps();
        if (heaps.size() == 1) {
            out.say("play.heap", heaps.get(0));
        } else {
            out.say(
                    "play.heaps",
                    IntStream.range(0, heaps.size())
                            .mapToObj(i -> "[" + (i + 1) + "] " + heaps.get(i))
                            .collect(Collectors.joining("  ")));
        }
        if (hasMove(state)) {
            cap(rules, state.position()).ifPresent(most -> out.say("play.cap", most));
        }
    }

    /** Returns the most that the next move may take, in a game where the last move sets that. There must be a move. */
    static Optional<BigInteger> cap(Rules rules, Position position) {
        if (!GameTraits.of(rules).capsTakes()) {
            return Optional.empty();
        }
        BigInteger heap = position.heaps().get(0);
        return Optional.of(position.maxTake().map(heap::min).orElse(heap.subtract(BigInteger.ONE)));
    }

    private boolean hasMove(State state) {
        return !legalMoves(state, 1).isEmpty();
    }

    /** The heaps, and whose turn it is: player 0 makes the first move of the match. */
    record State(Position position, int playerToMove) {}
}
