package dev.talus.rules.internal.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The {@link Primitive}s that make a new list or text. None changes its arguments. */
public final class ListMaking {
    /** A comprehension may filter out most of what it loops over, so no more than this is set aside in advance. */
    private static final int MOST_RESERVED = 64;

    private ListMaking() {}

    /** Returns a list to be filled by a loop from {@code first} to {@code last}: in every turn, if {@code isExact}. */
    public static Object newNumbersItem(long first, long last, long isExact) {
        return ListValue.empty(true, capacity(first, last, isExact));
    }

    /** Returns the array of such a list, for {@link ListValue#put}. */
    public static long[] newBuffer(long first, long last, long isExact) {
        return new long[ListValue.checkedCapacity(capacity(first, last, isExact))];
    }

    public static Object newItemsItem(long first, long last, long isExact) {
        return ListValue.empty(false, capacity(first, last, isExact));
    }

    public static Object addItem(Meter meter, Object first, Object second) {
        ListValue a = (ListValue) first;
        ListValue b = (ListValue) second;
        meter.spend(a.size() + b.size());
        return a.emptyLike((long) a.size() + b.size()).addRange(a, 0, a.size()).addRange(b, 0, b.size());
    }

    public static Object multiplyItem(Meter meter, Object list, long times) {
        ListValue part = (ListValue) list;
        long size = part.size() * Math.max(0, Math.min(times, ListValue.MAX_SIZE + 1L));
        ListValue repeated = part.emptyLike(size);
        meter.spend((int) size);
        while (repeated.size() < size) {
            repeated.addRange(part, 0, part.size());
        }
        return repeated;
    }

    public static Object multiplyItem(Meter meter, long times, Object list) {
        return multiplyItem(meter, list, times);
    }

    /** Returns {@code start, start + step, …}, with {@code size} elements. */
    public static Object rangeItem(Meter meter, long start, long step, long size) {
        ListValue range = ListValue.empty(true, Math.max(0, size));
        meter.spend((int) Math.max(0, size));
        for (int i = 0; i < size; i++) {
            range.addNumber(start + step * i);
        }
        return range;
    }

    /** Slices as Python does. Bits 0 and 1 of {@code given} say whether the start and the stop were written. */
    public static Object sliceItem(Meter meter, Object whole, long start, long stop, long step, long given) {
        ListValue list = (ListValue) whole;
        long lowest = step < 0 ? -1 : 0;
        long highest = lowest + list.size();
        long from = (given & 1) == 0 ? (step < 0 ? highest : lowest) : clamp(start, list.size(), lowest, highest);
        long to = (given & 2) == 0 ? (step < 0 ? lowest : highest) : clamp(stop, list.size(), lowest, highest);
        int size = (int) (step == 1 ? Math.max(0, to - from) : Arithmetic.rangeSize(from, to, step));
        meter.spend(size);
        ListValue slice = list.emptyLike(size);
        if (step == 1) {
            return slice.addRange(list, (int) from, (int) from + size);
        }
        for (int i = 0; i < size; i++) {
            slice.addFrom(list, (int) (from + step * i));
        }
        return slice;
    }

    public static Object reversedItem(Meter meter, Object list) {
        return sliceItem(meter, list, 0, 0, -1, 0);
    }

    public static Object sortedItem(Meter meter, Object list, long descending) {
        ListValue source = (ListValue) list;
        ListValue sorted = source.emptyLike(source.size()).addRange(source, 0, source.size());
        meter.spend(4 * sorted.size());
        sorted.sort((a, b) -> (int) ListAccess.compare(meter, a, b));
        return descending == 0 ? sorted : reversedItem(meter, sorted);
    }

    public static Object uniqueItem(Meter meter, Object list) {
        ListValue source = (ListValue) list;
        ListValue unique = source.emptyLike(Math.min(source.size(), MOST_RESERVED));
        boolean isShort = source.holdsNumbers() && source.size() <= MOST_RESERVED;
        Set<Object> seen = isShort ? Set.of() : new TreeSet<>(Values.order(meter));
        for (int i = 0; i < source.size(); i++) {
            if (isShort ? ListAccess.contains(meter, unique, source.number(i)) == 0 : seen.add(source.element(i))) {
                unique.addFrom(source, i);
            }
        }
        return unique;
    }

    /** Returns every choice of {@code k} elements, in the order of Python's {@code itertools.combinations}. */
    public static Object subsetsItem(Meter meter, Object list, long k) {
        Arithmetic.requireNotNegative("subsets", k);
        ListValue source = (ListValue) list;
        ListValue subsets = ListValue.empty(false, 0);
        if (k > source.size()) {
            return subsets;
        }
        int size = (int) k;
        requireFewSubsets(source.size(), size);
        int[] chosen = new int[size];
        Arrays.setAll(chosen, i -> i);
        while (true) {
            meter.spend(size + 1);
            ListValue subset = source.emptyLike(size);
            for (int index : chosen) {
                subset.addFrom(source, index);
            }
            subsets.addItem(subset);
            int moved = size - 1;
            while (moved >= 0 && chosen[moved] == source.size() - size + moved) {
                moved--;
            }
            if (moved < 0) {
                return subsets;
            }
            chosen[moved]++;
            for (int i = moved + 1; i < size; i++) {
                chosen[i] = chosen[i - 1] + 1;
            }
        }
    }

    /** Returns a list less the first copy of each of {@code removed}. One that it lacks is passed over. */
    public static Object withoutItem(Meter meter, Object list, Object removed) {
        ListValue source = (ListValue) list;
        Map<Object, Long> owed = counts(meter, (ListValue) removed);
        ListValue rest = source.emptyLike(source.size());
        for (int i = 0; i < source.size(); i++) {
            Object element = source.element(i);
            if (owed.getOrDefault(element, 0L) > 0) {
                owed.merge(element, -1L, Long::sum);
            } else {
                rest.addFrom(source, i);
            }
        }
        return rest;
    }

    /** Returns {@code [value, its count in each list]} for each number in any of some lists, the highest first. */
    public static Object tallyItem(Meter meter, Object listOfLists) {
        ListValue lists = (ListValue) listOfLists;
        List<Map<Object, Long>> counts = new ArrayList<>();
        Set<Object> values = new TreeSet<>(Values.order(meter).reversed());
        for (int i = 0; i < lists.size(); i++) {
            counts.add(counts(meter, (ListValue) lists.item(i)));
            values.addAll(counts.get(i).keySet());
        }
        ListValue rows = ListValue.empty(false, values.size());
        for (Object value : values) {
            ListValue row = ListValue.empty(true, lists.size() + 1L).add(value);
            counts.forEach(count -> row.addNumber(count.getOrDefault(value, 0L)));
            rows.addItem(row);
        }
        return rows;
    }

    public static Object joinItem(Meter meter, Object list) {
        ListValue parts = (ListValue) list;
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < parts.size(); i++) {
            String part = parts.element(i).toString();
            meter.spend(part.length() + 1);
            if (text.append(part).length() > ListValue.MAX_SIZE) {
                throw RunError.LONG_LIST.exception(ListValue.MAX_SIZE);
            }
        }
        return text.toString();
    }

    /** Returns a text as a list of texts of one character each. */
    public static Object lettersItem(Meter meter, Object text) {
        String whole = (String) text;
        ListValue letters = ListValue.empty(false, whole.length());
        for (int i = 0; i < whole.length(); i = whole.offsetByCodePoints(i, 1)) {
            meter.spend(4);
            letters.addItem(whole.substring(i, whole.offsetByCodePoints(i, 1)));
        }
        return letters;
    }

    private static Map<Object, Long> counts(Meter meter, ListValue list) {
        Map<Object, Long> counts = new TreeMap<>(Values.order(meter));
        for (int i = 0; i < list.size(); i++) {
            counts.merge(list.element(i), 1L, Long::sum);
        }
        return counts;
    }

    private static void requireFewSubsets(int n, int k) {
        long count = 1;
        for (int i = 1; i <= Math.min(k, n - k); i++) {
            count = count * (n - i + 1) / i;
            if (count > ListValue.MAX_SIZE) {
                throw RunError.LONG_LIST.exception(ListValue.MAX_SIZE);
            }
        }
    }

    private static long clamp(long index, int size, long lowest, long highest) {
        return Math.max(lowest, Math.min(highest, index < 0 ? index + size : index));
    }

    private static long capacity(long first, long last, long isExact) {
        long most = isExact == 0 ? MOST_RESERVED : ListValue.MAX_SIZE + 1L;
        return first > last ? 0 : Long.compareUnsigned(last - first, most) < 0 ? last - first + 1 : most;
    }
}
