package dev.talus.rules.internal.syntax;

import dev.talus.internal.error.ErrorKey;

/** What can be wrong with how a rule file is written. */
public enum SyntaxError implements ErrorKey {
    TOO_LONG("rules.too-long"),
    TOO_DEEP("rules.too-deep"),
    CHARACTER("rules.character"),
    SPELLING("rules.spelling"),
    COMPARISON("rules.comparison"),
    DIVISION("rules.division"),
    COMMENT("rules.comment"),
    CARET("rules.caret"),
    FRACTION("rules.fraction"),
    NUMBER("rules.number"),
    LEADING_ZERO("rules.leading-zero"),
    LARGE_NUMBER("rules.large-number"),
    OPEN_TEXT("rules.open-text"),
    OPEN_BRACKET("rules.open-bracket"),
    STRAY_BRACKET("rules.stray-bracket"),
    BRACES("rules.braces"),
    MIXED_INDENT("rules.mixed-indent"),
    UNEXPECTED_INDENT("rules.unexpected-indent"),
    BROKEN_CHOICE("rules.broken-choice"),
    MISSING_BLOCK("rules.missing-block"),
    EXPECTED("rules.expected"),
    EXPECTED_AT_END("rules.expected-at-end"),
    EXPECTED_VALUE("rules.expected-value"),
    EXPECTED_VALUE_AT_END("rules.expected-value-at-end"),
    EXPECTED_NAME("rules.expected-name"),
    UNEXPECTED("rules.unexpected"),
    UNKNOWN_STATEMENT("rules.unknown-statement"),
    STRAY_ELSE("rules.stray-else"),
    STRAY_COLON("rules.stray-colon"),
    READ("rules.read"),
    BARE_RETURN("rules.bare-return"),
    STANDS_ALONE("rules.stands-alone"),
    BARE_OPTIONS("rules.bare-options"),
    BARE_CONDITION("rules.bare-condition"),
    MISSING_ELSE("rules.missing-else"),
    NESTED_BLOCK("rules.nested-block"),
    ENDING("rules.ending"),
    TYPED_DECLARATION("rules.typed-declaration"),
    ONE_DECLARATION("rules.one-declaration"),
    NOT_IN_LANGUAGE("rules.not-in-language"),
    ROLL_AS_NAME("rules.roll-as-name"),
    IMPORT("rules.import"),
    NONE("rules.none"),
    WHOSE_ENDING("rules.whose-ending"),
    PLACEHOLDER("rules.placeholder"),
    OUTPUT_NAME("rules.output-name");

    private final String key;

    SyntaxError(String key) {
        this.key = key;
    }

    @Override
    public String key() {
        return key;
    }
}
