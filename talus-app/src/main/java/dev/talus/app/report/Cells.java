package dev.talus.app.report;

import java.util.ArrayList;
import java.util.List;

/** Makes the rows of tables, in text or in CSV, whose columns vary. */
public final class Cells {
    private Cells() {}

    /** Returns some groups of cells as one row. */
    public static Object[] join(List<?>... groups) {
        List<Object> cells = new ArrayList<>();
        for (List<?> group : groups) {
            cells.addAll(group);
        }
        return cells.toArray();
    }

    /** Returns the group of a column that only some tables have. */
    public static <T> List<T> onlyIf(boolean hasColumn, T cell) {
        return hasColumn ? List.of(cell) : List.of();
    }
}
