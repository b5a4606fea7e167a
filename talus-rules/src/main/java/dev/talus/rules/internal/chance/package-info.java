/**
 * Solves games with rolls. Each position's turn becomes a small formula in the values of other positions: a maximum for each
 * choice, and a mean for each roll. A value is for the player to move: points to come less the other's, or 1 for a win and -1 for a
 * loss.
 *
 * <p>Position p has two <em>slots</em>: 2p for its value, and 2p + 1 for the negative of it, which is its value to the other player.
 * A slot's formula takes maxima or minima and means of slots, so it never falls when a slot rises. An upper bound on both slots
 * encloses the value, and one argument serves for both ends.
 *
 * <p>A <em>component</em> is a greatest set of positions that can all reach each other. A <em>sweep</em> goes through one in some order, and sets
 * each position's slots to their formulas.
 */
@NullMarked
package dev.talus.rules.internal.chance;

import org.jspecify.annotations.NullMarked;
