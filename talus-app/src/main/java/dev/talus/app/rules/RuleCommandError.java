package dev.talus.app.rules;

import dev.talus.internal.error.ErrorKey;

/** What can be wrong with how a rule file is named on the command line, or with what is asked of it. */
enum RuleCommandError implements ErrorKey {
    NO_FILE("rules.no-file"),
    UNKNOWN_FILE("rules.unknown-file"),
    MISSPELT_GAME("rules.misspelt-game"),
    UNKNOWN_GAME("rules.unknown-game"),
    NOT_TEXT("rules.not-text"),
    NOT_A_SETTING("rules.not-a-setting"),
    NO_SWEEP("table.no-sweep"),
    LIST_IS_ONE_VALUE("table.list-is-one-value"),
    EMPTY_SWEEP("table.empty-sweep"),
    MANY_ROWS("table.many-rows"),
    CLAIM_TYPE("table.claim-type"),
    CLAIM_WITH_ROLLS("table.claim-with-rolls"),
    CLAIM_FORM("table.claim-form"),
    CLAIM_UNDEFINED("table.claim-undefined"),
    CLAIM_OUTPUTS("table.claim-outputs"),
    CLAIM_CUT_SHORT("table.claim-cut-short"),
    NOTE_ROW("table.note.row"),
    PLAY_FROM_INPUT("play.from-input"),
    SECOND_ALONE("play.second-alone"),
    NOT_AN_OPTION("play.not-an-option");

    private final String key;

    RuleCommandError(String key) {
        this.key = key;
    }

    @Override
    public String key() {
        return key;
    }
}
