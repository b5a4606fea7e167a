package dev.talus.rules.internal.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds comparisons with a value that a variable never has, as {@code side == "Left"} after {@code choose side in ["left",
 * "right"]}, and {@code player == 2}. It knows only the names that are set from written-out values wherever the file has them.
 */
final class ListedValues {
    private static final int MOST_SHOWN = 8;

    private final Map<String, Set<String>> values = new HashMap<>();
    private final Set<String> unknown = new HashSet<>();

    private ListedValues() {}

    static void find(List<Stmt> statements, Doubts doubts) {
        ListedValues listed = new ListedValues();
        listed.values.put("player", new LinkedHashSet<>(List.of("0", "1")));
        List<Expr.Comparison> comparisons = new ArrayList<>();
        for (Stmt statement : statements) {
            listed.note(statement);
            for (Expr expr : Parts.evaluated(statement)) {
                if (expr instanceof Expr.Comprehension comprehension) {
                    for (Expr.Clause clause : comprehension.clauses()) {
                        listed.note(clause.target(), clause.source());
                    }
                } else if (expr instanceof Expr.Comparison comparison
                        && (comparison.operators().equals(List.of("=="))
                                || comparison.operators().equals(List.of("!=")))) {
                    comparisons.add(comparison);
                }
            }
        }
        for (Expr.Comparison comparison : comparisons) {
            listed.compare(comparison.operands().get(0), comparison.operands().get(1), doubts);
            listed.compare(comparison.operands().get(1), comparison.operands().get(0), doubts);
        }
    }

    private void note(Stmt statement) {
        if (statement instanceof Stmt.Choose choose) {
            for (Expr.Clause clause : choose.clauses()) {
                note(clause.target(), clause.source());
            }
        } else if (statement instanceof Stmt.For loop) {
            note(loop.target(), loop.source());
        } else if (statement instanceof Stmt.Def definition) {
            forget(List.copyOf(definition.parameters()));
        } else {
            for (Expr target : Parts.targets(statement)) {
                unknown.add(Parts.variable(target));
            }
        }
    }

    private void note(Expr target, Expr source) {
        if (!(target instanceof Expr.Name name) || !(source instanceof Expr.ListOf list)) {
            forget(List.of(target));
            return;
        }
        Set<String> known = values.getOrDefault(name.name(), new LinkedHashSet<>());
        values.put(name.name(), known);
        for (Expr element : list.elements()) {
            known.add(literal(element));
        }
        if (known.contains("")) {
            unknown.add(name.name());
        }
    }

    private void forget(List<Expr> targets) {
        for (Expr part : Parts.withParts(targets)) {
            unknown.add(Parts.variable(part));
        }
    }

    private void compare(Expr variable, Expr other, Doubts doubts) {
        String value = literal(other);
        if (variable instanceof Expr.Name name && !value.isEmpty() && !unknown.contains(name.name())) {
            Set<String> known = values.get(name.name());
            if (known != null && !known.isEmpty() && !known.contains(value)) {
                String shown =
                        String.join(", ", known.stream().limit(MOST_SHOWN).toList());
                doubts.add(
                        other.span(),
                        Doubt.NEVER_EQUAL,
                        name.name(),
                        value,
                        known.size() > MOST_SHOWN ? shown + ", …" : shown);
            }
        }
    }

    /** Returns a number or a text as it is shown, or an empty string for any other expression. */
    private static String literal(Expr expr) {
        return expr instanceof Expr.Whole number
                ? Long.toString(number.value())
                : expr instanceof Expr.Text text ? '"' + text.value() + '"' : "";
    }
}
