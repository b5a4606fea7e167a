package dev.talus.app.judge;

import dev.talus.Budget;
import dev.talus.app.command.Request;
import dev.talus.app.input.TextInput;
import dev.talus.app.report.TextOut;
import dev.talus.app.rules.ProblemFiles;
import dev.talus.app.rules.RuleFiles;
import dev.talus.app.text.Formats;
import dev.talus.app.text.Messages;
import dev.talus.judge.Problem;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * A problem that can be named on the command line, with its words. It is not yet read or checked.
 *
 * @param typed what names it on the command line
 * @param words gives its {@code name} on its judge's site, and Talus's {@code title}, {@code story} and {@code limits}
 */
record ProblemEntry(
        String id, String typed, Optional<String> link, UnaryOperator<String> words, Function<Budget, Problem> open) {
    static List<ProblemEntry> all(Messages messages) {
        List<ProblemEntry> all = new ArrayList<>();
        for (Problem problem : JudgeCommand.problems()) {
            all.add(new ProblemEntry(
                    problem.id(), problem.id(), problem.link(), wordsOf(problem.id(), messages), budget -> problem));
        }
        ProblemFiles.links()
                .forEach((id, link) -> all.add(new ProblemEntry(
                        id,
                        id,
                        Optional.of(link),
                        wordsOf(id, messages),
                        budget -> ProblemFiles.open(
                                id,
                                id + RuleFiles.EXTENSION,
                                ProblemFiles.text(id).orElseThrow(),
                                budget))));
        return all;
    }

    private static UnaryOperator<String> wordsOf(String id, Messages messages) {
        return part -> messages.get("judge." + id + "." + part);
    }

    /** Finds a problem by its ID, by the path of its file, or by another name that only one problem has. */
    static Optional<ProblemEntry> find(String typed, Request request) {
        String name = typed.strip();
        List<ProblemEntry> all = all(request.messages());
        Optional<ProblemEntry> listed =
                all.stream().filter(entry -> entry.id.equalsIgnoreCase(name)).findFirst();
        if (listed.isPresent()) {
            return listed;
        } else if (name.endsWith(RuleFiles.EXTENSION) || isFile(typed, request)) {
            return Optional.of(ofFile(typed, request));
        }
        return ProblemNames.identify(name, all);
    }

    private static boolean isFile(String typed, Request request) {
        return request.context()
                .path(typed)
                .filter(path -> Files.exists(path) && !Files.isDirectory(path))
                .isPresent();
    }

    /** A file's own words are the comment at its top, and its reads and promises. */
    private static ProblemEntry ofFile(String path, Request request) {
        String text = TextInput.readFile(path, request.context());
        String file = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
        String id = RuleFiles.withoutExtension(file);
        List<String> comment = RuleFiles.headerComment(text);
        Map<String, String> words = Map.of(
                "name", Formats.printable(path),
                "title", comment.isEmpty() ? Formats.printable(id) : comment.get(0),
                "story", String.join("\n", comment.subList(Math.min(1, comment.size()), comment.size())),
                "limits",
                        text.lines()
                                .map(String::strip)
                                .map(Formats::printable)
                                .filter(line -> line.matches("(read|require) .*"))
                                .map(line -> line.substring(line.indexOf(' ') + 1))
                                .collect(Collectors.joining("; ")));
        return new ProblemEntry(
                id,
                Formats.printable(path),
                Optional.empty(),
                part -> words.getOrDefault(part, ""),
                budget -> ProblemFiles.open(id, path, text, budget, request));
    }

    String name() {
        return words.apply("name");
    }

    String title() {
        return words.apply("title");
    }

    /** Returns its ID for a sentence. Korean puts a counting word after a number, and none after a name. */
    String label(TextOut out) {
        return id.matches("\\d+") ? out.words("judge.number", id) : id;
    }
}
