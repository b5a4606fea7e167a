package dev.talus.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.talus.rules.RuleFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class RuleBaselinesTest {
    private static final Path GALLERY = Path.of("../talus-app/src/main/resources/dev/talus/app/rules/gallery");

    @ParameterizedTest
    @CsvSource({"1,1", "4,3", "2,6", "7,5"})
    void chompAgreesWithItsRuleFile(int width, int height) throws IOException {
        assertThat(file("chomp", width, height).solve().grundy()).hasValue(ChompByHand.grundy(width, height));
    }

    @ParameterizedTest
    @CsvSource({"1,1", "3,1", "2,2", "2,3"})
    void dotsAndBoxesAgreesWithItsRuleFile(int width, int height) throws IOException {
        assertThat(file("dots-and-boxes", width, height).solve().value())
                .isEqualTo(BigFraction.of(DotsAndBoxesByHand.lead(width, height)));
    }

    /** With a goal of 2, any face but 1 wins, so p = 5/6 + (1 - p)/6. */
    @ParameterizedTest
    @CsvSource({"2,6,7", "10,7776,10961"})
    void pigHasItsExactChanceAtSmallGoals(int goal, double numerator, double denominator) {
        assertThat(PigByHand.chance(goal)).isCloseTo(numerator / denominator, within(1e-11));
    }

    /** Neller and Presser, 2004, give 53.06%. At small goals nobody holds, so only this tests holding. */
    @Test
    void pigHasItsPublishedChance() {
        assertThat(PigByHand.chance(100)).isCloseTo(0.5306, within(5e-5));
        assertThat(PigByTable.chance(100)).isCloseTo(PigByHand.chance(100), within(1e-9));
    }

    @Test
    void yachtHasTheClosedFormsOfALastTurn() {
        // Each die is worth 14/3 with three rolls, and shows a wanted face by then with chance 91/216.
        assertThat(YachtByHand.expected(0, 6)).isCloseTo(5 * 14.0 / 3, within(1e-12));
        double sixes = 30 * 91.0 / 216;
        assertThat(YachtByHand.expected(63, 5)).isCloseTo(sixes, within(1e-12));
        // From 57 one six earns the bonus, and fifteen dice must miss for there to be none.
        assertThat(YachtByHand.expected(57, 5)).isCloseTo(sixes + 35 * (1 - Math.pow(5.0 / 6, 15)), within(1e-12));
        // Five of a kind within three rolls has a chance of 2783176 / 6^10.
        assertThat(YachtByHand.expected(0, 11)).isCloseTo(50 * 2783176 / Math.pow(6, 10), within(1e-12));
    }

    /** The figures are from a plain recursion in fractions, which tries every keep and every roll. */
    @ParameterizedTest
    @CsvSource({"48,1,3,8,43.728321205073", "0,7,9,10,32.460798016268"})
    void yachtChoosesAmongItsLastThreeBoxes(int upper, int first, int second, int third, double expected) {
        assertThat(YachtByHand.expected(upper, first, second, third)).isCloseTo(expected, within(1e-11));
    }

    private static RuleFile file(String name, int width, int height) throws IOException {
        return RuleFile.parse(Files.readString(GALLERY.resolve(name + ".talus")))
                .with("width", width)
                .with("height", height);
    }
}
