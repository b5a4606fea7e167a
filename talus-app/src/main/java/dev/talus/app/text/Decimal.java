package dev.talus.app.text;

import java.math.BigInteger;

/**
 * Writes whole numbers in decimal. An exact distribution can have a hundred thousand counts of thousands of digits, and
 * at those lengths {@link BigInteger#toString} takes longer than working them out.
 */
public final class Decimal {
    /** The method here is quadratic, so past this length the library's recursive one wins. */
    private static final int MOST_BITS = 40_000;

    private static final int GROUP_DIGITS = 11;
    private static final long GROUP = 100_000_000_000L;
    private static final int STEP_BYTES = 3;

    private static final int BRIEF_DIGITS = 15;

    private Decimal() {}

    /** Returns a number for a cell or a list, with its middle left out if it does not fit a {@code long}. */
    public static String brief(BigInteger number) {
        return number.bitLength() < Long.SIZE ? of(number) : Formats.shortened(of(number), BRIEF_DIGITS);
    }

    /** Returns the text of any value, which for a {@link BigInteger} is the same as its own. */
    public static String of(Object value) {
        if (!(value instanceof BigInteger number) || number.bitLength() > MOST_BITS) {
            return value.toString();
        }
        if (number.bitLength() < Long.SIZE) {
            return Long.toString(number.longValue());
        }
        return (number.signum() < 0 ? "-" : "") + digits(groups(number.abs().toByteArray()));
    }

    /**
     * Returns a number in base 10^11, lowest group first, by Horner's rule on three bytes at a time. A group passes on only
     * its own overflow, not that of the carry which it receives, so no division waits for another. A group then stays below
     * 10^11 + 2^25, and 2^24 times that fits a long.
     */
    private static long[] groups(byte[] bytes) {
        // 10^11 is above 2^36.
        long[] groups = new long[bytes.length * Byte.SIZE / 36 + 2];
        int used = 0;
        for (int end = (bytes.length - 1) % STEP_BYTES + 1; end <= bytes.length; end += STEP_BYTES) {
            long carry = 0;
            for (int i = Math.max(0, end - STEP_BYTES); i < end; i++) {
                carry = (carry << Byte.SIZE) | Byte.toUnsignedLong(bytes[i]);
            }
            for (int i = 0; i < used; i++) {
                long shifted = groups[i] << (STEP_BYTES * Byte.SIZE);
                long overflow = shifted / GROUP;
                groups[i] = shifted - overflow * GROUP + carry;
                carry = overflow;
            }
            if (carry > 0) {
                groups[used++] = carry;
            }
        }
        for (int i = 0; i < used; i++) {
            groups[i + 1] += groups[i] / GROUP;
            groups[i] %= GROUP;
        }
        return groups;
    }

    private static String digits(long[] groups) {
        char[] digits = new char[groups.length * GROUP_DIGITS];
        int at = digits.length;
        for (long group : groups) {
            long rest = group;
            for (int i = 0; i < GROUP_DIGITS; i++) {
                digits[--at] = (char) ('0' + rest % 10);
                rest /= 10;
            }
        }
        while (digits[at] == '0') {
            at++;
        }
        return new String(digits, at, digits.length - at);
    }
}
