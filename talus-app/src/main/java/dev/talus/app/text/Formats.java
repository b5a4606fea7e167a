package dev.talus.app.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.apache.commons.numbers.fraction.BigFraction;

/** How numbers and users' text are written for people. Digits are never grouped, so that they can be typed back. */
public final class Formats {
    private static final MathContext THREE_DIGITS = new MathContext(3, RoundingMode.HALF_EVEN);
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);
    private static final BigDecimal SMALLEST_PLAIN_PERCENT = new BigDecimal("0.01");

    private Formats() {}

    /** Returns a share as a percentage, rounded for display. Only an exact 0 or 1 shows as 0% or 100%. */
    public static String percent(BigInteger part, BigInteger total) {
        if (part.signum() == 0) {
            return "0%";
        }
        if (part.equals(total)) {
            return "100%";
        }
        BigDecimal scaled = new BigDecimal(part).multiply(HUNDRED);
        BigDecimal rounded = scaled.divide(new BigDecimal(total), 2, RoundingMode.HALF_EVEN);
        if (rounded.abs().compareTo(SMALLEST_PLAIN_PERCENT) < 0) {
            return scaled.divide(new BigDecimal(total), THREE_DIGITS).toString().replace('E', 'e') + "%";
        }
        return rounded.compareTo(HUNDRED) == 0 ? ">99.99%" : rounded + "%";
    }

    /** Returns a fraction as {@code a/b} with any sign in front, or as {@code a} if it is whole. */
    public static String fraction(BigFraction fraction) {
        BigInteger size = fraction.getNumerator().abs();
        return fraction(
                fraction.signum() < 0 ? size.negate() : size,
                fraction.getDenominator().abs());
    }

    /** Takes a fraction in lowest terms, with a positive denominator. */
    public static String fraction(BigInteger numerator, BigInteger denominator) {
        return Decimal.of(numerator) + (denominator.equals(BigInteger.ONE) ? "" : "/" + Decimal.of(denominator));
    }

    /** Returns a measure of progress: in full if it is a modest whole number, and otherwise to eight digits. */
    public static String rough(double number) {
        return number == Math.rint(number) && Math.abs(number) < 1e15
                ? Long.toString((long) number)
                : String.format(Locale.ROOT, "%.8g", number);
    }

    /** Returns a constant as options, JSON and message keys spell it: {@code NOT_LOSING} is {@code not-losing}. */
    public static String keyword(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns the items with commas between them. */
    public static String list(Collection<?> items) {
        StringJoiner joined = new StringJoiner(", ");
        items.forEach(item -> joined.add(String.valueOf(item)));
        return joined.toString();
    }

    /** Returns the items with commas between them, and an ellipsis for the middle ones if there are over {@code most}. */
    public static String list(List<?> items, int most) {
        return items.size() <= most
                ? list(items)
                : list(items.subList(0, most - 1)) + ", …, " + items.get(items.size() - 1);
    }

    /** Returns {@code text}, with an ellipsis for its middle if it has over {@code most} characters. */
    public static String shortened(String text, int most) {
        if (text.codePointCount(0, text.length()) <= most) {
            return text;
        }
        int half = (most - 1) / 2;
        return text.substring(0, text.offsetByCodePoints(0, half)) + "…"
                + text.substring(text.offsetByCodePoints(text.length(), -half));
    }

    /** Returns users' text with nothing in it that a terminal would obey. */
    public static String printable(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean reorders = (c >= '\u202A' && c <= '\u202E') || (c >= '\u2066' && c <= '\u2069');
            safe.append(Character.isWhitespace(c) ? ' ' : Character.isISOControl(c) || reorders ? '\uFFFD' : c);
        }
        return safe.toString();
    }

    /** Returns the columns that {@code text} takes on a terminal, where Hangul and its neighbours take two each. */
    public static int width(String text) {
        int width = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean wide = (c >= '\u1100' && c <= '\u115F')
                    || (c >= '\u2E80' && c <= '\uD7A3')
                    || (c >= '\uFF01' && c <= '\uFF60');
            width += wide ? 2 : 1;
        }
        return width;
    }
}
