/**
 * The commands that take a rule file: {@code solve}, {@code table}, {@code play}, {@code strategy} and {@code games}. A file is a game
 * without rolls, a game with rolls (the classes named {@code Chance…}) or a dice program ({@code Dice…}). {@code Sweep} makes the table
 * of any of them, and {@code FileMatch} plays either kind of game. {@code FileProblem} presents a {@code problem:} block to the judge.
 *
 * <p>A <em>worth</em> is what a position is worth to the player to move. A <em>sweep</em> is a name that is given a list of values to
 * try, or the solving of them all.
 */
@NullMarked
package dev.talus.app.rules;

import org.jspecify.annotations.NullMarked;
