package dev.talus.rules.internal.check;

import dev.talus.rules.internal.runtime.Primitive;
import dev.talus.rules.internal.syntax.Expr;
import dev.talus.rules.internal.syntax.Parser;
import dev.talus.rules.internal.syntax.Span;
import dev.talus.rules.internal.syntax.SyntaxError;
import dev.talus.rules.internal.tree.Expression;
import dev.talus.rules.internal.tree.Statement;
import dev.talus.rules.internal.tree.Type;
import dev.talus.rules.internal.tree.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BinaryOperator;

/** Gives expressions their types, and rewrites them as nodes of the typed tree. It throws at an expression's first error. */
final class ExpressionChecker {
    private static final Map<String, Primitive> OPERATORS = Map.ofEntries(
            Map.entry("+", Primitive.ADD),
            Map.entry("-", Primitive.SUBTRACT),
            Map.entry("*", Primitive.MULTIPLY),
            Map.entry("//", Primitive.DIVIDE),
            Map.entry("%", Primitive.MODULO),
            Map.entry("**", Primitive.POWER),
            Map.entry("<<", Primitive.SHIFT_LEFT),
            Map.entry(">>", Primitive.SHIFT_RIGHT),
            Map.entry("&", Primitive.AND),
            Map.entry("|", Primitive.OR),
            Map.entry("^", Primitive.XOR),
            Map.entry("==", Primitive.EQUAL),
            Map.entry("!=", Primitive.UNEQUAL),
            Map.entry("<", Primitive.LESS),
            Map.entry("<=", Primitive.AT_MOST),
            Map.entry(">", Primitive.GREATER),
            Map.entry(">=", Primitive.AT_LEAST));

    /** A long run of operators keeps its value in a variable this often, so that the tree stays shallow. */
    private static final int LONGEST_RUN = 8;

    private final Scope scope;

    ExpressionChecker(Scope scope) {
        this.scope = scope;
    }

    /** An operand, with where it was written. */
    record Operand(Expression value, Span span) {}

    /** Joins values by an associative operator, in order, in a tree of the least depth. */
    static Expression balanced(List<Expression> values, BinaryOperator<Expression> join) {
        int half = values.size() / 2;
        return half == 0
                ? values.get(0)
                : join.apply(
                        balanced(values.subList(0, half), join), balanced(values.subList(half, values.size()), join));
    }

    Expression number(Expr expr) {
        return scope.require(Type.NUMBER, value(expr), expr.span());
    }

    Expression list(Expr expr) {
        Expression list = value(expr);
        scope.requireList(list, expr.span());
        return list;
    }

    Operand operand(Expr expr) {
        return new Operand(value(expr), expr.span());
    }

    /** Returns whether an expression is true, as 1 or 0. Here the operands of {@code and} and {@code or} may differ in type. */
    Expression condition(Expr expr) {
        if (expr instanceof Expr.Logic logic) {
            return conditions(logic.isAnd(), logic.operands());
        }
        Expression value = value(expr);
        return value instanceof Expression.Literal literal && literal.value().equals(1L)
                ? value
                : Nodes.truth(value, expr.span());
    }

    Expression conditions(boolean isAnd, List<Expr> operands) {
        List<Expression> truths = new ArrayList<>();
        for (Expr operand : operands) {
            truths.add(condition(operand));
        }
        return balanced(
                truths,
                (a, b) -> isAnd
                        ? new Expression.Conditional(a, b, Nodes.ZERO)
                        : new Expression.Conditional(a, Nodes.ONE, b));
    }

    Expression value(Expr expr) {
        scope.context.countNode(expr.span());
        Expression evaluated = scope.context.evaluated.get(expr);
        if (evaluated != null) {
            return evaluated;
        } else if (expr instanceof Expr.Whole whole) {
            return Expression.Literal.of(whole.value());
        } else if (expr instanceof Expr.Dice dice) {
            return Rolls.dice(scope, dice);
        } else if (expr instanceof Expr.Text text) {
            return new Expression.Literal(text.value(), Type.TEXT);
        } else if (expr instanceof Expr.Formatted text) {
            return Builtins.formatted(scope, text);
        } else if (expr instanceof Expr.Name name) {
            return scope.read(name);
        } else if (expr instanceof Expr.ListOf list) {
            return listOf(list);
        } else if (expr instanceof Expr.Comprehension) {
            return new Reductions(scope, expr.span()).list(expr);
        } else if (expr instanceof Expr.Range) {
            return Builtins.range(scope, expr);
        } else if (expr instanceof Expr.Unary unary) {
            return unary(unary);
        } else if (expr instanceof Expr.Binary binary) {
            return binary(binary);
        } else if (expr instanceof Expr.Comparison comparison) {
            return comparison(comparison);
        } else if (expr instanceof Expr.Logic logic) {
            return logic(logic);
        } else if (expr instanceof Expr.Conditional choice) {
            Expression condition = condition(choice.condition());
            Expression ifTrue = value(choice.ifTrue());
            return new Expression.Conditional(
                    condition,
                    ifTrue,
                    scope.require(
                            ifTrue.type(),
                            value(choice.ifFalse()),
                            choice.ifFalse().span()));
        } else if (expr instanceof Expr.Index index) {
            Expression list = list(index.list());
            return Nodes.apply(Primitive.GET, list.type().element(), index.span(), list, number(index.index()));
        } else if (expr instanceof Expr.Slice slice) {
            return slice(slice);
        } else if (expr instanceof Expr.Call call) {
            return scope.context.functions.has(call.function().name())
                    ? scope.context.functions.call(scope, call)
                    : new Builtins(scope, call).check();
        }
        return method((Expr.MethodCall) expr);
    }

    /** Applies an arithmetic operator. {@code +} also joins lists, and {@code *} repeats one. */
    Expression arithmetic(String operator, Operand left, Operand right, Span span) {
        Primitive primitive = Objects.requireNonNull(OPERATORS.get(operator));
        Expression a = left.value();
        Expression b = right.value();
        if (primitive == Primitive.ADD) {
            requireAlike(operator, a, b, span);
            scope.context.defer(() -> {
                if (a.type().isText()) {
                    throw scope.error(span, CheckError.TEXT_OPERATION, scope.quote(left.span()));
                }
            });
            return Nodes.apply(primitive, a.type(), span, a, b);
        }
        if (primitive == Primitive.MULTIPLY && (a.type().isList() || b.type().isList())) {
            Operand times = a.type().isList() ? right : left;
            scope.require(Type.NUMBER, times.value(), times.span());
            return Nodes.apply(primitive, a.type().isList() ? a.type() : b.type(), span, a, b);
        }
        return Nodes.number(
                primitive,
                span,
                scope.require(Type.NUMBER, a, left.span()),
                scope.require(Type.NUMBER, b, right.span()));
    }

    private Expression listOf(Expr.ListOf list) {
        Type type = Type.unknown();
        List<Expression> elements = new ArrayList<>();
        for (Expr written : list.elements()) {
            Expression element = value(written);
            if (!type.unify(element.type())) {
                throw scope.error(written.span(), CheckError.MIXED_LIST, type, element.type());
            }
            elements.add(element);
        }
        return new Expression.ListOf(elements, Type.listOf(type));
    }

    private Expression unary(Expr.Unary unary) {
        return switch (unary.operator()) {
            case "not" -> Nodes.not(condition(unary.operand()));
            case "-" ->
                unary.operand() instanceof Expr.Whole whole
                        ? Expression.Literal.of(-whole.value())
                        : Nodes.number(Primitive.SUBTRACT, unary.span(), Nodes.ZERO, number(unary.operand()));
            case "~" -> Nodes.number(Primitive.XOR, unary.span(), number(unary.operand()), Expression.Literal.of(-1));
            default -> number(unary.operand());
        };
    }

    private Expression binary(Expr.Binary binary) {
        List<Statement> held = new ArrayList<>();
        Operand left = operand(binary.operands().get(0));
        for (int i = 1; i < binary.operands().size(); i++) {
            Operand right = operand(binary.operands().get(i));
            Span span = i == binary.operators().size()
                    ? binary.span()
                    : binary.span().through(right.span());
            Expression value = arithmetic(binary.operators().get(i - 1), left, right, span);
            left = new Operand(i % LONGEST_RUN == 0 ? scope.hold(value, span, held) : value, span);
        }
        return held.isEmpty() ? left.value() : new Expression.Block(held, left.value());
    }

    private Expression comparison(Expr.Comparison chain) {
        List<Expr> operands = chain.operands();
        if (operands.size() == 2) {
            return compare(chain.operators().get(0), operand(operands.get(0)), operands.get(1), chain.span());
        }
        // In a < b < c, b is evaluated once, and c only if a < b.
        List<Statement> statements = new ArrayList<>();
        Variable holds = scope.temporary(Type.NUMBER);
        Operand left = held(operands.get(0), statements);
        List<Statement> block = statements;
        for (int i = 1; i < operands.size(); i++) {
            if (i > Parser.MAX_DEPTH) {
                throw scope.error(chain.span(), SyntaxError.TOO_DEEP, Parser.MAX_DEPTH);
            }
            Operand right = held(operands.get(i), block);
            block.add(new Statement.Assign(holds, compare(chain.operators().get(i - 1), left, right, chain.span())));
            if (i + 1 < operands.size()) {
                List<Statement> rest = new ArrayList<>();
                block.add(Statement.If.of(new Expression.Read(holds, chain.span()), rest));
                block = rest;
            }
            left = right;
        }
        return new Expression.Block(statements, new Expression.Read(holds, chain.span()));
    }

    private Operand held(Expr expr, List<Statement> statements) {
        return new Operand(scope.hold(value(expr), expr.span(), statements), expr.span());
    }

    /** A number is found in a range by its ends. */
    private Expression compare(String operator, Operand left, Expr right, Span span) {
        Optional<Loops.Interval> interval =
                operator.endsWith("in") ? new Loops(scope, false).interval(right) : Optional.empty();
        if (interval.isEmpty()) {
            return compare(operator, left, operand(right), span);
        }
        List<Statement> statements = new ArrayList<>();
        Expression number = scope.hold(scope.require(Type.NUMBER, left.value(), left.span()), span, statements);
        Expression isInside = new Expression.Conditional(
                Nodes.number(Primitive.AT_LEAST, span, number, interval.get().first()),
                Nodes.number(Primitive.AT_MOST, span, number, interval.get().last()),
                Nodes.ZERO);
        return new Expression.Block(statements, operator.equals("in") ? isInside : Nodes.not(isInside));
    }

    private Expression compare(String operator, Operand left, Operand right, Span span) {
        if (operator.endsWith("in")) {
            scope.require(scope.requireList(right.value(), right.span()), left.value(), left.span());
            Expression contains = Nodes.number(Primitive.CONTAINS, span, right.value(), left.value());
            return operator.equals("in") ? contains : Nodes.not(contains);
        }
        requireAlike(operator, left.value(), right.value(), span);
        return Nodes.number(Objects.requireNonNull(OPERATORS.get(operator)), span, left.value(), right.value());
    }

    /** As in Python, the value is the operand that decides. */
    private Expression logic(Expr.Logic logic) {
        Variable result = scope.temporary(Type.unknown());
        Expression soFar = new Expression.Read(result, logic.span());
        Expression truth = Nodes.truth(soFar, logic.span());
        List<Statement> statements = new ArrayList<>();
        for (Expr operand : logic.operands()) {
            Expression value = value(operand);
            requireAlike(logic.isAnd() ? "and" : "or", soFar, value, logic.span());
            Statement assign = new Statement.Assign(result, value);
            statements.add(
                    statements.isEmpty()
                            ? assign
                            : Statement.If.of(logic.isAnd() ? truth : Nodes.not(truth), List.of(assign)));
        }
        return new Expression.Block(statements, soFar);
    }

    private Expression slice(Expr.Slice slice) {
        Expression list = list(slice.list());
        long given = (slice.start().isPresent() ? 1 : 0) | (slice.stop().isPresent() ? 2 : 0);
        return Nodes.apply(
                Primitive.SLICE,
                list.type(),
                slice.span(),
                list,
                slice.start().map(this::number).orElse(Nodes.ZERO),
                slice.stop().map(this::number).orElse(Nodes.ZERO),
                slice.step().map(this::number).orElse(Nodes.ONE),
                Expression.Literal.of(given));
    }

    private Expression method(Expr.MethodCall call) {
        String name = call.method().name();
        if (StatementChecker.CHANGING_METHODS.contains(name)) {
            throw scope.error(call.method().span(), CheckError.NO_VALUE, name);
        } else if (!name.equals("count") && !name.equals("index")) {
            throw Habits.unknownMethod(scope, call);
        }
        Arguments.requireCount(scope, call.method(), call.arguments().size(), 1, 1);
        Expr wanted = call.arguments().get(0);
        if (name.equals("count")) {
            return new Reductions(scope, call.span()).count(call.target(), wanted);
        }
        Expression list = list(call.target());
        return Nodes.number(
                Primitive.INDEX_OF,
                call.span(),
                list,
                scope.require(list.type().element(), value(wanted), wanted.span()));
    }

    private void requireAlike(String operator, Expression a, Expression b, Span span) {
        if (!a.type().unify(b.type())) {
            throw scope.error(span, CheckError.MIXED_OPERANDS, operator, a.type(), b.type());
        }
    }
}
