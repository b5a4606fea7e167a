package dev.talus.rules.internal.chance;

import dev.talus.OutOfBudgetException;
import dev.talus.Shortage;
import dev.talus.rules.internal.compiler.Registers;
import dev.talus.rules.internal.compiler.Roll;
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
import org.jspecify.annotations.Nullable;

/** Writes one {@link Block} at a time, from the events of a turn. It keeps the branches so far as a stack of operands. */
final class BlockWriter implements TreeSink {
    /** Within this, every operand and the length of a row fit an int. */
    private static final int MOST_WORDS = 1 << 29;

    private final Formulas formulas;
    private final KeyBatch batch;
    private final Registers registers;
    private final Turn turn;
    private final TurnOdds rolls;
    private final Memory memory;
    private final Meter meter;

    private int[] code = new int[0];
    private int length;
    private int nodeCount;
    private int[] branches = new int[0];
    private int branchCount;

    /** The inputs of a position's block are the tickets of the batch. Until it is finished, each of these slots holds only its lowest bit. */
    private int[] slots = new int[0];

    private int slotCount;
    private int[] points = new int[0];
    private int pointsLength;
    private Map<Tuple, Integer> merged = new HashMap<>();
    private long mergedBytes;
    private final Deque<Tuple> merging = new ArrayDeque<>();

    /** By stop: the latest inputs, and their roll. Most rolls are the same every time. */
    private record Rolled(Tuple inputs, Roll roll) {}

    private final Rolled[] rolled;

    /** Takes the live values at a handover, and returns the number of the input that stands for the rest of the turn. */
    ToIntFunction<Object[]> onHandover = values -> 0;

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
        slotCount = 0;
        pointsLength = 0;
        branchCount = 0;
        nodeCount = 0;
        mergedBytes = 0;
        merged = merged.isEmpty() ? merged : new HashMap<>();
        merging.clear();
    }

    int length() {
        return length;
    }

    /** Ends the block as a position's. Its branches are the inputs of an earlier block, or the one branch is its result. */
    void finish(int position, @Nullable Block earlier) {
        node(Block.PASS, branchCount, 0);
        Block block = formulas.blocks.of(code, length, slotCount, earlier);
        batch.lookUp();
        for (int ticket = 0; ticket < slotCount; ticket++) {
            slots[ticket] += 2 * batch.id(ticket);
        }
        formulas.add(position, block, slots, points);
    }

    /** Gives each position that the finished block was the first to reach, if the same player moves there. */
    void forEachNewAgain(IntConsumer action) {
        for (int ticket = 0; ticket < slotCount; ticket++) {
            if (batch.isNew(slots[ticket] >> 1) && (slots[ticket] & 1) == 0) {
                action.accept(slots[ticket] >> 1);
            }
        }
    }

    /** Ends the block as a stretch's, which has some inputs and holds its own points. Its branches are as in {@link #finish}. */
    Block finishStretch(int inputs, @Nullable Block earlier) {
        node(Block.PASS, branchCount, 0);
        makeRoom((long) length + pointsLength);
        System.arraycopy(points, 0, code, length, pointsLength);
        return formulas.blocks.of(code, length + pointsLength, inputs, earlier);
    }

    @Override
    public void goOn(boolean again, long gain) {
        if (slotCount == slots.length) {
            slots = memory.grown(slots);
        }
        slots[slotCount++] = again ? 0 : 1;
        leaf(Block.input(batch.add(registers)), gain);
    }

    @Override
    public void end(Ending ending, long gain) {
        leaf(ending == Ending.WIN ? Formulas.WIN : ending == Ending.LOSE ? Formulas.LOSS : Formulas.NOTHING, gain);
    }

    @Override
    public void part(boolean isLast) {
        throw new IllegalStateException("A split in a game with rolls");
    }

    private void leaf(int operand, long gain) {
        push(operand);
        if (gain != 0) {
            node(Block.GAIN, 1, pointsLength);
            if (pointsLength + 2 > points.length) {
                points = memory.grown(points);
            }
            points[pointsLength++] = (int) (gain >> Integer.SIZE);
            points[pointsLength++] = (int) gain;
        }
    }

    @Override
    public int mark() {
        return branchCount;
    }

    @Override
    public boolean choice(int mark) {
        if (branchCount > mark + 1) {
            node(Block.BEST, branchCount - mark, 0);
        }
        return branchCount > mark;
    }

    @Override
    public Roll roll(int stop, Object[] inputs) {
        if (rolled[stop] == null || !rolled[stop].inputs.holds(inputs)) {
            Tuple key = new Tuple(inputs);
            Statement.Chance chance = (Statement.Chance) turn.stops().get(stop);
            rolled[stop] = new Rolled(key, roll(chance, rolls.of(chance, key)));
        }
        return rolled[stop].roll;
    }

    Roll roll(Statement.Chance chance, Outcomes outcomes) {
        return new Roll(chance, outcomes, formulas.oddsIndex(outcomes));
    }

    @Override
    public void chance(Roll roll) {
        if (roll.outcomes.size() > 1) {
            node(Block.MEAN, roll.outcomes.size(), roll.odds);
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
        push(Block.input(onHandover.applyAsInt(liveValues)));
    }

    private void push(int operand) {
        if (branchCount == branches.length) {
            branches = memory.grown(branches);
        }
        branches[branchCount++] = operand;
    }

    /** Replaces the last few branches by a node. The word follows its header, if its kind has one. */
    private void node(int kind, int operands, int word) {
        if (length + 2L + operands > code.length) {
            makeRoom(length + 2L + operands);
        }
        int at = length;
        code[at] = Block.header(kind, operands);
        code[at + 1] = word;
        at += 1 + Block.wordsAfterHeader(kind);
        branchCount -= operands;
        for (int i = 0; i < operands; i++) {
            code[at + i] = branches[branchCount + i];
        }
        length = at + operands;
        push(Block.node(nodeCount++));
    }

    private void makeRoom(long words) {
        if (words >= MOST_WORDS) {
            throw new OutOfBudgetException(Shortage.MEMORY);
        }
        while (words > code.length) {
            code = memory.grown(code);
        }
    }
}
