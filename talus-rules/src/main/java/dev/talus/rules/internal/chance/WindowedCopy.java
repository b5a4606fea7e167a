package dev.talus.rules.internal.chance;

import dev.talus.Budget;
import dev.talus.OutOfBudgetException;
import dev.talus.Shortage;
import dev.talus.internal.Workers;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.search.Memory;
import dev.talus.rules.internal.search.PositionTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A copy of one large component, in {@link Window}s that are quick to sweep. It only finds a start from which the sweeps of {@link Enclosure}
 * have little left to do, so no proof rests on it.
 *
 * <p>The positions that were found last come first, as play mostly runs towards them. All numbers are in one array of <em>cells</em>, which
 * come in pairs as slots do: those of the ends of the game, then scratch cells for the nodes of each thread's window, then the component's
 * positions, and then a pair for each use of another position.
 */
final class WindowedCopy {
    /** A smaller component is solved before a copy would have paid. */
    static final int FEWEST_POSITIONS = 1000;

    /** Later windows see the new values of earlier ones, so many windows converge sooner, while wide ones have longer loops. */
    private static final int FEWEST_WINDOWS = 16;

    private static final int WIDEST_WINDOW = 512;

    /** The scratch cells of a window fit the processor's cache. */
    private static final int USUAL_MOST_NODES = 4096;

    /** With shorter loops than this on average, walking through the blocks is as quick. */
    private static final int SHORTEST_LOOP = 4;

    /** Within this, the number of cells and that of a window's operands fit an int. */
    private static final long MOST_BYTES = 8_000_000_000L;

    private final int[] positions;
    private final double[] slots;
    private final int[] places;
    private final int threads;
    private final Meter meter;
    private final Memory memory;
    private final List<Window> windows = new ArrayList<>();
    private final int mostNodes;
    private final int firstCell;
    private double[] cells;
    private int cellCount;

    private WindowedCopy(Formulas formulas, double[] slots, int[] component, int[] places, int threads, Meter meter) {
        this.slots = slots;
        this.places = places;
        this.threads = threads;
        this.meter = meter;
        memory = new Memory(new Meter(share(meter.budget(), threads)));
        mostNodes = USUAL_MOST_NODES + formulas.blocks.mostNodes();
        firstCell = 2 * (PositionTable.FIRST_ID + threads * mostNodes);
        cellCount = firstCell + 2 * component.length;
        memory.reserve(2L * Double.BYTES * cellCount + 2L * Integer.BYTES * component.length);
        cells = Arrays.copyOf(Arrays.copyOf(slots, 2 * PositionTable.FIRST_ID), Math.multiplyExact(2, cellCount));
        int[] ascending = component.clone();
        Arrays.sort(ascending);
        positions = new int[ascending.length];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = ascending[positions.length - 1 - i];
            places[positions[i]] = i;
        }
    }

    /**
     * Returns nothing if the component's formulas are too unlike or pass to earlier blocks, or if the copy does not fit in memory.
     *
     * @param places by id, a position's index in its copy. Copies share the array: each writes only its own positions, and checks what it reads
     */
    static Optional<WindowedCopy> of(
            Formulas formulas, double[] slots, int[] component, int[] places, int threads, Meter meter) {
        if (formulas.blocks.hasEarlier() || formulas.blocks.mostNodes() > USUAL_MOST_NODES) {
            return Optional.empty();
        }
        try {
            WindowedCopy copy = new WindowedCopy(formulas, slots, component, places, threads, meter);
            return copy.build(formulas) ? Optional.of(copy) : Optional.empty();
        } catch (OutOfBudgetException e) {
            if (e.shortage() != Shortage.MEMORY) {
                throw e;
            }
            return Optional.empty();
        }
    }

    /** Copies come on top of the solver's tables, so those that the threads hold at once take at most half as much as the tables may. */
    private static Budget share(Budget budget, int threads) {
        return budget.withMemory(Math.min(MOST_BYTES, budget.memory() / 2 / budget.threads() * threads + 1));
    }

    private boolean build(Formulas formulas) {
        Window.Builder builder = new Window.Builder(formulas, mostNodes, memory, this::cellOf);
        int width = Math.min(
                Math.min(WIDEST_WINDOW, positions.length / FEWEST_WINDOWS),
                mostNodes / Math.max(1, formulas.blocks.mostNodes()));
        long operands = 0;
        long loops = 0;
        for (int from = 0; from < positions.length && operands >= SHORTEST_LOOP * loops; from += width) {
            Window window = builder.build(
                    Arrays.copyOfRange(positions, from, Math.min(positions.length, from + width)),
                    firstCell + 2 * from,
                    2 * (PositionTable.FIRST_ID + windows.size() % threads * mostNodes));
            windows.add(window);
            meter.spend(window.operands());
            operands += window.operands();
            loops += window.loops();
        }
        return operands >= SHORTEST_LOOP * loops;
    }

    private int cellOf(int slot) {
        int position = slot >> 1;
        int place = places[position];
        if (place < positions.length && positions[place] == position) {
            return firstCell + 2 * place + (slot & 1);
        }
        if (cellCount == cells.length) {
            memory.reserve((long) cells.length * Double.BYTES);
            cells = Arrays.copyOf(cells, Math.multiplyExact(2, cells.length));
        }
        cells[cellCount++] = slots[slot];
        cells[cellCount++] = slots[slot ^ 1];
        return cellCount - 2;
    }

    Extrapolation extrapolation() {
        return new Extrapolation(
                cells,
                IntStream.range(firstCell / 2, firstCell / 2 + positions.length).toArray(),
                meter);
    }

    /** Updates every position. Threads take the windows in turn, and each has the scratch cells of its own. */
    Movement sweep(double bonus) {
        Movement all = new Movement();
        Workers.forEach(threads, threads, thread -> {
            Movement own = new Movement();
            Meter ownMeter = new Meter(meter.budget());
            for (int i = thread; i < windows.size(); i += threads) {
                windows.get(i).update(cells, bonus, own);
                ownMeter.spend(windows.get(i).operands() / 16);
            }
            all.include(own);
        });
        meter.budget().check();
        return all;
    }

    /** Gives the component's slots the values that the copy has come to. */
    void copyBack() {
        for (int i = 0; i < positions.length; i++) {
            System.arraycopy(cells, firstCell + 2 * i, slots, 2 * positions[i], 2);
        }
    }
}
