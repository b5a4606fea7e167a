/**
 * Turns the syntax tree into the typed tree. It resolves names, infers types by unification, rewrites comprehensions and
 * {@code for} as counted loops, and proves that no variable is read before it is set. Start at {@code ProgramChecker}.
 *
 * <p>{@code Expr} and {@code Stmt} are the nodes as they were written, and {@code Expression} and {@code Statement} the typed ones.
 */
@NullMarked
package dev.talus.rules.internal.check;

import org.jspecify.annotations.NullMarked;
