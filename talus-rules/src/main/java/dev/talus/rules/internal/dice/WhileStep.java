package dev.talus.rules.internal.dice;

import dev.talus.OutOfBudgetException;
import dev.talus.rules.internal.markov.Mixture;
import dev.talus.rules.internal.markov.Outcomes;
import dev.talus.rules.internal.markov.Ratio;
import dev.talus.rules.internal.runtime.RunError;
import dev.talus.rules.internal.runtime.Tuple;
import dev.talus.rules.internal.tree.Effects;
import dev.talus.rules.internal.tree.Exit;
import dev.talus.rules.internal.tree.Live;
import dev.talus.rules.internal.tree.Statement;
import dev.talus.rules.internal.tree.Variable;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * A {@code while} that rolls. Its <em>state</em> is what it reads and sets of the variables live at its head; the others are only
 * carried. If the states are few enough it is solved exactly, and otherwise its runs are followed until almost all have left.
 */
final class WhileStep implements Step {
    /** A loop with no more states than this is solved exactly. */
    static final int MOST_STATES = 250_000;

    /** How far a loop that counts is searched, without its counts, for a way to go on for ever. */
    private static final int MOST_UNCOUNTED_STATES = 20_000;

    /** A way out of the loop: an exit, and the values of {@link #results}. */
    private record Departure(Exit exit, Tuple values) {}

    private final Evaluator evaluator;
    private final Statement.While loop;
    private final Live after;
    private final List<Variable> state;
    private final List<Variable> results;
    private final Layout head;
    private final Layout stateOnly;
    private final Layout carried;
    private final BitSet accumulators = new BitSet();
    private final Step round;

    WhileStep(Evaluator evaluator, Statement.While loop, Live after) {
        this.evaluator = evaluator;
        this.loop = loop;
        this.after = after;
        Effects effects = evaluator.analysis.of(loop);
        Set<Variable> atHead = effects.liveBefore(after);
        Set<Variable> involved = Live.union(effects.uses(), effects.writes());
        this.state = atHead.stream().filter(involved::contains).toList();
        this.head = evaluator.layout(atHead);
        this.stateOnly = evaluator.layout(state);
        this.carried = evaluator.layout(
                atHead.stream().filter(live -> !involved.contains(live)).toList());
        involved.add(evaluator.result);
        Set<Variable> atBreak = new LinkedHashSet<>(after.onward());
        atBreak.retainAll(involved);
        Set<Variable> atReturn = new LinkedHashSet<>(after.atReturn());
        atReturn.retainAll(involved);
        this.results = List.copyOf(Live.union(atBreak, atReturn));
        for (int i = 0; i < state.size(); i++) {
            accumulators.set(
                    i,
                    effects.writes().contains(state.get(i))
                            && Accumulators.isAccumulator(state.get(i), List.of(loop), evaluator.analysis));
        }
        Statement test = new Statement.If(
                List.of(new Statement.Branch(loop.condition(), loop.body())), List.of(new Statement.Break()));
        Set<Variable> next = new LinkedHashSet<>(state);
        this.round = evaluator.step(List.of(test), new Live(next, atBreak, next, atReturn));
    }

    @Override
    public Exits run(Outcomes entered) {
        Outcomes rows = evaluator.pools.plain(evaluator.rows.project(entered, head), state);
        Map<Row, Mixture> byCarried = new LinkedHashMap<>();
        Set<Tuple> starts = new LinkedHashSet<>();
        for (int i = 0; i < rows.size(); i++) {
            Row row = Rows.row(rows, i);
            starts.add(row.get(state));
            byCarried
                    .computeIfAbsent(row.to(carried), unused -> new Mixture(evaluator.meter))
                    .add(row.get(state), rows.weight(i), rows.total());
        }
        UnaryOperator<Outcomes> solve = solver(starts);
        Exits.ByRow left = new Exits.ByRow(evaluator.meter);
        if (starts.size() < byCarried.size()) {
            Map<Tuple, Outcomes> byStart = new HashMap<>();
            for (int i = 0; i < rows.size(); i++) {
                Row row = Rows.row(rows, i);
                depart(
                        row,
                        byStart.computeIfAbsent(row.get(state), start -> solve.apply(Outcomes.certain(start))),
                        rows.weight(i),
                        rows.total(),
                        left);
            }
        } else {
            byCarried.forEach(
                    (row, entries) -> depart(row, solve.apply(entries.build()), BigInteger.ONE, BigInteger.ONE, left));
        }
        return left.build();
    }

    private void depart(Row row, Outcomes departures, BigInteger weight, BigInteger total, Exits.ByRow left) {
        BigInteger denominator = total.multiply(departures.total());
        Layout onward = evaluator.layout(after.onward());
        Layout returned = evaluator.layout(after.atReturn());
        for (int i = 0; i < departures.size(); i++) {
            Departure departure = (Departure) departures.value(i);
            left.add(
                    departure.exit(),
                    row.to(
                            departure.exit() == Exit.ONWARD ? onward : returned,
                            results,
                            departure.values().toArray()),
                    Mixture.times(weight, departures.weight(i)),
                    denominator);
        }
    }

    /** Returns what takes the chances of entering at some of these states to the chances of each departure. */
    private UnaryOperator<Outcomes> solver(Set<Tuple> starts) {
        LoopChain chain = new LoopChain(this::roundFrom, accumulators, evaluator.meter);
        boolean isFinite;
        try {
            isFinite = chain.explore(starts, MOST_STATES);
        } catch (OutOfBudgetException e) {
            evaluator.watch.noteRows(
                    chain.states().size(),
                    () -> chain.states().stream()
                            .map(each -> (Object) Row.of(stateOnly, state, each))
                            .iterator());
            throw e;
        }
        if (chain.canGoOnForEver() || (!isFinite && !accumulators.isEmpty() && canGoOnForEverUncounted(starts))) {
            throw evaluator.source.error(loop.span(), RunError.ENDLESS_LOOP);
        }
        return isFinite ? chain::departures : this::follow;
    }

    private boolean canGoOnForEverUncounted(Set<Tuple> starts) {
        LoopChain chain = new LoopChain(
                from -> roundFrom(from)
                        .map(next -> next instanceof Tuple tuple ? LoopChain.without(accumulators, tuple) : next),
                new BitSet(),
                evaluator.meter);
        chain.explore(starts, MOST_UNCOUNTED_STATES);
        return chain.canGoOnForEver();
    }

    private Outcomes roundFrom(Tuple from) {
        return evaluator.memo.outcomes(this, from, () -> oneRound(Outcomes.certain(from)));
    }

    /** Takes the chances of states to those of states and departures. */
    private Outcomes oneRound(Outcomes states) {
        Exits exits = round.run(states.map(each -> Row.of(stateOnly, state, (Tuple) each)));
        Mixture next = new Mixture(evaluator.meter);
        for (Exit exit : Exit.values()) {
            boolean stays = exit == Exit.ONWARD || exit == Exit.CONTINUE;
            Exit outer = exit == Exit.BREAK ? Exit.ONWARD : exit;
            if (exits.at(exit).size() > 0) {
                next.addAll(
                        evaluator.pools.plain(exits.at(exit), stays ? state : results),
                        BigInteger.ONE,
                        BigInteger.ONE,
                        row -> stays ? ((Row) row).get(state) : new Departure(outer, ((Row) row).get(results)));
            }
        }
        return next.build();
    }

    private Outcomes follow(Outcomes entries) {
        Ratio mostLeft = entries.mass().times(evaluator.tuning.tolerance());
        Mixture departures = new Mixture(evaluator.meter);
        Outcomes inLoop = entries;
        long rounds = 0;
        try {
            for (; inLoop.size() > 0 && inLoop.mass().compareTo(mostLeft) >= 0; rounds++) {
                Outcomes next = oneRound(inLoop);
                BitSet staying = new BitSet();
                for (int i = 0; i < next.size(); i++) {
                    if (next.value(i) instanceof Departure) {
                        departures.add(next.value(i), next.weight(i), next.total());
                    } else {
                        staying.set(i);
                    }
                }
                inLoop = next.select(staying);
            }
            if (inLoop.size() > 0) {
                evaluator.leaveUnfinished(loop.span());
            }
            return departures.build();
        } catch (OutOfBudgetException e) {
            evaluator.watch.noteLoop(loop.span(), rounds);
            throw e;
        }
    }
}
