package dev.talus.app.report;

/** Writes a table of any length in blocks, each with the heads and aligned by itself, so that it is never held whole. */
public final class LongTable {
    private static final int ROWS_A_BLOCK = 1000;

    private final TextOut out;
    private final String alignment;
    private final Object[] heads;
    private Table block;
    private int rows;

    /** Takes the alignment as a {@link Table} does. */
    public LongTable(TextOut out, String alignment, Object... heads) {
        this.out = out;
        this.alignment = alignment;
        this.heads = heads;
        this.block = new Table(alignment).row(heads);
    }

    public void row(Object... cells) {
        block.row(cells);
        if (++rows == ROWS_A_BLOCK) {
            flush();
        }
    }

    /** Writes the rows that are still held. It must follow the last row. */
    public void flush() {
        if (rows > 0) {
            out.table(block);
            block = new Table(alignment).row(heads);
            rows = 0;
        }
    }
}
