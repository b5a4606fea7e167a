package dev.talus.app.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.talus.InputException;
import dev.talus.app.command.PipedContext;
import dev.talus.app.command.Request;
import dev.talus.app.text.Messages;
import dev.talus.dice.Die;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiceInputTest {
    private static final String PLAIN = "=1 2 3/=4 4 9";
    private static final String NAMED = "red=1 2 3/blue=4 4 9";

    private static Stream<Arguments> each(String expected, String... texts) {
        return Arrays.stream(texts).map(text -> Arguments.of(text, expected));
    }

    static Stream<Arguments> accepted() {
        return Stream.of(
                        each(
                                PLAIN,
                                "[[1,2,3],[4,4,9]]",
                                "dice = {{1, 2, 3}, {4, 4, 9},};",
                                "[1,2,3]\n[4,4,9]",
                                "[[1 2 3]\n [4 4 9]]",
                                "int[][] dice = new int[][]{{1,2,3}, // a\n new int[]{4,4,9}};",
                                "std::vector<std::vector<int>> d = {{1,2,3},{4,4,9}};",
                                "{\"dice\": [[\"1\",2,3.0],[4,4,9]]}",
                                "My set\n```json\n[(1,2,3),(4,4,9)]\n```",
                                "np.array([[1,2,3],[4,4,9]])",
                                "1 2 3\r9 4 4",
                                "1 2 3\t\t\n4 4 9,,",
                                "\uFEFF１，２，３,,\r\n\r\n4;4;9;",
                                "2\n1 2 3\n4 4 9",
                                "# 1 2 3\n1 2 3 # even\n4\t4\t9",
                                "sep=;\n1;2;3\n4;4;9",
                                "Top 4 dice of 2024\n1,2,3\n4,4,9",
                                "No dice harmed\n1,2,3\n4,4,9",
                                "My set 2,,\n1,2,3\n4,4,9",
                                "Face 1,Face 2,Face 3\n1,2,3\n4,4,9",
                                ",1,2,3\n,4,4,9",
                                "\"1\",\"2.0\",3e0\n'4',+4,9.00",
                                "1 2 3,\n4 4 9,"),
                        each(
                                NAMED,
                                "{\"r\\u0065d\": [1,2,3], \"blue\": [4,4,9]}",
                                "{'red': [1,2,3], 'blue': (4,4,9)}",
                                "red = [1,2,3]\nblue: [4,4,9]",
                                "[{\"name\":\"red\",\"faces\":[1,2,3]},{\"faces\":[4,4,9],\"name\":\"blue\"}]",
                                "red: 1 2 3\nblue=4,4,9",
                                "die,1,2,3\nred,1,2,3\nblue,4,4,9",
                                "| Name | a | b | c |\n|---|--:|:-:|---|\n| red | 1 | 2 | 3 |\n| blue | 4 | 4 | 9 |",
                                "No,Name,\"Face\n1\",Face 2,Face 3\n1,red,1,2,3\n2,blue,4,4,9",
                                "red,d3\nblue,4,4,9",
                                "red 1 2 3\n\"blue\" 4 4 9"),
                        each("1=1 2 3/2=4 4 9", "#,a,b,c\n1,1,2,3\n2,4,4,9", "번호 1 2 3\n1 1 2 3\n2 4 4 9"),
                        each("d1=1 2 3/d6=4 4 9", "d1,1,2,3\nd6,4,4,9", "{\"d1\":[1,2,3],\"d6\":[4,4,9]}"),
                        each("d2=1 2/d3=1 2 3", "d2\nd3", "[\"d2\", \"d3\"]"),
                        each("Die 1=-1 2/Die 2=3 4", "Die 1,−1,2\nDie 2,3,4", "Die 1: -1 2\nDie 2: 3 4"),
                        each("=1 5 9/=2 6 7/=3 4 8", "1 5 9\n2 6 7\n3 4 8"),
                        each("red=1 2/=3 4", "red,1,2\n3,4"),
                        each("=-2000 1000/=7", "1e3,-2E3\n7"),
                        each("=5/=7", "5\n7"))
                .flatMap(cases -> cases);
    }

    static Stream<Arguments> refused() {
        return Stream.of(
                        each(
                                "not-a-face 1",
                                "1,2,x,4\n1,2,3,4",
                                "red x 2 3\nblue 1 2 3",
                                "1 2,3,4\n1,2,3",
                                "[[1,null]]"),
                        each("not-a-face 2", "1,2,3,4\r\n1,2,x,4"),
                        each("fraction 1", "1.5,2\n1,2", "red,1.5,2.5\nblue,1,2"),
                        each("name-and-face 1", "red 1,2,3\nblue 4,4,9"),
                        each("not-a-face 1", "#DIV/0!,2\n1,2", "1, #N/A\n1,2", "a;b,1,2\nc,3,4"),
                        each("name-or-face 1", "NaN,2,3\n1,2,3"),
                        each("empty-label 2", "Name,a,b\n,1,2\n,3,4"),
                        each("face-range 1", "1,9999e9"),
                        each("comma 1", "1,5;2,5\n1;2"),
                        each("grouped 1", "\"1,000\",2\n1,2", "1,000,2,000", "1,500, 2,500", "1.000;2", "[[1,000]]"),
                        each("count 1", "3\n1 2\n3 4"),
                        each("count-or-die 1", "2\n5\n7"),
                        each("sizes-or-die 1", "2 3\n1 2 3\n4 5 6"),
                        each("first-column 1", "1,1,2\n2,3,3\n3,1,3"),
                        each("first-column 2", "Die set\n1 2 3\n4 5 6"),
                        each("indent 2", ",5,1\n0,1,2\n1,3,4"),
                        each("gap 1", "1,,3\n1,2,3", "[[1,,3]]"),
                        each("total 3", "a,1,2\nb,3,4\nTotal,4,7"),
                        each("no-faces 3", "1,2\n3,4\nThe end"),
                        each("name-or-face 2", "1,2,3\nl,2,3"),
                        each("title-or-die 1", "Set 2\n1 2 3\n4 5 6"),
                        each("header-or-die 1", "Colour,5,2\nred,3,4"),
                        each("repeated-name 2", "Die 1 1 2\nDie 2 3 4", "Team 1 1 2\nTeam 2 3 4", "red,1\nred,2"),
                        each("repeated-key 1", "{\"a\":[1],\"a\":[2]}"),
                        each("notation 1", "red,1,4d6kh3\nblue,1"),
                        each("notation-name 1", "d6r=1,2", "d6 d8"),
                        each("empty-die 1", "[[1,2],[]]"),
                        each("unclosed 1", "[[1,2],[3,4]"),
                        each("after-set 2", "[[1],[2]]\n[1]"),
                        each("nested 1", "[".repeat(300)),
                        each("quote 1", "\"red,1\n\"blue\",2"),
                        each("face-range 1", "1,1000000000001", "1,99999999999999999999", "1,1e9999"),
                        each("no-dice 0", "", "[]", "# 1 2"))
                .flatMap(cases -> cases);
    }

    @ParameterizedTest
    @MethodSource("accepted")
    void reads(String text, String dice) {
        assertThat(spelled(DiceInput.parse(text))).isEqualTo(dice);
    }

    @ParameterizedTest
    @MethodSource("refused")
    void refusesWithTheLine(String text, String keyAndLine) {
        assertThatThrownBy(() -> DiceInput.parse(text)).isInstanceOfSatisfying(InputException.class, e -> {
            assertThat(e.key() + " " + e.line()).isEqualTo("input." + keyAndLine);
            assertWorded(e);
        });
    }

    @Test
    @Tag("slow")
    void keepsToTheLimits() {
        assertThat(DiceInput.parse("1,2\n".repeat(Die.MAX_DICE))).hasSize(Die.MAX_DICE);
        assertRefused(() -> DiceInput.parse("1,2\n".repeat(Die.MAX_DICE + 1)), "input.many-dice");
        assertThat(DiceInput.parse("1,".repeat(DiceSet.MAX_FACES)).get(0).die().total())
                .isEqualTo(DiceSet.MAX_FACES);
        assertRefused(() -> DiceInput.parse("1,".repeat(DiceSet.MAX_FACES + 1)), "input.many-faces");
        assertRefused(() -> DiceInput.parse("d1000001"), "input.many-faces");
        assertRefused(() -> DiceInput.parse("d1000000\n".repeat(11)), "input.many-faces-in-all");
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return '1';
            }

            @Override
            public int read(byte[] bytes, int from, int length) {
                Arrays.fill(bytes, from, from + length, (byte) '1');
                return length;
            }
        };
        assertRefused(() -> TextInput.read(endless), "input.too-long");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE", "x-windows-949", "windows-1252"})
    void findsTheEncoding(String encoding) {
        String text = (encoding.equals("windows-1252") ? "café" : "가장 똠") + ",1,2\r\n";
        for (String mark : encoding.startsWith("UTF") ? List.of("", "\uFEFF") : List.of("")) {
            byte[] bytes = (mark + text).getBytes(Charset.forName(encoding));
            assertThat(TextInput.read(new ByteArrayInputStream(bytes))).isEqualTo(text);
        }
    }

    @Test
    void readsArgumentsAndPipes() {
        assertThat(spelled(read("-1,2", "red=4,4,9", "7", "d2", "x=d2"))).isEqualTo("=-1 2/red=4 4 9/=7/d2=1 2/x=1 2");
        assertThat(spelled(read("[[1,2,3],", "[4,4,9]]"))).isEqualTo(PLAIN);
        assertThat(spelled(read())).isEqualTo(spelled(read("-"))).isEqualTo(PLAIN);
        assertRefused(() -> read("d6r=1,2", "d6"), "input.notation-name");
        assertRefused(() -> read("4d6kh3=1,2", "d6"), "input.notation-name");
        assertRefused(() -> read("x,1,2", "d6"), "input.not-a-face");
        assertRefused(() -> read("1,", "2"), "input.split-argument");
        assertRefused(() -> read("-", "1,2"), "input.one-file");
        assertRefused(() -> DiceInput.read(request(true, true)), "input.none-given");
    }

    @Test
    void readsFilesOrSaysWhyNot(@TempDir Path folder) throws IOException {
        String file = Files.writeString(folder.resolve("a=1,2"), "1 2 3\n4 4 9").toString();
        assertThat(spelled(read(file))).isEqualTo(PLAIN);
        assertRefused(() -> DiceInput.read(request(false, false, file)), "input.no-files");
        assertRefused(() -> read(file, file), "input.one-file");
        assertRefused(() -> read("nowhere.json"), "input.missing");
        assertRefused(() -> read(folder.toString()), "input.folder");
        assertRefused(() -> read(file + "/below"), "input.unreadable");
        Path sheet = Files.write(folder.resolve("a.xlsx"), new byte[] {'P', 'K', 3, 4, 0});
        assertRefused(() -> read(sheet.toString()), "input.workbook");
        Path image =
                Files.write(folder.resolve("a.png"), new byte[] {-119, 'P', 'N', 'G', 13, 10, 26, 10, 0, 0, 0, 13});
        assertRefused(() -> read(image.toString()), "input.binary");
    }

    @Test
    @Tag("slow")
    void mangledTextGivesDiceOrAWordedRefusal() {
        List<String> samples = Stream.concat(accepted(), refused())
                .map(c -> (String) c.get()[0])
                .toList();
        String marks = "0159,,;; \t\n\r\"\"'[]{}()#=:|-+._e^d\\/*x면１";
        Random random = new Random(2);
        int read = 0;
        for (int round = 0; round < 40_000; round++) {
            StringBuilder text = new StringBuilder(samples.get(random.nextInt(samples.size())));
            for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
                int at = random.nextInt(text.length() + 1);
                text.delete(at, at + random.nextInt(random.nextInt(8) == 0 ? 30 : 2));
                text.insert(
                        at, random.nextBoolean() ? "" : String.valueOf(marks.charAt(random.nextInt(marks.length()))));
            }
            try {
                assertThat(round % 8 == 0 ? read(text.toString(), "1") : DiceInput.parse(text.toString()))
                        .isNotEmpty();
                read++;
            } catch (InputException e) {
                assertWorded(e);
            } catch (RuntimeException e) {
                throw new AssertionError(text.toString(), e);
            }
        }
        assertThat(read).isBetween(4_000, 36_000);
    }

    private static final List<Messages> LANGUAGES =
            Messages.LANGUAGES.stream().map(Messages::of).toList();

    static void assertWorded(InputException problem) {
        LANGUAGES.forEach(messages -> assertThat(messages.describe(problem)).isNotBlank());
    }

    private static void assertRefused(Runnable reading, String key) {
        assertThatThrownBy(reading::run).isInstanceOfSatisfying(InputException.class, e -> {
            assertThat(e.key()).isEqualTo(key);
            assertWorded(e);
        });
    }

    static String spelled(List<NamedDie> dice) {
        StringJoiner all = new StringJoiner("/");
        for (NamedDie named : dice) {
            List<String> faces = new ArrayList<>();
            for (int rank = 0; rank < named.die().size(); rank++) {
                faces.addAll(Collections.nCopies(
                        named.die().weight(rank).intValue(),
                        Long.toString(named.die().value(rank))));
            }
            all.add(named.name() + "=" + String.join(" ", faces));
        }
        return all.toString();
    }

    private static List<NamedDie> read(String... operands) {
        return DiceInput.read(request(false, true, operands));
    }

    private static Request request(boolean interactive, boolean files, String... operands) {
        return new Request(List.of(operands), Map.of(), LANGUAGES.get(0), new PipedContext("1 2 3\n4 4 9") {
            @Override
            public boolean isInteractive() {
                return interactive;
            }

            @Override
            public Optional<Path> path(String name) {
                // Mangled operands may hold characters that the locale cannot put in a file name.
                return files ? Optional.of(Path.of(name.replaceAll("[면１-３，−\uFEFF번호]", "_"))) : Optional.empty();
            }
        });
    }
}
