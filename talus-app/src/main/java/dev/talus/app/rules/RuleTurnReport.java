package dev.talus.app.rules;

import dev.talus.Shortage;
import dev.talus.app.play.PlayDialogue;
import dev.talus.app.play.PlaySession;
import dev.talus.app.report.JsonOut;
import dev.talus.app.report.Report;
import dev.talus.app.report.TextOut;
import dev.talus.app.text.Messages;
import dev.talus.rules.internal.game.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where a match of a rule file's game stands, all in words.
 *
 * @param position what the terminal would show of it, with the rolls since the last move
 * @param state {@code person} or {@code talus} if that player is to move, and else {@code over}
 * @param result the sentences on how it ended
 */
record RuleTurnReport(
        List<Played> played,
        List<String> position,
        String state,
        List<String> result,
        List<Played> moves,
        boolean hasMoreMoves,
        Optional<String> hinted,
        List<String> hint,
        Optional<Shortage> shortage)
        implements Report {
    private static final int MOST_MOVES = 60;

    /** A move as it is typed and in words, with the rolls just before it. */
    record Played(boolean byPerson, String typed, String words, List<String> rolls) {}

    static <P> Report of(
            FileMatch<P> game,
            PlaySession<P, Move> session,
            Optional<Move> hinted,
            List<String> hint,
            Optional<Shortage> shortage,
            Messages messages) {
        P now = session.position();
        List<Played> played = session.history().stream()
                .map(each -> new Played(
                        each.byPerson(),
                        game.writeMove(each.move(), each.before()),
                        game.describeMove(messages, each.move(), each.before()),
                        game.events(each.before())))
                .toList();
        boolean isAsked = !session.isOver() && session.isPersonToMove();
        List<Move> legal =
                new ArrayList<>(isAsked && shortage.isEmpty() ? session.legalMoves(MOST_MOVES + 1) : List.of());
        boolean hasMore = legal.size() > MOST_MOVES;
        Optional<String> typed = hinted.map(move -> game.writeMove(move, now));
        legal.subList(Math.min(legal.size(), MOST_MOVES), legal.size()).clear();
        hinted.filter(best -> legal.stream().noneMatch(move -> typed.equals(Optional.of(game.writeMove(move, now)))))
                .ifPresent(legal::add);
        return new RuleTurnReport(
                played,
                TextOut.lines(messages, out -> game.writePosition(out, now)),
                session.isOver() ? "over" : isAsked ? "person" : "talus",
                session.isOver()
                        ? TextOut.lines(messages, out -> PlayDialogue.writeEnd(out, session, messages))
                        : List.of(),
                legal.stream()
                        .map(move -> new Played(
                                true, game.writeMove(move, now), game.describeMove(messages, move, now), List.of()))
                        .toList(),
                hasMore,
                typed,
                hint,
                shortage);
    }

    @Override
    public void writeText(TextOut out) {
        Stream.of(position, result, hint).flatMap(List::stream).forEach(out::line);
    }

    @Override
    public void writeJson(JsonOut out) {
        out.objects(
                "played",
                played,
                move -> out.text("by", move.byPerson ? "person" : "talus")
                        .text("typed", move.typed)
                        .text("words", move.words)
                        .allTexts("rolls", move.rolls));
        out.allTexts("position", position).text("state", state).allTexts("result", result);
        out.objects("moves", moves, move -> out.text("typed", move.typed).text("words", move.words))
                .flag("moreMoves", hasMoreMoves);
        hinted.ifPresent(typed -> out.text("hinted", typed));
        out.allTexts("hint", hint);
    }
}
