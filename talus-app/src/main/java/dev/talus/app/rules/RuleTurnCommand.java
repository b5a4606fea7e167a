package dev.talus.app.rules;

import dev.talus.InputException;
import dev.talus.OutOfBudgetException;
import dev.talus.Shortage;
import dev.talus.app.command.Option;
import dev.talus.app.command.Request;
import dev.talus.app.play.BestMove;
import dev.talus.app.play.Outcome;
import dev.talus.app.play.PlayDialogue;
import dev.talus.app.play.PlayOptions;
import dev.talus.app.play.PlaySession;
import dev.talus.app.report.Report;
import dev.talus.app.report.TextOut;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.game.Move;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/**
 * {@code rules turn}, for the page: replays a match of a rule file's game, makes the person's next move and Talus's replies, and says
 * where that leaves it. The answer depends on the request alone. The latest solver is kept only to save time.
 */
public final class RuleTurnCommand implements RuleFileQuery {
    private static final Option MOVES = new Option("moves", "LINES", "play.option.moves");

    private static final int MOST_MOVES = 5000;

    /** What a solver was made for, and the maker of the matches that use it. */
    private record Solved(List<Object> question, FileMatch.Maker matches) {}

    private final AtomicReference<SoftReference<Solved>> latest = new AtomicReference<>(new SoftReference<>(null));

    @Override
    public List<Option> options() {
        return List.of(
                MOVES,
                PlayOptions.MOVE,
                PlayOptions.HINT,
                PlayOptions.SECOND,
                PlayFileCommand.SEED,
                RollOptions.DEPTH,
                Option.JSON,
                Option.TIME_LIMIT,
                Option.THREADS);
    }

    @Override
    public Report answer(Request request) {
        Game asked = RuleInput.readQuietly(request, "play").game(request).requireTurn();
        int person = PlayFileCommand.person(asked, request);
        List<Object> question =
                List.of(asked.program().source().text(), request.operands(), RollOptions.depth(request));
        // It is taken out while it is in use, and not put back after an error.
        Optional<Solved> earlier = Optional.ofNullable(
                        latest.getAndSet(new SoftReference<>(null)).get())
                .filter(solved -> solved.question.equals(question));
        FileMatch.Maker matches =
                earlier.map(Solved::matches).orElseGet(() -> PlayFileCommand.matches(asked, request, request.budget()));
        Report report =
                play(matches.match(person, () -> PlayFileCommand.seed(request).orElse(0L), request), request);
        latest.set(new SoftReference<>(report.shortage().isEmpty() ? new Solved(question, matches) : null));
        return report;
    }

    private static <P> Report play(FileMatch<P> match, Request request) {
        PlaySession<P, Move> session = match.begin();
        List<String> lines = request.value(MOVES, text -> text.lines().toList()).orElse(List.of());
        for (String line : lines.subList(0, Math.min(lines.size(), MOST_MOVES))) {
            make(session, line, MOVES);
        }
        Optional<Shortage> shortage = Optional.empty();
        List<String> hint = new ArrayList<>();
        Optional<Move> hinted = Optional.empty();
        try {
            // A move that the person sends is never made for Talus.
            reply(session, request);
            if (lines.size() > MOST_MOVES
                    || (request.has(PlayOptions.MOVE) && session.history().size() >= MOST_MOVES)) {
                throw new OutOfBudgetException(Shortage.REACH);
            }
            request.value(PlayOptions.MOVE, text -> text).ifPresent(line -> make(session, line, PlayOptions.MOVE));
            reply(session, request);
            if (request.has(PlayOptions.HINT) && !session.isOver()) {
                BestMove<Move> best = session.hint(request.budget());
                hint.addAll(TextOut.lines(
                        request.messages(), out -> PlayDialogue.writeHint(out, session, best, request.messages())));
                hinted = best.outcome() == Outcome.Result.LOSS ? Optional.empty() : Optional.of(best.move());
            }
        } catch (OutOfBudgetException e) {
            shortage = Optional.of(e.shortage());
        }
        return RuleTurnReport.of(match, session, hinted, hint, shortage, request.messages());
    }

    private static <P> void make(PlaySession<P, Move> session, String line, Option option) {
        try {
            if (session.isOver()) {
                throw RuleCommandError.NOT_AN_OPTION.exception(line);
            }
            session.play(session.game().readMove(line, session.position()));
        } catch (InputException e) {
            throw e.line() > 0 ? e : e.in(option.flag());
        }
    }

    private static <P> void reply(PlaySession<P, Move> session, Request request) {
        while (session.awaitsReply()) {
            if (session.history().size() >= MOST_MOVES) {
                throw new OutOfBudgetException(Shortage.REACH);
            }
            session.reply(request.budget());
        }
    }
}
