package dev.talus.app.stones;

import dev.talus.OutOfBudgetException;
import dev.talus.app.report.CsvOut;
import dev.talus.app.report.JsonOut;
import dev.talus.app.report.Report;
import dev.talus.app.report.TextOut;
import dev.talus.stones.Span;
import dev.talus.stones.StoneSolver;
import java.math.BigInteger;
import java.util.Optional;

/**
 * Writes the answer of {@code stones count}: how many of the heaps from 1 to N lose for the player to move, the rule
 * that tells them if there is a short one, and the explanation if it was asked for.
 */
public final class CountReport implements Report {
    private final StoneSolver solver;
    private final BigInteger to;
    private final BigInteger losing;
    private final ExplanationSection explanation;

    /** Counts up to the heap {@code to}, or throws {@link OutOfBudgetException}. */
    public CountReport(StoneSolver solver, BigInteger to, boolean explain) {
        this.solver = solver;
        this.to = to;
        losing = solver.countLosing(to);
        explanation = explain
                ? ExplanationSection.of(
                        solver.rules(), Optional.empty(), () -> solver.explain(Span.of(BigInteger.ZERO, to)))
                : ExplanationSection.NONE;
    }

    @Override
    public void writeText(TextOut out) {
        out.headline("stones.count.answer", losing, out.number(to));
        out.blank();
        StoneWording.writeRules(out, solver.rules());
        StoneWording.writePattern(out, solver);
        explanation.writeText(out);
    }

    @Override
    public void writeJson(JsonOut out) {
        out.text("losing", losing);
        out.text("to", to);
        explanation.writeJson(out, solver);
    }

    @Override
    public void writeCsv(CsvOut out) {
        out.row("to", "losing");
        out.row(to, losing);
    }
}
