package dev.talus.rules.internal.dice;

import dev.talus.rules.internal.runtime.Primitive;
import dev.talus.rules.internal.tree.Expression;
import dev.talus.rules.internal.tree.Variable;
import java.util.List;

/** Tests on the form of an expression, by which the loops that have a quicker way are recognised. */
final class Patterns {
    private Patterns() {}

    /** Returns whether an expression is just this variable. */
    static boolean isRead(Expression expression, Variable variable) {
        return expression instanceof Expression.Read read && read.variable().equals(variable);
    }

    /** Returns the operands of an expression that applies this primitive, and none for any other. */
    static List<Expression> operands(Expression expression, Primitive primitive) {
        return expression instanceof Expression.Apply apply && apply.primitive() == primitive
                ? apply.arguments()
                : List.of();
    }
}
