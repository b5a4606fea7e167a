package dev.talus.judge.run;

import dev.talus.internal.error.ErrorKey;

/**
 * Why a solution cannot be built or started through no fault in its code, such as a missing compiler. These are errors
 * of use, and never a verdict. Each key names a message in the app.
 */
public enum RunError implements ErrorKey {
    BLANK("run.blank"),
    BROKEN("run.broken"),
    COMMAND("run.command"),
    JDK("run.jdk"),
    LANGUAGE("run.language"),
    MISSING("run.missing"),
    PACKAGE("run.package"),
    PROGRAM("run.program"),
    SCRATCH("run.scratch"),
    SHELL("run.shell"),
    START("run.start"),
    WINDOWS_COMMAND("run.windows-command");

    private final String key;

    RunError(String key) {
        this.key = key;
    }

    @Override
    public String key() {
        return key;
    }
}
