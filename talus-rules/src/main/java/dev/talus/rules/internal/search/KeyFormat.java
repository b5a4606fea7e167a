package dev.talus.rules.internal.search;

import dev.talus.rules.internal.compiler.Registers;
import dev.talus.rules.internal.runtime.ListValue;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.tree.Turn;
import dev.talus.rules.internal.tree.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Packs a position into a <em>key</em> of a few words, and back. A number takes as many bits as the largest so far in its
 * place has needed, where all the elements of a list at one depth count as one place. A text is packed as its number among
 * the texts seen, and a list as its length and then its elements. So Chomp's ten rows of up to 12 squares take 40 bits.
 *
 * <p>A position that does not fit needs a {@linkplain #widenedFor wider format}. Two positions have the same key in one format
 * only if they are equal, since a key can be unpacked.
 */
final class KeyFormat {
    private final Field[] fields;
    private final int words;
    private final Texts texts;
    private final Meter meter;

    /** Whether a position is only numbers that fit one word, so that each has a fixed place. */
    private final boolean isPlainNumbers;

    // The key being written or read.
    private long[] key = {};
    private int at;
    private int end;
    private long word;
    private int used;

    private KeyFormat(Field[] fields, int words, Texts texts, Meter meter) {
        this.fields = fields;
        this.words = words;
        this.texts = texts;
        this.meter = meter;
        int bits = 0;
        boolean plain = words == 1;
        // The last variable has the lowest bits, as in an array of arrays: people list first those that change least.
        for (int i = fields.length - 1; i >= 0; i--) {
            Field field = fields[i];
            field.shift = bits;
            field.next = i + 1 < fields.length ? fields[i + 1] : null;
            bits += field.bits;
            plain &= field.isNumber() && bits < Long.SIZE;
        }
        isPlainNumbers = plain;
    }

    /** Returns the narrowest format for a turn's state. */
    static KeyFormat of(Turn turn, Meter meter) {
        Field[] fields = new Field[turn.state().size()];
        for (int i = 0; i < fields.length; i++) {
            fields[i] = new Field(turn.state().get(i).type());
        }
        return new KeyFormat(fields, 1, new Texts(), meter);
    }

    int words() {
        return words;
    }

    /** Returns a format in which all that fits this one's places fits, and also a position. It may still need more words. */
    KeyFormat widenedFor(Registers position) {
        Field[] wider = new Field[fields.length];
        for (int i = 0; i < wider.length; i++) {
            wider[i] = new Field(fields[i]);
            widen(wider[i], wider[i].isNumber() ? (Object) position.numbers[i] : position.items[i]);
        }
        return new KeyFormat(wider, words, texts, meter);
    }

    KeyFormat withMoreWords() {
        return new KeyFormat(fields, words + 1 + words / 4, texts, meter);
    }

    /** Writes a position's key at an offset, and returns whether it fits. */
    boolean pack(Registers position, long[] keys, int offset) {
        return isPlainNumbers ? packNumbers(position.numbers, keys, offset) : packAny(position, keys, offset);
    }

    private boolean packNumbers(long[] numbers, long[] keys, int offset) {
        long packed = 0;
        long excess = 0;
        // The JIT sets up a counted loop for many rounds, which takes longer than these few.
        int i = 0;
        for (Field field = fields.length == 0 ? null : fields[0]; field != null; field = field.next) {
            long code = field.encode(numbers[i++]);
            packed |= code << field.shift;
            excess |= code & ~field.mask;
        }
        keys[offset] = packed;
        return excess == 0;
    }

    private boolean packAny(Registers position, long[] keys, int offset) {
        key = keys;
        at = offset;
        end = offset + words;
        word = 0;
        used = 0;
        long excess = 0;
        for (int i = 0; i < fields.length; i++) {
            Field field = fields[i];
            excess |= field.isNumber() ? write(field, position.numbers[i]) : writeItem(field, position.items[i]);
        }
        if (used > 0) {
            writeWord();
        }
        for (; at < end; at++) {
            keys[at] = 0;
        }
        return excess == 0 && at == end;
    }

    /** Reads the key that fills an array. Its lists are new, and the caller owns them. */
    void unpack(long[] packed, Registers position) {
        if (isPlainNumbers) {
            for (int i = 0; i < fields.length; i++) {
                position.numbers[i] = fields[i].decode(packed[0] >>> fields[i].shift & fields[i].mask);
            }
        } else {
            unpackAny(packed, position);
        }
    }

    private void unpackAny(long[] packed, Registers position) {
        key = packed;
        at = 0;
        used = 0;
        for (int i = 0; i < fields.length; i++) {
            if (fields[i].isNumber()) {
                position.numbers[i] = read(fields[i]);
            } else {
                position.items[i] = readItem(fields[i]);
            }
        }
    }

    /** Returns the bits that did not fit, as do the other methods that write. */
    private long write(Field field, long number) {
        long code = field.encode(number);
        word |= code << used;
        used += field.bits;
        if (used >= Long.SIZE) {
            writeWord();
            used -= Long.SIZE;
            word = used == 0 ? 0 : code >>> (field.bits - used);
        }
        return code & ~field.mask;
    }

    private void writeWord() {
        if (at < end) {
            key[at] = word;
        }
        at++;
    }

    private long writeItem(Field field, Object item) {
        Field element = field.element;
        if (element == null) {
            return write(field, texts.number((String) item));
        }
        ListValue list = (ListValue) item;
        int size = list.size();
        meter.spend(size);
        long excess = write(field, size ^ field.firstLength);
        if (list.holdsNumbers() && used + (long) size * element.bits < Long.SIZE) {
            return excess | writeWithinWord(element, list);
        }
        for (int i = 0; i < size; i++) {
            excess |= list.holdsNumbers() ? write(element, list.number(i)) : writeItem(element, list.item(i));
        }
        return excess;
    }

    /** The usual case, in a loop that touches no field. */
    private long writeWithinWord(Field element, ListValue list) {
        long packed = 0;
        long all = 0;
        for (int i = list.size() - 1; i >= 0; i--) {
            long code = element.encode(list.number(i));
            packed = packed << element.bits | code;
            all |= code;
        }
        word |= packed << used;
        used += list.size() * element.bits;
        return all & ~element.mask;
    }

    private long read(Field field) {
        if (field.bits == 0) {
            return 0;
        }
        long code = key[at] >>> used;
        used += field.bits;
        if (used >= Long.SIZE) {
            at++;
            used -= Long.SIZE;
            code |= used == 0 ? 0 : key[at] << (field.bits - used);
        }
        return field.decode(code & field.mask);
    }

    private Object readItem(Field field) {
        Field element = field.element;
        if (element == null) {
            return texts.text((int) read(field));
        }
        int size = (int) read(field) ^ field.firstLength;
        meter.spend(size);
        ListValue list = ListValue.empty(element.isNumber(), size);
        for (int i = 0; i < size; i++) {
            if (element.isNumber()) {
                list.addNumber(read(element));
            } else {
                list.addItem(readItem(element));
            }
        }
        return list;
    }

    private void widen(Field field, Object value) {
        meter.spend(1);
        if (value instanceof ListValue list) {
            field.firstLength = field.firstLength < 0 ? list.size() : field.firstLength;
            field.widenFor(list.size() ^ field.firstLength);
            for (int i = 0; i < list.size(); i++) {
                widen(Objects.requireNonNull(field.element), list.element(i));
            }
        } else {
            field.widenFor(value instanceof String text ? texts.number(text) : (Long) value);
        }
    }

    /** The place of a number, of a text's number, or of a list's length. */
    private static final class Field {
        final boolean isText;
        final @Nullable Field element;
        int bits;
        long mask;
        boolean signed;

        /** Where it starts, in a format of plain numbers. */
        int shift;

        /** That of the next state variable. */
        @Nullable
        Field next;

        /** A length is stored as its XOR with the first one seen, so that it takes no bits if it never changes. */
        int firstLength = -1;

        Field(Type type) {
            isText = type.isText();
            element = type.isList() ? new Field(type.element()) : null;
        }

        Field(Field other) {
            isText = other.isText;
            element = other.element == null ? null : new Field(other.element);
            bits = other.bits;
            mask = other.mask;
            signed = other.signed;
            firstLength = other.firstLength;
        }

        boolean isNumber() {
            return element == null && !isText;
        }

        /** Signed numbers are interleaved, 0, -1, 1, -2, …, so that small ones of either sign are short. */
        long encode(long number) {
            return signed ? number << 1 ^ number >> (Long.SIZE - 1) : number;
        }

        long decode(long code) {
            return signed ? code >>> 1 ^ -(code & 1) : code;
        }

        void widenFor(long number) {
            if (number < 0 && !signed) {
                signed = true;
                bits++;
            }
            bits = Math.max(bits, Long.SIZE - Long.numberOfLeadingZeros(encode(number)));
            mask = bits == Long.SIZE ? -1 : (1L << bits) - 1;
        }
    }

    private static final class Texts {
        private final Map<String, Integer> numbers = new HashMap<>();
        private final List<String> texts = new ArrayList<>();

        int number(String text) {
            Integer number = numbers.get(text);
            if (number == null) {
                number = texts.size();
                numbers.put(text, number);
                texts.add(text);
            }
            return number;
        }

        String text(int number) {
            return texts.get(number);
        }
    }
}
