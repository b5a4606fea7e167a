package dev.talus.rules.internal.problem;

import dev.talus.Budget;
import dev.talus.InputException;
import dev.talus.rules.internal.interpreter.Environment;
import dev.talus.rules.internal.interpreter.Semantics;
import dev.talus.rules.internal.runtime.ListValue;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.syntax.Source;
import dev.talus.rules.internal.tree.Exit;
import dev.talus.rules.internal.tree.Expression;
import dev.talus.rules.internal.tree.ProblemBlock;
import dev.talus.rules.internal.tree.ReadSite;
import dev.talus.rules.internal.tree.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * One run of a problem's reading part, which makes an input from what a source proposes.
 *
 * <p>If a promise is broken and the source can retry, the run goes back to the first read in the same block that the promise depends
 * on. So each of a thousand cases is mended by itself. A loop of cases that can take no more, as when their total size is limited, is
 * cut short; the result must then be replayed to see that it holds.
 */
final class ReadingRun extends Semantics {
    /** An input has at most this many numbers and letters, whatever its limits allow. */
    static final long MOST_NUMBERS = 2_000_000;

    static final int MOST_ATTEMPTS = 83;

    /** From this attempt on, the reads that govern those of a promise are made again too. */
    static final int ATTEMPTS_BEFORE_WIDENING = 27;

    /** A loop that has met no marker after so many reads is taken to have no end. */
    private static final int MOST_READS_BEFORE_MARKER = 2000;

    private static final int MOST_FAILURES_PER_ITEM = 12;
    private static final int USUAL_FAILURES = 1000;

    /** What all the runs of one problem share. */
    record Shared(Source source, ProblemBlock block, ReadGraph graph, List<Object> constants, Budget budget) {}

    /** A broken promise, or limits that nothing is within. */
    private static final class Rejection extends RuntimeException {
        private static final long serialVersionUID = 1L;

        final BitSet sites;

        Rejection(BitSet sites) {
            super(null, null, false, false);
            this.sites = sites;
        }
    }

    private final Shared shared;
    private final ItemSource source;
    private final Meter meter;
    private final Environment environment;
    private final Object[] frame;
    private final Object[] result = new Object[1];
    private final List<Item> items = new ArrayList<>();
    private final List<Limits> limits = new ArrayList<>();
    private long count;
    private int markerReads;

    /** The work thrown away so far, as a rejection or 5,000 numbers each. */
    private long failures;

    private boolean isCutShort;

    private ReadingRun(Shared shared, ItemSource source) {
        this.shared = shared;
        this.source = source;
        this.meter = new Meter(shared.budget);
        this.environment = new Environment(shared.source, shared.constants.toArray(), meter, this);
        this.frame = new Object[shared.block.frameSize()];
    }

    /** Returns the input, or nothing if it breaks a promise. It throws {@link InputException} if the block fails. */
    static Optional<MadeInput> make(Shared shared, ItemSource source) {
        ReadingRun run = new ReadingRun(shared, source);
        try {
            run.block(shared.block.reading());
        } catch (Rejection e) {
            return Optional.empty();
        } catch (InputException e) {
            throw run.items.isEmpty()
                    ? e
                    : e.withNote(InputMaker.noteOn(run.made().text() + " …"));
        }
        return run.isCutShort ? make(shared, ItemSource.replaying(run.items)) : Optional.of(run.made());
    }

    private MadeInput made() {
        return new MadeInput(items, limits, shared.block.function().isPresent());
    }

    @Override
    public Object ask(Expression.Ask ask, IntFunction<Object> arguments) {
        if (ask.question() instanceof ReadSite site) {
            return read(Limits.of(site, arguments), ask);
        } else if ((Long) arguments.apply(0) == 0) {
            throw new Rejection(shared.graph.sitesOf(ask));
        }
        return 0L;
    }

    private Object read(Limits allowed, Expression.Ask ask) {
        Range widths = allowed.possibleWidth();
        if ((shared.graph.mayEndLoop(allowed.site()) && ++markerReads > MOST_READS_BEFORE_MARKER)
                || allowed.height().isEmpty()
                || widths.isEmpty()
                || (double) allowed.height().least() * Math.max(1, widths.least()) > MOST_NUMBERS - count) {
            throw new Rejection(shared.graph.sitesOf(ask));
        }
        Item proposed = source.propose(allowed, MOST_NUMBERS - count);
        Item item = proposed.fitted(
                allowed, (int) allowed.height().clamp(proposed.lines.length), (int) widths.clamp(proposed.width()));
        meter.spend(16 + (int) item.count());
        items.add(item);
        limits.add(allowed);
        count += item.count();
        return allowed.value(item.lines);
    }

    /** The state of the run before a statement. */
    private record Mark(List<Object> frame, int items, long count) {}

    private Exit block(List<Statement> statements) {
        Mark[] marks = new Mark[statements.size()];
        int attempts = 0;
        int failedAt = -1;
        for (int i = 0; i < statements.size(); i++) {
            if (source.canRetry() && !shared.graph.sitesIn(statements.get(i)).isEmpty()) {
                marks[i] = mark();
            }
            try {
                Exit exit = run(statements.get(i));
                if (i == failedAt) {
                    source.retry(new BitSet(), 0);
                }
                if (exit != Exit.ONWARD) {
                    return exit;
                }
            } catch (Rejection rejection) {
                attempts = i > failedAt ? 1 : attempts + 1;
                failedAt = Math.max(failedAt, i);
                i = goBack(statements.subList(0, i + 1), marks, rejection, attempts) - 1;
            }
        }
        return Exit.ONWARD;
    }

    /** Returns the index of the statement to run again, or passes the rejection on to the block around. */
    private int goBack(List<Statement> statements, Mark[] marks, Rejection rejection, int attempt) {
        BitSet sites =
                attempt < ATTEMPTS_BEFORE_WIDENING ? rejection.sites : shared.graph.withGovernors(rejection.sites);
        int first = 0;
        while (first < statements.size()
                && !shared.graph.sitesIn(statements.get(first)).intersects(sites)) {
            first++;
        }
        if (!source.canRetry()
                || first == statements.size()
                || attempt > MOST_ATTEMPTS
                || ++failures > USUAL_FAILURES + (long) MOST_FAILURES_PER_ITEM * items.size()) {
            throw rejection;
        }
        failures += (count - marks[first].count) / 5000;
        restore(marks[first]);
        source.retry(sites, attempt);
        return first;
    }

    private Mark mark() {
        Arrays.stream(frame).forEach(ListValue::share);
        return new Mark(Arrays.asList(frame.clone()), items.size(), count);
    }

    private void restore(Mark mark) {
        mark.frame.toArray(frame);
        items.subList(mark.items, items.size()).clear();
        limits.subList(mark.items, limits.size()).clear();
        count = mark.count;
    }

    private Exit run(Statement statement) {
        if (!source.canRetry() || shared.graph.sitesIn(statement).isEmpty() || statement instanceof Statement.Assign) {
            return environment.run(List.of(statement), frame, result);
        } else if (statement instanceof Statement.If conditional) {
            return block(conditional.branches().stream()
                    .filter(branch -> number(branch.condition()) != 0)
                    .findFirst()
                    .map(Statement.Branch::body)
                    .orElse(conditional.otherwise()));
        } else if (statement instanceof Statement.Count loop) {
            return count(loop);
        }
        Statement.While loop = (Statement.While) statement;
        Exit exit = Exit.ONWARD;
        while (exit != Exit.BREAK && exit != Exit.RETURN && number(loop.condition()) != 0) {
            exit = block(loop.body());
        }
        return exit == Exit.RETURN ? exit : Exit.ONWARD;
    }

    private Exit count(Statement.Count loop) {
        long first = number(loop.first());
        long last = number(loop.last());
        int itemsBefore = items.size();
        for (long counter = first; counter <= last; counter++) {
            Mark mark = mark();
            frame[loop.counter().slot()] = counter;
            try {
                Exit exit = block(loop.body());
                if (exit == Exit.BREAK || exit == Exit.RETURN) {
                    return exit == Exit.RETURN ? exit : Exit.ONWARD;
                }
            } catch (Rejection rejection) {
                if (counter == first
                        || !lowerCount(shared.graph.sitesOf(loop.last()), itemsBefore, last - counter + 1)) {
                    throw rejection;
                }
                restore(mark);
                source.retry(new BitSet(), 0);
                break;
            }
        }
        return Exit.ONWARD;
    }

    /** Lowers the latest number that a loop's end depends on, and returns whether there is one. */
    private boolean lowerCount(BitSet sites, int itemsBefore, long rounds) {
        for (int i = itemsBefore - 1; i >= 0; i--) {
            if (sites.get(items.get(i).site) && limits.get(i).depth() == 0) {
                items.set(i, items.get(i).map(number -> number - rounds));
                isCutShort = true;
                return true;
            }
        }
        return false;
    }

    private long number(Expression expression) {
        environment.run(List.of(new Statement.Return(expression)), frame, result);
        return (Long) result[0];
    }
}
