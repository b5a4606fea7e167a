package dev.talus.app.rules;

import dev.talus.InputException;
import dev.talus.rules.internal.markov.Ratio;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.syntax.Expr;
import dev.talus.rules.internal.syntax.Parser;
import dev.talus.rules.internal.syntax.Source;
import dev.talus.rules.internal.syntax.Span;
import dev.talus.rules.internal.syntax.SyntaxError;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Arithmetic and comparisons in exact fractions, which the rule language does not have. Operators mean what they do in Python. */
final class FractionFormula {
    private static final Set<String> ARITHMETIC = Set.of("+", "-", "*", "/", "//", "%", "**");

    private interface Term {
        Ratio of(Map<String, Ratio> values);
    }

    private final Source source;
    private final List<String> names;
    private final Meter meter;
    private final Set<String> used = new HashSet<>();
    private final boolean isCondition;
    private final Term whole;

    /** Throws {@link InputException} if the text uses anything but those operators, whole numbers and the names. */
    FractionFormula(Source source, List<String> names, Meter meter) {
        this.source = source;
        this.names = names;
        this.meter = meter;
        Expr expr = parse();
        isCondition = isCondition(expr);
        whole = term(expr);
    }

    /** Returns whether it gives a truth that depends on a name. */
    boolean isConditionOn(String name) {
        return isCondition && used.contains(name);
    }

    boolean holds(Map<String, Ratio> values) {
        return holds(whole, values);
    }

    private Expr parse() {
        try {
            return Parser.fractionalExpression(source);
        } catch (InputException e) {
            throw SyntaxError.FRACTION.matches(e)
                    ? unsupported(new Span(0, source.text().length()))
                    : e;
        }
    }

    private static boolean isCondition(Expr expr) {
        return expr instanceof Expr.Comparison
                || (expr instanceof Expr.Unary unary && unary.operator().equals("not"))
                || (expr instanceof Expr.Logic logic
                        && logic.operands().stream().allMatch(FractionFormula::isCondition))
                || (expr instanceof Expr.Conditional choice
                        && isCondition(choice.ifTrue())
                        && isCondition(choice.ifFalse()));
    }

    private Term term(Expr expr) {
        if (expr instanceof Expr.Whole number) {
            return values -> Ratio.of(number.value());
        } else if (expr instanceof Expr.Name name && names.contains(name.name())) {
            used.add(name.name());
            return values -> Objects.requireNonNull(values.get(name.name()));
        } else if (expr instanceof Expr.Unary unary && unary.operator().equals("-")) {
            Term operand = term(unary.operand());
            return values -> operand.of(values).negated();
        } else if (expr instanceof Expr.Unary unary && unary.operator().equals("not")) {
            Term operand = term(unary.operand());
            return values -> holds(operand, values) ? Ratio.ZERO : Ratio.ONE;
        } else if (expr instanceof Expr.Binary binary && ARITHMETIC.containsAll(binary.operators())) {
            return arithmetic(binary);
        } else if (expr instanceof Expr.Comparison comparison
                && comparison.operators().stream().noneMatch(operator -> operator.endsWith("in"))) {
            return comparison(comparison);
        } else if (expr instanceof Expr.Logic logic) {
            return logic(logic);
        } else if (expr instanceof Expr.Conditional choice) {
            List<Term> parts = terms(List.of(choice.condition(), choice.ifTrue(), choice.ifFalse()));
            return values -> parts.get(holds(parts.get(0), values) ? 1 : 2).of(values);
        }
        throw unsupported(expr.span());
    }

    private List<Term> terms(List<Expr> exprs) {
        return exprs.stream().map(this::term).toList();
    }

    private Term arithmetic(Expr.Binary binary) {
        List<Term> operands = terms(binary.operands());
        return values -> {
            Ratio result = operands.get(0).of(values);
            for (int i = 1; i < operands.size(); i++) {
                meter.budget().check();
                result = apply(
                        binary.operators().get(i - 1), result, operands.get(i).of(values), binary.span());
            }
            return result;
        };
    }

    private Term comparison(Expr.Comparison comparison) {
        List<Term> operands = terms(comparison.operands());
        return values -> {
            Ratio left = operands.get(0).of(values);
            for (int i = 1; i < operands.size(); i++) {
                Ratio right = operands.get(i).of(values);
                int order = left.compareTo(right);
                boolean holds = switch (comparison.operators().get(i - 1)) {
                    case "==" -> order == 0;
                    case "!=" -> order != 0;
                    case "<" -> order < 0;
                    case "<=" -> order <= 0;
                    case ">" -> order > 0;
                    default -> order >= 0;
                };
                if (!holds) {
                    return Ratio.ZERO;
                }
                left = right;
            }
            return Ratio.ONE;
        };
    }

    private Term logic(Expr.Logic logic) {
        List<Term> operands = terms(logic.operands());
        return values -> {
            Ratio result = operands.get(0).of(values);
            for (int i = 1; i < operands.size() && (result.signum() != 0) == logic.isAnd(); i++) {
                result = operands.get(i).of(values);
            }
            return result;
        };
    }

    private Ratio apply(String operator, Ratio a, Ratio b, Span place) {
        return switch (operator) {
            case "+" -> a.plus(b);
            case "-" -> a.minus(b);
            case "*" -> a.times(b);
            case "/" -> quotient(a, b, place);
            case "//" -> floor(quotient(a, b, place));
            case "%" -> a.minus(b.times(floor(quotient(a, b, place))));
            default -> power(a.reduced(), b.reduced(), place);
        };
    }

    private Ratio quotient(Ratio a, Ratio b, Span place) {
        if (b.signum() == 0) {
            throw source.error(place, RuleCommandError.CLAIM_UNDEFINED);
        }
        return b.signum() > 0 ? a.dividedBy(b) : a.negated().dividedBy(b.negated());
    }

    private Ratio power(Ratio base, Ratio exponent, Span place) {
        BigInteger times = exponent.numerator().abs();
        if (!exponent.denominator().equals(BigInteger.ONE) || times.bitLength() >= Integer.SIZE) {
            throw source.error(place, RuleCommandError.CLAIM_UNDEFINED);
        }
        Ratio power = base.power(times.intValue(), meter);
        return exponent.signum() < 0 ? quotient(Ratio.ONE, power, place) : power;
    }

    private static Ratio floor(Ratio number) {
        return Ratio.of(number.toDecimal(0, RoundingMode.FLOOR));
    }

    private static boolean holds(Term term, Map<String, Ratio> values) {
        return term.of(values).signum() != 0;
    }

    private InputException unsupported(Span place) {
        return source.error(place, RuleCommandError.CLAIM_FORM, String.join(", ", names));
    }
}
