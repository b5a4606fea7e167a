package dev.talus.app.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.app.cli.Run;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A game is explained alike whether it is built in or written as a rule file, though different solvers supply the facts. */
class SharedExplanationTest {
    private static String explain(String command) {
        return Run.talus(command + " --explain").out();
    }

    /** Returns the lines under a heading, with single spaces and without the file's name for a heap. */
    private static List<String> section(String text, String heading) {
        return text.lines()
                .dropWhile(line -> !line.startsWith(heading))
                .skip(1)
                .takeWhile(line -> !line.isEmpty())
                .map(line -> line.replace("n=", "").strip().replaceAll(" +", " "))
                .toList();
    }

    @Test
    void theGrundyValuesOfPartsHaveTheSameReasons() {
        List<String> builtIn = section(explain("stones solve 3 6 --game nim"), "Heap by heap");
        List<String> file = section(explain("solve nim heaps=[3,6]"), "Every position");
        assertThat(builtIn).contains("6 Grundy 6 it can leave 5, 4, 3, 2, …, of values 5, 4, 3, 2, …");
        assertThat(file.stream().map(line -> line.replaceFirst(" (win|loss) ", " ")))
                .isEqualTo(builtIn);
    }

    @Test
    void partsAddUpAsHeapsDo() {
        String heading = "Adding the values up";
        List<String> file = section(explain("solve kayles rows=[1,2,3,4,5,6,7,8,9,10]"), heading);
        List<String> builtIn = section(explain("stones solve 1 2 3 4 5 6 7 8 9 10 --game kayles"), heading);
        // The rows of eight parts, the mark for the rest, and the XOR.
        assertThat(file.subList(2, 12)).isEqualTo(builtIn.subList(2, 12)).endsWith("8 8 1 001", "…", "XOR 3 011");
        assertThat(section(explain("solve kayles rows=[4,1,1]"), heading))
                .endsWith(
                        "A winning move: in part 1, k=2, left=1 leaves 1 + 1.",
                        "That turns its value from 1 into 1 XOR 1 = 0, and the XOR into 1 XOR 1 XOR 0 = 0.");
        assertThat(section(explain("solve kayles rows=[4,1]"), heading)).endsWith("XOR 0 0");
        assertThat(explain("solve nim --json"))
                .contains("\"sum\":{\"values\":[\"3\",\"4\",\"5\"],\"xor\":\"2\",\"binary\":\"10\"}");
    }

    @Test
    void aPeriodIsSaidOfThePartThatHasIt() {
        String file = "state n = 0\nstart [5, 10**15, 10**12 + 1]\nturn:\n  choose k in [1, 3, 4] if k <= n\n  n -= k";
        assertThat(Run.piped(file, "solve - --explain").out())
                .contains("and part 2,", "So that part has the value of n=6.")
                .doesNotContain("the start has the value");
        assertThat(Run.piped(file, "solve - --json").out()).contains("\"reducesTo\":\"6\",\"part\":2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"lose", "\n    n = 1\n    again"})
    void whatIsSaidOfEveryMoveHoldsForThoseNotShown(String sixth) {
        String file = "state n = 2\nturn:\n  if n == 0: win\n  if n == 1: lose\n  choose k in 1..6\n  if k == 6:"
                + sixth + "\n  n = 0";
        assertThat(Run.piped(file, "solve - --explain").out())
                .contains("n=2  loss  no move avoids a loss")
                .doesNotContain("every move");
    }

    @Test
    void aLongListOfMovesShowsEachValueOnceAndValuesInFull() {
        assertThat(section(explain("solve kayles rows=[4]"), "Every position"))
                .contains("4 win Grundy 1 it can leave 0 + 3, 0 + 2, 1 + 1, …, of values 3, 2, 0, …");
        assertThat(explain("solve nim heaps=[10**18,10**17]"))
                .contains("from 1000000000000000000 into 100000000000000000,");
    }

    @Test
    void anOctalGameHasTheProofOfGuyAndSmith() {
        assertThat(section(explain("solve kayles rows=[10**12]"), "Why it repeats"))
                .hasSize(4)
                .isEqualTo(section(explain("stones solve 9 --game kayles"), "Why it repeats"));
    }

    /** Among them are a window too long to show whole, takes with a common factor, and a count that play raises. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "state n = 10**9\nturn:\n  choose k in [1, 3, 4] if k <= n\n  n -= k",
                "state n = 10**9\nturn:\n  choose k in [2, 40] if k <= n\n  n -= k",
                "state n = 10**9\nturn:\n  if n == 0: win\n  choose k in [1, 31] if k <= n\n  n -= k",
                "state n = 0\nturn:\n  choose k in [1, 4] if n + k <= 10**9\n  n += k"
            })
    void aFilesWindowIsTheSameAtBothPlaces(String file) {
        List<String[]> windows = section(Run.piped(file, "solve - --explain").out(), "Why it repeats").stream()
                .map(line -> line.replaceFirst(", in steps of \\d+", ""))
                .filter(line -> line.matches("\\d+ to \\d+ .*"))
                .map(line -> line.split(" ", 4))
                .toList();
        assertThat(windows).hasSize(2);
        assertThat(windows.get(1)[0]).isNotEqualTo(windows.get(0)[0]);
        assertThat(windows.get(1)[3]).isEqualTo(windows.get(0)[3]);
    }
}
