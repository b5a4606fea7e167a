package dev.talus.app.report;

/** Writes a table of any length a block of rows at a time, so that it is never held whole. A column widens when a block needs it to. */
public final class LongTable {
    private static final int CHARACTERS_A_BLOCK = 100_000;

    private final TextOut out;
    private final Table block;
    private boolean hasRows;

    /** Takes the alignment as a {@link Table} does. The heads come before the first row, if there is one. */
    public LongTable(TextOut out, String alignment, Object... heads) {
        this.out = out;
        this.block = new Table(alignment).row(heads);
    }

    public void row(Object... cells) {
        block.row(cells);
        hasRows = true;
        if (block.size() >= CHARACTERS_A_BLOCK) {
            flush();
        }
    }

    /** Writes the rows that are still held. It must follow the last row. */
    public void flush() {
        if (hasRows) {
            out.table(block);
            block.clear();
        }
    }
}
