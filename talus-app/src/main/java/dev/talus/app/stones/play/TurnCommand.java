package dev.talus.app.stones.play;

import dev.talus.Budget;
import dev.talus.InputException;
import dev.talus.OutOfBudgetException;
import dev.talus.Shortage;
import dev.talus.app.command.Option;
import dev.talus.app.command.Query;
import dev.talus.app.command.Request;
import dev.talus.app.input.TextInput;
import dev.talus.app.play.BestMove;
import dev.talus.app.play.Outcome;
import dev.talus.app.play.PlayOptions;
import dev.talus.app.play.PlaySession;
import dev.talus.app.play.PlayableGame;
import dev.talus.app.report.JsonOut;
import dev.talus.app.report.Report;
import dev.talus.app.report.TextOut;
import dev.talus.app.stones.RulesInput;
import dev.talus.app.stones.VerdictReport;
import dev.talus.judge.text.WholeNumber;
import dev.talus.stones.Move;
import dev.talus.stones.Position;
import dev.talus.stones.Rules;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * {@code stones turn}: one turn of a game against perfect play, for the page. The server keeps nothing between
 * requests, so the client sends all moves so far. They are replayed in a new {@link PlaySession}, the person's next
 * move is made, and Talus replies. See docs/web.md.
 */
public final class TurnCommand implements Query {
    /** Each request replays the game, and each move copies the position. */
    private static final int MAX_MOVES = 2000;

    private static final int MOVES_LISTED = 24;

    @Override
    public List<Option> options() {
        List<Option> options = new ArrayList<>(new PlayCommand().options());
        options.addAll(List.of(PlayOptions.MOVE, PlayOptions.HINT));
        return options;
    }

    @Override
    public Report answer(Request request) {
        Turn turn = new Turn(request);
        Iterator<String> lines =
                TextInput.read(request.context().input()).lines().iterator();
        for (int line = 1; lines.hasNext(); line++) {
            try {
                turn.play(lines.next());
            } catch (InputException e) {
                throw e.at(line, 0);
            }
        }
        request.value(PlayOptions.MOVE, turn::playForPerson);
        turn.think();
        return turn;
    }

    private static final class Turn implements Report {
        private final Request request;
        private final Rules rules;
        private final Budget budget;
        private final PlaySession<StoneGame.State, Move> session;
        private final PlayableGame<StoneGame.State, Move> game;
        private Optional<Move> hint = Optional.empty();
        private Optional<Shortage> shortage = Optional.empty();
        private Optional<String> winner = Optional.empty();
        private List<Move> legal = List.of();
        private List<MoveGroup> groups = List.of();

        Turn(Request request) {
            this.request = request;
            rules = RulesInput.read(request);
            Position start = PlayCommand.start(request, rules);
            budget = request.budget();
            session = StoneGame.start(rules, start, PlayOptions.person(request), budget);
            game = session.game();
        }

        /** Talus is still to move if it found no proven reply, and the person must not move in its place. */
        Move playForPerson(String typed) {
            if (session.awaitsReply()) {
                throw PlayError.OUT_OF_TURN.exception();
            }
            return play(typed);
        }

        /** Makes a typed move for whoever is to move. */
        Move play(String typed) {
            budget.check();
            Move move = game.readMove(WholeNumber.plain(typed).strip(), session.position());
            if (!session.play(move)) {
                throw PlayError.ILLEGAL.exception(game.describeMove(request.messages(), move, session.position()));
            }
            checkLength();
            return move;
        }

        /** Replies if Talus is to move, and finds what the person may do next. */
        void think() {
            try {
                if (session.awaitsReply()) {
                    session.reply(budget);
                    checkLength();
                }
                if (request.has(PlayOptions.HINT) && !session.isOver()) {
                    BestMove<Move> best = session.hint(budget);
                    hint = best.outcome() == Outcome.Result.WIN ? Optional.of(best.move()) : Optional.empty();
                }
            } catch (OutOfBudgetException e) {
                shortage = Optional.of(e.shortage());
            }
            legal = session.legalMoves(MOVES_LISTED + 1);
            groups = MoveGroup.of(rules, session.position().position(), budget);
            winner = session.outcome().map(outcome -> side(outcome == Outcome.Result.WIN));
        }

        private void checkLength() {
            if (session.history().size() > MAX_MOVES) {
                throw PlayError.TOO_LONG.exception(MAX_MOVES);
            }
        }

        private static String side(boolean person) {
            return person ? "person" : "talus";
        }

        @Override
        public void writeText(TextOut out) {
            session.history().forEach(each -> out.line(game.writeMove(each.move(), each.before())));
        }

        @Override
        public void writeJson(JsonOut out) {
            StoneGame.State state = session.position();
            out.text("rules", String.join("\n", TextOut.lines(request.messages(), game::writeRules)))
                    .text("how", game.describeNotation(request.messages(), state));
            out.objects("played", session.history(), played -> {
                out.text("by", side(played.byPerson()));
                writeMove(out, played.move(), played.before());
            });
            out.texts("heaps", state.position().heaps());
            winner.ifPresentOrElse(
                    side -> out.text("winner", side), () -> out.text("toMove", side(session.isPersonToMove())));
            out.objects("moves", legal.stream().limit(MOVES_LISTED).toList(), move -> writeMove(out, move, state))
                    .flag("moreMoves", legal.size() > MOVES_LISTED);
            out.objects("groups", groups, group -> {
                group.heap().ifPresent(heap -> out.number("heap", heap));
                out.objects("moves", group.moves(), move -> writeMove(out, move, state))
                        .flag("moreMoves", group.hasMore());
            });
            if (!legal.isEmpty()) {
                StoneGame.cap(rules, state.position()).ifPresent(most -> out.text("maxTake", most));
            }
            hint.ifPresent(move -> out.object("hint", () -> writeMove(out, move, state)));
        }

        private void writeMove(JsonOut out, Move move, StoneGame.State before) {
            VerdictReport.writeMove(out, move);
            out.text("typed", game.writeMove(move, before))
                    .text("words", game.describeMove(request.messages(), move, before));
        }

        @Override
        public Optional<Shortage> shortage() {
            return shortage;
        }
    }
}
