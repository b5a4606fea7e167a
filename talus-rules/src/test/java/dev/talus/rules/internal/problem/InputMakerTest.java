package dev.talus.rules.internal.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.talus.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class InputMakerTest {
    /** Some reads, with a test of their limits and promises that shares no code with them. It takes the numbers of each line. */
    record Form(String reads, Predicate<long[][]> isLegal) {
        @Override
        public String toString() {
            return reads;
        }
    }

    static Stream<Form> forms() {
        return Stream.of(
                new Form(
                        "read a in -9223372036854775807 - 1..9223372036854775807, b in -5..-2",
                        in -> in[0].length == 2 && within(-5, -2, in[0][1])),
                new Form("read a in 1..10**6, b in 1..a - 1", in -> within(1, 1_000_000, in[0]) && in[0][1] < in[0][0]),
                new Form(
                        "read xs[0..2] in 1..9; read m in 0..4; read ys[m] in 0..0; read zs[0..3] in -9..9 rising",
                        in -> in.length == 4
                                && in[0].length <= 2
                                && within(1, 9, in[0])
                                && in[2].length == in[1][0]
                                && within(0, 0, in[2])
                                && in[3].length <= 3
                                && within(-9, 9, in[3])
                                && isSorted(in[3])
                                && isDistinct(in[3])),
                new Form(
                        "read m in 1..60; read xs[m] in 1..m distinct",
                        in -> in[1].length == in[0][0] && within(1, in[0][0], in[1]) && isDistinct(in[1])),
                new Form(
                        "read m in 1..60; read xs[m] in 1..10**9; require xs == sorted(xs) and xs[0] == 1",
                        in -> in[1].length == in[0][0]
                                && within(1, 1_000_000_000, in[1])
                                && isSorted(in[1])
                                && in[1][0] == 1),
                new Form(
                        "read xs[2..40] in 1..50; require len(xs) % 2 == 0; require sum(xs) <= 100",
                        in -> in[0].length % 2 == 0
                                && within(1, 50, in[0])
                                && within(2, 100, Arrays.stream(in[0]).sum())),
                new Form(
                        "read h in 1..6, w in 0..6; read g[h][w] in 2..3",
                        in -> in.length == in[0][0] + 1
                                && Arrays.stream(in)
                                        .skip(1)
                                        .allMatch(row -> row.length == in[0][1] && within(2, 3, row))),
                new Form(
                        "read h in 1..6; read g[h][1..5] in \"12\"",
                        in -> in.length == in[0][0] + 1
                                && Arrays.stream(in)
                                        .skip(1)
                                        .allMatch(row -> Long.toString(row[0])
                                                .matches("[12]{"
                                                        + Long.toString(in[1][0])
                                                                .length() + "}"))),
                new Form("read m in 1..30; read e in tree(m)", InputMakerTest::isTree),
                new Form(
                        "read t in 1..30; seen = 0; for _ in range(t):;     read a in 1..99, b in 1..99;     seen += a;     require a < b and seen <= 200",
                        in -> in.length == in[0][0] + 1
                                && Arrays.stream(in).skip(1).allMatch(row -> within(1, 99, row) && row[0] < row[1])
                                && Arrays.stream(in)
                                                .skip(1)
                                                .mapToLong(row -> row[0])
                                                .sum()
                                        <= 200),
                new Form(
                        "while 1:;     read a in -1..10**9;     if a < 0: break",
                        in -> IntStream.range(0, in.length).allMatch(i -> (in[i][0] == -1) == (i == in.length - 1))));
    }

    @ParameterizedTest
    @MethodSource("forms")
    @Tag("slow")
    void everyInputIsLegalAndReplays(Form form) {
        ProblemSolver solver = Problems.of(Problems.TAKE_AWAY, form.reads + "; print(1)");
        InputMaker maker = solver.inputMaker(Budget.unlimited());
        for (MadeInput input : inputs(maker)) {
            String text = input.text();
            assertThat(form.isLegal.test(numbers(text))).as(text).isTrue();
            assertThat(maker.replay(input.rows()).text()).isEqualTo(text);
            assertThat(solver.answer(text, Budget.unlimited()).breach())
                    .as(text)
                    .isEmpty();
        }
    }

    @Test
    void theArgumentsOfAFunctionAreReadAsTheyAreWritten() {
        ProblemSolver solver = Problems.of(
                Problems.TAKE_AWAY, "problem f(g, s):; read g[0..3][0..2] in -9..9; read s[0..3] in \"ab\"; return g");
        InputMaker maker = solver.inputMaker(Budget.unlimited());
        for (MadeInput input : inputs(maker)) {
            assertThat(maker.replay(input.rows()).text()).isEqualTo(input.text());
            assertThat(input.text())
                    .startsWith(solver.answer(input.text(), Budget.unlimited())
                                    .output()
                                    .replace(" ", "") + "\n");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"xs == sorted(xs)", "len(unique(xs)) == m", "xs[0] == 1", "m % 2 == 0", "sum(xs) <= 9000"})
    void aStrictPromiseStillGetsLargeInputs(String promise) {
        InputMaker maker = maker("read m in 1..2000; read xs[m] in 1..2000; require " + promise);
        assertThat(IntStream.range(0, 3)
                        .mapToObj(seed ->
                                maker.random(dial -> Long.MAX_VALUE, site -> Shape.RANDOM, true, new Random(seed)))
                        .flatMap(Optional::stream))
                .anyMatch(input -> input.count() > 1000);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "s.count(\"S\") == 1",
                "s.count(\"#\") == 1",
                "s.count(\"#\") == s.count(\".\") == s.count(\"S\")"
            })
    void aPromiseAboutCountsStillGetsLongWords(String promise) {
        assertThat(maker("read s[900] in \"#.S\"; require " + promise)
                        .random(dial -> Long.MAX_VALUE, site -> Shape.RANDOM, true, new Random(1)))
                .isPresent();
    }

    @Test
    void aSmallProblemIsListedInFull() {
        InputMaker maker = maker("read a in -1..1, b in 0..1; require a != b");
        assertThat(IntStream.range(0, 9)
                        .mapToObj(maker::small)
                        .flatMap(Optional::stream)
                        .map(MadeInput::text))
                .containsExactlyInAnyOrder("0 1", "1 0", "-1 0", "-1 1");
        assertThat(maker.total()).hasValue(4);
    }

    private static InputMaker maker(String reads) {
        return Problems.of(Problems.TAKE_AWAY, reads + "; print(1)").inputMaker(Budget.unlimited());
    }

    private static List<MadeInput> inputs(InputMaker maker) {
        List<MadeInput> inputs = new ArrayList<>();
        IntStream.range(0, 60).forEach(index -> maker.small(index).ifPresent(inputs::add));
        Random random = new Random(1);
        for (Shape shape : Shape.values()) {
            for (long cap : new long[] {4, Long.MAX_VALUE}) {
                maker.random(dial -> cap, site -> shape, random.nextBoolean(), random)
                        .ifPresent(input -> {
                            inputs.add(input);
                            maker.simpler(input).limit(40).forEach(inputs::add);
                        });
            }
        }
        assertThat(inputs.stream().map(MadeInput::text).distinct().count()).isGreaterThan(60);
        return inputs;
    }

    private static long[][] numbers(String text) {
        return (text + "\n")
                .lines()
                .map(line -> line.isEmpty()
                        ? new long[0]
                        : Arrays.stream(line.split(" ", -1))
                                .mapToLong(Long::parseLong)
                                .toArray())
                .toArray(long[][]::new);
    }

    private static boolean within(long least, long greatest, long... numbers) {
        return Arrays.stream(numbers).allMatch(number -> least <= number && number <= greatest);
    }

    private static boolean isSorted(long[] line) {
        return Arrays.equals(line, Arrays.stream(line).sorted().toArray());
    }

    private static boolean isDistinct(long[] line) {
        return Arrays.stream(line).distinct().count() == line.length;
    }

    private static boolean isTree(long[][] in) {
        Set<Long> reached = new HashSet<>(Set.of(1L));
        for (int round = 0; round < in.length; round++) {
            Arrays.stream(in)
                    .skip(1)
                    .filter(edge -> reached.contains(edge[0]) || reached.contains(edge[1]))
                    .forEach(edge -> reached.addAll(List.of(edge[0], edge[1])));
        }
        return in.length == in[0][0] && LongStream.rangeClosed(1, in.length).allMatch(reached::contains);
    }
}
