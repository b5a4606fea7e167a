package dev.talus.rules.internal.chance;

import org.jspecify.annotations.Nullable;

/**
 * A formula, as an array of ints that are called <em>words</em>. It names no position and no score, so all the positions whose turns branch alike
 * share one. In their place it has numbered <em>inputs</em>, for the values that the turn leads to, and <em>gains</em>, which add the points that it scores.
 *
 * <p>The code is a list of nodes. Each starts with a header, {@code 4 * operands + kind}, and ends with its operands. An operand is the
 * slot of an end of the game, or {@link #node}(k), or {@link #input}(k). Each stands for a pair of numbers, as a slot does, with the
 * other at the operand XOR 1.
 *
 * <p>The last node is a {@link #PASS}. It gives the result, or else it passes its operands as the inputs of the {@link #earlier} block,
 * which stands for an earlier part of the turn: one of its {@link Stretches}.
 *
 * <p>Points take two words each. Those of a position's block are in its {@linkplain Formulas row}, as they may differ at every position. Those of
 * an earlier block follow its last node.
 */
final class Block {
    /** The best of its operands. */
    static final int BEST = 0;

    /** The index of its odds, and an operand for each outcome. */
    static final int MEAN = 1;

    /** The place of its points among the block's, and the input or end that they are added to. */
    static final int GAIN = 2;

    /** The operands alone. */
    static final int PASS = 3;

    /** It is greater than that of the earlier block. */
    final int index;

    final int[] code;
    final int inputs;
    final @Nullable Block earlier;

    /** How many nodes it has before the last. */
    final int nodes;

    /** The most roundings on any path through it and the earlier blocks, where a mean of n counts as n + 2 and a gain as 2. */
    final int roundings;

    /** How many of its nodes are gains. */
    final int gains;

    /** Where its last node ends. */
    final int end;

    /** The greatest size of the points that it and the earlier blocks hold themselves, to within one rounding. */
    final double greatestGain;

    /** How many positions have it. */
    int positions;

    /** The same as JVM code, if {@link Formulas#compileBlocks} has found that worthwhile. */
    @Nullable
    CompiledBlock compiled;

    /** Takes over the code. */
    Block(int index, int[] code, int inputs, @Nullable Block earlier) {
        this.index = index;
        this.code = code;
        this.inputs = inputs;
        this.earlier = earlier;
        int at = 0;
        int count = 0;
        int gainCount = 0;
        for (; kind(at) != PASS; at = next(at), count++) {
            gainCount += kind(at) == GAIN ? 1 : 0;
        }
        nodes = count;
        gains = gainCount;
        end = next(at);
        greatestGain = Math.max(greatestPoints(code, end, code.length), earlier == null ? 0 : earlier.greatestGain);
        roundings = Math.addExact(ownRoundings(), earlier == null ? 0 : earlier.roundings);
    }

    private int ownRoundings() {
        int[] upToNode = new int[nodes + 1];
        for (int at = 0, node = 0; at < end; at = next(at), node++) {
            int deepest = 0;
            for (int i = firstOperand(at); i < next(at); i++) {
                deepest = isNode(code[i]) ? Math.max(deepest, upToNode[nodeNumber(code[i])]) : deepest;
            }
            upToNode[node] = Math.addExact(deepest, kind(at) == MEAN ? arity(at) + 2 : kind(at) == GAIN ? 2 : 0);
        }
        return upToNode[nodes];
    }

    static int header(int kind, int operands) {
        return operands << 2 | kind;
    }

    /** Returns the operand for a block's node k. */
    static int node(int k) {
        return Formulas.END_SLOTS + 2 * k;
    }

    /** Returns the operand for a block's input k. */
    static int input(int k) {
        return 2 * ~k;
    }

    static boolean isNode(int operand) {
        return operand >= Formulas.END_SLOTS;
    }

    static boolean isInput(int operand) {
        return operand < 0;
    }

    static int nodeNumber(int operand) {
        return (operand - Formulas.END_SLOTS) >> 1;
    }

    static int inputNumber(int operand) {
        return ~(operand >> 1);
    }

    int kind(int header) {
        return code[header] & 3;
    }

    int arity(int header) {
        return code[header] >>> 2;
    }

    int oddsIndex(int header) {
        return code[header + 1];
    }

    /** Returns the place of a gain's points, in words from the first of the block's. */
    int pointsPlace(int header) {
        return code[header + 1];
    }

    /** Returns the points that are at a place of an array. */
    static long points(int[] words, int place) {
        return (long) words[place] << Integer.SIZE | Integer.toUnsignedLong(words[place + 1]);
    }

    /** Returns the greatest size of the points in part of an array, to within one rounding. */
    static double greatestPoints(int[] words, int from, int to) {
        double greatest = 0;
        for (int place = from; place < to; place += 2) {
            greatest = Math.max(greatest, Math.abs((double) points(words, place)));
        }
        return greatest;
    }

    int firstOperand(int header) {
        return header + 1 + wordsAfterHeader(kind(header));
    }

    /** Returns how many words stand between a header and its operands. */
    static int wordsAfterHeader(int kind) {
        return kind == MEAN || kind == GAIN ? 1 : 0;
    }

    /** Returns where a node ends, and the next one starts. */
    int next(int header) {
        return firstOperand(header) + arity(header);
    }

    /** Returns whether it is made of these, where the code is the start of an array. */
    @SuppressWarnings("ReferenceEquality") // Each block is made only once.
    boolean is(int[] words, int length, int inputCount, @Nullable Block passesTo) {
        if (code.length != length || inputs != inputCount || earlier != passesTo) {
            return false;
        }
        // Arrays.equals is no quicker on so few words, and takes the JIT far longer.
        int difference = 0;
        for (int i = 0; i < length; i++) {
            difference |= code[i] ^ words[i];
        }
        return difference == 0;
    }
}
