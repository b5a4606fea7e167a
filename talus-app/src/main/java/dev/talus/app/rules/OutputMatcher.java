package dev.talus.app.rules;

import dev.talus.rules.internal.tree.ProblemBlock;
import dev.talus.rules.internal.tree.Question;
import dev.talus.rules.internal.tree.Type;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decides whether a solution's output says the same as that of a file's {@code problem:} block. */
final class OutputMatcher {
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?([0-9]{1,2000}\\.?[0-9]{0,2000}|\\.[0-9]{1,2000})([eE][-+]?[0-9]{1,3})?");
    private static final Pattern ROUNDED = Pattern.compile("-?[0-9]+\\.[0-9]+");

    private final ProblemBlock block;
    private final boolean hasDecimals;

    OutputMatcher(ProblemBlock block) {
        this.block = block;
        this.hasDecimals = block.asksFor(Question.Measure.DECIMAL);
    }

    /** A function's truths count as 1 and 0, and its numbers by value. A decimal may be off by 1 in its last place. */
    boolean accepts(String expected, String actual) {
        boolean isFunction = block.function().isPresent();
        // Brackets matter only where they tell one list of lists from another.
        Pattern word = Pattern.compile(
                !isFunction
                        ? "\\S+"
                        : expected.startsWith("[[") ? "[\\[\\]]|[^\\s,\\[\\]\"']+" : "[^\\s,\\[\\](){}\"']+");
        Matcher ours = word.matcher(expected);
        Matcher theirs = word.matcher(actual);
        while (ours.find()) {
            if (!theirs.find() || !acceptsWord(ours.group(), theirs.group(), isFunction)) {
                return false;
            }
        }
        return !theirs.find();
    }

    private boolean acceptsWord(String expected, String given, boolean isFunction) {
        if (expected.equals(given)) {
            return true;
        }
        String actual = !isFunction
                ? given
                : given.equalsIgnoreCase("true") ? "1" : given.equalsIgnoreCase("false") ? "0" : given;
        boolean isRounded = hasDecimals && ROUNDED.matcher(expected).matches();
        boolean isNumber = isRounded
                || (isFunction
                        && block.result().isPresent()
                        && expected.matches("-?[0-9]+")
                        && !holdsText(block.result().get()));
        if (!isNumber || !NUMBER.matcher(actual).matches()) {
            return false;
        }
        BigDecimal right = new BigDecimal(expected);
        return right.subtract(new BigDecimal(actual)).abs().compareTo(isRounded ? right.ulp() : BigDecimal.ZERO) <= 0;
    }

    private static boolean holdsText(Type type) {
        return type.isList() ? holdsText(type.element()) : type.isText();
    }
}
