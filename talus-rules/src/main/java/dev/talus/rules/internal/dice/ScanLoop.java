package dev.talus.rules.internal.dice;

import dev.talus.rules.internal.runtime.Primitive;
import dev.talus.rules.internal.tree.EffectAnalysis;
import dev.talus.rules.internal.tree.Effects;
import dev.talus.rules.internal.tree.Expression;
import dev.talus.rules.internal.tree.Live;
import dev.talus.rules.internal.tree.Rewriter;
import dev.talus.rules.internal.tree.Splitter;
import dev.talus.rules.internal.tree.Statement;
import dev.talus.rules.internal.tree.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A counted loop seen as going once through the elements of one list.
 *
 * @param element what the body now reads in place of the list's element at the counter
 * @param isReversed whether it counts from the list's end
 * @param isWhole whether it runs from the list's first element to its last, so that its ends need not be evaluated
 * @param hoisted statements, to run first, that work out what the body asked of any view and is the same in every round
 */
record ScanLoop(
        Variable list,
        Variable element,
        boolean isReversed,
        boolean isWhole,
        List<Statement> hoisted,
        List<Statement> body) {
    /** Returns a loop as a scan of one of the variables that hold views, if it is one. */
    static Optional<ScanLoop> of(Evaluator evaluator, Statement.Count loop, List<Variable> views) {
        Effects effects = evaluator.analysis.of(loop.body());
        for (int i = views.size() - 1; i >= 0 && effects.outputs().isEmpty(); i--) {
            for (boolean isReversed : List.of(false, true)) {
                ScanLoop scan = rewritten(evaluator, loop, views, views.get(i), isReversed);
                Set<Variable> uses = evaluator.analysis.of(scan.body).uses();
                if (uses.contains(scan.element)
                        && !uses.contains(scan.list)
                        && !effects.writes().contains(scan.list)) {
                    return Optional.of(scan);
                }
            }
        }
        return Optional.empty();
    }

    /** Returns the first assignments of the body that depend on the element alone and pass nothing on, such as those that unpack it. */
    List<Statement> opening(EffectAnalysis analysis, List<Variable> passedOn) {
        Set<Variable> known = new HashSet<>(List.of(element));
        int count = 0;
        while (count < body.size()
                && body.get(count) instanceof Statement.Assign assign
                && !passedOn.contains(assign.variable())
                && known.containsAll(analysis.of(assign).uses())) {
            known.add(assign.variable());
            count++;
        }
        return body.subList(0, count);
    }

    private static ScanLoop rewritten(
            Evaluator evaluator, Statement.Count loop, List<Variable> views, Variable list, boolean isReversed) {
        Variable element = evaluator.temporary(list.type().element());
        Set<Variable> changing = Live.union(evaluator.analysis.of(loop.body()).writes(), List.of(loop.counter()));
        List<Statement> hoisted = new ArrayList<>();
        List<Statement> body = new Rewriter(expression -> {
                    if (isElement(expression, list, loop.counter(), isReversed)) {
                        return Optional.of(Splitter.read(element));
                    }
                    Effects effects = evaluator.analysis.of(expression);
                    boolean isFixed = !expression.type().isList()
                            && effects.isPlain()
                            && !Collections.disjoint(effects.uses(), views)
                            && Collections.disjoint(effects.uses(), changing);
                    return isFixed ? Optional.of(evaluator.splitter.atom(expression, hoisted)) : Optional.empty();
                })
                .rewrite(loop.body());
        return new ScanLoop(
                list,
                element,
                isReversed,
                loop.first().equals(Expression.Literal.of(0)) && isLastIndex(loop.last(), list),
                hoisted,
                body);
    }

    private static boolean isElement(Expression expression, Variable list, Variable counter, boolean isReversed) {
        List<Expression> get = Patterns.operands(expression, Primitive.GET);
        if (get.isEmpty() || !Patterns.isRead(get.get(0), list)) {
            return false;
        }
        List<Expression> difference = Patterns.operands(get.get(1), Primitive.SUBTRACT);
        return isReversed
                ? !difference.isEmpty()
                        && isLastIndex(difference.get(0), list)
                        && Patterns.isRead(difference.get(1), counter)
                : Patterns.isRead(get.get(1), counter);
    }

    private static boolean isLastIndex(Expression expression, Variable list) {
        List<Expression> difference = Patterns.operands(expression, Primitive.SUBTRACT);
        return !difference.isEmpty()
                && difference.get(1).equals(Expression.Literal.of(1))
                && Patterns.operands(difference.get(0), Primitive.LENGTH).stream()
                        .anyMatch(operand -> Patterns.isRead(operand, list));
    }
}
