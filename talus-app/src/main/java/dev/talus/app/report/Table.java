package dev.talus.app.report;

import dev.talus.app.text.Formats;
import java.util.ArrayList;
import java.util.List;

/** Rows of text in aligned columns. */
public final class Table {
    private final String alignment;
    private final int[] widths;
    private final List<List<String>> rows = new ArrayList<>();

    /** Starts a table with a letter for each column: {@code l} aligns it left and {@code r} right. */
    public Table(String alignment) {
        this.alignment = alignment;
        this.widths = new int[alignment.length()];
    }

    /** Adds a row, which may stop short of the last column. Cells may hold users' text. */
    public Table row(Object... cells) {
        List<String> row = new ArrayList<>(cells.length);
        for (int column = 0; column < cells.length; column++) {
            row.add(Formats.printable(String.valueOf(cells[column])));
            widths[column] = Math.max(widths[column], Formats.width(row.get(column)));
        }
        rows.add(row);
        return this;
    }

    /** Returns about how many characters its lines take. */
    long size() {
        long width = 0;
        for (int column : widths) {
            width += 2 + column;
        }
        return width * rows.size();
    }

    /** Drops the rows, and keeps the widths of the columns. */
    void clear() {
        rows.clear();
    }

    List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < row.size(); column++) {
                String cell = row.get(column);
                String padding = " ".repeat(widths[column] - Formats.width(cell));
                boolean isRight = alignment.charAt(column) == 'r';
                line.append("  ").append(isRight ? padding : cell).append(isRight ? cell : padding);
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }
}
