package dev.talus.app.judge;

import dev.talus.Budget;
import dev.talus.app.command.CommandContext;
import dev.talus.app.command.Option;
import dev.talus.app.command.Query;
import dev.talus.app.command.Request;
import dev.talus.app.input.TextInput;
import dev.talus.app.report.Report;
import dev.talus.app.rules.FileProblem;
import dev.talus.app.rules.RuleFiles;
import dev.talus.app.text.Formats;
import dev.talus.judge.JudgeError;
import dev.talus.judge.Problem;
import dev.talus.judge.check.CheckResult;
import dev.talus.judge.check.Checker;
import dev.talus.judge.check.FailingCase;
import dev.talus.judge.run.CompileFailure;
import dev.talus.judge.run.FunctionCall;
import dev.talus.judge.run.Runner;
import dev.talus.judge.run.runners.Runners;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;

/**
 * The command {@code talus check}, which looks for the smallest input on which a user's solution fails. It reads the
 * options, builds the solution, leaves the search to {@link Checker}, and saves the failing input if asked to.
 */
public final class CheckCommand implements Query {
    private static final Option RUN = new Option("run", "COMMAND", "check.option.run");
    private static final Option SEED = new Option("seed", "N", "check.option.seed");
    private static final Option CASES = new Option("cases", "N", "check.option.cases");
    private static final Option CASE_TIME = new Option("case-time", "SECONDS", "check.option.case-time");
    private static final Option IGNORE_CASE = new Option("ignore-case", "", "check.option.ignore-case");
    private static final Option SAVE = new Option("save", "DIR", "check.option.save");

    private static final long DEFAULT_SEED = 1;
    private static final int MOST_CASES = 200_000;
    private static final Duration DEFAULT_CASE_TIME = Duration.ofSeconds(10);

    @Override
    public List<Option> options() {
        return List.of(RUN, SEED, CASES, CASE_TIME, IGNORE_CASE, SAVE, Option.JSON, Option.TIME_LIMIT, Option.THREADS);
    }

    /** It must stop the solution's processes and remove their files. */
    @Override
    public boolean mayBeAbandoned() {
        return false;
    }

    @Override
    public Report answer(Request request) {
        int operands = request.has(RUN) ? 1 : 2;
        request.allowOperands(operands);
        if (request.operands().isEmpty()) {
            throw JudgeError.CHECK_USAGE.exception();
        }
        List<ProblemEntry> all = ProblemEntry.all(request.messages());
        List<String> typed = problemFirst(request, all);
        ProblemEntry entry = ProblemEntry.find(typed.get(0), request)
                .or(() -> ProblemNames.titled(typed.get(0), all))
                .orElseThrow(() -> ProblemNames.unknown(typed.get(0), all));
        if (request.operands().size() < operands) {
            throw JudgeError.CHECK_USAGE.exception();
        }
        Checker.Settings settings = settings(request);
        Optional<Path> folder = request.value(SAVE, name -> folder(name, request.context()));
        Optional<String> command = request.value(RUN, text -> text);
        String name = typed.get(operands - 1);
        String source = command.isPresent() ? "" : TextInput.readFile(name, request.context());
        Budget budget = request.budget();
        Problem problem = entry.open().apply(budget);
        CheckResult result;
        try (Runner runner = command.isPresent()
                ? Runners.forCommand(command.get(), budget)
                : build(name, source, problem, budget)) {
            result = Checker.check(problem, runner, settings, budget);
        } catch (CompileFailure e) {
            return new TitledReport(new CompileReport(e, problem.generator()), entry);
        }
        if (result.failure().isPresent() && command.isEmpty() && Runners.hasNarrowLong(name, source)) {
            request.warn("check.narrow-long");
        }
        Optional<Report> why =
                result.failure().map(failure -> CheckReport.why(failure, settings.ignoresCase(), request));
        List<Path> saved = result.failure()
                .flatMap(failure -> folder.map(into -> save(problem, failure, into, request)))
                .orElse(List.of());

        Optional<Report> reach = problem instanceof FileProblem file ? Optional.of(file.reach()) : Optional.empty();
        return new TitledReport(new CheckReport(result, settings, saved, why, reach), entry);
    }

    /** Returns the operands, exchanged if the solution plainly comes first. */
    private static List<String> problemFirst(Request request, List<ProblemEntry> all) {
        List<String> typed = request.operands();
        Predicate<String> isProblem = name -> name.endsWith(RuleFiles.EXTENSION)
                || ProblemNames.identify(name, all).isPresent();
        return typed.size() == 2 && !isProblem.test(typed.get(0)) && isProblem.test(typed.get(1))
                ? List.of(typed.get(1), typed.get(0))
                : typed;
    }

    private static Runner build(String name, String source, Problem problem, Budget budget) throws CompileFailure {
        Optional<FunctionCall> function = problem.generator().function();
        if (function.isEmpty()) {
            return Runners.forSource(name, source, problem.generator().protocol(), budget);
        }
        // Without its last line break, the input is the one that the problem has just answered.
        FunctionCall call = function.get()
                .expecting(
                        input -> problem.answer(input.stripTrailing(), budget).output());
        return Runners.forFunction(name, source, call, budget);
    }

    private static Checker.Settings settings(Request request) {
        long seed = request.wholeLong(SEED).orElse(DEFAULT_SEED);
        Duration caseTime = request.seconds(CASE_TIME).orElse(DEFAULT_CASE_TIME);
        if (caseTime.isZero()) {
            throw JudgeError.CHECK_NO_TIME.exception().in(CASE_TIME.flag());
        }
        return new Checker.Settings(
                seed,
                request.whole(CASES, 1, MOST_CASES).map(OptionalInt::of).orElse(OptionalInt.empty()),
                caseTime,
                request.has(IGNORE_CASE));
    }

    private static Path folder(String name, CommandContext context) {
        return context.path(name)
                .filter(path -> !name.isEmpty() && (Files.isDirectory(path) || !Files.exists(path)))
                .orElseThrow(() -> JudgeError.CHECK_NOT_A_FOLDER.exception(name));
    }

    /** Never overwrites. If the files cannot be written, the report still shows the input. */
    private static List<Path> save(Problem problem, FailingCase failure, Path folder, Request request) {
        try {
            Files.createDirectories(folder);
            for (int number = 1; ; number++) {
                Path input = folder.resolve(problem.id() + "-" + number + ".in");
                Path output = folder.resolve(problem.id() + "-" + number + ".out");
                if (!Files.exists(input) && !Files.exists(output)) {
                    Files.writeString(input, failure.text() + "\n", StandardOpenOption.CREATE_NEW);
                    Files.writeString(output, failure.expected().output() + "\n", StandardOpenOption.CREATE_NEW);
                    return List.of(input, output);
                }
            }
        } catch (IOException e) {
            request.warn("check.unsaved", Formats.printable(String.valueOf(e.getMessage())));
            return List.of();
        }
    }
}
