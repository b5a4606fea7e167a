package dev.talus.app.rules;

import dev.talus.InputException;
import dev.talus.app.command.Request;
import dev.talus.app.input.TextInput;
import dev.talus.rules.internal.check.ProgramChecker;
import dev.talus.rules.internal.game.Binding;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.game.SettingError;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.syntax.Source;
import dev.talus.rules.internal.tree.Program;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The operands of a command that takes a rule file: {@code FILE NAME=VALUE…}.
 *
 * @param bindings the overrides and sweeps, in the order given
 */
record RuleInput(Program program, List<Binding> bindings) {
    /** Reads and checks the file, which is a path, {@code -} or the name of a game in the gallery; a file comes first. */
    static RuleInput read(Request request, String command) {
        return read(request, command, true);
    }

    /** Reads the file for one of the page's side questions, which would only repeat the doubts that its answer shows. */
    static RuleInput readQuietly(Request request, String command) {
        return read(request, command, false);
    }

    private static RuleInput read(Request request, String command, boolean warns) {
        if (request.operands().isEmpty()) {
            throw RuleCommandError.NO_FILE.exception(command);
        }
        // The text arrives first, so that typing it does not count against the time limit.
        Source source = source(request, request.operands().get(0));
        Meter meter = new Meter(request.budget());
        List<InputException> doubts = new ArrayList<>();
        Program program = ProgramChecker.checkWithDoubts(source, doubts);
        if (warns) {
            doubts.forEach(request::warnOf);
        }
        List<Binding> bindings = new ArrayList<>();
        for (String operand : request.operands().subList(1, request.operands().size())) {
            int equals = operand.indexOf('=');
            if (equals < 1) {
                throw RuleCommandError.NOT_A_SETTING.exception(operand);
            }
            Binding binding =
                    Binding.of(program, operand.substring(0, equals).strip(), operand.substring(equals + 1), meter);
            for (Binding earlier : bindings) {
                if (earlier.name().equals(binding.name())) {
                    throw SettingError.TWICE.exception(binding.name());
                }
            }
            bindings.add(binding);
        }
        long states =
                bindings.stream().filter(binding -> binding.setting().isState()).count();
        if (program.start().isPresent() && states > 0 && states < bindings.size()) {
            request.warn("rules.start-unused");
        }
        return new RuleInput(program, bindings);
    }

    /** Runs the top level with the overrides, of which none may be a sweep. */
    Game game(Request request) {
        Map<String, Object> overrides = new HashMap<>();
        for (Binding binding : bindings) {
            overrides.put(binding.name(), binding.single());
        }
        return Game.of(program, overrides, Meter.reporting(request.budget(), "rules.setup"));
    }

    private static Source source(Request request, String name) {
        Optional<Path> path = request.context().path(name);
        boolean exists = path.isPresent() && Files.exists(path.get());
        if (!name.equals("-") && (!exists || Files.isDirectory(path.orElseThrow()))) {
            Optional<String> text = Gallery.text(name);
            if (text.isPresent()) {
                return new Source(RuleFiles.withoutExtension(name) + RuleFiles.EXTENSION, text.get());
            }
            if (!exists) {
                throw Gallery.missing(name, RuleCommandError.UNKNOWN_FILE);
            }
        }
        try {
            return name.equals("-")
                    ? new Source("<stdin>", TextInput.read(request.context().input()))
                    : new Source(name, TextInput.readFile(name, request.context()));
        } catch (InputException e) {
            throw TextInput.isNotText(e) ? RuleCommandError.NOT_TEXT.exception().in(e.source()) : e;
        }
    }
}
