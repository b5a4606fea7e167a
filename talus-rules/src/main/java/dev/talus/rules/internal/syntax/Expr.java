package dev.talus.rules.internal.syntax;

import java.util.List;
import java.util.Optional;

/** An expression as it was written. Runs of one operator are flat lists, so that a long sum does not make a deep tree. */
public sealed interface Expr {
    Span span();

    record Whole(long value, Span span) implements Expr {}

    record Text(String value, Span span) implements Expr {}

    /** {@code f"…"}: its texts, and the values between them. */
    record Formatted(List<Expr> parts, Span span) implements Expr {}

    /** Dice as they are written, such as {@code 3d6}. */
    record Dice(String notation, Span span) implements Expr {}

    record Name(String name, Span span) implements Expr {}

    /** {@code [a, b]}, {@code (a, b)} or {@code a, b}. */
    record ListOf(List<Expr> elements, Span span) implements Expr {}

    /** {@code [element for … in … if …]}, or the same as the argument of a function. */
    record Comprehension(Expr element, List<Clause> clauses, Span span) implements Expr {}

    /** {@code target in source if condition}, as in a comprehension or a {@code choose}. */
    record Clause(Expr target, Expr source, List<Expr> conditions) {}

    /** {@code -}, {@code +}, {@code ~} or {@code not}. */
    record Unary(String operator, Expr operand, Span span) implements Expr {}

    /** Operands with operators of one precedence between them, taken from the left. */
    record Binary(List<Expr> operands, List<String> operators, Span span) implements Expr {}

    /** {@code a < b <= c}, {@code x in xs} or {@code x not in xs}. */
    record Comparison(List<Expr> operands, List<String> operators, Span span) implements Expr {}

    /** Operands joined by {@code and}, or by {@code or}. */
    record Logic(boolean isAnd, List<Expr> operands, Span span) implements Expr {}

    /** {@code first..last}. */
    record Range(Expr first, Expr last, Span span) implements Expr {}

    record Conditional(Expr condition, Expr ifTrue, Expr ifFalse, Span span) implements Expr {}

    record Index(Expr list, Expr index, Span span) implements Expr {}

    record Slice(Expr list, Optional<Expr> start, Optional<Expr> stop, Optional<Expr> step, Span span)
            implements Expr {}

    record Call(Name function, List<Expr> arguments, List<Named> keywords, Span span) implements Expr {}

    /** {@code name=value}: a keyword argument, or the default of a parameter. */
    record Named(Name name, Expr value) {}

    record MethodCall(Expr target, Name method, List<Expr> arguments, Span span) implements Expr {}
}
