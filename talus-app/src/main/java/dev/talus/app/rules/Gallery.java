package dev.talus.app.rules;

import dev.talus.InputException;
import dev.talus.app.text.Formats;
import dev.talus.internal.error.ErrorKey;
import dev.talus.rules.internal.syntax.NearNames;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The rule files that come with Talus. Each is {@code gallery/NAME.talus} among the resources, is listed in {@code
 * gallery/index.txt}, and has the messages {@code games.NAME} (its title) and {@code games.NAME.about}.
 */
final class Gallery {
    private Gallery() {}

    /** What a file is for. Each kind is a section of the index, under its keyword in square brackets. */
    enum Kind {
        GAME,
        DICE,
        CHANCE
    }

    /** Returns the names, in the order in which they are shown. */
    static List<String> names() {
        return index().filter(line -> !isHeading(line)).toList();
    }

    static List<String> names(Kind kind) {
        String heading = "[" + Formats.keyword(kind) + "]";
        return index().dropWhile(line -> !line.equals(heading))
                .skip(1)
                .takeWhile(line -> !isHeading(line))
                .toList();
    }

    /** Returns the rule file of a game or of one of the {@link ProblemFiles}, by its name with or without {@code .talus}. */
    static Optional<String> text(String name) {
        String bare = RuleFiles.withoutExtension(name);
        return names().contains(bare) ? resource("gallery/" + bare + RuleFiles.EXTENSION) : ProblemFiles.text(bare);
    }

    /** Returns the error for a name that the gallery lacks: with a near name if there is one, and otherwise of this kind. */
    static InputException missing(String name, ErrorKey otherwise) {
        return NearNames.nearest(name, names())
                .map(meant -> RuleCommandError.MISSPELT_GAME.exception(name, meant))
                .orElseGet(() -> otherwise.exception(name));
    }

    private static Stream<String> index() {
        return resource("gallery/index.txt").orElseThrow().lines();
    }

    private static boolean isHeading(String line) {
        return line.startsWith("[");
    }

    static Optional<String> resource(String file) {
        try (InputStream in = Gallery.class.getModule().getResourceAsStream("dev/talus/app/rules/" + file)) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
