package dev.talus.app.rules;

import dev.talus.app.command.Option;
import dev.talus.app.command.Request;
import dev.talus.app.report.JsonOut;
import dev.talus.app.report.TextOut;
import java.util.Optional;

/**
 * What became of a {@link Claim} or a {@link RollClaim} in a sweep.
 *
 * @param counterexample the first of the solved rows in which the claim fails
 */
record ClaimVerdict(Sweep sweep, Optional<? extends Counterexample> counterexample) {
    /** A row in which a claim fails. */
    interface Counterexample {
        int row();

        /** Says how it fails, given the row's swept values in words. */
        void say(Voice out, String at);
    }

    boolean isRefuted() {
        return counterexample.isPresent();
    }

    void writeText(TextOut out) {
        say(out::headline);
        out.blank();
    }

    /** Says where the claim fails or, if no row refutes it, how far it has been tested. */
    void say(Voice out) {
        if (counterexample.isPresent()) {
            Counterexample found = counterexample.get();
            found.say(out, UserValues.safe(sweep.rows().describe(found.row())));
        } else {
            out.say(
                    sweep.stop().isEmpty()
                            ? "table.claim.holds"
                            : !sweep.solved().isEmpty() ? "table.claim.open" : "table.claim.untested",
                    sweep.solved().cardinality());
        }
    }

    /** CSV has no place for the verdict, so there it is told beside the answer. */
    void warnIfCsv(Request request) {
        if (request.has(Option.CSV)) {
            say(request::warn);
        }
    }

    /** Writes nothing if the claim is still open, as it is when the budget ends before a row refutes it. */
    void writeJson(JsonOut out) {
        if (isRefuted() || sweep.stop().isEmpty()) {
            out.object("claim", () -> {
                out.flag("holds", !isRefuted());
                counterexample.ifPresent(found -> sweep.rows().write(out, "counterexample", found.row()));
            });
        }
    }
}
