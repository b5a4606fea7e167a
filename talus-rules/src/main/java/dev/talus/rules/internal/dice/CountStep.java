package dev.talus.rules.internal.dice;

import dev.talus.rules.internal.markov.Outcomes;
import dev.talus.rules.internal.markov.Ratio;
import dev.talus.rules.internal.runtime.Tuple;
import dev.talus.rules.internal.tree.Effects;
import dev.talus.rules.internal.tree.Exit;
import dev.talus.rules.internal.tree.Live;
import dev.talus.rules.internal.tree.Splitter;
import dev.talus.rules.internal.tree.Statement;
import dev.talus.rules.internal.tree.Type;
import dev.talus.rules.internal.tree.Variable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * A counted loop. It is a scan if it goes through a view, a power if its rounds only add, a pool if they only append, and otherwise
 * is run round by round.
 */
final class CountStep implements Step {
    private static final int FEWEST_TOGETHER = 3;

    private final Evaluator evaluator;
    private final Statement.Count loop;
    private final Live after;
    private final Effects effects;
    private final Set<Variable> atHead;
    private final Layout head;
    private final Layout end;
    private final Step bounds;
    private final Step body;
    private final Optional<Increment> increment;
    private final Optional<Gathering> gathering;
    private final Variable sum;
    private final Optional<Step> addition;
    private final Map<List<Variable>, Optional<ScanStep>> scans = new HashMap<>();

    CountStep(Evaluator evaluator, Statement.Count loop, Live after) {
        this.evaluator = evaluator;
        this.loop = loop;
        this.after = after;
        this.effects = evaluator.analysis.of(loop);
        this.atHead = liveAtHead(evaluator, loop, after);
        this.head = evaluator.layout(atHead);
        this.end = evaluator.layout(after.onward());
        this.bounds = bounds(evaluator, loop, atHead);
        this.body = evaluator.step(loop.body(), after.inLoop(atHead));
        List<Statement> round = withoutUnreadName(loop.body());
        this.increment = Increment.of(evaluator, round, loop.counter(), after.onward());
        this.gathering = Gathering.of(evaluator, round, loop.counter(), after.onward());
        this.sum = evaluator.temporary(Type.NUMBER);
        this.addition = increment.map(each -> each.adding(evaluator, sum, after));
    }

    /** Returns a body without its first statement, if that only gives the counter a name that nothing reads, such as {@code _}. */
    private List<Statement> withoutUnreadName(List<Statement> statements) {
        if (!statements.isEmpty()
                && statements.get(0) instanceof Statement.Assign naming
                && Splitter.isAtom(naming.value())) {
            List<Statement> rest = statements.subList(1, statements.size());
            return evaluator.analysis.of(rest).liveBefore(after.inLoop(atHead)).contains(naming.variable())
                    ? statements
                    : rest;
        }
        return statements;
    }

    static Set<Variable> liveAtHead(Evaluator evaluator, Statement.Count loop, Live after) {
        Set<Variable> live = Live.union(after.onward(), List.of(loop.counter(), loop.limit()));
        return Live.union(live, evaluator.analysis.of(loop.body()).liveBefore(after.inLoop(live)));
    }

    /** Returns the step that sets the counter and the limit. */
    static Step bounds(Evaluator evaluator, Statement.Count loop, Set<Variable> live) {
        return evaluator.step(
                List.of(
                        new Statement.Assign(loop.counter(), loop.first()),
                        new Statement.Assign(loop.limit(), loop.last())),
                Live.of(live));
    }

    @Override
    public Exits run(Outcomes rows) {
        Exits.Builder exits = new Exits.Builder(evaluator.rows);
        List<Variable> views = effects.uses().stream()
                .filter(used -> Rows.any(rows, row -> row.get(used) instanceof PoolView))
                .sorted(Comparator.comparingInt(view -> dice(Rows.row(rows, 0).get(view))))
                .toList();
        Optional<ScanStep> scan = views.isEmpty()
                ? Optional.empty()
                : scans.computeIfAbsent(views, each -> ScanStep.of(evaluator, loop, each, after));
        Outcomes started = scan.isPresent()
                ? scan.get().run(rows, bounds, exits)
                : bounds.run(rows).at(Exit.ONWARD);
        Ratio before = evaluator.unfinished;
        noteUnfinished(rows, started::mass);
        started = evaluator.rows.draw(evaluator.rows.project(started, head), List.of(loop.counter(), loop.limit()));
        started = gathering.isPresent() ? runAsPool(started, gathering.get(), exits) : started;
        runRounds(increment.isPresent() ? runAsPower(started, increment.get(), exits) : started, exits);
        evaluator.unfinished = before;
        return exits.build();
    }

    /** Of several views, the one with the most dice is scanned, as the others may have to be listed. */
    private static int dice(Object cell) {
        return cell instanceof PoolView view ? view.size() : 0;
    }

    /** Runs the rows whose rounds can be rolled as one pool, and returns the others. */
    private Outcomes runAsPool(Outcomes started, Gathering each, Exits.Builder exits) {
        Rows.Parts parts = evaluator.rows.branchSome(
                evaluator.rows.draw(started, each.inputs),
                row -> rounds(row) == 0 || row.hasView(each.inputs) ? Optional.empty() : each.draw(row, rounds(row)),
                (row, dice) ->
                        row.to(end, each.list, Pools.newPool(row, (Draw) dice).in(PoolView.Order.JOINED)));
        exits.add(Exit.ONWARD, parts.passed());
        return parts.others();
    }

    /** Returns the number of a row's rounds, or 0 if they are too few or too many to be taken together. */
    private int rounds(Row row) {
        long rounds = limit(row) - counter(row) + 1;
        return counter(row) > limit(row) || rounds < FEWEST_TOGETHER || rounds > Integer.MAX_VALUE ? 0 : (int) rounds;
    }

    /** Runs the rows whose rounds can be added as one power, and returns the others. */
    private Outcomes runAsPower(Outcomes started, Increment each, Exits.Builder exits) {
        Layout withSum = evaluator.layout(Live.union(after.onward(), List.of(each.accumulator, sum)));
        Rows.Parts parts = evaluator.rows.branchSome(
                evaluator.rows.draw(started, each.inputs),
                row -> power(row, each),
                (row, cell) -> row.to(withSum, sum, cell));
        exits.add(addition.orElseThrow().run(parts.passed()));
        return parts.others();
    }

    private Optional<Outcomes> power(Row row, Increment each) {
        int rounds = rounds(row);
        if (rounds == 0 || row.hasView(each.inputs) || !Increment.hasRoom(row.get(each.accumulator))) {
            return Optional.empty();
        }
        Tuple inputs = row.get(each.inputs);
        return evaluator.memo.get(
                this,
                Tuple.of(inputs, rounds),
                () -> each.repeated(inputs, rounds).map(Undrawn::putOff),
                cell -> cell.isEmpty() || cell.get().size() == 0
                        ? 0
                        : Memo.bytes(Undrawn.outcomesOf(cell.get().value(0))));
    }

    /** The rows with the least counter go first, so that those which started elsewhere meet them. */
    private void runRounds(Outcomes started, Exits.Builder exits) {
        Rows.Parts parts = evaluator.rows.partition(started, row -> counter(row) <= limit(row));
        exits.add(Exit.ONWARD, evaluator.rows.project(parts.others(), end));
        Outcomes inLoop = parts.passed();
        while (inLoop.size() > 0) {
            long least = inLoop.values().stream()
                    .mapToLong(row -> counter((Row) row))
                    .min()
                    .orElseThrow();
            parts = evaluator.rows.partition(inLoop, row -> counter(row) == least);
            Exits round = body.run(evaluator.rows.drawUnlike(parts.passed()));
            noteUnfinished(parts.passed(), round::mass);
            exits.add(Exit.ONWARD, round.at(Exit.BREAK));
            exits.add(Exit.RETURN, round.at(Exit.RETURN));
            List<Outcomes> next = new ArrayList<>(List.of(parts.others()));
            for (Exit exit : List.of(Exit.ONWARD, Exit.CONTINUE)) {
                Rows.Parts ended = evaluator.rows.partition(round.at(exit), row -> limit(row) == least);
                exits.add(Exit.ONWARD, evaluator.rows.project(ended.passed(), end));
                next.add(evaluator.rows.map(ended.others(), row -> row.with(loop.counter(), least + 1)));
            }
            next.removeIf(rows -> rows.size() == 0);
            inLoop = evaluator.rows.join(next);
        }
    }

    private void noteUnfinished(Outcomes entered, Supplier<Ratio> left) {
        if (!effects.outputs().isEmpty()) {
            evaluator.addUnfinished(entered, left);
        }
    }

    private long counter(Row row) {
        return (Long) row.get(loop.counter());
    }

    private long limit(Row row) {
        return (Long) row.get(loop.limit());
    }
}
