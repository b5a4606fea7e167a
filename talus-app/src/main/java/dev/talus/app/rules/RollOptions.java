package dev.talus.app.rules;

import dev.talus.app.command.Option;
import dev.talus.app.command.Request;
import dev.talus.dice.notation.Expression;

/** The options for files that roll. */
final class RollOptions {
    static final Option DEPTH = new Option("depth", "D", "odds.option.depth");
    static final Option EXACT = new Option("exact", "", "solve.option.exact");

    private RollOptions() {}

    static int depth(Request request) {
        return request.whole(DEPTH, 0, Expression.MAX_DEPTH).orElse(Expression.DEFAULT_DEPTH);
    }
}
