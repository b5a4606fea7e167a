package dev.talus.app.stones.play;

import dev.talus.app.command.InteractiveCommand;
import dev.talus.app.command.Option;
import dev.talus.app.command.Request;
import dev.talus.app.play.PlayDialogue;
import dev.talus.app.play.PlayOptions;
import dev.talus.app.report.TextOut;
import dev.talus.app.stones.RulesInput;
import dev.talus.stones.Position;
import dev.talus.stones.Rules;
import java.util.ArrayList;
import java.util.List;

/** {@code stones play}: a game in the terminal against perfect play. */
public final class PlayCommand implements InteractiveCommand {
    @Override
    public List<Option> options() {
        List<Option> options = new ArrayList<>(RulesInput.optionsWith(RulesInput.MAX_TAKE, PlayOptions.SECOND));
        options.removeAll(List.of(Option.EXPLAIN, Option.JSON, Option.CSV));
        return options;
    }

    @Override
    public void run(Request request, TextOut out) {
        Rules rules = RulesInput.read(request);
        Position start = start(request, rules);
        new PlayDialogue<>(
                        StoneGame.start(rules, start, PlayOptions.person(request), request.separateBudget()), request)
                .play(out);
    }

    static Position start(Request request, Rules rules) {
        if (request.operands().isEmpty()) {
            throw PlayError.NO_HEAPS.exception();
        }
        return RulesInput.position(
                request,
                rules,
                request.operands().stream().map(RulesInput::heap).toList());
    }
}
