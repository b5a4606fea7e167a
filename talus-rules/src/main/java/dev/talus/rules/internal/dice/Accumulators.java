package dev.talus.rules.internal.dice;

import dev.talus.rules.internal.runtime.Primitive;
import dev.talus.rules.internal.tree.EffectAnalysis;
import dev.talus.rules.internal.tree.Effects;
import dev.talus.rules.internal.tree.Expression;
import dev.talus.rules.internal.tree.Statement;
import dev.talus.rules.internal.tree.Trees;
import dev.talus.rules.internal.tree.Variable;
import java.util.List;

/** Finds <em>accumulators</em>: numbers that some statements add to or subtract from, and read for nothing else. */
final class Accumulators {
    private final EffectAnalysis analysis;
    private final Variable variable;

    private Accumulators(EffectAnalysis analysis, Variable variable) {
        this.analysis = analysis;
        this.variable = variable;
    }

    static boolean isAccumulator(Variable variable, List<Statement> statements, EffectAnalysis analysis) {
        return variable.type().isNumber() && new Accumulators(analysis, variable).holdsIn(statements);
    }

    private boolean holdsIn(List<Statement> statements) {
        for (Statement statement : statements) {
            boolean holds = (statement instanceof Statement.Assign assign
                            && assign.variable().equals(variable))
                    ? isItselfPlusOthers(assign.value())
                    : Trees.expressions(statement).stream().noneMatch(this::reads)
                            && !(statement instanceof Statement.Count loop
                                    && (loop.counter().equals(variable)
                                            || loop.limit().equals(variable)))
                            && holdsIn(Trees.inner(statement));
            if (!holds) {
                return false;
            }
        }
        return true;
    }

    private boolean isItselfPlusOthers(Expression value) {
        if (value instanceof Expression.Apply apply
                && (apply.primitive() == Primitive.ADD || apply.primitive() == Primitive.SUBTRACT)) {
            Expression left = apply.arguments().get(0);
            Expression right = apply.arguments().get(1);
            return reads(right)
                    ? apply.primitive() == Primitive.ADD && !reads(left) && isItselfPlusOthers(right)
                    : isItselfPlusOthers(left);
        }
        return Patterns.isRead(value, variable);
    }

    private boolean reads(Expression expression) {
        Effects effects = analysis.of(expression);
        return effects.uses().contains(variable) || effects.writes().contains(variable);
    }
}
