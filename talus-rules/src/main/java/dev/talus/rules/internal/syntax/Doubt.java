package dev.talus.rules.internal.syntax;

import dev.talus.internal.error.ErrorKey;

/** What is legal in a rule file, but seldom meant. */
public enum Doubt implements ErrorKey {
    UNCHANGED_STATE("rules.doubt.unchanged-state"),
    LOST_IN_TURN("rules.doubt.lost-in-turn"),
    LOST_CHANGE("rules.doubt.lost-change"),
    NEVER_EQUAL("rules.doubt.never-equal"),
    ROLLED_ONCE("rules.doubt.rolled-once"),
    ROLLED_AGAIN("rules.doubt.rolled-again"),
    SWAPPED_SIGN("rules.doubt.swapped-sign");

    private final String key;

    Doubt(String key) {
        this.key = key;
    }

    @Override
    public String key() {
        return key;
    }
}
