package dev.talus.app.rules;

import dev.talus.app.text.Formats;
import dev.talus.rules.internal.markov.Ratio;
import java.util.Optional;

/**
 * How exact chances and values are written. Fractions must be given in lowest terms. Where one is too long it is left out, since a
 * shortened one would read as another number.
 */
final class RatioFormats {
    private static final int LONGEST_FRACTION = 80;
    private static final int LONGEST_BESIDE_PERCENT = 40;

    private RatioFormats() {}

    static String fraction(Ratio ratio) {
        return Formats.fraction(ratio.numerator(), ratio.denominator());
    }

    /** Returns the fraction if it fits a line of text. */
    static Optional<String> fractionIfShort(Ratio ratio) {
        return Optional.of(fraction(ratio)).filter(text -> text.length() <= LONGEST_FRACTION);
    }

    static String percent(Ratio ratio) {
        return Formats.percent(ratio.numerator(), ratio.denominator());
    }

    /** Returns a chance for a sentence, as in {@code 1/6 (16.67%)}. */
    static String chance(Ratio ratio) {
        String fraction = fraction(ratio);
        return fraction.length() > LONGEST_BESIDE_PERCENT ? percent(ratio) : fraction + " (" + percent(ratio) + ")";
    }
}
