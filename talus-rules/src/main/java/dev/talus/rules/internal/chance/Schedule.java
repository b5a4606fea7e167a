package dev.talus.rules.internal.chance;

import dev.talus.Progress;
import dev.talus.internal.Workers;
import dev.talus.rules.internal.markov.Components;
import dev.talus.rules.internal.runtime.Meter;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Encloses components level by level. Those of one <em>level</em> lead only to lower ones, so threads can take them in any order. */
final class Schedule {
    /** Fewer positions than this are not worth another thread. */
    private static final int POSITIONS_FOR_THREADS = 400;

    /** For about this many steps, a quarter of a second, the JIT is compiling the sweeps. One core is left to it meanwhile. */
    private static final long WARM_UP_STEPS = 15_000_000;

    private final Formulas formulas;
    private final Components components;
    private final double[] slots;
    private final Meter meter;
    private final @Nullable Worker[] workers;
    private volatile boolean hasTrap;

    /** The components by level, and where each level starts among them. */
    private final int[] order;

    private final int[] starts;

    /** By id: a position's index in its {@link WindowedCopy}. It is made when the first copy is. */
    private int @Nullable [] places;

    Schedule(Formulas formulas, Components components, double[] slots, Meter meter) {
        this.slots = slots;
        workers = new Worker[meter.budget().threads()];
        this.formulas = formulas;
        this.components = components;
        this.meter = meter;
        order = new int[components.count()];
        int levelCount = 0;
        for (int component = 0; component < order.length; component++) {
            levelCount = Math.max(levelCount, components.level(component) + 1);
        }
        starts = new int[levelCount + 1];
        for (int component = 0; component < order.length; component++) {
            starts[components.level(component)]++;
        }
        for (int level = 1; level <= levelCount; level++) {
            starts[level] += starts[level - 1];
        }
        for (int component = order.length - 1; component >= 0; component--) {
            order[--starts[components.level(component)]] = component;
        }
    }

    /** Returns false, leaving the slots unfinished, if some component has a trap. */
    boolean enclose() {
        long done = 0;
        long warmAt = meter.steps() + WARM_UP_STEPS;
        for (int level = 0; level + 1 < starts.length && !hasTrap; level++) {
            int end = starts[level + 1];
            int small = 0;
            for (int i = starts[level]; i < end; i++) {
                done += size(order[i]);
                if (size(order[i]) >= Enclosure.LARGE) {
                    worker(0).encloseCycle(order[i], workers.length);
                } else {
                    small += size(order[i]);
                }
            }
            AtomicInteger next = new AtomicInteger(starts[level]);
            if (small < POSITIONS_FOR_THREADS) {
                worker(0).encloseSmall(next, end);
            } else {
                int threads = meter.steps() < warmAt ? Math.max(1, workers.length - 1) : workers.length;
                Workers.forEach(threads, threads, index -> worker(index).encloseSmall(next, end));
                meter.budget().check();
                meter.budget()
                        .report(Progress.of(
                                "solve.positions-valued", (double) done, components.start(components.count())));
            }
        }
        return !hasTrap;
    }

    private Worker worker(int index) {
        Worker made = workers[index];
        if (made == null) {
            made = new Worker(index == 0 ? meter : new Meter(meter.budget()));
            workers[index] = made;
        }
        return made;
    }

    private synchronized int[] places() {
        if (places == null) {
            places = new int[formulas.size()];
        }
        return places;
    }

    private int size(int component) {
        return components.start(component + 1) - components.start(component);
    }

    /** What one thread works with. */
    private final class Worker {
        private final TrapFinder traps;
        private final Enclosure enclosure;

        Worker(Meter own) {
            traps = new TrapFinder(formulas, own);
            enclosure = new Enclosure(formulas, slots, Schedule.this::places, own);
        }

        void encloseSmall(AtomicInteger next, int end) {
            for (int i = next.getAndIncrement(); i < end; i = next.getAndIncrement()) {
                if (!components.isCyclic(order[i])) {
                    enclosure.solve(components.node(components.start(order[i])));
                } else if (size(order[i]) < Enclosure.LARGE) {
                    encloseCycle(order[i], 1);
                }
            }
            enclosure.finish();
        }

        /** The bounds hold only if play must leave the component, and the lower ones have been checked already. */
        void encloseCycle(int component, int threads) {
            int[] positions = components.nodes(component);
            if (hasTrap || traps.among(positions).length > 0) {
                hasTrap = true;
            } else {
                enclosure.solve(positions, threads);
            }
        }
    }
}
