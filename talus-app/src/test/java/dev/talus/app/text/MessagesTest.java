package dev.talus.app.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.InputException;
import dev.talus.app.MainClasses;
import dev.talus.internal.error.ErrorKey;
import java.io.IOException;
import java.io.Reader;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MessagesTest {
    private static final Path FOLDER = Path.of("src/main/resources/dev/talus/app/text");

    private static final Pattern OF_A_SHELL =
            Pattern.compile("--[a-z]|JAVA_OPTS|\\btalus [a-z]|\\bshell\\b|Ctrl-|standard input"
                    + "|[Qq]uote (it|a value)|Type \"|셸|표준 입력");

    /** Help, the commands that the server does not offer, the reading of a command line, and the server's own start and guard. */
    private static final Pattern NEVER_ON_THE_PAGE =
            Pattern.compile("\\.help(\\.|$)|\\.option\\.|^(judge|check|run|help)\\."
                    + "|^(usage\\.unreadable|play\\.(seed|from-input)|serve\\.(started|opened|port|foreign))$");

    @Test
    void bothLanguagesHaveEveryKeyAndUseNoArgumentThatEnglishLacks() throws IOException {
        for (Path english : files(FOLDER, "_en.properties")) {
            Properties en = load(english);
            Properties ko = load(Path.of(english.toString().replace("_en.", "_ko.")));
            assertThat(ko.stringPropertyNames()).containsExactlyInAnyOrderElementsOf(en.stringPropertyNames());
            for (String key : en.stringPropertyNames()) {
                assertThat(placeholders(en.getProperty(key))).as(key).containsAll(placeholders(ko.getProperty(key)));
            }
        }
    }

    @Test
    void everyKeyThatTheSourcesSpellOutIsWorded() throws IOException {
        Pattern use = Pattern.compile(
                "(?:Progress\\.of|\\.(?:say|words|headline|heading|warn))\\(\\s*\"([\\w-]+\\.[\\w.-]+\\w)\"\\s*[,)]");
        List<String> keys = new ArrayList<>();
        for (String module : List.of("core", "rules", "judge", "app")) {
            for (Path source : files(Path.of("../talus-" + module + "/src/main/java"), ".java")) {
                use.matcher(Files.readString(source)).results().forEach(match -> keys.add(match.group(1)));
            }
        }
        assertThat(keys).hasSizeGreaterThan(100).allMatch(Messages.of("en")::has);
    }

    @Test
    void everyKindOfErrorIsWorded() {
        List<String> keys = MainClasses.ALL.stream()
                .filter(type -> type.isEnum() && type.isAssignableTo(ErrorKey.class))
                .flatMap(type -> Arrays.stream(type.reflect().getEnumConstants()))
                .map(kind -> ((ErrorKey) kind).key())
                .toList();
        assertThat(keys).hasSizeGreaterThan(150).doesNotHaveDuplicates().allMatch(Messages.of("en")::has);
    }

    @ParameterizedTest
    @CsvSource({"en", "ko"})
    void thePageIsNeverToldOfFlagsOrAShell(String language) throws IOException {
        Properties sentences = new Properties();
        for (Path file : files(FOLDER, "_" + language + ".properties")) {
            sentences.putAll(load(file));
        }
        Messages forPage = Messages.of(language).forPage();
        Object[] arguments = Collections.nCopies(10, "2").toArray();
        assertThat(sentences.stringPropertyNames())
                .filteredOn(key -> !NEVER_ON_THE_PAGE.matcher(key).find())
                .hasSizeGreaterThan(500)
                .filteredOn(
                        key -> OF_A_SHELL.matcher(forPage.get(key, arguments)).find())
                .as("sentences that need a twin KEY.page")
                .isEmpty();
        assertThat(sentences.stringPropertyNames())
                .filteredOn(key -> key.endsWith(".page"))
                .allSatisfy(twin -> assertThat(placeholders(sentences.getProperty(twin.replaceFirst("\\.page$", ""))))
                        .as(twin)
                        .containsAll(placeholders(sentences.getProperty(twin))));
    }

    @Test
    void usersTextIsNeitherExpandedNorObeyed() {
        assertThat(Messages.of("en")
                        .describe(new InputException("usage.extra", "{0}\u001B[2J")
                                .in("a")
                                .at(2, 3)))
                .startsWith("a, line 2, column 3: \"{0}\uFFFD[2J\" is more");
    }

    @ParameterizedTest
    @CsvSource({"0,7,0%", "7,7,100%", "1,3,33.33%", "999999,1000000,>99.99%", "1,1000000000000,1e-10%"})
    void onlyACertaintyShowsAsOne(BigInteger part, BigInteger total, String percent) {
        assertThat(Formats.percent(part, total)).isEqualTo(percent);
    }

    private static List<Path> files(Path folder, String ending) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(path -> path.toString().endsWith(ending)).toList();
        }
    }

    private static Properties load(Path file) throws IOException {
        Properties properties = new Properties();
        try (Reader reader = Files.newBufferedReader(file)) {
            properties.load(reader);
        }
        return properties;
    }

    private static List<String> placeholders(String sentence) {
        return Pattern.compile("\\{(\\d)[|}]")
                .matcher(sentence)
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
