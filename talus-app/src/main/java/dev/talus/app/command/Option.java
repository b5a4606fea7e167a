package dev.talus.app.command;

import org.jspecify.annotations.Nullable;

/**
 * An option of a command.
 *
 * @param name its name without the dashes
 * @param label what help calls its value, or empty if it takes none
 * @param helpKey the message that describes it
 */
public record Option(String name, String label, String helpKey) {
    public static final Option JSON = new Option("json", "", "option.json");
    public static final Option CSV = new Option("csv", "", "option.csv");
    public static final Option EXPLAIN = new Option("explain", "", "option.explain");
    public static final Option TIME_LIMIT = new Option("time-limit", "SECONDS", "option.time-limit");
    public static final Option THREADS = new Option("threads", "N", "option.threads");
    public static final Option LANG = new Option("lang", "en|ko", "option.lang");

    /** Returns the option as it is typed. */
    public String flag() {
        return "--" + name;
    }

    public boolean takesValue() {
        return !label.isEmpty();
    }

    /** Every command compares options, and the first use of a record's own {@code equals} takes Java 17 tens of milliseconds. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Option option
                && name.equals(option.name)
                && label.equals(option.label)
                && helpKey.equals(option.helpKey);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }
}
