/**
 * The parts of an explanation that are the same for any game without chance: positions with a reason each, the window that proves a period,
 * and the nim-sum. The stone games and the rule files supply the facts, and their own names for positions and moves. Each also writes its
 * own JSON.
 */
@NullMarked
package dev.talus.app.explain;

import org.jspecify.annotations.NullMarked;
