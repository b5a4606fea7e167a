package dev.talus.rules.internal.check;

import dev.talus.rules.internal.runtime.Primitive;
import dev.talus.rules.internal.syntax.Expr;
import dev.talus.rules.internal.syntax.Span;
import dev.talus.rules.internal.tree.Expression;
import dev.talus.rules.internal.tree.Statement;
import dev.talus.rules.internal.tree.Type;
import dev.talus.rules.internal.tree.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Rewrites what goes through a list to make one value ({@code sum}, {@code max}, {@code any}, a comprehension) as a loop
 * with an accumulator. Given a comprehension, these take its elements as they come, and its list is never built.
 */
final class Reductions {
    private final Scope scope;
    private final Span span;
    private final List<Statement> statements = new ArrayList<>();

    /** Starts one reduction, which is written at {@code span}. */
    Reductions(Scope scope, Span span) {
        this.scope = scope;
        this.span = span;
    }

    /** Returns the elements as a list. */
    Expression list(Expr source) {
        Type element = Type.unknown();
        Variable list = scope.temporary(Type.listOf(element));
        List<Statement> loop = loop(
                source,
                false,
                value -> List.of(
                        Nodes.perform(Primitive.APPEND, span, read(list), scope.require(element, value, span))));
        Expression empty = element.isUnknown()
                ? Nodes.apply(Primitive.OWN, list.type(), span, new Expression.ListOf(List.of(), list.type()))
                : Nodes.apply(
                        element.isNumber() ? Primitive.NEW_NUMBERS : Primitive.NEW_ITEMS,
                        list.type(),
                        span,
                        expectedSize(source, loop));
        // All but the loop itself comes first, as the expected size may read what it sets.
        statements.addAll(loop.subList(0, loop.size() - 1));
        statements.add(new Statement.Assign(list, empty));
        statements.add(loop.get(loop.size() - 1));
        return new Expression.Block(statements, read(list));
    }

    /** Returns the elements combined by an operator, from the left, starting with {@code start}. */
    Expression fold(Primitive operator, Expression start, Expr source) {
        Variable total = accumulator(start);
        statements.addAll(loop(
                source,
                false,
                value -> List.of(new Statement.Assign(
                        total,
                        Nodes.apply(
                                operator,
                                total.type(),
                                span,
                                read(total),
                                scope.require(total.type(), value, elementSpan(source)))))));
        return new Expression.Block(statements, read(total));
    }

    /** Returns how many elements equal a value. */
    Expression count(Expr source, Expr wanted) {
        Expression needle = scope.hold(new ExpressionChecker(scope).value(wanted), span, statements);
        Variable count = accumulator(Nodes.ZERO);
        // Going through a text gives its letters, but Python's "aab".count("aa") is 1.
        statements.addAll(loop(source, Loops.Text.REFUSED, false, value -> {
            scope.require(value.type(), needle, wanted.span());
            Expression matches = Nodes.number(Primitive.EQUAL, span, value, needle);
            return List.of(new Statement.Assign(count, Nodes.number(Primitive.ADD, span, read(count), matches)));
        }));
        return new Expression.Block(statements, read(count));
    }

    /** Returns {@code any} or {@code all}, which stop at the first element that decides. */
    Expression quantify(boolean isAny, Expr source) {
        Variable decided = accumulator(Nodes.ZERO);
        List<Statement> decide = List.of(new Statement.Assign(decided, Nodes.ONE), new Statement.Break());
        List<Statement> loop =
                loop(source, true, truth -> List.of(Statement.If.of(isAny ? truth : Nodes.not(truth), decide)));
        statements.addAll(
                leavingOuterLoops(loop, Statement.If.of(read(decided), List.of(new Statement.Break())), false));
        return new Expression.Block(statements, isAny ? read(decided) : Nodes.not(read(decided)));
    }

    /** Returns the least or the greatest element, or the default if there is none. */
    Expression extreme(Primitive operator, Expr source, Optional<Expr> otherwise) {
        Type type = Type.unknown();
        Variable best = scope.temporary(type);
        Variable seen = accumulator(Nodes.ZERO);
        List<Statement> loop = loop(source, false, value -> {
            List<Statement> body = new ArrayList<>();
            Expression next = scope.hold(scope.require(type, value, span), span, body);
            body.add(new Statement.Assign(
                    best,
                    new Expression.Conditional(read(seen), Nodes.apply(operator, type, span, read(best), next), next)));
            body.add(new Statement.Assign(seen, Nodes.ONE));
            return body;
        });
        if (otherwise.isPresent()) {
            Expr written = otherwise.get();
            statements.add(new Statement.Assign(
                    best, scope.require(type, new ExpressionChecker(scope).value(written), written.span())));
        } else if (!type.isUnknown()) {
            // Never read, but it shows that no earlier value is live.
            statements.add(new Statement.Assign(
                    best,
                    type.isList()
                            ? new Expression.ListOf(List.of(), type)
                            : type.isText() ? new Expression.Literal("", type) : Nodes.ZERO));
        }
        statements.addAll(loop);
        if (otherwise.isEmpty()) {
            statements.add(Nodes.perform(Primitive.REQUIRE_ELEMENT, span, read(seen)));
        }
        return new Expression.Block(statements, read(best));
    }

    /** Returns a loop whose body is made of each element or, if {@code asTruth}, of whether it is true. */
    private List<Statement> loop(Expr source, boolean asTruth, Function<Expression, List<Statement>> body) {
        return loop(source, Loops.Text.AS_LETTERS, asTruth, body);
    }

    private List<Statement> loop(
            Expr source, Loops.Text text, boolean asTruth, Function<Expression, List<Statement>> body) {
        if (source instanceof Expr.Comprehension comprehension) {
            return Loops.nested(scope, comprehension.clauses(), inner -> {
                ExpressionChecker expressions = new ExpressionChecker(inner);
                return body.apply(
                        asTruth
                                ? expressions.condition(comprehension.element())
                                : expressions.value(comprehension.element()));
            });
        }
        return new Loops(scope, false).over(source, text, element -> {
            Expression value = element.whole(scope, source.span());
            return body.apply(asTruth ? Nodes.truth(value, span) : value);
        });
    }

    /** Puts {@code leave} after each loop that is inside another, so that a break from the innermost leaves them all. */
    private static List<Statement> leavingOuterLoops(List<Statement> block, Statement leave, boolean isInLoop) {
        List<Statement> rewritten = new ArrayList<>();
        for (Statement statement : block) {
            if (statement instanceof Statement.Count loop) {
                rewritten.add(new Statement.Count(
                        loop.counter(),
                        loop.limit(),
                        loop.first(),
                        loop.last(),
                        leavingOuterLoops(loop.body(), leave, true)));
                if (isInLoop) {
                    rewritten.add(leave);
                }
            } else if (statement instanceof Statement.If filter) {
                Statement.Branch only = filter.branches().get(0);
                rewritten.add(Statement.If.of(only.condition(), leavingOuterLoops(only.body(), leave, isInLoop)));
            } else {
                rewritten.add(statement);
            }
        }
        return rewritten;
    }

    /**
     * Returns the arguments that say how long a new list will be: the ends of its loop, and whether every turn adds one
     * element. The ends are evaluated again by the loop, so those that take any work are not used.
     */
    private static Expression[] expectedSize(Expr source, List<Statement> loop) {
        Statement.Count count = (Statement.Count) loop.get(loop.size() - 1);
        boolean isExact = !(source instanceof Expr.Comprehension comprehension)
                || (comprehension.clauses().size() == 1
                        && comprehension.clauses().get(0).conditions().isEmpty());
        return isArithmetic(count.first()) && isArithmetic(count.last())
                ? new Expression[] {count.first(), count.last(), isExact ? Nodes.ONE : Nodes.ZERO}
                : new Expression[] {Nodes.ONE, Nodes.ZERO, Nodes.ZERO};
    }

    private static boolean isArithmetic(Expression expression) {
        if (expression instanceof Expression.Apply apply) {
            for (Expression argument : apply.arguments()) {
                if (!isArithmetic(argument)) {
                    return false;
                }
            }
            return apply.type().isNumber();
        }
        return expression instanceof Expression.Literal || expression instanceof Expression.Read;
    }

    private static Span elementSpan(Expr source) {
        return source instanceof Expr.Comprehension comprehension
                ? comprehension.element().span()
                : source.span();
    }

    private Variable accumulator(Expression start) {
        Variable variable = scope.temporary(start.type());
        statements.add(new Statement.Assign(variable, start));
        return variable;
    }

    private Expression read(Variable variable) {
        return new Expression.Read(variable, span);
    }
}
