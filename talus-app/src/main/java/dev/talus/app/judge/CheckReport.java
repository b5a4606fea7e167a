package dev.talus.app.judge;

import dev.talus.Shortage;
import dev.talus.app.command.Request;
import dev.talus.app.dice.PickComparison;
import dev.talus.app.report.JsonOut;
import dev.talus.app.report.Report;
import dev.talus.app.report.TextOut;
import dev.talus.app.rules.FileProblem;
import dev.talus.app.rules.ProblemWorking;
import dev.talus.app.text.Formats;
import dev.talus.judge.SolverResult;
import dev.talus.judge.check.CheckResult;
import dev.talus.judge.check.Checker;
import dev.talus.judge.check.FailingCase;
import dev.talus.judge.run.Execution;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The verdict of {@code talus check}. After a failure it shows the input ready to paste, both answers and, if the
 * answer was wrong, why the expected one is right. Otherwise it says how much was tried, or that the check was stopped.
 *
 * <p>For the dice problem it may add a <em>hint</em>: that the solution found the best pick but wrote it wrongly,
 * numbered from 0 or out of order.
 */
record CheckReport(
        CheckResult result, Checker.Settings settings, List<Path> saved, Optional<Report> why, Optional<Report> reach)
        implements Report {
    private static final int MOST_LINES = 30;
    private static final int ERROR_LINES_AN_END = 10;
    private static final int MOST_CHARACTERS = 4000;
    private static final int LONGEST_INPUT = 10_000;

    /** How the harnesses write the result of a function that returns nothing. */
    private static final Set<String> NO_VALUE = Set.of("null", "undefined");

    /** Shows a program's output, which may be anything, as short and harmless text. */
    static void quote(TextOut out, String text) {
        List<String> lines =
                Formats.shortened(text.stripTrailing(), MOST_CHARACTERS).lines().toList();
        lines.stream().limit(MOST_LINES).forEach(line -> out.line("  " + Formats.printable(line)));
        if (lines.size() > MOST_LINES) {
            out.line("  …");
        } else if (lines.isEmpty()) {
            out.line("  " + out.words("check.nothing"));
        }
    }

    /** Keeps both ends of a long error output, since Java names the error first and Python last. */
    private static void quoteErrors(TextOut out, String text) {
        List<String> lines = text.stripTrailing().lines().toList();
        quote(
                out,
                lines.size() <= 2 * ERROR_LINES_AN_END + 1
                        ? text
                        : String.join("\n", lines.subList(0, ERROR_LINES_AN_END)) + "\n…\n"
                                + String.join("\n", lines.subList(lines.size() - ERROR_LINES_AN_END, lines.size())));
    }

    @Override
    public void writeText(TextOut out) {
        if (result.shortage().isPresent()) {
            out.headline("check.stopped", result.cases());
            return;
        }
        if (result.failure().isEmpty()) {
            out.headline("check.AC", result.cases());
            coverage().ifPresent(coverage -> coverage.writeText(out));
            return;
        }
        FailingCase failure = result.failure().get();
        Execution execution = failure.execution();
        out.headline(
                "check." + Formats.keyword(execution.ending()),
                BigDecimal.valueOf(settings.caseTime().toMillis(), 3)
                        .stripTrailingZeros()
                        .toPlainString());
        List<String> optimisations = execution.optimisations();
        if (optimisations.size() == 1) {
            out.say("check.optimised", optimisations.get(0));
        } else if (optimisations.size() == 2) {
            out.say("check.optimised.neither", optimisations.get(0), optimisations.get(1));
        }
        out.heading(result.isMinimal() ? "check.input" : "check.input.unshrunk");
        writeInput(out, failure.text());
        out.heading("check.expected");
        quote(out, failure.expected().output());
        if (!failure.isWrongAnswer() && AnswerReport.restsOnFormula(failure.expected())) {
            out.say("check.rests-on-formula");
        }
        if (execution.ending() == Execution.Ending.FINISHED
                || !execution.output().isBlank()) {
            out.heading("check.actual");
            quote(out, execution.output());
            if ((failure.expected().result() instanceof SolverResult.BestPick
                            || (failure.expected().result() instanceof FileProblem.Result file
                                    && file.problem().generator().function().isPresent()))
                    && NO_VALUE.contains(execution.output().strip())) {
                out.say("check.no-value");
            }
        }
        if (execution.ending() != Execution.Ending.FINISHED
                && !execution.errors().isBlank()) {
            out.heading("check.errors");
            quoteErrors(out, execution.errors());
        }
        if (failure.isWrongAnswer()) {
            out.heading("check.why");
            why.orElseThrow().writeText(out);
            if (AnswerReport.restsOnFormula(failure.expected())) {
                out.say("check.rests-on-formula");
            }
        }
        hinting().ifPresent(larger -> writeLostHint(out, larger, failure));
        out.blank();
        out.say("check.replay", result.cases(), settings.seed());
        if (!saved.isEmpty()) {
            out.say("check.saved", Formats.printable(Formats.list(saved)));
        }
    }

    private static void writeInput(TextOut out, String text) {
        Formats.shortened(text, LONGEST_INPUT).lines().forEach(line -> out.line(Formats.printable(line)));
        if (text.length() > LONGEST_INPUT) {
            out.say("check.input.long");
        }
    }

    /** Shows the hint of a larger input, unless the smallest has shown it already. */
    private static void writeLostHint(TextOut out, FailingCase larger, FailingCase smallest) {
        if (larger.input().equals(smallest.input())) {
            return;
        }
        out.heading("check.hint");
        larger.text().lines().forEach(out::line);
        out.say("check.hint.answers", larger.expected().output(), Formats.printable(actual(larger)));
        hint(larger).ifPresent(hint -> out.say("check.why." + hint));
    }

    /**
     * Returns the failure that shows a known slip, the smallest if it does. It may not: with two dice, the answer
     * {@code [1]} of a solution that numbers from 0 looks like a wrong pick.
     */
    private Optional<FailingCase> hinting() {
        return Stream.concat(result.failure().stream(), result.firstFailure().stream())
                .filter(failure -> hint(failure).isPresent())
                .findFirst();
    }

    private static Optional<String> hint(FailingCase failure) {
        return failure.expected().result() instanceof SolverResult.BestPick picked
                ? comparison(picked, failure.execution()).hint()
                : Optional.empty();
    }

    private static String actual(FailingCase failure) {
        return Formats.shortened(failure.execution().output().strip(), MOST_CHARACTERS);
    }

    private Optional<CoverageReport> coverage() {
        return result.coverage().map(coverage -> new CoverageReport(coverage, result.cases(), settings.seed(), reach));
    }

    @Override
    public void writeJson(JsonOut out) {
        if (result.shortage().isEmpty()) {
            out.text("verdict", result.failure().map(FailingCase::verdict).orElse("AC"));
        }
        out.number("cases", result.cases());
        result.failure().ifPresent(failure -> {
            Execution execution = failure.execution();
            out.text("input", failure.text())
                    .text("expected", failure.expected().output());
            out.text("actual", actual(failure));
            out.text("ending", Formats.keyword(execution.ending()))
                    .text("errors", Formats.shortened(execution.errors(), MOST_CHARACTERS));
            out.flag("minimal", result.isMinimal())
                    .object("why", () -> why.orElseThrow().writeJson(out));
            if (AnswerReport.restsOnFormula(failure.expected())) {
                out.flag("restsOnFormula", true);
            }
            out.texts("saved", saved);
            if (!execution.optimisations().isEmpty()) {
                out.texts("optimisations", execution.optimisations());
            }
        });
        hinting()
                .ifPresent(failure -> out.object(
                        "hint",
                        () -> out.text("kind", hint(failure).orElseThrow())
                                .text("input", failure.text())
                                .text("expected", failure.expected().output())
                                .text("actual", actual(failure))));
        coverage().ifPresent(coverage -> coverage.writeJson(out));
        out.text("seed", settings.seed());
    }

    /** Returns why the expected answer is right, or throws if it came of a formula that proves wrong. */
    static Report why(FailingCase failure, boolean ignoresCase, Request request) {
        if (failure.expected().result() instanceof FileProblem.Result file) {
            if (file.restsOnFormula()) {
                file.problem().testFormulas(failure.text());
            }
            return new ProblemWorking(
                    file, failure.execution().output(), ignoresCase, request.messages(), request.budget());
        }
        return AnswerReport.of(failure.expected().result(), false, best -> comparison(best, failure.execution()));
    }

    private static PickComparison comparison(SolverResult.BestPick picked, Execution execution) {
        return new PickComparison(
                picked.dice(),
                picked.pick(),
                execution.ending() == Execution.Ending.FINISHED ? Optional.of(execution.output()) : Optional.empty());
    }

    @Override
    public Optional<Shortage> shortage() {
        return result.shortage();
    }

    /** A failing input proves a solution wrong, unless its answer is a formula's. No number of cases proves it right. */
    @Override
    public boolean isProven() {
        return result.failure()
                .filter(failure -> !failure.verdict().equals("WA") || !AnswerReport.restsOnFormula(failure.expected()))
                .isPresent();
    }

    @Override
    public int status() {
        return result.failure().isPresent() ? 1 : Report.super.status();
    }
}
