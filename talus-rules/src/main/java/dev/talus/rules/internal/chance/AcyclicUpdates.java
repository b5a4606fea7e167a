package dev.talus.rules.internal.chance;

import dev.talus.rules.internal.runtime.Meter;
import org.jspecify.annotations.Nullable;

/**
 * Updates positions that do not read each other. Those whose formulas pass to the same earlier blocks wait, and go through them together in
 * {@link Lanes}. For one thread.
 */
final class AcyclicUpdates {
    /** Fewer positions than this are quicker one by one. */
    private static final int FEWEST_TOGETHER = 8;

    /** The lanes of all threads take at most the memory divided by this. */
    private static final int MEMORY_PART = 16;

    private final Formulas formulas;
    private final double[] slots;
    private final Sweeper sweeper;
    private final Meter meter;
    private final int[] positions = new int[Lanes.POSITIONS];
    private final double[] bonuses = new double[Lanes.POSITIONS];
    private int waiting;

    /** The first block that all the waiting positions pass to. */
    private @Nullable Block common;

    private @Nullable Lanes lanes;

    AcyclicUpdates(Formulas formulas, double[] slots, Sweeper sweeper, Meter meter) {
        this.formulas = formulas;
        this.slots = slots;
        this.sweeper = sweeper;
        this.meter = meter;
    }

    /** Sets the slots of a position to their formulas plus a bonus, by the next {@link #finish}. */
    void add(int position, double bonus) {
        Block block = formulas.block(position).earlier;
        if (block == null) {
            sweeper.update(position, bonus);
            return;
        }
        common = waiting == 0 ? block : joined(block);
        positions[waiting] = position;
        bonuses[waiting++] = bonus;
        if (waiting == positions.length) {
            finish();
        }
    }

    /**
     * Returns the first block that both this one and {@link #common} lead to, or are. If there is none, it updates the waiting
     * positions and returns this one.
     */
    private Block joined(Block block) {
        Block own = block;
        Block theirs = common;
        while (own != null && theirs != null) {
            if (own.index == theirs.index) {
                return own;
            } else if (own.index > theirs.index) {
                own = own.earlier;
            } else {
                theirs = theirs.earlier;
            }
        }
        finish();
        return block;
    }

    void finish() {
        int count = waiting;
        Block block = common;
        waiting = 0;
        if (block != null && count >= FEWEST_TOGETHER && lanesFit(block)) {
            lanes = lanes == null ? new Lanes(formulas, slots) : lanes;
            meter.spend((int) Math.min(Integer.MAX_VALUE, lanes.update(block, positions, bonuses, count, sweeper)));
        } else {
            for (int i = 0; i < count; i++) {
                sweeper.update(positions[i], bonuses[i]);
            }
        }
    }

    private boolean lanesFit(Block first) {
        double locals = first.inputs;
        for (Block block = first; block != null; block = block.earlier) {
            locals += block.nodes;
        }
        return locals * Lanes.BYTES_A_LOCAL * meter.budget().threads() * MEMORY_PART
                <= (double) meter.budget().memory();
    }
}
