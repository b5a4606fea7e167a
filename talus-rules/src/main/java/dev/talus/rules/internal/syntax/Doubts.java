package dev.talus.rules.internal.syntax;

import dev.talus.InputException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds the slips that leave a file legal, so that Talus would give an exact answer about rules that nobody meant. They are
 * only warned of, since each could be meant.
 */
public final class Doubts {
    /** More would hide the answer. */
    private static final int MOST = 5;

    private final Source source;
    private final List<InputException> found = new ArrayList<>();

    private Doubts(Source source) {
        this.source = source;
    }

    /** Returns the doubts about a file that has no errors, in the order of their lines. */
    public static List<InputException> about(Source source, List<Stmt> file) {
        Doubts doubts = new Doubts(source);
        List<Stmt> all = Parts.statements(file);
        Set<String> functions = new HashSet<>();
        for (Stmt statement : file) {
            if (statement instanceof Stmt.Def definition) {
                functions.add(definition.name().name());
            }
        }
        LostChanges.find(file, doubts);
        ListedValues.find(all, doubts);
        for (Stmt statement : all) {
            if (statement instanceof Stmt.If conditional) {
                doubts.rolledAgain(conditional);
            } else if (statement instanceof Stmt.Assign assign) {
                doubts.swappedSign(assign);
            }
            for (Expr expr : Parts.evaluated(statement)) {
                if (expr instanceof Expr.Call call
                        && !functions.contains(call.function().name())) {
                    doubts.rolledOnce(call);
                }
            }
        }
        if (doubts.found.size() > 1) {
            doubts.found.sort(Comparator.comparingInt(InputException::line));
        }
        return doubts.found;
    }

    void add(Span span, Doubt kind, Object... arguments) {
        if (found.size() < MOST) {
            found.add(source.error(span, kind, arguments));
        }
    }

    /** Finds {@code if d20 == 20: … elif d20 > 10: …}, which reads like a table for one roll. */
    private void rolledAgain(Stmt.If conditional) {
        Set<String> earlier = new HashSet<>();
        for (Stmt.Branch branch : conditional.branches()) {
            List<String> rolled = new ArrayList<>();
            for (Expr expr : Parts.withParts(List.of(branch.condition()))) {
                if (expr instanceof Expr.Dice dice) {
                    if (earlier.contains(dice.notation())) {
                        add(dice.span(), Doubt.ROLLED_AGAIN, dice.notation());
                        return;
                    }
                    rolled.add(dice.notation());
                }
            }
            earlier.addAll(rolled);
        }
    }

    /** Finds {@code pool(3, die)}, which takes a variable for a kind of die. */
    private void rolledOnce(Expr.Call call) {
        String function = call.function().name();
        int place = function.equals("pool") ? 1 : function.equals("explode") ? 0 : Integer.MAX_VALUE;
        if (place < call.arguments().size() && call.arguments().get(place) instanceof Expr.Name name) {
            add(name.span(), Doubt.ROLLED_ONCE, name.name(), function);
        }
    }

    /** Finds {@code n =- k}. */
    private void swappedSign(Stmt.Assign assign) {
        int at = assign.value().span().start() - 1;
        if (source.text().startsWith("=- ", at) || source.text().startsWith("=+ ", at)) {
            add(new Span(at, at + 2), Doubt.SWAPPED_SIGN, source.text().charAt(at + 1));
        }
    }
}
