package dev.talus.app.rules;

import dev.talus.Budget;
import dev.talus.OutOfBudgetException;
import dev.talus.app.command.InteractiveCommand;
import dev.talus.app.command.Option;
import dev.talus.app.command.Request;
import dev.talus.app.play.PlayDialogue;
import dev.talus.app.play.PlayOptions;
import dev.talus.app.report.TextOut;
import dev.talus.rules.internal.game.Game;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.LongSupplier;

/** {@code play}: the game in a rule file, in the terminal against perfect play. */
public final class PlayFileCommand implements InteractiveCommand {
    static final Option SEED = new Option("seed", "N", "play.option.seed");

    /** A seed that Talus picks is short, so that it is easy to type again. */
    private static final int USUAL_SEEDS = 1_000_000;

    @Override
    public List<Option> options() {
        return List.of(PlayOptions.SECOND, SEED, RollOptions.DEPTH, Option.TIME_LIMIT, Option.THREADS);
    }

    @Override
    public void run(Request request, TextOut out) {
        if (request.operands().indexOf("-") == 0) {
            throw RuleCommandError.PLAY_FROM_INPUT.exception();
        }
        Game game = RuleInput.read(request, "play").game(request).requireTurn();
        int person = person(game, request);
        LongSupplier seed = () -> seed(request).orElseGet(() -> (long) new Random().nextInt(USUAL_SEEDS));
        FileMatch<?> match = matches(game, request, request.separateBudget()).match(person, seed, request);
        try {
            new PlayDialogue<>(match.begin(), request).play(out);
        } catch (OutOfBudgetException e) {
            match.stopped(e.shortage()).writeGrowth(out);
            throw e;
        }
    }

    /** Starts a solver of the kind that a game needs. */
    static FileMatch.Maker matches(Game game, Request request, Budget budget) {
        return game.program().turn().hasChance()
                ? ChanceMatch.maker(game, RollOptions.depth(request), budget)
                : RuleMatch.maker(game, budget);
    }

    /** Returns the number of the player that the person is. */
    static int person(Game game, Request request) {
        if (request.has(PlayOptions.SECOND) && game.program().players() == 1) {
            throw RuleCommandError.SECOND_ALONE.exception();
        }
        return PlayOptions.person(request);
    }

    static Optional<Long> seed(Request request) {
        return request.wholeLong(SEED);
    }
}
