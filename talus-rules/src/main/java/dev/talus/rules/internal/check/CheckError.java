package dev.talus.rules.internal.check;

import dev.talus.InputException;
import dev.talus.internal.error.ErrorKey;
import java.util.EnumSet;

/** What can be wrong with the meaning of a rule file that is well formed. */
public enum CheckError implements ErrorKey {
    UNKNOWN_NAME("rules.unknown-name"),
    MISSPELT_NAME("rules.misspelt-name"),
    UNKNOWN_FUNCTION("rules.unknown-function"),
    MISSPELT_FUNCTION("rules.misspelt-function"),
    FUNCTION_AS_VALUE("rules.function-as-value"),
    NOT_A_FUNCTION("rules.not-a-function"),
    UNKNOWN_METHOD("rules.unknown-method"),
    NO_PRINT("rules.no-print"),
    NO_VALUE("rules.no-value"),
    UNUSED_VALUE("rules.unused-value"),
    UNUSED_RESULT("rules.unused-result"),
    UNUSED_COMPARISON("rules.unused-comparison"),
    TYPE("rules.type"),
    NEEDS_LIST("rules.needs-list"),
    TEXT_OPERATION("rules.text-operation"),
    CHANGED_TYPE("rules.changed-type"),
    MIXED_LIST("rules.mixed-list"),
    MIXED_OPERANDS("rules.mixed-operands"),
    MIXED_RESULTS("rules.mixed-results"),
    UNPACK_COUNT("rules.unpack-count"),
    TARGET("rules.target"),
    CONSTANT("rules.constant"),
    SET_ONCE("rules.set-once"),
    PLAYER_ASSIGNED("rules.player-assigned"),
    PLAYER_OUTSIDE("rules.player-outside"),
    STATE_IN_FUNCTION("rules.state-in-function"),
    UNSET("rules.unset"),
    UNSET_IN_TURN("rules.unset-in-turn"),
    UNSET_SCORE("rules.unset-score"),
    ARGUMENTS("rules.arguments"),
    KEYWORD("rules.keyword"),
    SORT_KEY("rules.sort-key"),
    RECURSION("rules.recursion"),
    MISSING_RETURN("rules.missing-return"),
    TWICE("rules.twice"),
    TOO_COMPLEX("rules.too-complex"),
    OUTSIDE_LOOP("rules.outside-loop"),
    OUTSIDE_FUNCTION("rules.outside-function"),
    OUTSIDE_TURN("rules.outside-turn"),
    NOT_AT_TOP("rules.not-at-top"),
    AFTER_TURN("rules.after-turn"),
    NO_OUTPUT("rules.no-output"),
    STATISTIC("rules.statistic"),
    NO_TURN("rules.no-turn"),
    PLAYERS("rules.players"),
    CHOICE_IN_WHILE("rules.choice-in-while"),
    ROLL_IN_WHILE("rules.roll-in-while"),
    ROLL_IN_CHOICE("rules.roll-in-choice"),
    ROLL_IN_SETUP("rules.roll-in-setup"),
    ROLL_IN_SETTING("rules.roll-in-setting"),
    NOT_CONSTANT("rules.not-constant"),
    OUTPUT_PLACE("rules.output-place"),
    OUTPUT_IN_WHILE("rules.output-in-while"),
    OUTSIDE_PROBLEM("rules.outside-problem"),
    AFTER_PROBLEM("rules.after-problem"),
    EMPTY_PROBLEM("rules.empty-problem"),
    READ_ARGUMENTS("rules.read-arguments"),
    UNSTATED_LENGTH("rules.unstated-length"),
    ANSWER_FORM("rules.answer-form"),
    READ_AFTER_SOLVING("rules.read-after-solving"),
    ROLL_IN_PROBLEM("rules.roll-in-problem"),
    NEEDS_VALUE("rules.needs-value"),
    UNNAMED_SETTING("rules.unnamed-setting"),
    NOT_A_SETTING("rules.no-such-setting"),
    SCORES_AND_WINS("rules.scores-and-wins"),
    NOT_IMPARTIAL("rules.not-impartial"),
    SUM_OF_MIXED_STATE("rules.sum-of-mixed-state"),
    NOTE_CALLED_WITH("rules.note.called-with");

    private final String key;

    CheckError(String key) {
        this.key = key;
    }

    @Override
    public String key() {
        return key;
    }

    /** Returns whether one mistake gives an error like this one at every use of the name that is its first argument. */
    static boolean isAboutAName(InputException error) {
        return EnumSet.of(
                        UNKNOWN_NAME,
                        MISSPELT_NAME,
                        UNKNOWN_FUNCTION,
                        MISSPELT_FUNCTION,
                        CONSTANT,
                        STATE_IN_FUNCTION,
                        AFTER_TURN)
                .stream()
                .anyMatch(kind -> kind.matches(error));
    }

    /** Returns whether an error is one of types, and so may come of not knowing a function's arguments. */
    static boolean isAboutTypes(InputException error) {
        return EnumSet.range(TYPE, MIXED_RESULTS).stream().anyMatch(kind -> kind.matches(error));
    }
}
