package dev.talus.rules.internal.chance;

/**
 * Nodes of one kind and size, none of which reads another, laid out to be evaluated together: the first operand of each, then the second of
 * each, and so on. Those loops have no branches, so they are several times as quick as a {@link Sweeper}'s walk through blocks.
 *
 * <p>It works on an array of <em>cells</em>. Like a slot, a cell has its negative beside it, at its index XOR 1.
 */
final class Run {
    private final int kind;
    private final int count;
    private final int firstCell;
    private final int[] operands;

    /** The chances of a mean's operands, or the points of each gain. */
    private final double[] numbers;

    /** Node k goes to the pair of cells at {@code firstCell + 2k}. */
    Run(int kind, int count, int arity, int firstCell, double[] numbers) {
        this.kind = kind;
        this.count = count;
        this.firstCell = firstCell;
        this.operands = new int[Math.multiplyExact(count, arity)];
        this.numbers = numbers;
    }

    int cellOf(int node) {
        return firstCell + 2 * node;
    }

    void setOperand(int node, int index, int cell) {
        operands[index * count + node] = cell;
    }

    void setPoints(int node, double points) {
        numbers[node] = points;
    }

    void evaluate(double[] cells) {
        if (kind == Block.GAIN) {
            gain(cells);
            return;
        }
        start(cells, kind == Block.MEAN ? numbers[0] : 1);
        for (int from = count, index = 1; from < operands.length; from += count, index++) {
            if (kind == Block.MEAN) {
                add(cells, from, numbers[index]);
            } else {
                improve(cells, from);
            }
        }
    }

    private void gain(double[] cells) {
        for (int k = 0; k < count; k++) {
            cells[firstCell + 2 * k] = cells[operands[k]] + numbers[k];
            cells[firstCell + 2 * k + 1] = cells[operands[k] ^ 1] - numbers[k];
        }
    }

    private void start(double[] cells, double chance) {
        for (int k = 0; k < count; k++) {
            int operand = operands[k];
            cells[firstCell + 2 * k] = chance * cells[operand];
            cells[firstCell + 2 * k + 1] = chance * cells[operand ^ 1];
        }
    }

    private void add(double[] cells, int from, double chance) {
        for (int k = 0; k < count; k++) {
            int operand = operands[from + k];
            cells[firstCell + 2 * k] += chance * cells[operand];
            cells[firstCell + 2 * k + 1] += chance * cells[operand ^ 1];
        }
    }

    /** Takes maxima and minima by arithmetic, which is far quicker than {@link Math#max} and may be off by a rounding. */
    private void improve(double[] cells, int from) {
        for (int k = 0; k < count; k++) {
            int operand = operands[from + k];
            int cell = firstCell + 2 * k;
            double rise = cells[operand] - cells[cell];
            double fall = cells[cell + 1] - cells[operand ^ 1];
            cells[cell] += 0.5 * (rise + Math.abs(rise));
            cells[cell + 1] -= 0.5 * (fall + Math.abs(fall));
        }
    }
}
