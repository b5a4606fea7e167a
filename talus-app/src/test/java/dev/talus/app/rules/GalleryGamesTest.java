package dev.talus.app.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.rules.RuleFile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds each of the gallery's games without chance to a published result, or to the same game in plain Java. */
class GalleryGamesTest {
    private final Map<String, Consumer<RuleFile>> checks = new HashMap<>();

    GalleryGamesTest() {
        KnownHeapGames.addChecks(checks);
        KnownBoardGames.addChecks(checks);
    }

    static List<String> gamesWithoutChance() {
        return Gallery.names(Gallery.Kind.GAME);
    }

    @ParameterizedTest
    @MethodSource("gamesWithoutChance")
    void aGameHasItsKnownResults(String name) {
        RuleFile game = RuleFile.parse(Gallery.text(name).orElseThrow());
        assertThat(game.isGameOfChance()).isFalse();
        Objects.requireNonNull(checks.get(name)).accept(game);
    }

    @Test
    void everyGameHasACheck() {
        assertThat(gamesWithoutChance()).containsExactlyInAnyOrderElementsOf(checks.keySet());
    }
}
