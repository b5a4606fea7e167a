package dev.talus.judge.check;

import dev.talus.Budget;
import dev.talus.InputException;
import dev.talus.OutOfBudgetException;
import dev.talus.Shortage;
import dev.talus.judge.ExpectedAnswer;
import dev.talus.judge.Input;
import dev.talus.judge.ParsedInput;
import dev.talus.judge.Problem;
import dev.talus.judge.run.Execution;
import dev.talus.judge.run.Runner;
import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * Judges a single case: gets Talus's answer to an input, runs the solution on it, and compares the two.
 *
 * <p>Every input of a check passes through here, and two kinds are never run. An <em>illegal</em> input is one that the
 * problem refuses or finds outside its promises. An <em>unanswered</em> input is one on which Talus itself ran out of
 * time or memory, so that there is nothing to compare with.
 */
final class CaseJudge {
    /** How long Talus may work on its own answer to one input before the input is skipped. */
    private static final Duration ANSWER_TIME = Duration.ofSeconds(5);

    private final Problem problem;
    private final Runner runner;
    private final boolean ignoresCase;
    private final Budget budget;
    private final Map<Long, Shortage> unanswered = new LinkedHashMap<>();

    CaseJudge(Problem problem, Runner runner, boolean ignoresCase, Budget budget) {
        this.ignoresCase = ignoresCase;
        this.problem = problem;
        this.runner = runner;
        this.budget = budget;
    }

    /**
     * Returns what happened, or nothing if the input is illegal or unanswered. A process that runs many cases could itself
     * be at fault, so a wrong answer is confirmed in a fresh process.
     */
    Optional<Trial> trial(Input input, Duration limit) {
        return trial(input, limit, true);
    }

    /** Like {@link #trial(Input, Duration)}, but a wrong answer that is not confirmed must not be held against the solution. */
    Optional<Trial> trial(Input input, Duration limit, boolean confirms) {
        return answer(input).map(expected -> {
            String text = problem.generator().text(input);
            runner.expectOutput(expected.output().length());
            Execution execution = runner.run(text + "\n", limit);
            if (confirms && execution.ending() == Execution.Ending.FINISHED && !passes(execution, expected)) {
                execution = runner.confirm(text + "\n", limit);
            }
            if (passes(execution, expected)) {
                problem.notePassed(input, expected);
                return new Trial(execution, Optional.empty());
            }
            // The report explains a failure with its solver, whose budget must therefore outlast ANSWER_TIME.
            return new Trial(
                    execution, Optional.of(new FailingCase(input, text, problem.answer(text, budget), execution)));
        });
    }

    /** Returns false only if the input is known to be illegal. */
    boolean mayBeLegal(Input input) {
        return answer(input).isPresent() || isUnanswered(input);
    }

    boolean isUnanswered(Input input) {
        return unanswered.containsKey(input.fingerprint());
    }

    /** Returns what Talus ran out of on each input that it could not answer so far. */
    Collection<Shortage> unanswered() {
        return Collections.unmodifiableCollection(unanswered.values());
    }

    /** Returns Talus's answer, or nothing if the input is illegal or unanswered. */
    private Optional<ExpectedAnswer> answer(Input input) {
        budget.check();
        if (isUnanswered(input)) {
            return Optional.empty();
        }
        Budget forOneAnswer = budget.withTimeLimit(ANSWER_TIME).withCancellation(budget::isSpent);
        try {
            return parse(input, forOneAnswer)
                    .filter(ParsedInput::isWithinLimits)
                    .map(parsed -> parsed.answer(forOneAnswer))
                    .filter(ExpectedAnswer::isLegal);
        } catch (OutOfBudgetException e) {
            // If it is the whole check's time that is up, the check ends here.
            budget.check();
            unanswered.put(input.fingerprint(), e.shortage());
            return Optional.empty();
        }
    }

    /** Returns nothing if the problem refuses the input as meaningless, as it may a take of 0 that shrinking made. */
    private Optional<ParsedInput<?>> parse(Input input, Budget forOneAnswer) {
        try {
            return Optional.of(problem.parse(problem.generator().text(input), forOneAnswer));
        } catch (InputException e) {
            return Optional.empty();
        }
    }

    private boolean passes(Execution execution, ExpectedAnswer expected) {
        return execution.ending() == Execution.Ending.FINISHED
                && problem.accepts(folded(expected.output()), folded(execution.output()));
    }

    private String folded(String output) {
        return ignoresCase ? output.toLowerCase(Locale.ROOT) : output;
    }

    /** One run of the solution, with the failing case if its answer was not the expected one. */
    record Trial(Execution execution, Optional<FailingCase> failure) {}
}
