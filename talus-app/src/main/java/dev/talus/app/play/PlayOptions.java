package dev.talus.app.play;

import dev.talus.app.command.Option;
import dev.talus.app.command.Request;

/** The options that mean the same in a match of any game. */
public final class PlayOptions {
    public static final Option SECOND = new Option("second", "", "play.option.second");

    /** The person's next move, in a turn for the page. */
    public static final Option MOVE = new Option("move", "MOVE", "play.option.move");

    public static final Option HINT = new Option("hint", "", "play.option.hint");

    private PlayOptions() {}

    /** Returns the number of the player that the person is. */
    public static int person(Request request) {
        return request.has(SECOND) ? 1 : 0;
    }
}
