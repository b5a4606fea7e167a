package dev.talus.app.rules;

import dev.talus.Budget;
import dev.talus.InputException;
import dev.talus.OutOfBudgetException;
import dev.talus.Shortage;
import dev.talus.judge.ExpectedAnswer;
import dev.talus.judge.Input;
import dev.talus.judge.InputGenerator;
import dev.talus.judge.ParsedInput;
import dev.talus.judge.Problem;
import dev.talus.judge.SolverResult;
import dev.talus.rules.internal.problem.InputMaker;
import dev.talus.rules.internal.problem.MadeInput;
import dev.talus.rules.internal.problem.ProblemAnswer;
import dev.talus.rules.internal.problem.ProblemSolver;
import dev.talus.rules.internal.tree.ProblemBlock;
import dev.talus.rules.internal.tree.Program;
import dev.talus.rules.internal.tree.ReadSite;
import java.time.Duration;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The problem that a rule file states, as {@code judge} and {@code check} need it. It keeps what it has solved, so it is for one thread. */
public final class FileProblem implements Problem {
    private final String id;
    private final Program program;
    private final ProblemBlock block;
    private final ProblemSolver solver;
    private final Budget budget;
    private final OutputMatcher matcher;
    private final Map<ReadSite, MadeInput.Extent> reached = new TreeMap<>(Comparator.comparingInt(ReadSite::index));
    private @Nullable FileInputs inputs;
    private int answersByFormula;

    /** The latest attempt at an answer. A generator tries each input itself, and the checker then asks for the same. */
    private record Attempt(String text, Optional<ProblemAnswer> answer, Shortage shortage) {}

    private @Nullable Attempt latest;

    /** The answer that a file gives, with the means to explain it. */
    public record Result(FileProblem problem, ProblemAnswer answer) implements SolverResult.Other {
        public boolean restsOnFormula() {
            return answer.restsOnFormula();
        }

        public Optional<InputException> breach() {
            return answer.breach();
        }
    }

    FileProblem(String id, Program program, Budget budget) {
        this.id = id;
        this.program = program;
        this.solver = new ProblemSolver(program, budget);
        this.block = program.problem().orElseThrow();
        this.budget = budget;
        this.matcher = new OutputMatcher(block);
    }

    @Override
    public String id() {
        return id;
    }

    Program program() {
        return program;
    }

    @Override
    public InputGenerator generator() {
        if (inputs == null) {
            inputs = new FileInputs(block, new TriedInputs(solver.inputMaker(budget), this::tryToAnswer));
        }
        return inputs;
    }

    /** Nothing can be read without running the block, so all the work is in solving. */
    @Override
    public ParsedInput<Result> parse(String text, Budget unused) {
        return new ParsedInput<>() {
            @Override
            public boolean isWithinLimits() {
                return true;
            }

            @Override
            public Result solve(Budget allowed) {
                return new Result(FileProblem.this, FileProblem.this.solve(text, allowed));
            }

            @Override
            public boolean keepsPromises(Result result) {
                return result.answer.breach().isEmpty();
            }

            @Override
            public String format(Result result) {
                return result.answer.output();
            }
        };
    }

    private ProblemAnswer solve(String text, Budget allowed) {
        Attempt attempt = latest;
        if (attempt == null || !attempt.text.equals(text)) {
            attempt = attempt(text, allowed);
            latest = attempt;
        }
        if (attempt.answer.isEmpty()) {
            throw new OutOfBudgetException(attempt.shortage);
        }
        return attempt.answer.get();
    }

    private Attempt attempt(String text, Budget allowed) {
        try {
            return new Attempt(
                    text,
                    Optional.of(inputs == null ? solver.answer(text, allowed) : solver.answerIfLegal(text, allowed)),
                    Shortage.TIME);
        } catch (OutOfBudgetException e) {
            return new Attempt(text, Optional.empty(), e.shortage());
        } catch (InputException e) {
            // The user has not seen an input that Talus made.
            throw inputs == null ? e : e.withNote(InputMaker.noteOn(text));
        }
    }

    private Optional<ProblemAnswer> tryToAnswer(String text, Duration patience) {
        Attempt attempt = latest != null && latest.text.equals(text) && latest.answer.isPresent()
                ? latest
                : attempt(text, budget.withTimeLimit(patience).withCancellation(budget::isSpent));
        latest = attempt;
        budget.check();
        return attempt.answer;
    }

    /**
     * Tests the file's formulas on one input with all the effort that {@code judge} would give them, which a check cannot spare for each.
     *
     * @throws InputException if one is wrong
     */
    public void testFormulas(String text) {
        try {
            new ProblemSolver(program, budget).answerIfLegal(text, budget);
        } catch (OutOfBudgetException e) {
            // The report says that the answer rests on the formula.
        } catch (InputException e) {
            throw e.withNote(InputMaker.noteOn(text));
        }
    }

    @Override
    public void notePassed(Input input, ExpectedAnswer answer) {
        Objects.requireNonNull(inputs)
                .made(input)
                .extents()
                .forEach((site, extent) -> reached.merge(site, extent, MadeInput.Extent::with));
        answersByFormula += ((Result) answer.result()).answer.restsOnFormula() ? 1 : 0;
    }

    /** Returns how large the inputs that passed have been. */
    public ReachReport reach() {
        return new ReachReport(reached, answersByFormula);
    }

    @Override
    public boolean accepts(String expected, String actual) {
        return matcher.accepts(expected, actual);
    }
}
