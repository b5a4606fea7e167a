package dev.talus.app.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.app.cli.Run;
import dev.talus.app.text.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks the gallery as a whole. {@link GalleryGamesTest}, {@link GalleryDiceTest} and {@link GalleryChanceTest} hold each file to its result. */
class GalleryTest {
    private static final Path RESOURCES = Path.of("src/main/resources/dev/talus/app");

    /** The settings that make the largest games quick. */
    private static final Map<String, String> SMALLER =
            Map.of("pig", " goal=10", "yacht", " boxes=[11]", "ur", " pieces=1", "duel", " ogre_health=5");

    static List<String> names() {
        return Gallery.names();
    }

    @ParameterizedTest
    @MethodSource("names")
    void aFileStatesItsRulesAndIsSolvedByName(String name) {
        assertThat(Gallery.text(name).orElseThrow())
                .as("the rules, which play prints")
                .startsWith("# ");
        assertThat(Run.talus("solve " + name + SMALLER.getOrDefault(name, "") + " --moves 1 --json")
                        .json())
                .containsEntry("proven", true);
    }

    @Test
    void theListIsGroupedByKind() {
        assertThat(Run.talus("games").out())
                .containsSubsequence(
                        "Games without chance\n  stones", "Dice mechanics", "risk-round", "Games of chance", "pig");
        assertThat(Run.talus("games --lang ko").out()).containsSubsequence("운이 없는 게임", "주사위와 카드 규칙", "운이 있는 게임");
        assertThat(Run.talus("games --csv").out().lines())
                .hasSize(names().size() + 1)
                .startsWith("name,title,about,kind")
                .contains("craps,Craps,Roll your point again before a 7.,dice");
        assertThat(Run.talus("games --json").out())
                .containsSubsequence("\"kind\":\"game\"", "\"kind\":\"dice\"", "\"kind\":\"chance\"");
    }

    @Test
    void theIndexTheFilesAndTheMessagesNameTheSameGames() throws IOException {
        assertThat(names()).doesNotHaveDuplicates();
        try (Stream<Path> files = Files.list(RESOURCES.resolve("rules/gallery"))) {
            assertThat(files.map(file -> file.getFileName().toString()).filter(file -> !file.equals("index.txt")))
                    .containsExactlyInAnyOrderElementsOf(
                            names().stream().map(name -> name + ".talus").toList());
        }
        for (String language : Messages.LANGUAGES) {
            assertThat(Files.readAllLines(RESOURCES.resolve("text/games_" + language + ".properties")).stream()
                            .map(line -> line.replaceFirst(" = .+", ""))
                            .filter(key -> key.startsWith("games.") && !key.matches("games\\.(how.*|help.*|kind.*)")))
                    .containsExactlyElementsOf(names().stream()
                            .flatMap(name -> Stream.of("games." + name, "games." + name + ".about"))
                            .toList());
        }
    }
}
