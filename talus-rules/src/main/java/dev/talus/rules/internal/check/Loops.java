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
 * Rewrites going through a list as a counted loop. Ranges, {@code reversed}, {@code enumerate} and {@code zip} are worked
 * out element by element, so no list is built for them.
 */
final class Loops {
    private final Scope scope;
    private final ExpressionChecker expressions;

    /** Whether the body is of statements, which could change the list that is being gone through. */
    private final boolean bodyMayAssign;

    Loops(Scope scope, boolean bodyMayAssign) {
        this.scope = scope;
        this.expressions = new ExpressionChecker(scope);
        this.bodyMayAssign = bodyMayAssign;
    }

    /** The numbers from {@code first} to {@code last}, both included. */
    record Interval(Expression first, Expression last) {}

    /** A sequence, by its size and the element at an index from 0. */
    record Sequence(Expression size, Function<Expression, Unpackable> element) {}

    /** What becomes of a source that is a text. */
    enum Text {
        AS_LETTERS,
        REFUSED
    }

    /** Returns nested loops for some clauses, around what {@code body} makes in the scope of their names. */
    static List<Statement> nested(Scope scope, List<Expr.Clause> clauses, Function<Scope, List<Statement>> body) {
        if (clauses.isEmpty()) {
            return body.apply(scope);
        }
        Expr.Clause clause = clauses.get(0);
        return new Loops(scope, false).over(clause.source(), element -> {
            Scope inner = scope.inner();
            List<Statement> statements = new ArrayList<>();
            new Targets(inner, true)
                    .assign(clause.target(), element, clause.source().span(), statements);
            if (clause.conditions().isEmpty()) {
                statements.addAll(nested(inner, clauses.subList(1, clauses.size()), body));
            } else {
                Expression condition = new ExpressionChecker(inner).conditions(true, clause.conditions());
                statements.add(Statement.If.of(condition, nested(inner, clauses.subList(1, clauses.size()), body)));
            }
            return statements;
        });
    }

    /** Returns statements that end in a loop, whose body {@code body} makes of the element. */
    List<Statement> over(Expr source, Function<Unpackable, List<Statement>> body) {
        return over(source, Text.AS_LETTERS, body);
    }

    List<Statement> over(Expr source, Text text, Function<Unpackable, List<Statement>> body) {
        List<Statement> statements = new ArrayList<>();
        Variable counter = scope.temporary(Type.NUMBER);
        Expression count = new Expression.Read(counter, source.span());
        Optional<Interval> interval = interval(source);
        Unpackable element = new Unpackable.One(count);
        if (interval.isEmpty()) {
            Sequence sequence = sequence(source, text, statements);
            interval = Optional.of(new Interval(Nodes.ZERO, Nodes.predecessor(sequence.size(), source.span())));
            element = sequence.element().apply(count);
        }
        statements.add(new Statement.Count(
                counter,
                scope.temporary(Type.NUMBER),
                interval.get().first(),
                interval.get().last(),
                body.apply(element)));
        return statements;
    }

    /** Returns the ends of {@code a..b}, or of a {@code range} without a step; and nothing for anything else. */
    Optional<Interval> interval(Expr source) {
        if (source instanceof Expr.Range range) {
            return Optional.of(new Interval(expressions.number(range.first()), expressions.number(range.last())));
        }
        if (source instanceof Expr.Call call
                && Builtins.calls(scope, call, "range")
                && call.arguments().size() < 3) {
            List<Expr> ends = new Arguments(scope, call, 1, 3).positional();
            Expression first = ends.size() == 1 ? Nodes.ZERO : expressions.number(ends.get(0));
            return Optional.of(new Interval(
                    first, Nodes.predecessor(expressions.number(ends.get(ends.size() - 1)), call.span())));
        }
        return Optional.empty();
    }

    /** Returns a sequence, adding to {@code setup} what must be evaluated first. */
    Sequence sequence(Expr source, List<Statement> setup) {
        return sequence(source, Text.AS_LETTERS, setup);
    }

    private Sequence sequence(Expr source, Text text, List<Statement> setup) {
        Span span = source.span();
        Optional<Interval> interval = interval(source);
        if (interval.isPresent()) {
            Expression first = scope.hold(interval.get().first(), span, setup);
            return progression(
                    first, Nodes.number(Primitive.ADD, span, interval.get().last(), Nodes.ONE), Nodes.ONE, span, setup);
        }
        if (source instanceof Expr.Call call && Builtins.calls(scope, call, "range")) {
            List<Expression> parts = new ArrayList<>();
            for (Expr argument : new Arguments(scope, call, 1, 3).positional()) {
                parts.add(scope.hold(expressions.number(argument), span, setup));
            }
            return progression(parts.get(0), parts.get(1), parts.get(2), span, setup);
        } else if (source instanceof Expr.Call call && Builtins.calls(scope, call, "reversed")) {
            Sequence forwards = sequence(new Arguments(scope, call, 1, 1).get(0), setup);
            Expression last = Nodes.predecessor(forwards.size(), span);
            return new Sequence(
                    forwards.size(),
                    index -> forwards.element().apply(Nodes.number(Primitive.SUBTRACT, span, last, index)));
        } else if (source instanceof Expr.Call call && Builtins.calls(scope, call, "enumerate")) {
            return enumerated(call, setup);
        } else if (source instanceof Expr.Call call && Builtins.calls(scope, call, "zip")) {
            return zipped(call, setup);
        }
        Expression given = expressions.value(source);
        Expression value = text == Text.AS_LETTERS ? Nodes.elements(given, span) : given;
        Type element = scope.requireList(value, span);
        Expression list = scope.hold(bodyMayAssign ? Nodes.shared(value, span) : value, span, setup);
        Expression size = value instanceof Expression.ListOf written
                ? Expression.Literal.of(written.elements().size())
                : Nodes.number(Primitive.LENGTH, span, list);
        return new Sequence(size, index -> new Unpackable.One(Nodes.apply(Primitive.GET, element, span, list, index)));
    }

    private Sequence progression(Expression start, Expression stop, Expression step, Span span, List<Statement> setup) {
        Expression size = scope.hold(Nodes.number(Primitive.RANGE_SIZE, span, start, stop, step), span, setup);
        return new Sequence(
                size, index -> new Unpackable.One(Nodes.number(Primitive.RANGE_ELEMENT, span, start, step, index)));
    }

    private Sequence enumerated(Expr.Call call, List<Statement> setup) {
        Arguments arguments = new Arguments(scope, call, 1, 2, "start");
        Sequence inner = sequence(arguments.get(0), setup);
        Optional<Expr> written = arguments.count() == 2 ? Optional.of(arguments.get(1)) : arguments.keyword();
        Expression start =
                scope.hold(written.isPresent() ? expressions.number(written.get()) : Nodes.ZERO, call.span(), setup);
        return new Sequence(
                inner.size(),
                index -> new Unpackable.Several(List.of(
                        new Unpackable.One(Nodes.number(Primitive.ADD, call.span(), start, index)),
                        inner.element().apply(index))));
    }

    private Sequence zipped(Expr.Call call, List<Statement> setup) {
        List<Sequence> columns = new ArrayList<>();
        Expression size = Expression.Literal.of(Long.MAX_VALUE);
        for (Expr argument : new Arguments(scope, call, 1, Integer.MAX_VALUE).positional()) {
            Sequence column = sequence(argument, setup);
            columns.add(column);
            size = scope.hold(Nodes.number(Primitive.MIN, call.span(), size, column.size()), call.span(), setup);
        }
        return new Sequence(
                size,
                index -> new Unpackable.Several(columns.stream()
                        .map(column -> column.element().apply(index))
                        .toList()));
    }
}
