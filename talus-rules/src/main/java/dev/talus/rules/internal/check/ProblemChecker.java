package dev.talus.rules.internal.check;

import dev.talus.rules.internal.syntax.Expr;
import dev.talus.rules.internal.syntax.Span;
import dev.talus.rules.internal.syntax.Stmt;
import dev.talus.rules.internal.syntax.SyntaxError;
import dev.talus.rules.internal.tree.Expression;
import dev.talus.rules.internal.tree.ProblemBlock;
import dev.talus.rules.internal.tree.Question;
import dev.talus.rules.internal.tree.ReadSite;
import dev.talus.rules.internal.tree.Statement;
import dev.talus.rules.internal.tree.Type;
import dev.talus.rules.internal.tree.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Checks the {@code problem:} block. */
final class ProblemChecker extends StatementChecker {
    private final Stmt.ProblemBlock block;
    private final List<ReadSite> sites = new ArrayList<>();
    private final Type result = Type.unknown();
    private int depth;

    private ProblemChecker(Context context, Stmt.ProblemBlock block) {
        super(new Scope(context, Scope.Place.PROBLEM));
        this.block = block;
    }

    /** Returns the block, without its reading part, which can be found only once it has no errors. */
    static ProblemBlock check(Context context, Stmt.ProblemBlock block) {
        ProblemChecker checker = new ProblemChecker(context, block);
        AssignedNames.in(block.body()).forEach(name -> checker.scope.declare(name, Type.unknown()));
        List<Statement> body = checker.block(block.body());
        ProblemBlock checked = new ProblemBlock(
                block.function().map(Expr.Name::name),
                block.function().map(name -> checker.result),
                checker.scope.frame().size(),
                body,
                List.of(),
                checker.sites,
                block.span());
        context.defer(() -> checker.requireInputAndAnswer(checked));
        return checked;
    }

    private void requireInputAndAnswer(ProblemBlock checked) {
        if (scope.context.errors.hasAny()) {
            return;
        }

        if (block.function().isPresent()
                && !sites.stream().map(ReadSite::name).toList().equals(parameters())) {
            throw scope.error(
                    block.function().get().span(), CheckError.READ_ARGUMENTS, String.join(", ", parameters()));
        } else if (sites.isEmpty() || (block.function().isEmpty() && !checked.asks(Question.Plain.PRINT::equals))) {
            throw scope.error(block.span(), CheckError.EMPTY_PROBLEM);
        }
    }

    @Override
    void check(Stmt statement, List<Statement> out) {
        if (statement instanceof Stmt.Read read) {
            if (block.function().isPresent() && depth > 0) {
                throw scope.error(read.span(), CheckError.READ_ARGUMENTS, String.join(", ", parameters()));
            }
            for (int i = 0; i < read.items().size(); i++) {
                read(read.items().get(i), i + 1 == read.items().size(), out);
            }
        } else if (statement instanceof Stmt.WordWithValue promise
                && promise.word().equals("require")) {
            out.add(perform(
                    Question.Plain.REQUIRE,
                    List.of(expressions.condition(promise.value())),
                    promise.value().span()));
        } else if (statement instanceof Stmt.WordWithValue returned
                && returned.word().equals("return")) {
            requireForm(true, returned.span());
            out.add(new Statement.Return(scope.require(
                    result,
                    expressions.value(returned.value()),
                    returned.value().span())));
        } else if (statement instanceof Stmt.Bare bare
                && bare.expression() instanceof Expr.Call call
                && Builtins.calls(scope, call, "print")) {
            requireForm(false, call.span());
            out.add(perform(
                    Question.Plain.PRINT,
                    new Arguments(scope, call, 0, Integer.MAX_VALUE)
                            .positional().stream().map(expressions::value).toList(),
                    call.span()));
        } else {
            depth++;
            try {
                super.check(statement, out);
            } finally {
                depth--;
            }
        }
    }

    private List<String> parameters() {
        return block.parameters().stream().map(Expr.Name::name).toList();
    }

    private void requireForm(boolean isFunction, Span span) {
        if (block.function().isPresent() != isFunction) {
            throw scope.error(span, CheckError.ANSWER_FORM);
        }
    }

    private static Statement perform(Question question, List<Expression> arguments, Span span) {
        return new Statement.Perform(new Expression.Ask(question, arguments, Type.NUMBER, span));
    }

    private void read(Stmt.ReadItem item, boolean endsLine, List<Statement> out) {
        List<Expression> arguments = new ArrayList<>();
        List<Boolean> stated = new ArrayList<>();
        for (Expr length : item.lengths()) {
            stated.add(!(length instanceof Expr.Range));
            arguments.add(expressions.number(length instanceof Expr.Range range ? range.first() : length));
            arguments.add(expressions.number(length instanceof Expr.Range range ? range.last() : length));
        }
        ReadSite.Kind kind = limits(item, arguments);
        Type type = kind == ReadSite.Kind.TREE
                ? Type.listOf(Type.NUMBERS)
                : kind == ReadSite.Kind.LETTERS ? Type.TEXT : Type.NUMBER;
        for (int i = 0; i < stated.size(); i++) {
            type = Type.listOf(type);
        }
        ReadSite.Order order = item.order().isEmpty()
                ? ReadSite.Order.ANY
                : ReadSite.Order.valueOf(item.order().toUpperCase(Locale.ROOT));
        if (stated.isEmpty() ? order != ReadSite.Order.ANY : kind == ReadSite.Kind.TREE) {
            throw scope.error(item.span(), SyntaxError.READ);
        }
        if (block.function().isEmpty()) {
            requireClearEnd(item, kind, stated, endsLine);
        }
        ReadSite site = new ReadSite(
                sites.size(),
                item.name().name(),
                kind,
                stated,
                order,
                endsLine || block.function().isPresent());
        sites.add(site);
        Variable variable = scope.writable(item.name());
        if (!variable.type().unify(type)) {
            throw scope.error(item.span(), CheckError.CHANGED_TYPE, variable.name(), variable.type(), type);
        }
        out.add(new Statement.Assign(variable, new Expression.Ask(site, arguments, type, item.span())));
    }

    /** Where no length is stated, only the end of the line ends a list of numbers, and only the end of the input a grid. */
    private void requireClearEnd(Stmt.ReadItem item, ReadSite.Kind kind, List<Boolean> stated, boolean endsLine) {
        boolean endsWithLine = kind == ReadSite.Kind.NUMBERS && stated.contains(false);
        if ((endsWithLine && !endsLine)
                || sites.stream()
                        .anyMatch(
                                site -> site.dimensions() == 2 && !site.stated().get(0))) {
            throw scope.error(item.span(), CheckError.UNSTATED_LENGTH);
        }
    }

    private ReadSite.Kind limits(Stmt.ReadItem item, List<Expression> arguments) {
        if (item.limits() instanceof Expr.Call call && Builtins.calls(scope, call, "tree")) {
            arguments.add(expressions.number(new Arguments(scope, call, 1, 1).get(0)));
            return ReadSite.Kind.TREE;
        }
        Optional<Loops.Interval> interval = new Loops(scope, false).interval(item.limits());
        if (interval.isPresent()) {
            arguments.addAll(List.of(interval.get().first(), interval.get().last()));
            return ReadSite.Kind.NUMBERS;
        }
        Expression alphabet = expressions.value(item.limits());
        if (!alphabet.type().isText()) {
            throw scope.error(item.limits().span(), SyntaxError.READ);
        }
        arguments.add(alphabet);
        return ReadSite.Kind.LETTERS;
    }
}
