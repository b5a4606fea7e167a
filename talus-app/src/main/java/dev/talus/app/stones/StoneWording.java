package dev.talus.app.stones;

import dev.talus.app.report.TextOut;
import dev.talus.app.text.Decimal;
import dev.talus.app.text.Formats;
import dev.talus.stones.LosingRule;
import dev.talus.stones.Move;
import dev.talus.stones.Period;
import dev.talus.stones.Player;
import dev.talus.stones.Position;
import dev.talus.stones.Rules;
import dev.talus.stones.Span;
import dev.talus.stones.StoneSolver;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The sentences that several stone reports share, such as the rules, a move and the rule that tells the losing heaps.
 */
public final class StoneWording {
    private static final int MOST_TAKES = 12;

    /** The octal codes that have a sentence of their own. */
    private static final List<String> NAMED_OCTALS = List.of("0.77", "0.137", "0.07", "0.6");

    private StoneWording() {}

    public static void writeRules(TextOut out, Rules rules) {
        String detail = rules.takes().isEmpty() ? rules.parameter() : alternatives(out, rules.takes(), MOST_TAKES);
        String key = "stones.rules." + Formats.keyword(rules.kind());
        if (NAMED_OCTALS.contains(rules.parameter())) {
            key += "." + rules.parameter();
        }
        out.say(rules.isMisere() ? "stones.rules.misere" : "stones.rules.normal", out.words(key, detail));
    }

    /** Returns a move as a sentence. */
    static String moveSentence(TextOut out, Position position, Move move) {
        if (!move.takes().isEmpty()) {
            List<BigInteger> left = position.after(move).heaps();
            return out.words(
                    "stones.solve.both",
                    move.takes().get(0),
                    move.takes().get(1),
                    out.number(left.get(0)),
                    out.number(left.get(1)));
        }
        List<BigInteger> leaves = move.leaves();
        String first = leaves.isEmpty() ? "0" : out.number(leaves.get(0));
        String sentence = leaves.size() < 2
                ? out.words("stones.solve.move", move.take(), first)
                : out.words(
                        move.take().signum() == 0 ? "stones.solve.split" : "stones.solve.take-split",
                        move.take(),
                        first,
                        out.number(leaves.get(1)));
        return position.heaps().size() == 1 ? sentence : out.words("stones.solve.in-heap", move.heap(), sentence);
    }

    /** Writes the rule that tells the losing heaps, or failing that the period, if either comes cheaply. */
    static void writePattern(TextOut out, StoneSolver solver) {
        if (GameTraits.of(solver.rules()).capsTakes()) {
            return;
        }
        Optional<Period> period = solver.quickPeriod();
        if (period.isEmpty()) {
            return;
        }
        Optional<LosingRule> rule = solver.losingRule();
        if (rule.isPresent()) {
            writeLosingRule(out, rule.get());
        } else {
            out.say(
                    "stones.period.outcomes",
                    period.get().length(),
                    period.get().preperiod());
        }
    }

    static void writeLosingRule(TextOut out, LosingRule rule) {
        if (rule.residues().isEmpty()) {
            if (!rule.early().isEmpty()) {
                out.say("stones.rule.only", alternatives(out, rule.early(), Integer.MAX_VALUE));
            }
            return;
        }
        String modulus = out.number(rule.period().length());
        String residues = alternatives(out, rule.residues(), Integer.MAX_VALUE);
        BigInteger start = rule.period().preperiod();
        if (start.signum() == 0) {
            out.say("stones.rule", modulus, residues);
        } else if (rule.early().isEmpty()) {
            out.say("stones.rule.late", modulus, residues, start);
        } else {
            out.say("stones.rule.early", modulus, residues, start, alternatives(out, rule.early(), Integer.MAX_VALUE));
        }
    }

    static char outcomeLetter(Player winner) {
        return winner == Player.FIRST ? 'W' : 'L';
    }

    /** Returns the first few numbers and the last, each brief. */
    static String numbers(List<BigInteger> numbers, int most) {
        List<BigInteger> ends = new ArrayList<>(numbers.subList(0, Math.min(most, numbers.size())));
        if (numbers.size() > most) {
            ends.add(numbers.get(numbers.size() - 1));
        }
        return Formats.list(ends.stream().map(Decimal::brief).toList(), most);
    }

    /** Returns what a move leaves of its heap: {@code 0}, {@code 5} or {@code 2+3}. */
    static String heapsLeft(Move move) {
        return move.leaves().isEmpty()
                ? "0"
                : String.join("+", move.leaves().stream().map(Decimal::brief).toList());
    }

    private static String alternatives(TextOut out, List<Span> spans, int most) {
        List<String> items = new ArrayList<>();
        for (Span span : spans) {
            String first = out.number(span.first());
            BigInteger width = span.last().subtract(span.first());
            if (width.signum() == 0) {
                items.add(first);
            } else if (width.equals(BigInteger.ONE)) {
                items.addAll(List.of(first, out.number(span.last())));
            } else {
                items.add(out.words("stones.span", first, out.number(span.last())));
            }
        }
        int last = items.size() - 1;
        return last == 0
                ? items.get(0)
                : out.words("stones.either", Formats.list(items.subList(0, last), most), items.get(last));
    }
}
