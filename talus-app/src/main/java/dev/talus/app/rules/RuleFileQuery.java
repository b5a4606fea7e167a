package dev.talus.app.rules;

import dev.talus.app.command.Query;

/** A query about a rule file that the user supplies. */
interface RuleFileQuery extends Query {
    @Override
    default boolean runsUsersRules() {
        return true;
    }
}
