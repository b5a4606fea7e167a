package dev.talus.rules.internal.dice;

import dev.talus.rules.internal.runtime.Primitive;
import dev.talus.rules.internal.tree.Expression;
import dev.talus.rules.internal.tree.Statement;
import dev.talus.rules.internal.tree.Trees;
import dev.talus.rules.internal.tree.Variable;
import java.util.List;
import java.util.Set;

/** Recognises the scans, other than sums, whose result is the same in any order of the elements. */
final class OrderlessScans {
    private OrderlessScans() {}

    /** Takes the body of a scan, and the variables that it passes on to the next round or to what follows. */
    static boolean isOrderless(List<Statement> body, Set<Variable> passedOn) {
        return isExtreme(body, passedOn) || isSearch(body, passedOn);
    }

    /** Matches {@code min} and {@code max}. Their two variables are not the user's, so nothing else in the body reads them. */
    private static boolean isExtreme(List<Statement> body, Set<Variable> passedOn) {
        List<Statement> last = guarded(body);
        return last.size() >= 2
                && last.get(last.size() - 2) instanceof Statement.Assign best
                && last.get(last.size() - 1) instanceof Statement.Assign seen
                && best.variable().name().isEmpty()
                && seen.variable().name().isEmpty()
                && List.of(best.variable(), seen.variable()).containsAll(passedOn)
                && seen.value().equals(Expression.Literal.of(1))
                && best.value() instanceof Expression.Conditional choice
                && Patterns.isRead(choice.condition(), seen.variable())
                && choice.ifTrue() instanceof Expression.Apply extreme
                && (extreme.primitive() == Primitive.MIN || extreme.primitive() == Primitive.MAX)
                && Patterns.isRead(extreme.arguments().get(0), best.variable())
                && extreme.arguments().get(1).equals(choice.ifFalse());
    }

    /** Matches {@code any} and {@code all}. They stop early, so the order would matter to a test that can fail. */
    private static boolean isSearch(List<Statement> body, Set<Variable> passedOn) {
        List<Statement> last = guarded(body);
        return last.size() == 2
                && last.get(0) instanceof Statement.Assign found
                && last.get(1) instanceof Statement.Break
                && found.variable().name().isEmpty()
                && found.value() instanceof Expression.Literal
                && List.of(found.variable()).containsAll(passedOn)
                && body.subList(0, body.size() - 1).stream().allMatch(Statement.Assign.class::isInstance)
                && body.stream()
                        .flatMap(statement -> Trees.expressions(statement).stream())
                        .allMatch(OrderlessScans::onlyCompares);
    }

    /** Returns the body of the plain {@code if} that ends some statements, or else those statements. */
    private static List<Statement> guarded(List<Statement> body) {
        return body.get(body.size() - 1) instanceof Statement.If filter
                        && filter.branches().size() == 1
                        && filter.otherwise().isEmpty()
                ? filter.branches().get(0).body()
                : body;
    }

    private static boolean onlyCompares(Expression expression) {
        boolean cannotFail = expression instanceof Expression.Apply apply
                ? apply.primitive().isComparison()
                        || apply.primitive() == Primitive.TRUTH
                        || apply.primitive() == Primitive.CONTAINS
                : !(expression instanceof Expression.Call
                        || expression instanceof Expression.Block
                        || expression instanceof Expression.Roll);
        return cannotFail && Trees.parts(expression).stream().allMatch(OrderlessScans::onlyCompares);
    }
}
