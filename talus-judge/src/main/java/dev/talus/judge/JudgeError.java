package dev.talus.judge;

import dev.talus.internal.error.ErrorKey;

/**
 * What can be wrong with a problem's input, or with a request to check a solution. Each key names a message in the app.
 */
public enum JudgeError implements ErrorKey {
    CHECK_NOT_A_FOLDER("check.not-a-folder"),
    CHECK_NO_INPUT("check.no-input"),
    CHECK_NO_TIME("check.no-time"),
    CHECK_USAGE("check.usage"),
    EXTRA("judge.extra"),
    MISSING("judge.missing"),
    NEGATIVE("judge.negative"),
    ODD("judge.odd"),
    UNKNOWN("judge.unknown"),
    UNLISTED("judge.unlisted"),
    ZERO("judge.zero");

    private final String key;

    JudgeError(String key) {
        this.key = key;
    }

    @Override
    public String key() {
        return key;
    }
}
