package dev.talus.app.rules;

import dev.talus.judge.Input;
import dev.talus.judge.InputCount;
import dev.talus.judge.InputGenerator;
import dev.talus.judge.run.FunctionCall;
import dev.talus.judge.run.Protocol;
import dev.talus.rules.internal.problem.Dial;
import dev.talus.rules.internal.problem.InputMaker;
import dev.talus.rules.internal.problem.LazyStreams;
import dev.talus.rules.internal.problem.MadeInput;
import dev.talus.rules.internal.problem.ProblemAnswer;
import dev.talus.rules.internal.problem.Shape;
import dev.talus.rules.internal.tree.ProblemBlock;
import dev.talus.rules.internal.tree.ReadSite;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The inputs on which solutions to a file's problem are checked. How large they may be is found by {@link Climb}s: one for each dial
 * with the others low, and two for all together.
 */
final class FileInputs implements InputGenerator {
    private static final int MOST_TINY = 1200;
    private static final long LOW = 3;
    private static final long EXAMPLE_VALUES = 9;
    private static final int EXAMPLE_TRIES = 20;
    private static final Duration PATIENCE = Duration.ofSeconds(1);

    /** A corner may be the only input at its limit, so the first ones get longer. */
    private static final Duration CORNER_PATIENCE = Duration.ofSeconds(4);

    private static final int MOST_DIALS_CLIMBED = 16;
    private static final List<Shape> SHAPES = List.of(Shape.values());
    private static final List<Shape> LARGEST_SHAPES = List.of(Shape.HIGHEST, Shape.PAIRS, Shape.RANDOM, Shape.LOWEST);

    private final ProblemBlock block;
    private final InputMaker maker;
    private final TriedInputs trials;
    private final Map<Dial, Climb> alone = new LinkedHashMap<>();
    private final List<Climb> together = new ArrayList<>();
    private int largestMade;

    /** The latest input, in both forms. */
    private Optional<Map.Entry<Input, MadeInput>> latest = Optional.empty();

    FileInputs(ProblemBlock block, TriedInputs trials) {
        this.block = block;
        this.maker = trials.maker();
        this.trials = trials;
    }

    @Override
    public Protocol protocol() {
        return block.function().isPresent() ? Protocol.FUNCTION : Protocol.STREAMS;
    }

    @Override
    public Optional<FunctionCall> function() {
        return block.function()
                .map(name -> new FunctionCall(
                        name,
                        block.sites().stream()
                                .map(site -> new FunctionCall.Parameter(
                                        site.name(),
                                        site.kind() == ReadSite.Kind.TREE ? 2 : site.dimensions(),
                                        site.kind() == ReadSite.Kind.LETTERS))
                                .toList()));
    }

    private Input input(MadeInput made) {
        Input input = new Input(made.rows());
        latest = Optional.of(Map.entry(input, made));
        return input;
    }

    MadeInput made(Input input) {
        if (latest.isEmpty() || !latest.get().getKey().equals(input)) {
            latest = Optional.of(Map.entry(input, maker.replay(input.rows())));
        }
        return latest.get().getValue();
    }

    @Override
    public String text(Input input) {
        return made(input).text();
    }

    @Override
    public InputCount possible() {
        maker.small(MOST_TINY);
        OptionalInt total = maker.total();
        return total.isPresent()
                ? new InputCount(BigInteger.valueOf(total.getAsInt()), !block.hasSolvedPromises())
                : InputCount.UNKNOWN;
    }

    @Override
    public List<Input> examples() {
        for (int seed = 0; seed < EXAMPLE_TRIES; seed++) {
            Optional<MadeInput> made = maker.random(
                    dial -> dial.isSize() ? LOW - 1 : EXAMPLE_VALUES,
                    site -> Shape.RANDOM,
                    true,
                    new Random(new SplittableRandom(seed).nextLong()));
            Optional<ProblemAnswer> answer = made.flatMap(input -> trials.answer(input, PATIENCE));
            if (answer.isPresent() && answer.get().breach().isEmpty()) {
                return List.of(input(made.orElseThrow()));
            } else if (made.isPresent() && answer.isEmpty()) {
                break;
            }
        }
        return List.of(smallest());
    }

    @Override
    public Input smallest() {
        Optional<MadeInput> made = maker.small(0);
        for (long cap = 1; made.isEmpty() && cap > 0; cap *= 2) {
            long each = cap;
            made = maker.random(dial -> each, site -> Shape.RANDOM, false, new Random(cap));
        }
        return input(made.orElseThrow(maker::noInput));
    }

    @Override
    public Stream<Input> tiny() {
        return IntStream.range(0, MOST_TINY)
                .mapToObj(maker::small)
                .takeWhile(Optional::isPresent)
                .map(made -> input(made.orElseThrow()));
    }

    @Override
    public Stream<Input> boundaries(Random random) {
        alone.clear();
        together.clear();
        for (Dial own : maker.dials().stream().limit(MOST_DIALS_CLIMBED).toList()) {
            List<Dial> turned = maker.withSupports(own);
            alone.put(own, new Climb(trials, level -> dial -> turned.contains(dial) ? level : LOW, random.nextLong()));
        }
        together.add(new Climb(trials, level -> dial -> dial.isSize() ? level : quickLevel(dial), random.nextLong()));
        together.add(new Climb(trials, level -> dial -> level, random.nextLong()));
        return LazyStreams.<MadeInput>inTurn(List.of(
                        () -> inEveryShape(List.of(dial -> LOW), random),
                        () -> LazyStreams.flatMap(alone.values().stream(), climb -> withShapes(climb, random)),
                        () -> corners(random),
                        () -> LazyStreams.flatMap(together.stream(), climb -> withShapes(climb, random)),
                        () -> inEveryShape(
                                climbs().stream().map(Climb::quickCaps).toList(), random)))
                .map(this::input);
    }

    /** The shapes that find most come straight after a climb, in case there is no time for the later ones. */
    private Stream<MadeInput> withShapes(Climb climb, Random random) {
        return LazyStreams.inTurn(List.of(
                climb::steps,
                () -> LazyStreams.flatMap(
                        Stream.of(Shape.HIGHEST, Shape.LOWEST, Shape.POWERS),
                        shape -> tried(climb.quickCaps(), site -> shape, true, random).stream())));
    }

    /** Returns inputs with some dials at their limits and the rest at their simplest, which Talus may answer where a climb stopped short. */
    private Stream<MadeInput> corners(Random random) {
        Stream<Predicate<Dial>> turned = Stream.concat(
                alone.keySet().stream().map(maker::withSupports).distinct().map(dials -> dials::contains),
                Stream.of(Dial::isSize, dial -> !dial.isSize()));
        List<ToLongFunction<Dial>> shortestFirst = turned.<ToLongFunction<Dial>>map(
                        isTurned -> dial -> isTurned.test(dial) ? Long.MAX_VALUE : 0)
                .map(caps -> Map.entry(
                        caps,
                        maker.random(caps, site -> Shape.HIGHEST, true, random)
                                .map(MadeInput::count)
                                .orElse(0L)))
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
        long start = System.nanoTime();
        return LazyStreams.flatMap(
                shortestFirst.stream(),
                caps -> trials
                        .make(
                                caps,
                                site -> Shape.HIGHEST,
                                true,
                                random,
                                System.nanoTime() - start < CORNER_PATIENCE.toNanos() ? CORNER_PATIENCE : PATIENCE)
                        .stream());
    }

    private Stream<MadeInput> inEveryShape(List<ToLongFunction<Dial>> allCaps, Random random) {
        return LazyStreams.flatMap(
                SHAPES.stream(),
                shape -> LazyStreams.flatMap(
                        allCaps.stream(), caps -> tried(caps, site -> shape, true, random).stream()));
    }

    private Optional<MadeInput> tried(
            ToLongFunction<Dial> caps, IntFunction<Shape> shapes, boolean fillsSizes, Random random) {
        return trials.make(caps, shapes, fillsSizes, random, PATIENCE);
    }

    private long quickLevel(Dial dial) {
        Climb climb = alone.get(dial);
        return climb == null ? LOW : climb.quickLevel();
    }

    private List<Climb> climbs() {
        return Stream.concat(together.stream(), alone.values().stream()).toList();
    }

    @Override
    public Input random(Random random) {
        List<Climb> climbs = climbs();
        ToLongFunction<Dial> most = climbs.isEmpty()
                ? dial -> LOW
                : climbs.get(random.nextInt(random.nextBoolean() ? together.size() : climbs.size()))
                        .quickCaps();
        Map<Dial, Long> caps = new HashMap<>();
        for (Dial dial : maker.dials()) {
            // Every number of digits is as likely as any other, but half of the time values may be as large as they
            // can.
            long cap = most.applyAsLong(dial);
            caps.put(
                    dial,
                    !dial.isSize() && random.nextBoolean()
                            ? cap
                            : Math.min(
                                    cap,
                                    1
                                            + (long) Math.pow(
                                                    (double) Math.min(cap, dial.isSize() ? 1000 : 1L << 40),
                                                    random.nextDouble())));
        }
        return tried(
                        dial -> caps.getOrDefault(dial, LOW),
                        site -> random.nextBoolean() ? Shape.RANDOM : SHAPES.get(random.nextInt(SHAPES.size())),
                        false,
                        random)
                .map(this::input)
                .orElseGet(this::smallest);
    }

    /** It first leaps where a climb stopped short of the limits, and then varies the shape of the largest that was reached. */
    @Override
    public Input largest(Random random) {
        List<Climb> climbs = climbs();
        int made = largestMade++;
        if (climbs.isEmpty() || made > 2 * climbs.size() + LARGEST_SHAPES.size()) {
            return smallest();
        }
        List<Climb> below = climbs.stream().filter(climb -> !climb.isAtTop()).toList();
        Optional<MadeInput> leap = below.isEmpty() || together.stream().anyMatch(Climb::isAtTop) || made == 1
                ? Optional.empty()
                : below.get(made / 2 % below.size()).leap();
        Climb best = together.get(together.get(1).isAtTop() ? 1 : 0);
        return leap.or(() -> maker.random(
                        best.reachedCaps(),
                        site -> LARGEST_SHAPES.get((made + 3) % LARGEST_SHAPES.size()),
                        true,
                        random))
                .map(this::input)
                .orElseGet(this::smallest);
    }

    @Override
    public int costClass(Input input) {
        long greatest = input.numbers()
                .map(number -> number ^ number >> (Long.SIZE - 1))
                .max()
                .orElse(0);
        return bits(input.numbers().count()) * Long.SIZE + bits(greatest) / 2;
    }

    private static int bits(long number) {
        return Long.SIZE - Long.numberOfLeadingZeros(number);
    }

    @Override
    public Stream<Input> simpler(Input input) {
        return maker.simpler(made(input)).map(this::input);
    }
}
