package dev.talus.judge.text;

import dev.talus.InputException;
import java.math.BigInteger;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a whole number in any of the ways that people type one. {@code 1000000}, {@code 1_000_000}, {@code 1e6}, {@code 10**6} and
 * {@code 10^6} are all a million. Commas are refused, because {@code 100,200} could be one number or two.
 */
public final class WholeNumber {
    /** The most digits that a number may have. */
    public static final int MAX_DIGITS = 10_000;

    /** The length of 10^{@link #MAX_DIGITS}, so a shorter number is within the limit without being compared. */
    private static final int LIMIT_BITS = 33_220;

    private static final Pattern FORM =
            Pattern.compile("([+-]?)([0-9][0-9_]*+)(?:\\.([0-9]++))?(?:([eE^]|\\*\\*)\\+?([0-9]++))?");
    private static final Pattern WITH_COMMAS = Pattern.compile("[+-]?[0-9]++,[0-9,]*[0-9]");
    private static final Pattern TYPESET_MINUS = Pattern.compile("[−–－](?=[0-9０-９])");

    private WholeNumber() {}

    /**
     * Returns the number that {@code typed} spells. Blank space around it, a BOM and full-width digits are ignored.
     *
     * @throws InputException if it spells none, or one of more than {@link #MAX_DIGITS} digits
     */
    public static BigInteger parse(String typed) {
        String text = plain(typed).strip();
        if (text.length() > 2 * MAX_DIGITS) {
            throw tooLong(text);
        }
        Matcher form = FORM.matcher(text);
        if (!form.matches() || form.group(2).endsWith("_")) {
            throw WITH_COMMAS.matcher(text).matches()
                    ? NumberError.COMMA.exception(text, text.replace(",", ""), text.replace(',', ' '))
                    : NumberError.UNREADABLE.exception(text);
        }
        String decimals = Objects.requireNonNullElse(form.group(3), "");
        BigInteger digits = new BigInteger(form.group(2).replace("_", "") + decimals);
        BigInteger exponent = form.group(5) == null ? BigInteger.ZERO : new BigInteger(form.group(5));
        // 2^(4d) has more than d digits, so no larger exponent gives a number that fits.
        if (exponent.compareTo(BigInteger.valueOf(4L * MAX_DIGITS)) > 0) {
            throw tooLong(text);
        }
        BigInteger size;
        if ("^".equals(form.group(4)) || "**".equals(form.group(4))) {
            BigInteger base = whole(digits, decimals.length(), text);
            if ((base.bitLength() - 1L) * exponent.intValue() > 4L * MAX_DIGITS) {
                throw tooLong(text);
            }
            size = base.pow(exponent.intValue());
        } else {
            size = whole(digits.multiply(BigInteger.TEN.pow(exponent.intValue())), decimals.length(), text);
        }
        if (size.bitLength() >= LIMIT_BITS && size.compareTo(BigInteger.TEN.pow(MAX_DIGITS)) >= 0) {
            throw tooLong(text);
        }
        return form.group(1).equals("-") ? size.negate() : size;
    }

    /**
     * Returns {@code text} with full-width forms, the Unicode minus and unusual blanks as their ASCII twins, and a BOM
     * as a blank. Each character keeps its place, so columns still hold.
     */
    public static String plain(String text) {
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            char c = chars[i];
            if (c >= '\uFF01' && c <= '\uFF5E') {
                chars[i] = (char) (c - '\uFF01' + '!');
            } else if (c == '\u2212' || c == '\u2013') {
                chars[i] = '-';
            } else if (c > '~' && (c == '\uFEFF' || c == '\u200B' || Character.isSpaceChar(c))) {
                chars[i] = ' ';
            }
        }
        return new String(chars);
    }

    /** Returns {@code text} with a plain minus before each number that has a typeset one, as statements do. Words stay as they are. */
    public static String withPlainSigns(String text) {
        return TYPESET_MINUS.matcher(text).replaceAll("-");
    }

    private static BigInteger whole(BigInteger digits, int decimals, String text) {
        BigInteger[] split = digits.divideAndRemainder(BigInteger.TEN.pow(decimals));
        if (split[1].signum() != 0) {
            throw NumberError.FRACTION.exception(text);
        }
        return split[0];
    }

    private static InputException tooLong(String text) {
        return NumberError.TOO_LONG.exception(text, MAX_DIGITS);
    }
}
