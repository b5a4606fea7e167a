package dev.talus.app.rules;

import dev.talus.app.command.Option;
import dev.talus.app.command.Request;
import dev.talus.app.report.JsonOut;
import dev.talus.app.report.Report;
import dev.talus.app.report.TextOut;
import dev.talus.app.text.Formats;
import dev.talus.rules.internal.game.Binding;
import dev.talus.rules.internal.tree.GameKind;
import dev.talus.rules.internal.tree.Program;
import java.util.List;

/** {@code rules outline}, for the page: checks a file and its overrides, and says what kind it is and what can be set. It solves nothing. */
public final class OutlineCommand implements RuleFileQuery {
    @Override
    public List<Option> options() {
        return List.of(Option.JSON, Option.TIME_LIMIT);
    }

    @Override
    public Report answer(Request request) {
        RuleInput input = RuleInput.readQuietly(request, "solve");
        Program program = input.program();
        String kind = Formats.keyword(
                program.dice().isPresent()
                        ? Gallery.Kind.DICE
                        : program.turn().hasChance() ? Gallery.Kind.CHANCE : Gallery.Kind.GAME);
        return new Report() {
            @Override
            public void writeText(TextOut out) {
                program.settings()
                        .forEach(setting -> out.line(Formats.printable(
                                setting.name() + " = " + program.source().text(setting.written()))));
            }

            @Override
            public void writeJson(JsonOut out) {
                out.text("kind", kind)
                        .number("players", program.players())
                        .flag("scores", program.kind() == GameKind.SCORING);
                out.objects(
                        "settings",
                        program.settings(),
                        setting -> out.text("name", setting.name())
                                .flag("state", setting.isState())
                                .text("written", program.source().text(setting.written())));
                out.texts(
                        "swept",
                        input.bindings().stream()
                                .filter(Binding::isSweep)
                                .map(Binding::name)
                                .toList());
            }
        };
    }
}
