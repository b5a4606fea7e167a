/**
 * Runs a {@code problem:} block. The one block answers an input, makes inputs and shrinks them, since each {@code read} only asks
 * some source for a value within its limits: the input's text, a random choice, or the record of an earlier input. The last two follow
 * the Hypothesis library (MacIver and Donaldson, ECOOP 2020). Start at {@link dev.talus.rules.internal.problem.ProblemSolver} and
 * {@link dev.talus.rules.internal.problem.InputMaker}.
 *
 * <p>A <em>site</em> is the index of one read in the block's text, and an <em>item</em> is what it got on one occasion. A
 * <em>promise</em> is a {@code require}. A <em>breach</em> is a way in which an input breaks a promise or the limits of a read.
 */
@NullMarked
package dev.talus.rules.internal.problem;

import org.jspecify.annotations.NullMarked;
