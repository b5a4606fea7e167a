/**
 * The parts of an explanation that are the same for any game without chance: positions with a reason each, the window that proves a period,
 * and the nim-sum. The stone games and the rule files supply the facts, and their own names for positions and moves. Each also writes its
 * own JSON.
 *
 * <p>The <em>Grundy value</em> of a position is the least of 0, 1, 2, … that is not the value of a position one move away. A <em>part</em>
 * is one of several positions side by side, such as heaps, of which a move changes only one.
 */
@NullMarked
package dev.talus.app.explain;

import org.jspecify.annotations.NullMarked;
