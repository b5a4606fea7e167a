package dev.talus.app.judge;

import dev.talus.Budget;
import dev.talus.app.command.Option;
import dev.talus.app.command.Query;
import dev.talus.app.command.Request;
import dev.talus.app.input.DiceInput;
import dev.talus.app.input.NamedDie;
import dev.talus.app.input.TextInput;
import dev.talus.app.report.Report;
import dev.talus.app.rules.FileProblem;
import dev.talus.judge.ExpectedAnswer;
import dev.talus.judge.Problem;
import dev.talus.judge.builtin.BuiltinProblems;
import dev.talus.judge.text.WholeNumber;
import java.util.List;
import java.util.Optional;

/**
 * The command {@code talus judge}. With no problem it lists them all, or those that some words find. With one, it prints the right output for the
 * standard input or, if that is a terminal, describes the problem.
 */
public final class JudgeCommand implements Query {
    @Override
    public List<Option> options() {
        return List.of(Option.EXPLAIN, Option.JSON, Option.CSV, Option.TIME_LIMIT, Option.THREADS);
    }

    @Override
    public Report answer(Request request) {
        Optional<ProblemEntry> entry =
                request.operands().stream().findFirst().flatMap(name -> ProblemEntry.find(name, request));
        if (entry.isEmpty()) {
            List<ProblemEntry> all = ProblemEntry.all(request.messages());
            List<ProblemEntry> found = ProblemNames.search(request.operands(), all);
            if (found.isEmpty()) {
                throw ProblemNames.unknown(String.join(" ", request.operands()), all);
            }
            return new ProblemList(found);
        }
        request.allowOperands(1);
        if (request.context().isInteractive()) {
            return new ProblemDescription(
                    entry.get(), request.messages(), request.has(Option.EXPLAIN), request.budget());
        }
        String input =
                WholeNumber.withPlainSigns(TextInput.read(request.context().input()));
        Budget budget = request.budget();
        ExpectedAnswer answer = entry.get().open().apply(budget).answer(input, budget);
        if (answer.result() instanceof FileProblem.Result file) {
            file.breach()
                    .ifPresent(breach ->
                            request.warn("judge.beyond-file", request.messages().describe(breach)));
        } else if (!answer.isLegal()) {
            request.warn("judge.beyond", entry.get().words().apply("limits"));
        }
        if (AnswerReport.restsOnFormula(answer)) {
            request.warn("judge.by-formula");
        }
        return new AnswerReport(
                answer,
                request.has(Option.EXPLAIN) ? AnswerReport.working(answer.result(), request.messages(), budget) : null);
    }

    static List<Problem> problems() {
        return BuiltinProblems.all(
                text -> DiceInput.parse(text).stream().map(NamedDie::die).toList());
    }
}
