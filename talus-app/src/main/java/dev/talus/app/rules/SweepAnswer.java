package dev.talus.app.rules;

import dev.talus.Shortage;
import dev.talus.app.report.Report;
import java.util.Optional;

/** The answer of {@code table}, for any kind of file. A refuted claim decides the exit status, even if some rows are unsolved. */
interface SweepAnswer extends Report {
    int CLAIM_FAILS = 1;

    Sweep sweep();

    /** Returns the verdict on the claim, if one was made. */
    Optional<ClaimVerdict> verdict();

    @Override
    default Optional<Shortage> shortage() {
        return sweep().stop().map(StoppedSearch::cause);
    }

    @Override
    default int status() {
        return verdict().filter(ClaimVerdict::isRefuted).isPresent() ? CLAIM_FAILS : Report.super.status();
    }
}
