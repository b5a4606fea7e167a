package dev.talus.rules.internal.check;

import dev.talus.InputException;
import dev.talus.rules.internal.syntax.Expr;
import dev.talus.rules.internal.syntax.NearNames;
import dev.talus.rules.internal.syntax.Span;
import dev.talus.rules.internal.syntax.Stmt;
import dev.talus.rules.internal.syntax.SyntaxError;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The errors for what other languages have and this one has not, with its own spelling. */
final class Habits {
    private static final Set<String> PRINTING = Set.of("print", "println", "printf");
    private static final Set<String> STATISTICS =
            Set.of("mean", "average", "avg", "probability", "prob", "chance", "P");

    private Habits() {}

    /** Returns the error for a file that is neither a game nor a dice program, placed at what was meant to make it one. */
    static InputException withoutTurnOrOutput(Scope scope, List<Stmt> file, boolean isGame) {
        for (Stmt statement : file) {
            if (isGame
                    && statement instanceof Stmt.Def definition
                    && definition.name().name().equals("turn")) {
                return scope.error(
                        definition.span().through(definition.name().span()),
                        SyntaxError.SPELLING,
                        "def turn():",
                        "turn:");
            } else if (!isGame && statement instanceof Stmt.Bare bare) {
                Expr shown = bare.expression() instanceof Expr.Call call
                                && PRINTING.contains(call.function().name())
                                && !call.arguments().isEmpty()
                        ? call.arguments().get(call.arguments().size() - 1)
                        : bare.expression();
                if (!(shown instanceof Expr.Text) && !(bare.expression() instanceof Expr.MethodCall)) {
                    return scope.error(bare.span(), CheckError.NO_OUTPUT, scope.quote(shown.span()));
                }
            }
        }
        return scope.error(new Span(0, 0), CheckError.NO_TURN);
    }

    static InputException unknownFunction(Scope scope, Expr.Name function) {
        String name = function.name();
        Span place = function.span();
        if (scope.local(name).isPresent() || scope.context.topLevel.containsKey(name)) {
            return scope.error(place, CheckError.NOT_A_FUNCTION, name);
        } else if (PRINTING.contains(name)) {
            return scope.error(place, CheckError.NO_PRINT);
        } else if (name.equals("input") && scope.place == Scope.Place.PROBLEM) {
            return scope.error(place, SyntaxError.SPELLING, name, "read n in 1..100");
        } else if (STATISTICS.contains(name)) {
            return scope.error(place, CheckError.STATISTIC, name);
        } else if (!spelling(name).isEmpty()) {
            return scope.error(place, SyntaxError.SPELLING, name, spelling(name));
        }
        List<String> known = new ArrayList<>(scope.context.functions.names());
        known.addAll(Builtins.NAMES);
        return NearNames.nearest(name, known)
                .map(meant -> scope.error(place, CheckError.MISSPELT_FUNCTION, name, meant))
                .orElseGet(() -> scope.error(place, CheckError.UNKNOWN_FUNCTION, name));
    }

    static InputException unknownMethod(Scope scope, Expr.MethodCall call) {
        String name = call.method().name();
        Span place = call.method().span();
        if (PRINTING.contains(name)) {
            return scope.error(place, CheckError.NO_PRINT);
        }
        String spelling = Builtins.NAMES.contains(name) ? name + "(…)" : spelling(name);
        return scope.error(
                place, spelling.isEmpty() ? CheckError.UNKNOWN_METHOD : SyntaxError.SPELLING, "." + name, spelling);
    }

    /** Returns what to write for a function or a method of Python, Java or C++, or an empty string. */
    private static String spelling(String name) {
        return switch (name) {
            case "set" -> "unique(xs)";
            case "random", "rand", "randint", "randrange", "nextInt" -> "d(n), roll(a..b)";
            case "choice", "choices" -> "roll(xs)";
            case "sample", "shuffle" -> "deal(n, xs)";
            case "tuple" -> "list(xs)";
            case "pow" -> "a ** b";
            case "sqrt" -> "isqrt(n)";
            case "combinations" -> "subsets(xs, k)";
            case "floor" -> "a // b";
            case "ceil" -> "(a + b - 1) // b";
            case "round" -> "(a + b // 2) // b";
            case "bin" -> "popcount(n), n >> i & 1";
            case "divmod" -> "a // b, a % b";
            case "map" -> "[f(x) for x in xs]";
            case "filter" -> "[x for x in xs if f(x)]";
            case "Counter" -> "tally(xs)";
            case "input", "choose" -> "choose k in xs";
            case "swap" -> "a, b = b, a";
            case "sort" -> "xs = sorted(xs)";
            case "reverse" -> "xs = reversed(xs)";
            case "extend" -> "xs += ys";
            case "insert" -> "xs = xs[:i] + [x] + xs[i:]";
            case "pop" -> "xs = xs[:i] + xs[i + 1:]";
            case "copy", "deepcopy", "clone" -> "ys = xs";
            case "clear" -> "xs = []";
            case "bit_count", "bitCount" -> "popcount(n)";
            case "size", "length" -> "len(xs)";
            case "append", "add", "push", "push_back" -> "xs.append(x)";
            case "contains" -> "x in xs";
            case "index", "indexOf" -> "xs.index(x)";
            case "count" -> "xs.count(x)";
            case "isEmpty", "empty" -> "not xs";
            case "equals" -> "a == b";
            default -> "";
        };
    }
}
