package dev.talus.rules.internal.dice;

import dev.talus.OutOfBudgetException;
import dev.talus.rules.internal.markov.Outcomes;
import dev.talus.rules.internal.runtime.ListValue;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.runtime.Tuple;
import dev.talus.rules.internal.tree.Variable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;

/** Answers queries about the views in rows, and lists those that must be listed. For one thread. */
final class Pools {
    /** Each answer that is kept multiplies the work of the next. After this many, a pool is listed if that is cheap. */
    private static final int USUAL_ANSWERS = 3;

    private static final BigInteger CHEAP_LISTING = BigInteger.valueOf(200_000);

    /** After this many, it is listed or refused. */
    private static final int MOST_ANSWERS = 12;

    private final Rows rows;
    private final Memo memo;
    private final GrowthWatch watch;
    private final Meter meter;

    Pools(Rows rows, Memo memo, GrowthWatch watch, Meter meter) {
        this.rows = rows;
        this.memo = memo;
        this.watch = watch;
        this.meter = meter;
    }

    /** Returns the view of a pool that is independent of all in a row. */
    static PoolView newPool(Row row, Draw draw) {
        Set<Pool> taken = Observations.linked(Observations.poolsIn(row.cells()), row.observations.views());
        int serial = 0;
        while (taken.contains(new Pool(serial, draw))) {
            serial++;
        }
        return PoolView.of(new Pool(serial, draw));
    }

    /**
     * Returns the outcomes of a query in a row, or nothing if its pools had better be listed.
     *
     * @param combined is given the row with the answer noted, and the answer
     */
    Optional<Outcomes> ask(Row row, Query query, BiFunction<Row, Object, Object> combined) {
        Observations known = row.observations.about(query.view().pools());
        int count = known.queries.size();
        boolean isWorthAsking = known.queries.contains(query)
                || count < USUAL_ANSWERS
                || (count < MOST_ANSWERS
                        && lists(Observations.linked(query.view().pools(), known.views()))
                                        .compareTo(CHEAP_LISTING)
                                > 0);
        return isWorthAsking && PoolWalk.canAnswer(known.plus(query, Row.UNSET).queries)
                ? Optional.of(answer(row, query, combined))
                : Optional.empty();
    }

    private Outcomes answer(Row row, Query query, BiFunction<Row, Object, Object> combined) {
        Observations known = row.observations.about(query.view().pools());
        int earlier = known.queries.indexOf(query);
        if (earlier >= 0) {
            return Outcomes.certain(combined.apply(row, known.answers.get(earlier)));
        }
        List<Query> queries = known.plus(query, Row.UNSET).queries;
        try {
            Map<Tuple, Outcomes> table = memo.get(
                    this,
                    queries,
                    () -> conditionals(queries),
                    all -> all.values().stream().mapToLong(Memo::bytes).sum());
            Outcomes answers = Objects.requireNonNull(table.get(new Tuple(known.answers.toArray())));
            meter.spend(64 * answers.size());
            return answers.map(answer -> combined.apply(row.with(row.observations.plus(query, answer)), answer));
        } catch (OutOfBudgetException e) {
            if (query instanceof Query.Listing || known.queries.size() >= USUAL_ANSWERS) {
                watch.noteListing(lists(query.view().pools()));
            }
            throw e;
        }
    }

    /** Returns, for the answers to all but the last of some queries, the outcomes of the last. */
    private Map<Tuple, Outcomes> conditionals(List<Query> queries) {
        Optional<Outcomes> quick = queries.size() == 1 ? queries.get(0).shortcut(meter) : Optional.empty();
        if (quick.isPresent()) {
            return Map.of(Tuple.of(), quick.get());
        }
        Outcomes joint = new PoolWalk(queries, meter).answers();
        Map<Tuple, Map<Object, BigInteger>> weights = new HashMap<>();
        for (int i = 0; i < joint.size(); i++) {
            Tuple answers = (Tuple) joint.value(i);
            weights.computeIfAbsent(new Tuple(answers.toArray(queries.size() - 1)), given -> new LinkedHashMap<>())
                    .put(answers.get(queries.size() - 1), joint.weight(i));
        }
        Map<Tuple, Outcomes> table = new HashMap<>();
        weights.forEach((given, last) ->
                table.put(given, Outcomes.of(last, joint.total()).normalised()));
        return table;
    }

    /** Returns the rows with plain lists in place of the views in some variables. */
    Outcomes list(Outcomes all, Collection<Variable> variables) {
        Outcomes listed = all;
        for (Variable variable : variables) {
            if (Rows.any(listed, row -> row.get(variable) instanceof PoolView)) {
                listed = rows.branch(listed, row -> list(row, variable), (row, next) -> next);
            }
        }
        return listed;
    }

    /** Returns the rows with plain values in some variables: views are listed, and rolls drawn. */
    Outcomes plain(Outcomes all, Collection<Variable> variables) {
        return rows.draw(list(all, variables), variables);
    }

    private Outcomes list(Row row, Variable variable) {
        if (!(row.get(variable) instanceof PoolView view)) {
            return Outcomes.certain(row);
        }
        boolean isPart = view.kind() == PoolView.Kind.DISTINCT
                || !view.columns().stream().allMatch(PoolView.Column::isWhole);
        Optional<Outcomes> part = isPart && view.order() != PoolView.Order.JOINED
                ? ask(row, new Query.Listing(view), (seen, list) -> seen.with(variable, list))
                : Optional.empty();
        return part.isPresent() ? part.get() : reveal(row, view);
    }

    /** Lists the pools of a view, and those linked to them, so that every view of them becomes a list. */
    private Outcomes reveal(Row row, PoolView view) {
        List<PoolView> views = new ArrayList<>(row.observations.views());
        row.cells().stream().filter(PoolView.class::isInstance).forEach(cell -> views.add((PoolView) cell));
        Set<Pool> pools = Observations.linked(view.pools(), views);
        List<Pool> shuffled = pools.stream()
                .filter(pool -> pool.draw().isInOrderRolled && showsOrder(row, pool))
                .toList();
        BigInteger lists = pools.stream()
                .map(pool -> shuffled.contains(pool)
                        ? pool.draw().sequences()
                        : pool.draw().lists())
                .reduce(BigInteger.ONE, BigInteger::multiply);
        try {
            meter.budget()
                    .checkMemory(lists.doubleValue()
                            * (1000
                                    + 32.0
                                            * pools.stream()
                                                    .mapToLong(pool -> pool.draw().size)
                                                    .sum()));
            Outcomes seen = Outcomes.certain(row);
            for (Pool pool : pools) {
                Query listing = new Query.Listing(PoolView.of(pool));
                seen = rows.branch(seen, each -> answer(each, listing, (noted, list) -> noted), (each, noted) -> noted);
            }
            for (Pool pool : shuffled) {
                Query listing = new Query.Listing(PoolView.of(pool).in(PoolView.Order.JOINED));
                seen = rows.branch(
                        seen,
                        each -> Orders.of(listOf(pool, each.observations), meter),
                        (each, list) -> each.with(each.observations.plus(listing, list)));
            }
            return rows.map(seen, each -> withLists(each, pools));
        } catch (OutOfBudgetException e) {
            watch.noteListing(lists);
            throw e;
        }
    }

    private static boolean showsOrder(Row row, Pool pool) {
        return row.cells().stream()
                .anyMatch(cell -> cell instanceof PoolView view
                        && view.order() == PoolView.Order.JOINED
                        && view.pools().contains(pool));
    }

    /** Returns the list of a pool that has been listed: in the order rolled, if that is known. */
    private static ListValue listOf(Pool pool, Observations known) {
        int place = known.queries.indexOf(new Query.Listing(PoolView.of(pool).in(PoolView.Order.JOINED)));
        return (ListValue)
                known.answers.get(place >= 0 ? place : known.queries.indexOf(new Query.Listing(PoolView.of(pool))));
    }

    private Row withLists(Row row, Set<Pool> pools) {
        Observations known = row.observations;
        Object[] cells = row.cells().toArray();
        for (int i = 0; i < cells.length; i++) {
            if (cells[i] instanceof PoolView view && pools.containsAll(view.pools())) {
                cells[i] = view.toList(pool -> listOf(pool, known), meter);
            }
        }
        return new Row(row.layout, cells, known);
    }

    private static BigInteger lists(Set<Pool> pools) {
        return pools.stream().map(pool -> pool.draw().lists()).reduce(BigInteger.ONE, BigInteger::multiply);
    }
}
