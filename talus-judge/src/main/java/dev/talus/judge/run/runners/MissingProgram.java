package dev.talus.judge.run.runners;

import dev.talus.InputException;
import dev.talus.judge.run.RunError;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Tells a command whose program is missing, as {@code python3 typo.py}, from a solution that crashes. Interpreters have
 * no exit status of their own for that, so it goes by their complaint.
 */
final class MissingProgram {
    private static final Pattern COMPLAINT = Pattern.compile(
            "(?i)no such file|not found|does not exist|(can't|cannot|could not|unable to) (open|find|access)");
    private static final Pattern NAME = Pattern.compile("(?U)[\\w./\\\\][\\w./\\\\:-]*");

    private MissingProgram() {}

    /** Throws {@link InputException} if a complaint of something missing names an argument that is not in the folder. */
    static void refuse(String command, String errors, Path folder) {
        List<String> complaints =
                errors.lines().filter(line -> COMPLAINT.matcher(line).find()).toList();
        List<String> words = List.of(command.strip().split("\\s+", -1));
        for (String word : words.subList(1, words.size())) {
            String name = word.replaceAll("^([\"'])(.*)\\1$", "$2");
            if (!NAME.matcher(name).matches() || exists(name, folder)) {
                continue;
            }
            // Some interpreters put the folder before the name.
            Pattern named = Pattern.compile(
                    "(?U)(?<![\\w.-])" + Pattern.quote(name.replaceFirst("^\\.[/\\\\]", "")) + "(?![\\w./\\\\-])");
            for (String complaint : complaints) {
                if (named.matcher(complaint).find()) {
                    throw RunError.PROGRAM.exception(name, complaint.strip());
                }
            }
        }
    }

    private static boolean exists(String name, Path folder) {
        File file = new File(name);
        return (file.isAbsolute() ? file : new File(folder.toFile(), name)).exists();
    }
}
