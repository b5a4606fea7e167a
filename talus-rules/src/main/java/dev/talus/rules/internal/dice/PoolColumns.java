package dev.talus.rules.internal.dice;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The pools and the columns that the queries of a {@link PoolWalk} read, and the order in which it meets their dice. */
final class PoolColumns {
    private final List<Pool> pools = new ArrayList<>();
    private final List<PoolView.Column> columns = new ArrayList<>();
    private final int[][] poolsOfColumn;

    /** By column: how many of its pools' dice the walk passes before the first of its own, less all those dice. */
    private final int[] columnStarts;

    private final boolean rises;

    /** Takes queries that {@link #haveCommonOrder}. */
    PoolColumns(List<Query> queries) {
        queries.forEach(query -> columns.addAll(query.view().columns()));
        columns.stream().flatMap(column -> column.pools().stream()).distinct().forEach(pools::add);
        poolsOfColumn = columns.stream()
                .map(column -> column.pools().stream().mapToInt(pools::indexOf).toArray())
                .toArray(int[][]::new);
        Set<PoolView.Order> needed = neededOrders(queries);
        rises = needed.isEmpty()
                ? columns.stream()
                                .mapToLong(column -> column.from() - column.below())
                                .sum()
                        > 0
                : needed.contains(PoolView.Order.RISING);
        columnStarts = columns.stream()
                .mapToInt(column -> (rises ? column.below() : column.from()) - column.to() - column.below())
                .toArray();
    }

    static boolean haveCommonOrder(List<Query> queries) {
        Set<PoolView.Order> needed = neededOrders(queries);
        return needed.size() <= 1 && !needed.contains(PoolView.Order.JOINED);
    }

    private static Set<PoolView.Order> neededOrders(List<Query> queries) {
        return queries.stream()
                .filter(Query::needsOrder)
                .map(query -> query.view().order())
                .collect(Collectors.toSet());
    }

    /** Returns each pool once, in the order of the {@link Counts} that are kept by pool. */
    List<Pool> pools() {
        return pools;
    }

    /** Returns whether the faces are visited from the lowest up. */
    boolean rises() {
        return rises;
    }

    /** Returns how many of the next dice of the pools fall in each column. A die's place is counted back from the last. */
    Counts counts(Counts left, int[] shown) {
        int[] counts = new int[columnStarts.length];
        for (int i = 0; i < counts.length; i++) {
            int place = 0;
            int more = 0;
            for (int pool : poolsOfColumn[i]) {
                place -= left.get(pool);
                more += shown[pool];
            }
            int end = columnStarts[i] + columns.get(i).to() - columns.get(i).from();
            counts[i] = Math.max(0, Math.min(place + more, end) - Math.max(place, columnStarts[i]));
        }
        return new Counts(counts);
    }

    /** Returns how many of the dice that are left fall in each column. */
    Counts remaining(Counts left) {
        return counts(left, left.toArray());
    }
}
