package dev.talus.rules.internal.chance;

import dev.talus.Budget;
import dev.talus.rules.internal.dice.DiceGrowth;
import dev.talus.rules.internal.interpreter.Position;
import dev.talus.rules.internal.markov.Components;
import dev.talus.rules.internal.markov.Ratio;
import dev.talus.rules.internal.runtime.LargeStack;
import dev.talus.rules.internal.search.Growth;
import dev.talus.rules.internal.search.Memory;
import dev.talus.rules.internal.search.PositionTable;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Best play in one game with rolls. It remembers what it has solved, so it serves every start that has the same constants, and
 * every turn of a match. Any method may throw {@link InputException} if a turn fails or the game need not end, and {@link
 * OutOfBudgetException}. After either, what was solved before still stands, but any new start first takes up the unfinished work. For
 * one thread.
 */
public final class ChanceSolver {
    private static final long STACK_BYTES = 256L << 20;

    /** A few sweeps of this many positions take as long as compiling their block and warming it up. */
    private static final int POSITIONS_WORTH_COMPILING = 50_000;

    private final ChanceRules rules;
    private final Memory memory;
    private final Explorer explorer;
    private double[] slots = new double[2 * PositionTable.FIRST_ID];

    /** The positions below this have their bounds in the slots. */
    private int enclosed = PositionTable.FIRST_ID;

    private Fractions fractions = Fractions.OF_ENDS;

    public ChanceSolver(ChanceRules rules) {
        this(rules, Explorer.USUAL_LONGEST_UNSHARED);
    }

    ChanceSolver(ChanceRules rules, int longestUnshared) {
        this.rules = rules;
        this.memory = new Memory(rules.meter);
        this.explorer = new Explorer(rules, memory, longestUnshared);
        slots[Formulas.WIN] = 1;
        slots[Formulas.LOSS] = -1;
    }

    public ChanceRules rules() {
        return rules;
    }

    /** Sets what the calls from now on may spend. */
    public void setBudget(Budget budget) {
        rules.meter.setBudget(budget);
    }

    /** Returns what a position is worth to the player whose turn begins, within 10^-9, which above 1 is relative. */
    public Bounds worth(Position position) {
        int id = enclose(position);
        if (!fractions.covers(id) && Enclosure.isInRange(slots, id)) {
            Bounds bounds = new Bounds(Ratio.above(slots[2 * id + 1]).negated(), Ratio.above(slots[2 * id]));
            if (bounds.isNarrow()) {
                return bounds;
            }
        }
        if (!fractions.covers(id)) {
            fractions = new Fractions(fractions, explorer.formulas, enclosed, slots, false, rules.meter);
        }
        return new Bounds(fractions.slot(2 * id + 1).negated(), fractions.slot(2 * id));
    }

    /** Returns that worth exactly. From then on, so is all that play can reach from there. */
    public Ratio exactWorth(Position position) {
        int id = enclose(position);
        if (!fractions.isExact(id)) {
            fractions = new Fractions(fractions, explorer.formulas, enclosed, slots, true, rules.meter);
        }
        return fractions.slot(2 * id);
    }

    /** Returns what works out the worth of the steps of one turn. */
    public TurnWorths turn() {
        return new TurnWorths(rules, this::worth);
    }

    /** Returns the positions that have been found, in the order in which the {@link Explorer} came to them. */
    public List<Position> positions() {
        return new AbstractList<>() {
            @Override
            public Position get(int index) {
                return explorer.table.position(PositionTable.FIRST_ID + index);
            }

            @Override
            public int size() {
                return explorer.table.size() - PositionTable.FIRST_ID;
            }
        };
    }

    /** Returns how the positions have grown. */
    public Growth growth() {
        return Growth.of(explorer.table, rules.runner.program().stateNames(), rules.meter);
    }

    /** Returns what had grown, if the budget stopped the work on one roll. */
    public Optional<DiceGrowth> rollGrowth() {
        return rules.rolls
                .growth()
                .filter(growth -> growth.kind() != DiceGrowth.Kind.VALUES
                        || positions().size() < growth.cases().doubleValue());
    }

    private int enclose(Position position) {
        int id = explorer.id(position);
        if (id >= enclosed) {
            enclosed = LargeStack.call(STACK_BYTES, this::encloseNew);
        }
        return id;
    }

    private int encloseNew() {
        explorer.explore();
        Formulas formulas = explorer.formulas;
        formulas.compileBlocks(POSITIONS_WORTH_COMPILING);
        if (slots.length < 2 * formulas.size()) {
            int length = Math.max(2 * formulas.size(), slots.length + slots.length / 4 * 2);
            memory.reserve((long) (length - slots.length) * Double.BYTES);
            slots = Arrays.copyOf(slots, length);
        }
        // The components and their levels take up to this much for a time.
        long working = 32L * (formulas.size() - enclosed);
        memory.reserve(working);
        try {
            Components components = Components.of(formulas, enclosed, rules.meter);
            if (!new Schedule(formulas, components, slots, rules.meter).enclose()) {
                throw EndlessGame.error(explorer, rules, components);
            }
        } finally {
            memory.release(working);
        }
        return formulas.size();
    }
}
