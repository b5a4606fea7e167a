package dev.talus.app.stones;

import dev.talus.app.report.JsonOut;
import dev.talus.app.report.Table;
import dev.talus.app.report.TextOut;
import dev.talus.app.text.Decimal;
import dev.talus.stones.Position;
import dev.talus.stones.Rules;
import java.math.BigInteger;
import java.util.List;

/**
 * Explains a position of the two games that a formula decides as a whole. For Wythoff's game it shows the three losing
 * pairs that a move might reach, and for Fibonacci Nim the heap as a sum of Fibonacci numbers (its Zeckendorf form).
 */
final class FormulaSection {
    private static final int MOST_TERMS = 10;

    private FormulaSection() {}

    static void writeText(TextOut out, Rules rules, Position position, List<BigInteger> terms) {
        out.heading("working.formula");
        if (GameTraits.of(rules).takesFromBoth()) {
            wythoff(out, rules, position.heaps().get(0), position.heaps().get(1), terms);
            return;
        }
        out.say("working.zeckendorf");
        if (rules.isMisere()) {
            out.say("working.zeckendorf.misere");
        }
        if (terms.isEmpty()) {
            out.say("working.zeckendorf.none");
            return;
        }
        BigInteger heap = position.heaps().get(0);
        out.say(
                "working.zeckendorf.terms",
                Decimal.brief(rules.isMisere() ? heap.subtract(BigInteger.ONE) : heap),
                StoneWording.numbers(terms, MOST_TERMS).replace(", ", " + "),
                Decimal.brief(terms.get(0)),
                Decimal.brief(position.maxTake().orElse(heap.subtract(BigInteger.ONE))));
    }

    static void writeJson(JsonOut out, Rules rules, List<BigInteger> terms) {
        if (GameTraits.of(rules).takesFromBoth()) {
            out.texts("partners", terms.subList(0, 2)).text("smallerOfSameDifference", terms.get(2));
        } else {
            out.texts("zeckendorf", terms);
        }
    }

    private static void wythoff(TextOut out, Rules rules, BigInteger x, BigInteger y, List<BigInteger> terms) {
        out.say("working.wythoff");
        if (rules.isMisere()) {
            out.say("working.wythoff.misere");
        }
        BigInteger drop = x.min(y).subtract(terms.get(2));
        out.table(new Table("ll")
                .row(out.words("working.wythoff.first"), pair(x, terms.get(0)))
                .row(out.words("working.wythoff.second"), pair(terms.get(1), y))
                .row(out.words("working.wythoff.both"), pair(x.subtract(drop), y.subtract(drop))));
        out.say("working.wythoff.reach");
    }

    private static String pair(BigInteger x, BigInteger y) {
        return "(" + Decimal.brief(x) + ", " + Decimal.brief(y) + ")";
    }
}
