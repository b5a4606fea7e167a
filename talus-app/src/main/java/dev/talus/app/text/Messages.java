package dev.talus.app.text;

import dev.talus.InputException;
import dev.talus.Progress;
import dev.talus.Shortage;
import dev.talus.internal.error.ArgumentError;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The sentences of one language. A key's first word names its file: {@code dice.pick.odd} is in {@code
 * dice_en.properties} and {@code dice_ko.properties}, so a command reads only the files that it needs.
 *
 * <p>In a sentence, {@code {0}} stands for the first argument, and {@code {0|stone|stones}} for the first word if that
 * argument is 1 and the second otherwise. Arguments are never scanned themselves, so users' text stays text.
 */
public final class Messages {
    /** The codes of the languages. */
    public static final List<String> LANGUAGES = List.of("en", "ko");

    /** The longest piece of the user's input that an error repeats. */
    private static final int LONGEST_QUOTE = 160;

    private final String language;
    private final boolean isForPage;
    private final Map<String, Properties> files = new ConcurrentHashMap<>();

    private Messages(String language, boolean isForPage) {
        this.language = language;
        this.isForPage = isForPage;
    }

    /** Returns the sentences of a language in {@link #LANGUAGES}. */
    public static Messages of(String language) {
        if (!LANGUAGES.contains(language)) {
            throw ArgumentError.CHOICE
                    .exception(language, String.join(", ", LANGUAGES))
                    .in("--lang");
        }
        return new Messages(language, false);
    }

    /** Returns these for the page, which has no flags and no shell. A sentence that names one has a twin under its key plus {@code .page}. */
    public Messages forPage() {
        return new Messages(language, true);
    }

    /** Returns the sentence for {@code key} with the arguments filled in. */
    public String get(String key, Object... arguments) {
        String pattern = file(key).getProperty(isForPage && has(key + ".page") ? key + ".page" : key);
        if (pattern == null) {
            throw new IllegalStateException("No message " + key + " in " + language);
        }
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < pattern.length(); i++) {
            int end = placeholderEnd(pattern, i);
            if (end < 0) {
                text.append(pattern.charAt(i));
                continue;
            }
            String argument = String.valueOf(arguments[pattern.charAt(i + 1) - '0']);
            String[] forms = pattern.substring(i + 1, end).split("\\|", -1);
            text.append(forms.length == 1 ? argument : forms[argument.equals("1") ? 1 : 2]);
            i = end;
        }
        return text.toString();
    }

    public boolean has(String key) {
        return file(key).containsKey(key);
    }

    /**
     * Words a problem as its place, then its cause and its mend. One that quotes its line is followed by that line with a
     * mark under the place, by its notes, and by the other problems of the same file.
     */
    public String describe(InputException problem) {
        if (problem.length() > 0) {
            return describeWithLine(problem);
        }
        List<String> place = new ArrayList<>();
        if (!problem.source().isEmpty()) {
            place.add(quote(problem.source()));
        }
        if (problem.line() > 0) {
            place.add(get("place.line", problem.line()));
        }
        if (problem.column() > 0) {
            place.add(get("place.column", problem.column()));
        }
        StringBuilder text =
                new StringBuilder(place.isEmpty() ? "" : String.join(", ", place) + ": ").append(cause(problem));
        problem.notes().forEach(note -> text.append("\n  ").append(cause(note)));
        return text.toString();
    }

    /** Words a warning likewise. The page shows it as running text beside the file, so there it quotes no line. */
    public String describeDoubt(InputException doubt) {
        return describe(isForPage && doubt.length() > 0 ? doubt.in("").quoting("", 0) : doubt);
    }

    private String describeWithLine(InputException problem) {
        StringBuilder text = new StringBuilder(quote(problem.source()) + ":" + problem.line() + ":" + problem.column());
        text.append(": ").append(cause(problem)).append('\n').append(Excerpt.of(problem));
        problem.notes().forEach(note -> text.append("\n  ").append(cause(note)));
        problem.others().forEach(other -> text.append("\n\n").append(describe(other)));
        return text.toString();
    }

    /** Words a problem without its place. */
    public String cause(InputException problem) {
        return get(
                problem.key(), problem.arguments().stream().map(Messages::quote).toArray());
    }

    /** Says why work stopped before a proof, and what would let it go further. */
    public String describe(Shortage shortage) {
        return get("stopped." + Formats.keyword(shortage));
    }

    /** Words progress by the key of its stage, whose arguments are what is done, the goal, and the percentage. */
    public String describe(Progress progress) {
        long percent = progress.goal() > 0 ? (long) (100 * progress.done() / progress.goal()) : 0;
        return get(progress.stage(), Formats.rough(progress.done()), Formats.rough(progress.goal()), percent);
    }

    private static String quote(String input) {
        return Formats.printable(Formats.shortened(input, LONGEST_QUOTE));
    }

    private static int placeholderEnd(String pattern, int at) {
        boolean opens = pattern.charAt(at) == '{'
                && at + 2 < pattern.length()
                && Character.isDigit(pattern.charAt(at + 1))
                && (pattern.charAt(at + 2) == '}' || pattern.charAt(at + 2) == '|');
        return opens ? pattern.indexOf('}', at) : -1;
    }

    private Properties file(String key) {
        return files.computeIfAbsent(key.substring(0, key.indexOf('.')), this::load);
    }

    /** Keys with no file of their own are in the common one. */
    private Properties load(String name) {
        // The module, unlike the class, does not search the JDK first, which takes milliseconds.
        String path = "dev/talus/app/text/" + name + "_" + language + ".properties";
        try (InputStream own = Messages.class.getModule().getResourceAsStream(path)) {
            if (own == null) {
                return load("common");
            }
            Properties sentences = new Properties();
            sentences.load(new InputStreamReader(own, StandardCharsets.UTF_8));
            return sentences;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
