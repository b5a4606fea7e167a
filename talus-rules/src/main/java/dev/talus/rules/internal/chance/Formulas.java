package dev.talus.rules.internal.chance;

import dev.talus.rules.internal.markov.Components;
import dev.talus.rules.internal.markov.Outcomes;
import dev.talus.rules.internal.search.LongColumn;
import dev.talus.rules.internal.search.Memory;
import dev.talus.rules.internal.search.PositionTable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;

/**
 * The formula of each position, as a <em>block</em> of ints. Once made, any number of threads may read them.
 *
 * <p>A block is a list of nodes. Each starts with a header, {@code 4 * operands + kind}, and ends with its operands. An operand of
 * 0 or more is a slot. Any other, less {@link #LOCAL}, is {@code 2k} for the block's node k, or {@code -2(k + 1)} for its input k.
 * The last node is a {@link #PASS}. It passes its operands as the inputs of a <em>shared block</em>, which stands for an earlier
 * part of the turn that many positions have in common, or else it gives the result.
 */
final class Formulas implements Components.Graph {
    /** The best of its operands. */
    static final int BEST = 0;

    /** The index of its odds, and an operand for each outcome. */
    static final int MEAN = 1;

    /** The two halves of some points, and the slot that they are added to. */
    static final int GAIN = 2;

    /** The index of a shared block, or {@link #NONE}, and the operands. */
    static final int PASS = 3;

    static final int NONE = -1;
    static final int LOCAL = Integer.MIN_VALUE / 2;

    /** The slots of the ends of the game, which are those of the ids that no position has. */
    static final int NOTHING = 0;

    static final int WIN = 2;
    static final int LOSS = 3;

    static final int END_SLOTS = 2 * PositionTable.FIRST_ID;

    private static final int PAGE = 1 << 16;

    /** What a shared block needs of whoever evaluates it. */
    record Shape(int inputs, int nodes, int roundings, double greatestGain) {}

    private record Shared(long address, Shape shape, int passesTo) {}

    /** The operations of a formula on values of some kind. */
    interface Algebra<T> {
        T slot(int slot);

        T gain(long points, T value);

        T best(List<T> options);

        T mean(Odds odds, List<T> outcomes);
    }

    private final Memory memory;
    private final LongColumn addresses;
    private final List<Shared> shared = new ArrayList<>();
    private final Map<List<BigInteger>, Integer> oddsNumbers = new HashMap<>();
    private int[][] pages = new int[1][];
    private final BitSet written = new BitSet();
    private int pageCount;
    private int used;
    private Odds[] odds = new Odds[1];
    private int size = PositionTable.FIRST_ID;
    private int mostLocals;
    private int mostRoundings;
    private double greatestSharedGain;
    private boolean hasGains;

    Formulas(Memory memory) {
        this.memory = memory;
        this.addresses = new LongColumn(memory);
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

    /** Returns the most inputs and nodes of any block. */
    int mostLocals() {
        return mostLocals;
    }

    /** Returns the most roundings on any path through a formula, where a mean of n counts as n + 2 and a gain as 2. */
    int mostRoundings() {
        return mostRoundings;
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

    /** Raises the bounds over all blocks for one that is about to be added. Its locals are its inputs and nodes. */
    void allowFor(int locals, int roundings, double greatestGain) {
        hasGains |= greatestGain > 0;
        mostLocals = Math.max(mostLocals, locals);
        mostRoundings = Math.max(mostRoundings, roundings);
    }

    /** Adds the block of a position that has none. */
    void add(int position, int[] block, int length) {
        addresses.ensure(position + 1L);
        addresses.set(position, store(block, length));
        written.set(position);
        size = written.nextClearBit(size);
    }

    boolean has(int position) {
        return written.get(position);
    }

    /** Adds a shared block, and returns its index. */
    int addShared(int[] block, int length, Shape shape, int passesTo) {
        shared.add(new Shared(store(block, length), shape, passesTo));
        greatestSharedGain = Math.max(greatestSharedGain, shape.greatestGain);
        return shared.size() - 1;
    }

    boolean hasSharedBlocks() {
        return !shared.isEmpty();
    }

    /** Returns the shared block that a position's own passes to, or {@link #NONE}. */
    int firstSharedBlock(int position) {
        if (shared.isEmpty()) {
            return NONE;
        }
        int[] page = page(address(position));
        int at = (int) address(position);
        while (kind(page, at) != PASS) {
            at = next(page, at);
        }
        return page[at + 1];
    }

    /** Returns the shared block that one passes to, which has a lower index, or {@link #NONE}. */
    int passesTo(int index) {
        return shared.get(index).passesTo;
    }

    Shape sharedShape(int index) {
        return shared.get(index).shape;
    }

    long sharedAddress(int index) {
        return shared.get(index).address;
    }

    long address(int position) {
        return addresses.get(position);
    }

    /** Returns the page of a block, in which it starts at the address cast to an int. */
    int[] page(long address) {
        return pages[(int) (address >>> Integer.SIZE)];
    }

    /**
     * Brings the blocks of some positions into the processor's cache, and returns a number of no meaning. The blocks of one component may lie
     * far apart, and in a loop this short the processor waits for many of them at once.
     */
    int fetch(int[] positions) {
        int sum = 0;
        for (int position : positions) {
            long address = address(position);
            int[] page = page(address);
            sum += page[(int) address] + page[Math.min((int) address + 15, page.length - 1)];
        }
        return sum;
    }

    private long store(int[] block, int length) {
        if (pageCount == 0 || used + length > pages[pageCount - 1].length) {
            int room = Math.max(pageCount == 0 ? PAGE / 64 : PAGE, length);
            memory.reserve((long) room * Integer.BYTES);
            pages = pageCount < pages.length ? pages : Arrays.copyOf(pages, 2 * pageCount);
            pages[pageCount++] = new int[room];
            used = 0;
        }
        System.arraycopy(block, 0, pages[pageCount - 1], used, length);
        used += length;
        return (long) (pageCount - 1) << Integer.SIZE | (used - length);
    }

    static long points(int[] page, int header) {
        return (long) page[header + 1] << Integer.SIZE | Integer.toUnsignedLong(page[header + 2]);
    }

    static int kind(int[] page, int header) {
        return page[header] & 3;
    }

    static int arity(int[] page, int header) {
        return page[header] >>> 2;
    }

    static int firstOperand(int[] page, int header) {
        // The kinds have 0, 1, 2 and 1 words between the header and the operands, which is the constant read two bits
        // at a time.
        return header + 1 + ((0b01_10_01_00 >> (2 * kind(page, header))) & 3);
    }

    /** Returns where a node ends, and the next one starts. */
    static int next(int[] page, int header) {
        return firstOperand(page, header) + arity(page, header);
    }

    /** Returns k for an operand that is the block's node k, and ~k for its input k. */
    static int local(int operand) {
        return (operand - LOCAL) >> 1;
    }

    /** Gives the position of each slot that a position's own block reads. A shared block reads only the ends of the game. */
    @Override
    public void successors(int position, IntConsumer each) {
        int[] page = page(address(position));
        for (int at = (int) address(position), kind = BEST; kind != PASS; ) {
            kind = kind(page, at);
            int first = firstOperand(page, at);
            at = next(page, at);
            for (int i = first; i < at; i++) {
                if (page[i] >= 0) {
                    each.accept(page[i] >> 1);
                }
            }
        }
    }

    /** Returns at least the size of any points in a position's formula, to within one rounding. */
    double greatestGain(int position) {
        if (!hasGains) {
            return 0;
        }
        double greatest = greatestSharedGain;
        int[] page = page(address(position));
        for (int at = (int) address(position); kind(page, at) != PASS; at = next(page, at)) {
            greatest = kind(page, at) == GAIN ? Math.max(greatest, Math.abs((double) points(page, at))) : greatest;
        }
        return greatest;
    }

    /** Evaluates a position's formula. */
    <T> T fold(int position, Algebra<T> algebra) {
        List<T> inputs = List.of();
        List<T> nodes = new ArrayList<>();
        int[] page = page(address(position));
        int at = (int) address(position);
        while (true) {
            int header = at;
            int first = firstOperand(page, header);
            at = next(page, header);
            List<T> operands = new ArrayList<>(at - first);
            for (int i = first; i < at; i++) {
                int local = local(page[i]);
                operands.add(page[i] >= 0 ? algebra.slot(page[i]) : local >= 0 ? nodes.get(local) : inputs.get(~local));
            }
            switch (kind(page, header)) {
                case BEST -> nodes.add(algebra.best(operands));
                case MEAN -> nodes.add(algebra.mean(odds[page[header + 1]], operands));
                case GAIN -> nodes.add(algebra.gain(points(page, header), operands.get(0)));
                default -> {
                    if (page[header + 1] == NONE) {
                        return operands.get(0);
                    }
                    long address = sharedAddress(page[header + 1]);
                    inputs = operands;
                    nodes.clear();
                    page = page(address);
                    at = (int) address;
                }
            }
        }
    }
}
