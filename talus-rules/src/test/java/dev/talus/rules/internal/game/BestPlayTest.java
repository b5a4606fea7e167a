package dev.talus.rules.internal.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.rules.internal.interpreter.Position;
import dev.talus.rules.internal.tree.Ending;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BestPlayTest {
    @ParameterizedTest
    @EnumSource
    void valuesAndBestMovesAreThoseOfThePlainSolver(GraphGames sort) {
        Random random = new Random(1);
        for (int i = 0; i < 16; i++) {
            String text = sort.text(random, sort.allowsLoops() && i % 2 == 0);
            Game game = Games.of(text);
            Solver solver = Games.solver(game);
            PlainSolver plain = new PlainSolver(game);
            for (int asked = 0; asked < GraphGames.SIZE; asked++) {
                Position position = Games.at(random.nextInt(GraphGames.SIZE));
                plain.assertAgrees(solver, position, text);
                solver.bestTurn(Situation.of(List.of(position)))
                        .ifPresent(best ->
                                assertThat(plain.value(best.move())).as(text).isEqualTo(plain.value(position)));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"IMPARTIAL", "OUTCOMES", "SOLITAIRE", "TWO_CHOICES"})
    void aWinIsReachedThoughPositionsRepeat(GraphGames sort) {
        Random random = new Random(2);
        int wins = 0;
        for (int i = 0; i < 20; i++) {
            Solver solver = Games.solver(Games.of(sort.text(random, true)));
            for (int n = GraphGames.SIZE - 1; n >= 0; n--) {
                wins += playsOut(solver, Games.at(n)) ? 1 : 0;
            }
        }
        assertThat(wins).isGreaterThan(100);
    }

    @Test
    void aWinIsReachedUnderAPeriodThoughTurnsMayLeaveTheHeapAlone() {
        Game game = Games.of(
                Games.text(
                        "players 1; state n = 1500; state room = 0",
                        "if n == 0: win; choose go in [-1, 1, 0] if go or room == 3; room = (room + go) % 7 if go else 0; if not go: n -= 1"));
        Solver solver = Games.solver(game);
        assertThat(playsOut(solver, game.start().get(0))).isTrue();
        assertThat(solver.periodicity(game.start().get(0))).isPresent();
    }

    /** Both first moves keep the win, but without the key the end of the track only leads back to the choice. */
    @Test
    void aWinIsReachedThoughThePeriodsEdgeLeadsBackIntoIt() {
        Game game = Games.of(
                Games.text(
                        "players 1; state n = 3000; state key = -1",
                        "if n == 0 and key == 1: win; if n == 0:;     n, key = 2000, -1;     next; choose key in ([0, 1] if key < 0 else [key]); n -= 1"));
        Solver solver = Games.solver(game);
        assertThat(playsOut(solver, game.start().get(0))).isTrue();
        assertThat(solver.periodicity(game.start().get(0))).isPresent();
    }

    @Test
    @Tag("slow")
    void aWinIsReachedInRandomGamesWithPeriodsAndLoops() {
        Random random = new Random(3);
        int reduced = 0;
        for (int i = 0; i < 14; i++) {
            List<List<List<Integer>>> table = new ArrayList<>();
            for (int side = 0; side < 4; side++) {
                List<List<Integer>> moves = new ArrayList<>();
                for (int left = 1 + random.nextInt(3); left > 0; left--) {
                    moves.add(List.of(random.nextInt(3), random.nextInt(4), random.nextInt(3)));
                }
                table.add(moves);
            }
            Game game = Games.of(Games.text(
                    "moves = " + table + "; state n = 1300; state side = 0",
                    "if n <= 0 and side == 0: lose; if n <= 0 and side == 1: win; if n <= 0:;     n = 1100 + side;     next;"
                            + " choose move in moves[side]; n -= move[0]; side = move[1]; if move[2] == 0: again"));
            Solver solver = Games.solver(game);
            Position start = game.start().get(0);
            new PlainSolver(game).assertAgrees(solver, start, table.toString());
            reduced += playsOut(solver, start) && solver.periodicity(start).isPresent() ? 1 : 0;
        }
        assertThat(reduced).isGreaterThan(4);
    }

    /** Plays the winner's best moves against every defence, asserting that each line is won. Returns false for a draw. */
    private static boolean playsOut(Solver solver, Position start) {
        long value = solver.worth(List.of(start)).value();
        if (value == 0) {
            return false;
        }
        // Play may pass a position once by its period, and once more after a search has solved it; but then never
        // again.
        Set<Situation> metTwice = new HashSet<>();
        for (Optional<Situation> repeat = firstRepeat(solver, start, value > 0 ? 0 : 1);
                repeat.isPresent();
                repeat = firstRepeat(solver, start, value > 0 ? 0 : 1)) {
            assertThat(solver.periodicity(start))
                    .as("play comes back to %s", repeat.get())
                    .isPresent();
            assertThat(metTwice.add(repeat.get()))
                    .as("play circles at %s", repeat.get())
                    .isTrue();
        }
        return true;
    }

    private static Optional<Situation> firstRepeat(Solver solver, Position start, int winner) {
        Set<Situation> won = new HashSet<>();
        Set<Situation> onPath = new HashSet<>();
        Deque<Situation> path = new ArrayDeque<>();
        Deque<Iterator<Situation>> pending = new ArrayDeque<>();
        pending.push(List.of(Situation.of(List.of(start))).iterator());
        while (!path.isEmpty() || pending.peek().hasNext()) {
            if (!pending.peek().hasNext()) {
                pending.pop();
                onPath.remove(path.peek());
                won.add(path.pop());
                continue;
            }
            Situation now = pending.peek().next();
            if (now.isOver()) {
                assertThat(now.ending()).contains(now.mover() == winner ? Ending.WIN : Ending.LOSE);
            } else if (!won.contains(now)) {
                if (!onPath.add(now)) {
                    return Optional.of(now);
                }
                path.push(now);
                List<Move> moves = now.mover() == winner
                        ? List.of(solver.bestMove(now).move())
                        : solver.referee().moves(now, Integer.MAX_VALUE);
                pending.push(moves.stream()
                        .map(move -> solver.referee().justAfter(now, move))
                        .iterator());
            }
        }
        return Optional.empty();
    }
}
