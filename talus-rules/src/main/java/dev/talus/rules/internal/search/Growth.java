package dev.talus.rules.internal.search;

import dev.talus.Budget;
import dev.talus.OutOfBudgetException;
import dev.talus.rules.internal.interpreter.Position;
import dev.talus.rules.internal.runtime.ListValue;
import dev.talus.rules.internal.runtime.Meter;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * How a search grew, to tell a user why their game is too large.
 *
 * @param positions how many it saw
 * @param variable the state variable that took the most values, or empty if the game has none
 * @param values how many values that took, at least
 * @param range the least and the greatest that were counted, if it is a number
 * @param isReordered whether it is a list of varying length, and many of its values differ from others only in their order
 */
public record Growth(long positions, String variable, long values, Optional<Range> range, boolean isReordered) {
    /** Counting all would take as long as the search, so an even sample of the positions is counted. */
    private static final int SAMPLE = 100_000;

    public record Range(long least, long greatest) {}

    public static Growth of(PositionTable table, List<String> names, Meter meter) {
        int positions = table.size() - PositionTable.FIRST_ID;
        int size = Math.min(positions, Math.max(2, SAMPLE / table.format().words() / Math.max(1, names.size() / 4)));
        List<Sample> samples =
                Stream.generate(() -> new Sample(size)).limit(names.size()).toList();
        Budget spent = meter.budget();
        meter.setBudget(Budget.unlimited().withTimeLimit(Duration.ofMillis(300)));
        try {
            for (int i = 0; i < size; i++) {
                Position position = table.position(PositionTable.FIRST_ID + (int) ((long) i * positions / size));
                for (int variable = 0; variable < names.size(); variable++) {
                    samples.get(variable).add(position.get(variable));
                }
            }
        } catch (OutOfBudgetException e) {
            // The positions are huge, and those counted will do.
        } finally {
            meter.setBudget(spent);
        }
        Growth greatest = new Growth(positions, "", 0, Optional.empty(), false);
        for (int variable = 0; variable < names.size() && samples.get(variable).size > 0; variable++) {
            Sample sample = samples.get(variable);
            long[] distinct = sample.distinct(sample.codes);
            long values = names.size() == 1 ? positions : distinct.length;
            if (values > greatest.values) {
                Optional<Range> range = sample.isNumber
                        ? Optional.of(new Range(distinct[0], distinct[distinct.length - 1]))
                        : Optional.empty();
                boolean isReordered =
                        sample.lengthVaries && sample.distinct(sample.orderlessCodes).length < distinct.length * 0.9;
                greatest = new Growth(positions, names.get(variable), values, range, isReordered);
            }
        }
        return greatest;
    }

    /** Some values of one variable. A number stands for itself, and a text or a list is told from others by its hash. */
    private static final class Sample {
        final long[] codes;

        /** For lists, hashes that do not depend on the order of the elements. */
        final long[] orderlessCodes;

        int size;
        boolean isNumber;
        boolean lengthVaries;
        private int lastLength;

        Sample(int capacity) {
            codes = new long[capacity];
            orderlessCodes = new long[capacity];
        }

        void add(Object value) {
            if (value instanceof ListValue list) {
                lengthVaries |= size > 0 && list.size() != lastLength;
                lastLength = list.size();
                for (int i = 0; i < list.size(); i++) {
                    orderlessCodes[size] += new SplittableRandom(list.element(i).hashCode()).nextLong();
                }
            }
            isNumber = value instanceof Long;
            codes[size++] = value instanceof Long number ? number : value.hashCode();
        }

        long[] distinct(long[] ofEach) {
            return Arrays.stream(ofEach, 0, size).sorted().distinct().toArray();
        }
    }
}
