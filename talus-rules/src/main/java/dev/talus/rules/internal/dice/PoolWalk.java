package dev.talus.rules.internal.dice;

import dev.talus.internal.Workers;
import dev.talus.rules.internal.markov.Mixture;
import dev.talus.rules.internal.markov.Outcomes;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.runtime.Tuple;
import dev.talus.rules.internal.runtime.Values;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Answers some queries jointly without listing their pools. It visits the faces in order, decides how many dice of each pool show
 * each, and carries only the dice that are left and the queries' states (Liu, "Icepool", AIIDE 2022).
 */
final class PoolWalk {
    /** Less work than this is not worth another thread. */
    private static final long WORK_FOR_THREADS = 50_000;

    private static final int BYTES_A_MOVE = 24;

    /** The runs that have the same numbers of dice left. */
    private static final class Group {
        final Counts left;
        final StateWeights weights;

        /** The weights that merge in each transition that several counts have. */
        final Map<Transition, StateWeights> moved = new ConcurrentHashMap<>();

        /** For each pool, the ways for each count of those left to show the present face. */
        final List<long[][]> ways = new ArrayList<>();

        Group(Counts left, StateWeights weights) {
            this.left = left;
            this.weights = weights;
        }

        long[] waysTo(Counts fewer, int pool) {
            return ways.get(pool)[left.get(pool) - fewer.get(pool)];
        }
    }

    /**
     * The moves into one group. A <em>move</em> is the runs of an earlier group in which some numbers of dice show the present face. It is one
     * element of each list: as objects, the moves into one group would lie far apart in memory.
     */
    private static final class Moves {
        final List<Group> origins = new ArrayList<>();
        final List<Transition> transitions = new ArrayList<>();
    }

    private final List<Query> queries;
    private final Meter meter;
    private final PoolColumns columns;
    private final List<Pool> pools;

    /** By pool: the weight of the faces still to come. */
    private final BigInteger[] toCome;

    /** By pool: the weight of the latest face, and the ways to show a face of that weight. Most dice are fair. */
    private final BigInteger[] latestWeights;

    private final List<Map<Integer, long[][]>> waysByLeft = new ArrayList<>();

    private final Map<Tuple, BigInteger> answered = new LinkedHashMap<>();
    private QueryStates states;
    private List<Group> groups;

    PoolWalk(List<Query> queries, Meter meter) {
        this.queries = queries;
        this.meter = meter;
        columns = new PoolColumns(queries);
        pools = columns.pools();
        toCome = pools.stream()
                .map(pool -> pool.draw().faces.size() == 0
                        ? BigInteger.ZERO
                        : pool.draw().faces.total())
                .toArray(BigInteger[]::new);
        latestWeights = new BigInteger[pools.size()];
        pools.forEach(pool -> waysByLeft.add(new HashMap<>()));
        states = new QueryStates(queries, meter);
        int start = states.number(new Tuple(queries.stream().map(Query::start).toArray()));
        groups = List.of(new Group(
                new Counts(pools.stream().mapToInt(pool -> pool.draw().size).toArray()), StateWeights.only(start)));
    }

    /** Returns whether one order of the faces suits all the queries. */
    static boolean canAnswer(List<Query> queries) {
        return PoolColumns.haveCommonOrder(queries);
    }

    /** Returns the outcomes of the answers, as tuples. It is called once. */
    Outcomes answers() {
        Map<Object, BigInteger[]> faces = new TreeMap<>(
                columns.rises() ? Values.order(meter) : Values.order(meter).reversed());
        BigInteger total = BigInteger.ONE;
        for (int i = 0; i < pools.size(); i++) {
            Draw draw = pools.get(i).draw();
            total = total.multiply(draw.total(meter));
            for (int face = 0; face < draw.faces.size(); face++) {
                faces.computeIfAbsent(
                                        draw.faces.value(face),
                                        unused -> Collections.nCopies(pools.size(), BigInteger.ZERO)
                                                .toArray(new BigInteger[0]))[i] =
                        draw.faces.weight(face);
            }
        }
        for (Map.Entry<Object, BigInteger[]> face : faces.entrySet()) {
            if (!groups.isEmpty()) {
                visit(face.getKey(), face.getValue(), total.bitLength());
                groups = groups.stream()
                        .map(this::withoutAnswered)
                        .filter(group -> group.weights.size() > 0)
                        .toList();
            }
        }
        return Outcomes.of(answered, total);
    }

    private void visit(Object face, BigInteger[] weights, int bits) {
        double bytes = 0;
        for (int i = 0; i < pools.size(); i++) {
            toCome[i] = toCome[i].subtract(weights[i]);
            if (!weights[i].equals(latestWeights[i])) {
                waysByLeft.get(i).clear();
                latestWeights[i] = weights[i];
            }
            Map<Integer, long[][]> ways = waysByLeft.get(i);
            for (Group group : groups) {
                if (!ways.containsKey(group.left.get(i))) {
                    long[][] row = Arrays.stream(pools.get(i).draw().ways(group.left.get(i), weights[i], meter))
                            .map(Limbs::of)
                            .toArray(long[][]::new);
                    ways.put(group.left.get(i), row);
                    bytes += row.length * (24.0 + Long.BYTES * row[row.length / 2].length);
                    meter.budget().checkMemory(bytes);
                }
                group.ways.add(Objects.requireNonNull(ways.get(group.left.get(i))));
            }
        }
        QueryStates next = new QueryStates(queries, meter);
        List<Map.Entry<Counts, Moves>> moves = List.copyOf(moves(face, next).entrySet());
        long work = (long) moves.size()
                * groups.stream().mapToInt(group -> group.weights.size()).sum();
        Group[] reached = new Group[moves.size()];
        AtomicInteger taken = new AtomicInteger();
        AtomicLong held = new AtomicLong();
        int threads = work < WORK_FOR_THREADS ? 1 : meter.budget().threads();
        Workers.forEach(threads, threads, thread -> {
            Meter own = new Meter(meter.budget());
            StateWeights.Sums gathered = new StateWeights.Sums(next.size(), bits, own);
            StateWeights.Sums scratch = new StateWeights.Sums(next.size(), bits, own);
            for (int i = taken.getAndIncrement(); i < reached.length; i = taken.getAndIncrement()) {
                reached[i] = gather(moves.get(i).getKey(), moves.get(i).getValue(), gathered, scratch);
                meter.budget().check();
                meter.budget().checkMemory(4.0 * (double) held.addAndGet(reached[i].weights.bytes()));
            }
        });
        states = next;
        groups = List.of(reached);
    }

    /** Returns every move at a face, by the dice that it leaves. */
    private Map<Counts, Moves> moves(Object face, QueryStates next) {
        int[][] mostLeft = mostLeft();
        Map<Counts, Transition> byCounts = new HashMap<>();
        Map<Counts, Transition> byTargets = new HashMap<>();
        Map<Counts, Moves> byLeft = new LinkedHashMap<>();
        Function<Counts, Transition> transition = counts -> {
            Transition found = byTargets.computeIfAbsent(
                    targets(face, counts, mostLeft, next), targets -> new Transition(targets.toArray()));
            found.counts++;
            meter.budget().checkMemory(12.0 * byTargets.size() * states.size());
            return found;
        };
        double total = 0;
        for (Group group : groups) {
            int[] fewest = new int[pools.size()];
            double count = 1;
            for (int i = 0; i < fewest.length; i++) {
                fewest[i] = pools.get(i).draw().fewest(group.left.get(i), toCome[i]);
                count *= group.ways.get(i).length - fewest[i];
            }
            total += count;
            meter.budget().checkMemory(total * BYTES_A_MOVE + byLeft.size() * 500.0);
            addMoves(group, fewest, counts -> byCounts.computeIfAbsent(counts, transition), byLeft);
        }
        return byLeft;
    }

    private void addMoves(
            Group group, int[] fewest, Function<Counts, Transition> transitions, Map<Counts, Moves> byLeft) {
        int[] shown = fewest.clone();
        int turned;
        do {
            meter.spend(16);
            Moves moves = byLeft.computeIfAbsent(group.left.minus(shown), left -> new Moves());
            moves.origins.add(group);
            moves.transitions.add(transitions.apply(columns.counts(group.left, shown)));
            // The combinations come in the order of an odometer.
            for (turned = 0; turned < shown.length && ++shown[turned] == group.ways.get(turned).length; turned++) {
                shown[turned] = fewest[turned];
            }
        } while (turned < shown.length);
    }

    /** Returns, for each state and column, the most dice that any run in that state has left there. */
    private int[][] mostLeft() {
        int[][] most = new int[states.size()][];
        for (Group group : groups) {
            Counts left = columns.remaining(group.left);
            for (int i = 0; i < group.weights.size(); i++) {
                int state = group.weights.state(i);
                most[state] = most[state] == null ? new int[left.size()] : most[state];
                for (int column = 0; column < left.size(); column++) {
                    most[state][column] = Math.max(most[state][column], left.get(column));
                }
            }
        }
        return most;
    }

    private Counts targets(Object face, Counts counts, int[][] mostLeft, QueryStates next) {
        int[] targets = new int[states.size()];
        QueryStates.Reading reading = states.reading(face, counts);
        for (int state = 0; state < targets.length; state++) {
            boolean isPossible = mostLeft[state] != null;
            for (int column = 0; column < counts.size() && isPossible; column++) {
                isPossible = counts.get(column) <= mostLeft[state][column];
            }
            targets[state] = isPossible ? reading.target(state, next) : -1;
        }
        meter.spend(targets.length);
        return new Counts(targets);
    }

    /** Adds up the moves into one group. States that go to the same one are added before they are multiplied. */
    private static Group gather(Counts left, Moves moves, StateWeights.Sums gathered, StateWeights.Sums scratch) {
        for (int move = 0; move < moves.origins.size(); move++) {
            Group from = moves.origins.get(move);
            Transition transition = moves.transitions.get(move);
            long[] factor = from.waysTo(left, 0);
            for (int i = 1; i < left.size(); i++) {
                factor = Limbs.product(factor, from.waysTo(left, i));
            }
            StateWeights moved = from.moved.get(transition);
            if (moved == null) {
                moved = scratch.moved(from.weights, transition.merging);
                if (transition.counts > 1) {
                    from.moved.put(transition, moved);
                }
            }
            gathered.add(moved, null, factor);
            gathered.add(from.weights, transition.alone, factor);
        }
        return new Group(left, gathered.take());
    }

    /** Notes the answers of the runs that the remaining dice cannot affect, and returns the other runs. */
    private Group withoutAnswered(Group group) {
        boolean isPast = columns.remaining(group.left).areAllZero();
        IntPredicate isAnswered = state -> isPast || states.isFinished(state);
        int[] done = IntStream.range(0, group.weights.size())
                .filter(i -> isAnswered.test(group.weights.state(i)))
                .toArray();
        if (done.length == 0) {
            return group;
        }
        BigInteger anyWay = BigInteger.ONE;
        for (int i = 0; i < pools.size(); i++) {
            anyWay = anyWay.multiply(pools.get(i).draw().anyWay(group.left.get(i), toCome[i], meter));
        }
        for (int i : done) {
            meter.spend(16);
            answered.merge(
                    states.answers(group.weights.state(i)),
                    Mixture.times(group.weights.weight(i), anyWay),
                    BigInteger::add);
        }
        return new Group(group.left, group.weights.without(isAnswered));
    }
}
