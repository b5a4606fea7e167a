package dev.talus.rules.internal.dice;

import dev.talus.InputException;
import dev.talus.dice.Distribution;
import dev.talus.rules.internal.markov.Mixture;
import dev.talus.rules.internal.markov.Outcomes;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.runtime.Tuple;
import dev.talus.rules.internal.tree.Effects;
import dev.talus.rules.internal.tree.Exit;
import dev.talus.rules.internal.tree.Live;
import dev.talus.rules.internal.tree.Statement;
import dev.talus.rules.internal.tree.Type;
import dev.talus.rules.internal.tree.Variable;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** Runs a {@link ScanLoop} as one query about its view. The query's state is what the body passes from round to round. */
final class ScanStep {
    private final Evaluator evaluator;
    private final Statement.Count loop;
    private final ScanLoop scan;
    private final Live after;
    private final boolean rolls;
    private final Optional<Increment> increment;

    /** What the body reads and never sets. */
    private final List<Variable> fixed;

    /** What it passes on: first what is live after the loop, and last the result of a {@code return}. */
    private final List<Variable> state;

    private final int answerSize;
    private final boolean needsOrder;
    private final Step hoisting;

    /** The opening of the body, which gives so many values, and the rest of it. */
    private final PlainCode reading;

    private final int readSize;
    private final PlainCode code;
    private final Variable sum;
    private final Optional<Step> addition;

    private ScanStep(Evaluator evaluator, Statement.Count loop, ScanLoop scan, Live after) {
        this.evaluator = evaluator;
        this.loop = loop;
        this.scan = scan;
        this.after = after;
        Effects body = evaluator.analysis.of(scan.body());
        this.rolls = body.rolls();
        this.increment = Increment.of(evaluator, scan.body(), loop.counter(), after.onward());
        Set<Variable> changing = Live.union(body.writes(), List.of(loop.counter()));
        Set<Variable> passedOn = Live.union(
                List.of(evaluator.result),
                after.onward().stream().filter(changing::contains).toList());
        this.answerSize = passedOn.size();
        passedOn.addAll(body.uses().stream().filter(changing::contains).toList());
        this.state = List.copyOf(passedOn);
        this.needsOrder = increment.isEmpty()
                && !OrderlessScans.isOrderless(scan.body(), Set.copyOf(state.subList(1, state.size())));
        this.fixed = body.uses().stream()
                .filter(used -> !changing.contains(used) && !used.equals(scan.element()))
                .toList();
        Set<Variable> live =
                Live.union(Live.union(CountStep.liveAtHead(evaluator, loop, after), fixed), List.of(scan.list()));
        this.hoisting = evaluator.step(scan.hoisted(), Live.of(live));
        List<Statement> opening = scan.opening(evaluator.analysis, state);
        List<Statement> rest = scan.body().subList(opening.size(), scan.body().size());
        List<Variable> read = evaluator.analysis.of(rest).uses().stream()
                .filter(used -> !state.contains(used) && !fixed.contains(used))
                .toList();
        this.reading = new PlainCode(evaluator, opening, List.of(scan.element()), read);
        this.readSize = read.size();
        this.code = new PlainCode(
                evaluator,
                rest,
                Stream.of(state.subList(1, state.size()), fixed, read)
                        .flatMap(List::stream)
                        .toList(),
                state);
        this.sum = evaluator.temporary(Type.NUMBER);
        this.addition = increment.map(each -> each.adding(evaluator, sum, after));
    }

    static Optional<ScanStep> of(Evaluator evaluator, Statement.Count loop, List<Variable> views, Live after) {
        return ScanLoop.of(evaluator, loop, views).map(scan -> new ScanStep(evaluator, loop, scan, after));
    }

    /** Adds the rows that it can scan to the exits, and returns the others with the counter and the limit set. */
    Outcomes run(Outcomes entered, Step bounds, Exits.Builder exits) {
        Outcomes rows = scan.isWhole()
                ? entered
                : evaluator.rows.draw(bounds.run(entered).at(Exit.ONWARD), List.of(loop.counter(), loop.limit()));
        Optional<Outcomes> ready = hoist(rows);
        Outcomes others = ready.isPresent() ? scanAll(ready.get(), exits) : rows;
        return scan.isWhole() ? bounds.run(others).at(Exit.ONWARD) : others;
    }

    /** Returns nothing if what was hoisted fails. The loop as it was written may never evaluate it. */
    private Optional<Outcomes> hoist(Outcomes rows) {
        try {
            return Optional.of(hoisting.run(rows).at(Exit.ONWARD));
        } catch (InputException e) {
            return Optional.empty();
        }
    }

    private Outcomes scanAll(Outcomes hoisted, Exits.Builder exits) {
        Set<Variable> read = Live.union(fixed, increment.isPresent() ? List.of() : state);
        Outcomes rows = evaluator.pools.plain(hoisted, read);
        Layout onward = evaluator.layout(
                increment.isPresent()
                        ? Live.union(after.onward(), List.of(increment.get().accumulator, sum))
                        : after.onward());
        Layout returned = evaluator.layout(after.atReturn());
        Exits.ByRow left = new Exits.ByRow(evaluator.meter);
        BitSet others = new BitSet();
        for (int i = 0; i < rows.size(); i++) {
            Optional<Outcomes> ends = ends(Rows.row(rows, i), onward, returned);
            others.set(i, ends.isEmpty());
            for (int j = 0; ends.isPresent() && j < ends.get().size(); j++) {
                End end = (End) ends.get().value(j);
                left.add(
                        end.exit,
                        end.row,
                        Mixture.times(rows.weight(i), ends.get().weight(j)),
                        rows.total().multiply(ends.get().total()));
            }
        }
        // A loop that only adds is left by no other exit.
        exits.add(addition.isPresent() ? addition.get().run(left.build().at(Exit.ONWARD)) : left.build());
        return rows.select(others);
    }

    private record End(Exit exit, Row row) {}

    private Optional<Outcomes> ends(Row row, Layout onward, Layout returned) {
        Optional<PoolView> scanned = scanned(row);
        if (scanned.isEmpty() || (increment.isPresent() && !Increment.hasRoom(row.get(increment.get().accumulator)))) {
            return Optional.empty();
        }
        Object[] start = row.get(state).toArray();
        for (int i = 0; i < start.length; i++) {
            boolean isFromZero =
                    increment.isPresent() || (scan.isWhole() && state.get(i).equals(loop.counter()));
            start[i] = i == 0 ? Row.UNSET : isFromZero ? (Object) 0L : start[i];
        }
        Scan query = new Scan(this, scanned.get(), row.get(fixed), new Tuple(start));
        BiFunction<Row, Object, Object> end = (seen, answer) -> {
            if (answer instanceof InputException error) {
                throw error;
            }
            Tuple values = (Tuple) answer;
            boolean returns = !values.get(0).equals(Row.UNSET);
            return increment.isPresent()
                    ? new End(Exit.ONWARD, seen.to(onward, sum, values.get(1)))
                    : new End(
                            returns ? Exit.RETURN : Exit.ONWARD,
                            seen.to(returns ? returned : onward, state.subList(0, answerSize), values.toArray()));
        };
        if (!rolls) {
            return evaluator.pools.ask(row, query, end);
        }
        // An answer that depends on other rolls cannot be noted, so nothing else may be asked of the pool, before or
        // after.
        Set<Pool> pools = query.view.pools();
        boolean isOnlyUse = row.observations.about(pools).queries.isEmpty()
                && Collections.disjoint(Observations.poolsIn(row.to(onward).cells()), pools);
        return isOnlyUse
                ? query.shortcut(evaluator.meter).map(answers -> answers.map(answer -> end.apply(row, answer)))
                : Optional.empty();
    }

    /** Returns the elements that the loop goes through, in its order. */
    private Optional<PoolView> scanned(Row row) {
        if (!(row.get(scan.list()) instanceof PoolView view)) {
            return Optional.empty();
        } else if (view.order() == PoolView.Order.JOINED) {
            return scan.isWhole() && !needsOrder ? Optional.of(view) : Optional.empty();
        }
        PoolView directed = scan.isReversed() ? view.reversed() : view;
        if (scan.isWhole()) {
            return Optional.of(directed);
        }
        long first = (Long) row.get(loop.counter());
        long last = (Long) row.get(loop.limit());
        return view.kind() == PoolView.Kind.ELEMENTS && 0 <= first && first <= last && last < view.size()
                ? Optional.of(directed.slice((int) first, (int) last + 1))
                : Optional.empty();
    }

    private Object input(Object element) {
        Object[] read = new Object[readSize];
        try {
            reading.run(new Object[] {element}, read);
        } catch (InputException e) {
            return new Query.Finished(e);
        }
        return new Tuple(read);
    }

    private Object next(Tuple before, Tuple constants, Tuple read) {
        Object[] given = new Object[before.size() - 1 + constants.size() + readSize];
        for (int i = 1; i < before.size(); i++) {
            given[i - 1] = before.get(i);
        }
        for (int i = 0; i < constants.size(); i++) {
            given[before.size() - 1 + i] = constants.get(i);
        }
        for (int i = 0; i < readSize; i++) {
            given[given.length - readSize + i] = read.get(i);
        }
        Object[] values = new Object[before.size()];
        Exit exit;
        try {
            exit = code.run(given, values);
        } catch (InputException e) {
            return new Query.Finished(e);
        }
        int counter = state.indexOf(loop.counter());
        if (counter >= 0) {
            values[counter] = (Long) values[counter] + 1;
        }
        return exit == Exit.BREAK || exit == Exit.RETURN
                ? new Query.Finished(answer(new Tuple(values)))
                : new Tuple(values);
    }

    /** An accumulator is part of the answer even if it is dead, as the sum is still added to it. */
    private Tuple answer(Tuple values) {
        return increment.isPresent() ? values : new Tuple(values.toArray(answerSize));
    }

    /** Returns the sum over like dice: a power of one increment or, for the dice themselves at some ranks, a keep. */
    private Optional<Outcomes> sumOf(PoolView view, Tuple constants, Increment each) {
        PoolView.Column column = view.column();
        Draw draw = column.pools().get(0).draw();
        if (view.kind() != PoolView.Kind.ELEMENTS || column.pools().size() > 1 || draw.isDeck) {
            return Optional.empty();
        }
        Function<Object, Tuple> inputs = element -> new Tuple(each.inputs.stream()
                .map(input -> input.equals(scan.element()) ? element : constants.get(fixed.indexOf(input)))
                .toArray());
        if (column.isWhole()) {
            return each.repeated(inputs.apply(Undrawn.cellOf(draw.faces)), draw.size);
        }
        try {
            boolean addsFaces = !rolls
                    && draw.faces.magnitude() <= Distribution.MAX_VALUE / draw.size
                    && draw.faces.values().stream()
                            .allMatch(face ->
                                    each.once(inputs.apply(face)).value(0).equals(face));
            return addsFaces
                    ? Optional.of(Outcomes.of(draw.faces
                            .toDistribution()
                            .sumOfRanks(draw.size, column.from(), column.to(), evaluator.meter.budget())))
                    : Optional.empty();
        } catch (InputException e) {
            return Optional.empty();
        }
    }

    private record Scan(ScanStep step, PoolView view, Tuple constants, Tuple start) implements Query {
        @Override
        public boolean needsOrder() {
            return step.needsOrder;
        }

        @Override
        public Object next(Object state, Object element, Meter meter) {
            return element instanceof Tuple read ? step.next((Tuple) state, constants, read) : element;
        }

        @Override
        public Object input(Object element) {
            return step.input(element);
        }

        @Override
        public Object answer(Object state, Meter meter) {
            return step.answer((Tuple) state);
        }

        @Override
        public Optional<Outcomes> shortcut(Meter meter) {
            return step.increment
                    .flatMap(each -> step.sumOf(view, constants, each))
                    .map(sums -> sums.map(total -> Tuple.of(Row.UNSET, total)));
        }
    }
}
