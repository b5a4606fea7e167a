package dev.talus.rules.internal.check;

import dev.talus.rules.internal.runtime.Primitive;
import dev.talus.rules.internal.syntax.Expr;
import dev.talus.rules.internal.syntax.Span;
import dev.talus.rules.internal.tree.Expression;
import dev.talus.rules.internal.tree.Statement;
import dev.talus.rules.internal.tree.Trees;
import dev.talus.rules.internal.tree.Type;
import java.util.ArrayList;
import java.util.List;

/** Checks calls of the built-in functions. The user's own names hide these, so a new one breaks no file. */
final class Builtins {
    static final List<String> NAMES = List.of(
            "range",
            "len",
            "sum",
            "min",
            "max",
            "abs",
            "sorted",
            "reversed",
            "any",
            "all",
            "zip",
            "enumerate",
            "list",
            "int",
            "str",
            "bool",
            "gcd",
            "isqrt",
            "popcount",
            "is_prime",
            "xor",
            "unique",
            "subsets",
            "join",
            "without",
            "tally",
            "d",
            "roll",
            "explode",
            "pool",
            "deal");

    private final Scope scope;
    private final ExpressionChecker expressions;
    private final Expr.Call call;
    private final Span span;

    Builtins(Scope scope, Expr.Call call) {
        this.scope = scope;
        this.expressions = new ExpressionChecker(scope);
        this.call = call;
        this.span = call.span();
    }

    /** Returns whether a call is of the built-in function with this name. */
    static boolean calls(Scope scope, Expr.Call call, String name) {
        return call.function().name().equals(name) && !scope.context.functions.has(name);
    }

    Expression check() {
        return switch (call.function().name()) {
            case "range" -> range(scope, call);
            case "zip", "enumerate" -> new Reductions(scope, span).list(call);
            case "len" -> length(only());
            case "abs" -> Nodes.number(Primitive.ABS, span, expressions.number(only()));
            case "isqrt" -> Nodes.number(Primitive.ISQRT, span, expressions.number(only()));
            case "popcount" -> Nodes.number(Primitive.POPCOUNT, span, expressions.number(only()));
            case "is_prime" -> Nodes.number(Primitive.IS_PRIME, span, expressions.number(only()));
            case "int" -> number(only());
            case "str" -> join(new Expr.ListOf(List.of(only()), only().span()));
            case "bool" -> expressions.condition(only());
            case "list" -> list(only());
            case "gcd" -> acrossArguments(Primitive.GCD, Type.NUMBER, new Arguments(scope, call, 2, Integer.MAX_VALUE));
            case "min" -> extreme(Primitive.MIN);
            case "max" -> extreme(Primitive.MAX);
            case "sum" -> sum(new Arguments(scope, call, 1, 2));
            case "xor" -> new Reductions(scope, span).fold(Primitive.XOR, Nodes.ZERO, only());
            case "any" -> new Reductions(scope, span).quantify(true, only());
            case "all" -> new Reductions(scope, span).quantify(false, only());
            case "reversed" -> rearranged(Primitive.REVERSED);
            case "unique" -> rearranged(Primitive.UNIQUE);
            case "sorted" -> sorted(new Arguments(scope, call, 1, 1, "reverse"));
            case "subsets" -> subsets(new Arguments(scope, call, 2, 2));
            case "without" -> without(new Arguments(scope, call, 2, 2));
            case "tally" -> tally(new Arguments(scope, call, 1, Integer.MAX_VALUE));
            case "join" -> join(only());
            case "d", "roll", "explode", "pool", "deal" -> Rolls.call(scope, call);
            default -> question();
        };
    }

    /** Returns an f-string as {@code join} of {@code str} of each part, even if the file's own functions hide those. */
    static Expression formatted(Scope scope, Expr.Formatted text) {
        List<Expr> parts = text.parts().size() == 1
                ? text.parts()
                : text.parts().stream()
                        .<Expr>map(part -> new Expr.Formatted(List.of(part), part.span()))
                        .toList();
        Expr.Name join = new Expr.Name("join", text.span());
        return new Builtins(
                        scope,
                        new Expr.Call(join, List.of(new Expr.ListOf(parts, text.span())), List.of(), text.span()))
                .check();
    }

    /** Returns {@code a..b} or a call of {@code range} as a list. */
    static Expression range(Scope scope, Expr range) {
        List<Statement> setup = new ArrayList<>();
        Loops.Sequence sequence = new Loops(scope, false).sequence(range, setup);
        List<Expression> startAndStep =
                Trees.parts(sequence.element().apply(Nodes.ZERO).whole(scope, range.span()));
        return new Expression.Block(
                setup,
                Nodes.apply(
                        Primitive.RANGE,
                        Type.NUMBERS,
                        range.span(),
                        startAndStep.get(0),
                        startAndStep.get(1),
                        sequence.size()));
    }

    private Expression question() {
        String name = call.function().name();
        if (!GameQuestions.NAMES.contains(name)
                || (scope.place != Scope.Place.PROBLEM
                        && ((!call.arguments().isEmpty() && !name.equals("known"))
                                || scope.local(name).isPresent()))) {
            throw Habits.unknownFunction(scope, call.function());
        }
        if (scope.place != Scope.Place.PROBLEM) {
            throw scope.error(call.function().span(), CheckError.OUTSIDE_PROBLEM, name);
        }
        return new GameQuestions(scope).call(call);
    }

    private Expr only() {
        return new Arguments(scope, call, 1, 1).get(0);
    }

    private Expression number(Expr argument) {
        Expression value = expressions.value(argument);
        return value.type().isText()
                ? Nodes.number(Primitive.PARSE, span, value)
                : scope.require(Type.NUMBER, value, argument.span());
    }

    private Expression list(Expr argument) {
        Expression list = Nodes.elements(expressions.value(argument), span);
        scope.requireList(list, argument.span());
        return list;
    }

    private Expression length(Expr argument) {
        if (argument instanceof Expr.Comprehension list && list.element() instanceof Expr.Name name) {
            // Counting what passes a filter needs no list, which for a pool would have to be told from every other.
            List<String> own = new ArrayList<>();
            list.clauses().forEach(clause -> AssignedNames.addTarget(clause.target(), own));
            if (own.contains(name.name())) {
                Expr ones = new Expr.Comprehension(new Expr.Whole(1, name.span()), list.clauses(), list.span());
                return new Reductions(scope, span).fold(Primitive.ADD, Nodes.ZERO, ones);
            }
        }
        Expression value = expressions.value(argument);
        if (!value.type().isText()) {
            scope.requireList(value, argument.span());
        }
        return Nodes.number(Primitive.LENGTH, span, value);
    }

    private Expression sum(Arguments arguments) {
        Expression start = arguments.count() == 2 ? expressions.value(arguments.get(1)) : Nodes.ZERO;
        // As in Python, sum(rows, []) joins lists.
        if (arguments.count() == 2 && !start.type().isList()) {
            scope.require(Type.NUMBER, start, arguments.get(1).span());
        }
        return new Reductions(scope, span).fold(Primitive.ADD, start, arguments.get(0));
    }

    private Expression extreme(Primitive operator) {
        if (call.arguments().size() > 1) {
            return acrossArguments(operator, Type.unknown(), new Arguments(scope, call, 2, Integer.MAX_VALUE));
        }
        Arguments arguments = new Arguments(scope, call, 1, Integer.MAX_VALUE, "default");
        return new Reductions(scope, span).extreme(operator, arguments.get(0), arguments.keyword());
    }

    private Expression acrossArguments(Primitive operator, Type type, Arguments arguments) {
        List<Expression> values = new ArrayList<>();
        for (Expr argument : arguments.positional()) {
            values.add(scope.require(type, expressions.value(argument), argument.span()));
        }
        return ExpressionChecker.balanced(values, (a, b) -> Nodes.apply(operator, type, span, a, b));
    }

    private Expression rearranged(Primitive primitive) {
        Expression list = expressions.list(only());
        return Nodes.apply(primitive, list.type(), span, list);
    }

    private Expression sorted(Arguments arguments) {
        Expression list = expressions.list(arguments.get(0));
        Expression descending = arguments.keyword().map(expressions::condition).orElse(Nodes.ZERO);
        return Nodes.apply(Primitive.SORTED, list.type(), span, list, descending);
    }

    private Expression subsets(Arguments arguments) {
        Expression list = expressions.list(arguments.get(0));
        return Nodes.apply(
                Primitive.SUBSETS, Type.listOf(list.type()), span, list, expressions.number(arguments.get(1)));
    }

    private Expression without(Arguments arguments) {
        Expression list = expressions.list(arguments.get(0));
        Expression removed = scope.require(
                list.type(),
                expressions.value(arguments.get(1)),
                arguments.get(1).span());
        return Nodes.apply(Primitive.WITHOUT, list.type(), span, list, removed);
    }

    private Expression tally(Arguments arguments) {
        List<Expression> lists = new ArrayList<>();
        for (Expr argument : arguments.positional()) {
            lists.add(scope.require(Type.NUMBERS, expressions.value(argument), argument.span()));
        }
        Type rows = Type.listOf(Type.NUMBERS);
        return Nodes.apply(Primitive.TALLY, rows, span, new Expression.ListOf(lists, rows));
    }

    private Expression join(Expr argument) {
        Expression list = expressions.list(argument);
        scope.context.defer(() -> {
            if (list.type().element().isList()) {
                throw scope.error(
                        argument.span(),
                        CheckError.TYPE,
                        scope.quote(argument.span()),
                        list.type(),
                        Type.listOf(Type.TEXT));
            }
        });
        return Nodes.apply(Primitive.JOIN, Type.TEXT, span, list);
    }
}
