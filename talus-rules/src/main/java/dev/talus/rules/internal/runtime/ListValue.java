package dev.talus.rules.internal.runtime;

import java.util.Arrays;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * A list of the rule language: of numbers, or of items (texts or lists).
 *
 * <p>Lists are values, so {@code b = a} must behave as a copy. They are copied on write. A list is either
 * <em>shared</em>, and then never changes, or has a single owner, who may change it in place. Whatever makes a second
 * reference to a list (an assignment, putting it in another list) marks it shared, and whatever changes a list first asks
 * for it {@link #owned}. So a loop that fills a list copies it once, and not once an element.
 */
public final class ListValue {
    /** The most elements that a list may have. */
    public static final int MAX_SIZE = 1 << 25;

    private static final long[] NO_NUMBERS = {};
    private static final Object[] NO_ITEMS = {};

    private final boolean holdsNumbers;
    private long[] numbers;
    private Object[] items;
    private int size;
    private boolean shared;

    private ListValue(boolean holdsNumbers, long[] numbers, Object[] items, int size) {
        this.holdsNumbers = holdsNumbers;
        this.numbers = numbers;
        this.items = items;
        this.size = size;
    }

    /** Returns an empty list that the caller owns, with room for {@code capacity} elements. */
    public static ListValue empty(boolean holdsNumbers, long capacity) {
        int room = checkedCapacity(capacity);
        return holdsNumbers ? of(new long[room], 0) : new ListValue(false, NO_NUMBERS, new Object[room], 0);
    }

    /** Returns a list that the caller owns, of the first numbers in an array. It takes over the array. */
    public static ListValue of(long[] numbers, int size) {
        return new ListValue(true, numbers, NO_ITEMS, size);
    }

    /** Puts a number after the first {@code size} of an array, and returns that array, or a longer copy if it was full. */
    public static long[] put(long number, long[] numbers, int size) {
        long[] roomy = size == numbers.length ? grown(numbers) : numbers;
        roomy[size] = number;
        return roomy;
    }

    static int checkedCapacity(long capacity) {
        if (capacity > MAX_SIZE) {
            throw RunError.LONG_LIST.exception(MAX_SIZE);
        }
        return (int) capacity;
    }

    /** Marks a value as shared if it is a list, and returns it. */
    public static Object share(Object value) {
        if (value instanceof ListValue list) {
            list.shared = true;
        }
        return value;
    }

    public boolean holdsNumbers() {
        return holdsNumbers;
    }

    public int size() {
        return size;
    }

    /** Returns an element of a list of numbers. The caller has checked the index, as with all methods here. */
    public long number(int index) {
        return numbers[index];
    }

    public Object item(int index) {
        return items[index];
    }

    /** Returns an element of either kind, a number as a {@code Long}. */
    public Object element(int index) {
        return holdsNumbers ? (Object) numbers[index] : items[index];
    }

    /** Appends to an owned list, and returns it. */
    public ListValue addNumber(long number) {
        if (size == numbers.length) {
            numbers = grown(numbers);
        }
        numbers[size++] = number;
        return this;
    }

    /** Appends to an owned list, and returns it. */
    public ListValue addItem(Object item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, grownCapacity(size));
        }
        items[size++] = share(item);
        return this;
    }

    /** Appends an element as {@link #element} gives it. */
    public ListValue add(Object element) {
        return holdsNumbers ? addNumber((Long) element) : addItem(element);
    }

    /** Returns this list if it has one owner, and otherwise a copy that the caller owns. */
    ListValue owned() {
        return shared ? emptyLike(size).addRange(this, 0, size) : this;
    }

    /** Returns an inner list of this owned one, which its caller may then change in place too. */
    ListValue ownedItem(int index) {
        ListValue inner = ((ListValue) items[index]).owned();
        items[index] = inner;
        return inner;
    }

    boolean isShared() {
        return shared;
    }

    ListValue emptyLike(long capacity) {
        return empty(holdsNumbers, capacity);
    }

    ListValue addFrom(ListValue source, int index) {
        return holdsNumbers ? addNumber(source.numbers[index]) : addItem(source.items[index]);
    }

    ListValue addRange(ListValue source, int from, int to) {
        if (holdsNumbers && to - from <= numbers.length - size) {
            System.arraycopy(source.numbers, from, numbers, size, to - from);
            size += to - from;
        } else {
            for (int i = from; i < to; i++) {
                addFrom(source, i);
            }
        }
        return this;
    }

    void setNumber(int index, long number) {
        numbers[index] = number;
    }

    void setItem(int index, Object item) {
        items[index] = share(item);
    }

    void removeAt(int index) {
        Object elements = holdsNumbers ? numbers : items;
        size--;
        System.arraycopy(elements, index + 1, elements, index, size - index);
    }

    void sort(Comparator<Object> orderOfItems) {
        if (holdsNumbers) {
            Arrays.sort(numbers, 0, size);
        } else {
            Arrays.sort(items, 0, size, orderOfItems);
        }
    }

    private static long[] grown(long[] full) {
        return Arrays.copyOf(full, grownCapacity(full.length));
    }

    private static int grownCapacity(int size) {
        if (size == MAX_SIZE) {
            throw RunError.LONG_LIST.exception(MAX_SIZE);
        }
        return Math.min(MAX_SIZE, Math.max(8, 2 * size));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ListValue list
                && holdsNumbers == list.holdsNumbers
                && (holdsNumbers
                        ? Arrays.equals(numbers, 0, size, list.numbers, 0, list.size)
                        : Arrays.equals(items, 0, size, list.items, 0, list.size));
    }

    @Override
    public int hashCode() {
        // The usual multiplier of 31 would make [0, 31] and [1, 0] collide.
        int hash = size;
        for (int i = 0; i < size; i++) {
            hash = hash * 0x9E3779B1 + (holdsNumbers ? Long.hashCode(numbers[i]) : items[i].hashCode());
        }
        return hash;
    }

    @Override
    public String toString() {
        return Values.source(this);
    }
}
