package dev.talus.rules.internal.chance;

import dev.talus.OutOfBudgetException;
import dev.talus.Shortage;
import dev.talus.rules.internal.compiler.Registers;
import dev.talus.rules.internal.compiler.TreeSink;
import dev.talus.rules.internal.dice.TurnOdds;
import dev.talus.rules.internal.markov.Outcomes;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.runtime.Tuple;
import dev.talus.rules.internal.runtime.Values;
import dev.talus.rules.internal.search.KeyBatch;
import dev.talus.rules.internal.search.Memory;
import dev.talus.rules.internal.search.PositionTable;
import dev.talus.rules.internal.tree.Ending;
import dev.talus.rules.internal.tree.Statement;
import dev.talus.rules.internal.tree.Turn;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.ToIntFunction;

/** Writes one block of {@link Formulas} at a time, from the events of a turn. It keeps the branches so far as a stack of operands. */
final class BlockWriter implements TreeSink {
    private final Formulas formulas;
    private final KeyBatch batch;
    private final Registers registers;
    private final Turn turn;
    private final TurnOdds rolls;
    private final Memory memory;
    private final Meter meter;

    private int[] block = new int[0];
    private int length;
    private int[] branches = new int[0];
    private int branchCount;

    /** Where the block has slots of positions. Until it is finished, they hold tickets of the batch in place of ids. */
    private int[] ticketPlaces = new int[0];

    private int ticketCount;

    /** By node: the most roundings on a path up to it. */
    private int[] roundings = new int[0];

    private int nodeCount;
    private double greatestGain;
    private Map<Tuple, Integer> merged = new HashMap<>();
    private long mergedBytes;
    private final Deque<Tuple> merging = new ArrayDeque<>();

    /** By stop: the latest inputs, their outcomes, and the index of their odds. Most rolls are the same every time. */
    private record Rolled(Tuple inputs, Outcomes outcomes, int odds) {}

    private final Rolled[] rolled;

    /** Takes the live values at a handover, and returns the number of the input that stands for the rest of the turn. */
    ToIntFunction<Object[]> onHandover = values -> 0;

    /** Is told of each position that a finished block was the first to reach, if the same player moves there. */
    IntConsumer onNewAgain = position -> {};

    BlockWriter(
            Formulas formulas,
            PositionTable table,
            Registers registers,
            Turn turn,
            TurnOdds rolls,
            Memory memory,
            Meter meter) {
        this.formulas = formulas;
        this.batch = new KeyBatch(table, memory);
        this.registers = registers;
        this.turn = turn;
        this.rolls = rolls;
        this.memory = memory;
        this.meter = meter;
        this.rolled = new Rolled[turn.stops().size()];
    }

    void clear() {
        batch.clear();
        length = 0;
        ticketCount = 0;
        branchCount = 0;
        nodeCount = 0;
        greatestGain = 0;
        mergedBytes = 0;
        merged = merged.isEmpty() ? merged : new HashMap<>();
        merging.clear();
    }

    int length() {
        return length;
    }

    /** Ends the block as a position's. Its branches are the inputs of a shared block, or the one branch is its result. */
    void finish(int position, int shared) {
        pass(shared, 0);
        batch.lookUp();
        for (int i = 0; i < ticketCount; i++) {
            int slot = block[ticketPlaces[i]];
            int id = batch.id((slot >> 1) - PositionTable.FIRST_ID);
            block[ticketPlaces[i]] = 2 * id + (slot & 1);
            if (batch.isNew(id) && (slot & 1) == 0) {
                onNewAgain.accept(id);
            }
        }
        formulas.add(position, block, length);
    }

    /** Ends it likewise as a shared block with some inputs, and returns its index. */
    int finishShared(int earlier, int inputs) {
        pass(earlier, inputs);
        int nodes = nodeCount - 1;
        return formulas.addShared(
                block, length, new Formulas.Shape(inputs, nodes, roundings[nodes], greatestGain), earlier);
    }

    private void pass(int shared, int inputs) {
        int nodes = nodeCount;
        node(
                Formulas.PASS,
                branchCount,
                1,
                shared,
                0,
                shared == Formulas.NONE ? 0 : formulas.sharedShape(shared).roundings());
        formulas.allowFor(inputs + nodes, roundings[nodes], greatestGain);
    }

    @Override
    public void goOn(boolean again, long gain) {
        leaf(2 * (PositionTable.FIRST_ID + batch.add(registers)) + (again ? 0 : 1), gain);
    }

    @Override
    public void end(Ending ending, long gain) {
        leaf(ending == Ending.WIN ? Formulas.WIN : ending == Ending.LOSE ? Formulas.LOSS : Formulas.NOTHING, gain);
    }

    @Override
    public void part(boolean isLast) {
        throw new IllegalStateException("A split in a game with rolls");
    }

    private void leaf(int slot, long gain) {
        push(slot);
        if (gain != 0) {
            greatestGain = Math.max(greatestGain, Math.abs((double) gain));
            node(Formulas.GAIN, 1, 2, (int) (gain >> Integer.SIZE), (int) gain, 2);
        }
    }

    @Override
    public int mark() {
        return branchCount;
    }

    @Override
    public boolean choice(int mark) {
        if (branchCount > mark + 1) {
            node(Formulas.BEST, branchCount - mark, 0, 0, 0, 0);
        }
        return branchCount > mark;
    }

    @Override
    public Outcomes outcomes(int stop, Object[] inputs) {
        if (rolled[stop] == null || !rolled[stop].inputs.holds(inputs)) {
            Tuple key = new Tuple(inputs);
            Outcomes outcomes = rolls.of((Statement.Chance) turn.stops().get(stop), key);
            rolled[stop] = new Rolled(key, outcomes, formulas.oddsIndex(outcomes));
        }
        return rolled[stop].outcomes;
    }

    @Override
    public void chance(int stop, Outcomes outcomes) {
        if (outcomes.size() > 1) {
            int odds = rolled[stop] != null && rolled[stop].outcomes.equals(outcomes)
                    ? rolled[stop].odds
                    : formulas.oddsIndex(outcomes);
            node(Formulas.MEAN, outcomes.size(), 1, odds, 0, outcomes.size() + 2);
        }
    }

    @Override
    public boolean recalls(Object[] liveValuesAndStop) {
        Tuple key = new Tuple(liveValuesAndStop);
        Integer branch = merged.get(key);
        if (branch == null) {
            mergedBytes += 100 + Values.bytes(key);
            meter.budget().checkMemory(2.0 * mergedBytes);
            merging.push(key);
        } else {
            push(branch);
        }
        return branch != null;
    }

    @Override
    public void remember() {
        merged.put(merging.pop(), branches[branchCount - 1]);
    }

    @Override
    public void handOver(Object[] liveValues) {
        push(Formulas.LOCAL - 2 * (onHandover.applyAsInt(liveValues) + 1));
    }

    private void push(int operand) {
        branches = branchCount < branches.length ? branches : memory.grown(branches);
        branches[branchCount++] = operand;
    }

    /** Replaces the last few branches by a node, which has up to two more words after its header. */
    private void node(int kind, int operands, int words, int first, int second, int ownRoundings) {
        if (length + (long) operands >= -Formulas.LOCAL / 2) {
            throw new OutOfBudgetException(Shortage.MEMORY);
        }
        while (length + 3 + operands > block.length) {
            block = memory.grown(block);
        }
        block[length] = operands << 2 | kind;
        block[length + 1] = first;
        block[length + 2] = second;
        length += 1 + words;
        branchCount -= operands;
        int deepest = 0;
        for (int i = 0; i < operands; i++) {
            int operand = branches[branchCount + i];
            if (operand >= Formulas.END_SLOTS) {
                ticketPlaces = ticketCount < ticketPlaces.length ? ticketPlaces : memory.grown(ticketPlaces);
                ticketPlaces[ticketCount++] = length;
            }
            block[length++] = operand;
            deepest = operand < 0 && operand >= Formulas.LOCAL
                    ? Math.max(deepest, roundings[(operand - Formulas.LOCAL) >> 1])
                    : deepest;
        }
        roundings = nodeCount < roundings.length ? roundings : memory.grown(roundings);
        roundings[nodeCount] = Math.addExact(deepest, ownRoundings);
        push(Formulas.LOCAL + 2 * nodeCount++);
    }
}
