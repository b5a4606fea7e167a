package dev.talus.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.talus.InputException;
import dev.talus.app.Catalogue;
import dev.talus.app.text.Messages;
import dev.talus.rules.RuleFile;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the examples in the help and in the manual. */
class ManualTest {
    private static final Path ROOT = Path.of("..");
    private static final Pattern BLOCK =
            Pattern.compile("(?ms)^```(console|talus[^\\n]*|(?:python|text) \\S+)\\n(.*?)^```");
    private static final Pattern COMMAND =
            Pattern.compile("(?:echo '?(.*?)'? \\| )?(?:\\./)?talus (.*?)(?: < (\\w+\\.txt))?");

    /** A prompt, and what the reader types after it. */
    private static final Pattern TYPED = Pattern.compile("(Your move:|내 차례:) (.+)");

    private static final Pattern WORD = Pattern.compile("'([^']*)'|\"([^\"]*)\"|(\\S+)");

    @TempDir
    private Path scratch;

    static Stream<String> helpTopics() {
        return Stream.concat(
                Stream.of("", "dice", "stones"),
                Catalogue.under("").stream()
                        .map(Catalogue::words)
                        .filter(name -> !name.equals("serve"))); // It never ends; ServerTest has it.
    }

    @ParameterizedTest
    @MethodSource("helpTopics")
    void helpEndsWithExamplesThatRun(String topic) {
        for (String language : Messages.LANGUAGES) {
            List<String> help = Run.talus((topic + " --help --lang " + language).strip())
                    .out()
                    .lines()
                    .toList();
            List<String> examples = help.subList(help.lastIndexOf("") + 2, help.size());
            assertThat(examples).isNotEmpty();
            for (String example : examples) {
                Run run = run(example.strip(), scratch);
                assertThat(run.status()).as(example + "\n" + run.err()).isZero();
            }
        }
    }

    @Test
    void withoutArgumentsItSuggestsThreeThingsToTry() {
        Run welcome = Run.of(new byte[0], "", List.of());
        List<String> commands = welcome.out()
                .lines()
                .filter(line -> line.startsWith("  talus "))
                .map(String::strip)
                .toList();
        assertThat(commands).hasSize(3).startsWith("talus serve --open");
        commands.subList(1, 3)
                .forEach(command ->
                        assertThat(run(command, scratch).status()).as(command).isZero());
        assertThat(Run.talus("--lang ko").out()).contains(commands).contains("브라우저");
    }

    @Test
    void aPowerHasASpellingThatNoShellChanges() {
        assertThat(Run.talus("stones solve 10**6 2**3 --take 1-2**2 --json").json())
                .containsEntry("heaps", List.of("1000000", "8"));
        assertThat(Run.talus("stones count --to 10**3 --take 1,3,4 --json").json())
                .containsEntry("to", "1000")
                .containsEntry("losing", "285");
        assertThat(Run.talus("dice pick 10**3,1 1000,2 --json").json())
                .isEqualTo(Run.talus("dice pick 1000,1 1000,2 --json").json());
        assertThat(Run.piped("10**3", "judge 9656").out()).isEqualTo("SK\n");
    }

    @Test
    void theManualShowsWhatTalusPrints() throws IOException {
        List<Path> pages;
        try (Stream<Path> top = Files.list(ROOT);
                Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            pages = Stream.concat(top, docs)
                    .filter(path -> path.toString().endsWith(".md"))
                    .toList();
        }
        int examples = 0;
        for (Path page : pages) {
            Path folder = Files.createTempDirectory(scratch, "page");
            Matcher block = BLOCK.matcher(Files.readString(page));
            while (block.find()) {
                List<String> label = List.of(block.group(1).split(" ", -1));
                if (label.get(0).equals("talus")) {
                    checkAndSaveRules(page, label, block.group(2), folder);
                    continue;
                }
                if (!label.get(0).equals("console")) {
                    Files.writeString(folder.resolve(label.get(1)), block.group(2));
                    continue;
                }
                for (String example : block.group(2).substring(2).split("(?m)^\\$ ", -1)) {
                    checkOutput(page, example.lines().toList(), folder);
                    examples++;
                }
            }
        }
        assertThat(examples).isGreaterThan(5);
    }

    /**
     * Takes a block labelled {@code talus [FILE [faulty]]}. It must be a rule file, unless it is faulty, when it must not be.
     * The page's later commands find it under its name.
     */
    private static void checkAndSaveRules(Path page, List<String> label, String rules, Path folder) throws IOException {
        if (label.contains("faulty")) {
            assertThatThrownBy(() -> RuleFile.parse(rules), "%s: %s", page, rules)
                    .isInstanceOf(InputException.class);
        } else {
            assertThatCode(() -> RuleFile.parse(rules))
                    .as("%s: %s", page, rules)
                    .doesNotThrowAnyException();
        }
        if (label.size() > 1) {
            Files.writeString(folder.resolve(label.get(1)), rules);
        }
    }

    /** Takes a command and the lines that it prints, where {@code …} stands for any lines or none. */
    private static void checkOutput(Path page, List<String> lines, Path folder) throws IOException {
        String typed = lines.stream()
                .map(TYPED::matcher)
                .filter(Matcher::matches)
                .map(line -> line.group(2) + "\n")
                .collect(Collectors.joining());
        Matcher command = COMMAND.matcher(lines.get(0));
        boolean readsFile = command.matches() && command.group(3) != null;
        Run run = run(lines.get(0), folder, readsFile ? Files.readString(folder.resolve(command.group(3))) : typed);
        String expected = lines.stream()
                .skip(1)
                .map(line -> TYPED.matcher(line).replaceFirst("$1"))
                .map(line -> line.strip().equals("…") ? "(?s:.*)" : Pattern.quote(line + "\n"))
                .collect(Collectors.joining());
        assertThat((run.out() + run.err()).replace(folder + File.separator, ""))
                .as("%s: %s", page, lines.get(0))
                .matches(expected);
    }

    private static Run run(String line, Path folder) {
        return run(line, folder, "");
    }

    private static Run run(String line, Path folder, String typed) {
        Matcher command = COMMAND.matcher(line);
        assertThat(command.matches()).as(line).isTrue();
        assertThat(command.group(2).replaceAll("\"[^\"$`\\\\]*\"", ""))
                .as("%s must mean the same to sh, zsh, cmd.exe and PowerShell", line)
                .doesNotContainPattern("[\\^'\"<>|&;()\\[\\]{}*?!$%]");
        List<String> arguments = WORD.matcher(command.group(2))
                .results()
                .map(word ->
                        word.group(1) != null ? word.group(1) : word.group(2) != null ? word.group(2) : word.group(3))
                .map(word -> word.startsWith("examples/") ? ROOT.resolve(word).toString() : word)
                .map(word -> word.matches("[\\w-]+\\.(talus|py)") && Files.exists(folder.resolve(word))
                        ? folder.resolve(word).toString()
                        : word)
                .toList();
        String input = command.group(1) == null ? typed : command.group(1) + "\n";
        Run run = Run.of(input.getBytes(StandardCharsets.UTF_8), "", arguments);
        Assumptions.assumeFalse(
                run.err().contains("not on the PATH") && System.getenv("TALUS_REQUIRE_COMPILERS") == null, run.err());
        return run;
    }
}
