/**
 * Reads the text of a rule file into a syntax tree. The {@code Lexer} makes lines of tokens, {@code Indentation} gives each
 * its depth, and the {@code Parser} makes statements of them. A faulty line is reported and skipped, so that one run finds
 * several errors. {@code Doubts} finds the likely slips in a file that has none.
 */
@NullMarked
package dev.talus.rules.internal.syntax;

import org.jspecify.annotations.NullMarked;
