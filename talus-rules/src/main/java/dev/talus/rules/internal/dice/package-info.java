/**
 * Exact odds for code that rolls. All runs go through the program together, as <em>rows</em>: the values of the live variables,
 * each with its chance. Runs that agree on those are one row, so a loop of sums is a convolution and a {@code while} is a Markov
 * chain.
 *
 * <p>Two things are put off for as long as possible. A roll that nothing has read stays {@link dev.talus.rules.internal.dice.Undrawn},
 * and a large pool stays a {@link dev.talus.rules.internal.dice.PoolView}, of which only what the program asks is worked out.
 *
 * <p>A <em>run</em> is one way for all the rolls to fall. A variable is <em>live</em> if later code may read it. An <em>atom</em> is a
 * literal or a variable; a statement that rolls is split until each part applies one operation to atoms. Code is <em>plain</em> if it
 * neither rolls nor outputs, and a value is plain if it is neither undrawn nor a view. To <em>draw</em> a roll, or <em>list</em> a pool,
 * is to replace a row by one for each result. Start at {@code DiceSolver}, and then {@code StatementStep}.
 */
@NullMarked
package dev.talus.rules.internal.dice;

import org.jspecify.annotations.NullMarked;
