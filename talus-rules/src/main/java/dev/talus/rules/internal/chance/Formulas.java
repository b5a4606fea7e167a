package dev.talus.rules.internal.chance;

import dev.talus.rules.internal.markov.Components;
import dev.talus.rules.internal.markov.Outcomes;
import dev.talus.rules.internal.search.LongColumn;
import dev.talus.rules.internal.search.Memory;
import dev.talus.rules.internal.search.PositionTable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;

/**
 * The formula of each position: a {@link Block}, the slots that are its inputs, and its points. Once made, any number of threads may read them.
 *
 * <p>A position's <em>row</em> is the index of its block, then those slots, and then the points. Rows lie one after another in pages of ints.
 */
final class Formulas implements Components.Graph {
    /** The slots of the ends of the game, which are those of the ids that no position has. */
    static final int NOTHING = 0;

    static final int WIN = 2;
    static final int LOSS = 3;

    static final int END_SLOTS = 2 * PositionTable.FIRST_ID;

    private static final int PAGE = 1 << 16;

    /** The operations of a formula on values of some kind. */
    interface Algebra<T> {
        T slot(int slot);

        T gain(long points, T value);

        T best(List<T> options);

        T mean(Odds odds, List<T> outcomes);
    }

    final Blocks blocks;
    private final Memory memory;

    /** By id: the page of a row, and where it starts there. It is 0 for a position with no row, as page 0 stays empty. */
    private final LongColumn addresses;

    private final Map<List<BigInteger>, Integer> oddsNumbers = new HashMap<>();
    private int[][] pages = {{}};
    private int lastPage;
    private int used;
    private Odds[] odds = new Odds[1];
    private int size = PositionTable.FIRST_ID;

    Formulas(Memory memory) {
        this.memory = memory;
        this.addresses = new LongColumn(memory);
        this.blocks = new Blocks(memory);
    }

    /** Returns the least id that has no formula. */
    @Override
    public int size() {
        return size;
    }

    /** Returns the graph of the positions below some id, which must lead to no others. */
    Components.Graph below(int id) {
        return new Components.Graph() {
            @Override
            public int size() {
                return id;
            }

            @Override
            public void successors(int position, IntConsumer each) {
                Formulas.this.successors(position, each);
            }
        };
    }

    Odds odds(int index) {
        return odds[index];
    }

    int oddsIndex(Outcomes outcomes) {
        List<BigInteger> weights = outcomes.weights();
        Integer known = oddsNumbers.get(weights);
        if (known != null) {
            return known;
        }
        memory.reserve(200 + weights.size() * (80L + outcomes.total().bitLength() / 8));
        int index = oddsNumbers.size();
        odds = index < odds.length ? odds : Arrays.copyOf(odds, 2 * index);
        odds[index] = new Odds(weights, outcomes.total());
        oddsNumbers.put(weights, index);
        return index;
    }

    /** Adds the formula of a position that has none. Its slots and its points are each the start of an array. */
    void add(int position, Block block, int[] slots, int[] points) {
        int length = 1 + block.inputs + 2 * block.gains;
        addresses.ensure(position + 1L);
        if (used + length > pages[lastPage].length) {
            addPage(Math.max(lastPage == 0 ? PAGE / 64 : PAGE, length));
        }
        int[] page = pages[lastPage];
        page[used] = block.index;
        System.arraycopy(slots, 0, page, used + 1, block.inputs);
        if (block.gains > 0) {
            System.arraycopy(points, 0, page, used + 1 + block.inputs, 2 * block.gains);
        }
        addresses.set(position, (long) lastPage << Integer.SIZE | used);
        used += length;
        block.positions++;
        while (has(size)) {
            size++;
        }
    }

    /** Compiles the short blocks that at least so many positions have. No other thread may be reading. */
    void compileBlocks(int fewestPositions) {
        for (int index = 0; index < blocks.count(); index++) {
            Block block = blocks.get(index);
            if (block.positions >= fewestPositions
                    && block.compiled == null
                    && block.earlier == null
                    && block.code.length <= BlockCompiler.LONGEST) {
                block.compiled = BlockCompiler.compile(block, this);
            }
        }
    }

    private void addPage(int length) {
        memory.reserve((long) length * Integer.BYTES);
        pages = lastPage + 1 < pages.length ? pages : Arrays.copyOf(pages, 2 * pages.length);
        pages[++lastPage] = new int[length];
        used = 0;
    }

    boolean has(int position) {
        return position < addresses.capacity() && addresses.get(position) != 0;
    }

    long address(int position) {
        return addresses.get(position);
    }

    /** Returns the page of a row, in which it starts at the address cast to an int. */
    int[] page(long address) {
        return pages[(int) (address >>> Integer.SIZE)];
    }

    Block block(int position) {
        long address = address(position);
        return blocks.get(page(address)[(int) address]);
    }

    /** Returns the slot that is one input of a position's block. */
    int slot(int position, int input) {
        long address = address(position);
        return page(address)[(int) address + 1 + input];
    }

    /** Returns the points at one place among those of a position's block. */
    long points(int position, int place) {
        long address = address(position);
        return Block.points(page(address), (int) address + 1 + block(position).inputs + place);
    }

    /** Returns the greatest size of any points in a position's formula, to within one rounding. */
    double greatestGain(int position) {
        long address = address(position);
        Block block = block(position);
        int first = (int) address + 1 + block.inputs;
        return Math.max(block.greatestGain, Block.greatestPoints(page(address), first, first + 2 * block.gains));
    }

    double greatestGain(int[] positions) {
        double greatest = 0;
        for (int i = 0; i < positions.length && blocks.hasGains(); i++) {
            greatest = Math.max(greatest, greatestGain(positions[i]));
        }
        return greatest;
    }

    /** Gives the position of each input. */
    @Override
    public void successors(int position, IntConsumer each) {
        long address = address(position);
        int[] page = page(address);
        int first = (int) address + 1;
        int end = first + blocks.get(page[first - 1]).inputs;
        for (int i = first; i < end; i++) {
            each.accept(page[i] >> 1);
        }
    }

    /** Evaluates a position's formula. */
    <T> T fold(int position, Algebra<T> algebra) {
        Block block = block(position);
        List<T> passed = new ArrayList<>(block.inputs);
        for (int input = 0; input < block.inputs; input++) {
            passed.add(algebra.slot(slot(position, input)));
        }
        long address = address(position);
        passed = fold(block, passed, page(address), (int) address + 1 + block.inputs, algebra);
        for (Block earlier = block.earlier; earlier != null; earlier = earlier.earlier) {
            passed = fold(earlier, passed, earlier.code, earlier.end, algebra);
        }
        return passed.get(0);
    }

    /** Returns what a block passes, given where in an array its points start. */
    private <T> List<T> fold(Block block, List<T> inputs, int[] words, int firstPoints, Algebra<T> algebra) {
        List<T> nodes = new ArrayList<>(block.nodes);
        for (int at = 0; ; at = block.next(at)) {
            List<T> operands = new ArrayList<>(block.arity(at));
            for (int i = block.firstOperand(at); i < block.next(at); i++) {
                int operand = block.code[i];
                operands.add(
                        Block.isInput(operand)
                                ? inputs.get(Block.inputNumber(operand))
                                : Block.isNode(operand) ? nodes.get(Block.nodeNumber(operand)) : algebra.slot(operand));
            }
            switch (block.kind(at)) {
                case Block.BEST -> nodes.add(algebra.best(operands));
                case Block.MEAN -> nodes.add(algebra.mean(odds[block.oddsIndex(at)], operands));
                case Block.GAIN ->
                    nodes.add(algebra.gain(Block.points(words, firstPoints + block.pointsPlace(at)), operands.get(0)));
                default -> {
                    return operands;
                }
            }
        }
    }
}
