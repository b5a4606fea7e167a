package dev.talus.app.rules;

import dev.talus.Budget;
import dev.talus.InputException;
import dev.talus.app.command.Request;
import dev.talus.rules.internal.check.ProgramChecker;
import dev.talus.rules.internal.syntax.Source;
import dev.talus.rules.internal.tree.Program;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds problems that rule files state. Each of the gallery's is {@code problems/ID.talus} among the resources, has a line of its ID
 * and its link in {@code problems/index.txt}, and has the messages {@code judge.ID.name}, {@code .title}, {@code .story} and {@code
 * .limits}.
 */
public final class ProblemFiles {
    private ProblemFiles() {}

    /** Returns the link of each of the gallery's problems by its ID, in the order in which they are shown. */
    public static Map<String, String> links() {
        Map<String, String> links = new LinkedHashMap<>();
        Gallery.resource("problems/index.txt")
                .orElseThrow()
                .lines()
                .forEach(
                        line -> links.put(line.substring(0, line.indexOf(' ')), line.substring(line.indexOf(' ') + 1)));
        return links;
    }

    /** Returns the rule file of one of those. */
    public static Optional<String> text(String id) {
        return links().containsKey(id) ? Gallery.resource("problems/" + id + RuleFiles.EXTENSION) : Optional.empty();
    }

    /** Reads and checks the text of a file, and runs its top level. Errors are placed in the file of that name. */
    public static FileProblem open(String id, String name, String text, Budget budget) {
        return new FileProblem(id, ProgramChecker.check(new Source(name, text)), budget);
    }

    /** Opens a user's file likewise, and warns of its likely slips, for which a right solution would be blamed. */
    public static FileProblem open(String id, String name, String text, Budget budget, Request request) {
        List<InputException> doubts = new ArrayList<>();
        Program program = ProgramChecker.checkWithDoubts(new Source(name, text), doubts);
        doubts.forEach(request::warnOf);
        return new FileProblem(id, program, budget);
    }
}
