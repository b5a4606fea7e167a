package dev.talus.rules.internal.syntax;

import java.util.ArrayList;
import java.util.List;

/** Lists what the nodes of a syntax tree hold. */
final class Parts {
    private Parts() {}

    /** Returns some statements with all those in their blocks. */
    static List<Stmt> statements(List<Stmt> block) {
        List<Stmt> all = new ArrayList<>(block);
        for (int i = 0; i < all.size(); i++) {
            all.addAll(body(all.get(i)));
        }
        return all;
    }

    /** Returns the statements directly inside one. */
    static List<Stmt> body(Stmt statement) {
        if (statement instanceof Stmt.If conditional) {
            List<Stmt> body = new ArrayList<>();
            for (Stmt.Branch branch : conditional.branches()) {
                body.addAll(branch.body());
            }
            body.addAll(conditional.otherwise());
            return body;
        } else if (statement instanceof Stmt.For loop) {
            return loop.body();
        } else if (statement instanceof Stmt.While loop) {
            return loop.body();
        } else if (statement instanceof Stmt.Def definition) {
            return definition.body();
        } else if (statement instanceof Stmt.TurnBlock turn) {
            return turn.body();
        }
        return statement instanceof Stmt.ProblemBlock problem ? problem.body() : List.of();
    }

    /** Returns the names and elements that a statement sets or changes, as {@code a} and {@code xs[i]} of {@code a, xs[i] = …}. */
    static List<Expr> targets(Stmt statement) {
        List<Expr> written = new ArrayList<>();
        if (statement instanceof Stmt.Assign assign) {
            written.addAll(assign.targets());
        } else if (statement instanceof Stmt.Update update) {
            written.add(update.target());
        } else if (statement instanceof Stmt.Bare bare && bare.expression() instanceof Expr.MethodCall call) {
            written.add(call.target());
        } else if (statement instanceof Stmt.For loop) {
            written.add(loop.target());
        } else if (statement instanceof Stmt.Choose choose) {
            for (Expr.Clause clause : choose.clauses()) {
                written.add(clause.target());
            }
        } else if (statement instanceof Stmt.Declare declare) {
            written.add(declare.name());
        } else if (statement instanceof Stmt.Read read) {
            for (Stmt.ReadItem item : read.items()) {
                written.add(item.name());
            }
        }
        List<Expr> single = new ArrayList<>();
        for (int i = 0; i < written.size(); i++) {
            if (written.get(i) instanceof Expr.ListOf list) {
                written.addAll(list.elements());
            } else {
                single.add(written.get(i));
            }
        }
        return single;
    }

    /** Returns the name of the variable that a target is part of, or an empty string. */
    static String variable(Expr target) {
        Expr whole = target;
        while (whole instanceof Expr.Index element) {
            whole = element.list();
        }
        return whole instanceof Expr.Name name ? name.name() : "";
    }

    /** Returns all that a statement evaluates, down to the names, but nothing of its blocks, and of its targets only the indexes. */
    static List<Expr> evaluated(Stmt statement) {
        List<Expr> all = new ArrayList<>();
        for (Expr target : targets(statement)) {
            for (Expr part = target; part instanceof Expr.Index element; part = element.list()) {
                all.add(element.index());
            }
        }
        if (statement instanceof Stmt.Assign assign) {
            all.add(assign.value());
        } else if (statement instanceof Stmt.Update update) {
            all.add(update.value());
        } else if (statement instanceof Stmt.Bare bare && bare.expression() instanceof Expr.MethodCall call) {
            all.addAll(call.arguments());
        } else if (statement instanceof Stmt.If conditional) {
            for (Stmt.Branch branch : conditional.branches()) {
                all.add(branch.condition());
            }
        } else if (statement instanceof Stmt.For loop) {
            all.add(loop.source());
        } else if (statement instanceof Stmt.While loop) {
            all.add(loop.condition());
        } else if (statement instanceof Stmt.WordWithValue word) {
            all.add(word.value());
        } else if (statement instanceof Stmt.Def definition) {
            addValues(definition.defaults(), all);
        } else if (statement instanceof Stmt.Declare declare) {
            all.add(declare.value());
        } else if (statement instanceof Stmt.Output output) {
            all.add(output.value());
            all.addAll(output.name());
        } else if (statement instanceof Stmt.Choose choose) {
            addClauses(choose.clauses(), all);
        } else if (statement instanceof Stmt.Read read) {
            for (Stmt.ReadItem item : read.items()) {
                all.addAll(item.lengths());
                all.add(item.limits());
            }
        }
        return withParts(all);
    }

    /** Returns some expressions with all their parts. */
    static List<Expr> withParts(List<Expr> expressions) {
        List<Expr> all = new ArrayList<>(expressions);
        for (int i = 0; i < all.size(); i++) {
            addParts(all.get(i), all);
        }
        return all;
    }

    private static void addParts(Expr expr, List<Expr> all) {
        if (expr instanceof Expr.ListOf list) {
            all.addAll(list.elements());
        } else if (expr instanceof Expr.Formatted text) {
            all.addAll(text.parts());
        } else if (expr instanceof Expr.Comprehension comprehension) {
            all.add(comprehension.element());
            addClauses(comprehension.clauses(), all);
        } else if (expr instanceof Expr.Unary unary) {
            all.add(unary.operand());
        } else if (expr instanceof Expr.Binary binary) {
            all.addAll(binary.operands());
        } else if (expr instanceof Expr.Comparison comparison) {
            all.addAll(comparison.operands());
        } else if (expr instanceof Expr.Logic logic) {
            all.addAll(logic.operands());
        } else if (expr instanceof Expr.Range range) {
            all.addAll(List.of(range.first(), range.last()));
        } else if (expr instanceof Expr.Conditional choice) {
            all.addAll(List.of(choice.condition(), choice.ifTrue(), choice.ifFalse()));
        } else if (expr instanceof Expr.Index element) {
            all.addAll(List.of(element.list(), element.index()));
        } else if (expr instanceof Expr.Slice slice) {
            all.add(slice.list());
            slice.start().ifPresent(all::add);
            slice.stop().ifPresent(all::add);
            slice.step().ifPresent(all::add);
        } else if (expr instanceof Expr.Call call) {
            all.addAll(call.arguments());
            addValues(call.keywords(), all);
        } else if (expr instanceof Expr.MethodCall call) {
            all.add(call.target());
            all.addAll(call.arguments());
        }
    }

    private static void addClauses(List<Expr.Clause> clauses, List<Expr> all) {
        for (Expr.Clause clause : clauses) {
            all.add(clause.source());
            all.addAll(clause.conditions());
        }
    }

    private static void addValues(List<Expr.Named> named, List<Expr> all) {
        for (Expr.Named each : named) {
            all.add(each.value());
        }
    }
}
