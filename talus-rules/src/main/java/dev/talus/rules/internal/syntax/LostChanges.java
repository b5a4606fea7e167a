package dev.talus.rules.internal.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds changes that nothing reads, and a turn that changes no state. Most come of taking a copy for the original, as in
 * {@code row = grid[r]; row[c] = 1}, which in Python would change the grid. It goes by the order of the text: a read counts
 * if it stands later, or in the same loop.
 */
final class LostChanges {
    private static final int OUTSIDE_LOOPS = Integer.MAX_VALUE;
    private static final Set<String> ENDINGS = Set.of("win", "lose", "draw", "end");

    private final Doubts doubts;
    private final boolean isTurn;

    /** The names that outlive the scope, and those already warned of. */
    private final Set<String> exempt;

    private final Map<String, Integer> lastReads = new HashMap<>();

    /** The names of the lists that are changed in place. That is a better place for a warning than where they are set. */
    private final Set<String> changedLists = new HashSet<>();

    private LostChanges(List<Stmt> scope, boolean isTurn, Set<String> states, Doubts doubts) {
        this.doubts = doubts;
        this.isTurn = isTurn;
        exempt = new HashSet<>(states);
        for (Stmt outer : scope) {
            for (Stmt statement : Parts.statements(List.of(outer))) {
                for (Expr target : Parts.targets(statement)) {
                    if (target instanceof Expr.Index || statement instanceof Stmt.Bare) {
                        changedLists.add(Parts.variable(target));
                    }
                }
                for (Expr expr : Parts.evaluated(statement)) {
                    if (expr instanceof Expr.Name name) {
                        // A function may be called from anywhere.
                        int place = outer instanceof Stmt.Def
                                ? Integer.MAX_VALUE
                                : name.span().start();
                        lastReads.put(name.name(), Math.max(place, lastReads.getOrDefault(name.name(), 0)));
                    }
                }
            }
        }
    }

    static void find(List<Stmt> file, Doubts doubts) {
        List<String> states = new ArrayList<>();
        for (Stmt statement : file) {
            if (statement instanceof Stmt.Declare declare && declare.isState()) {
                states.add(declare.name().name());
            } else if (statement instanceof Stmt.TurnBlock turn) {
                if (!states.isEmpty() && leavesAlone(turn.body(), new HashSet<>(states))) {
                    doubts.add(turn.span(), Doubt.UNCHANGED_STATE, states.get(0));
                }
                scope(turn.body(), true, new HashSet<>(states), doubts);
            } else if (statement instanceof Stmt.Def definition) {
                scope(definition.body(), false, Set.of(), doubts);
            }
        }
        scope(file, false, Set.of(), doubts);
    }

    private static void scope(List<Stmt> body, boolean isTurn, Set<String> states, Doubts doubts) {
        new LostChanges(body, isTurn, states, doubts).block(body, OUTSIDE_LOOPS, Set.of());
    }

    private static boolean leavesAlone(List<Stmt> turn, Set<String> states) {
        for (Stmt statement : Parts.statements(turn)) {
            if (statement instanceof Stmt.WordWithValue word && word.word().equals("split")) {
                return false;
            }
            for (Expr target : Parts.targets(statement)) {
                if (states.contains(Parts.variable(target))) {
                    return false;
                }
            }
        }
        return !(turn.get(turn.size() - 1) instanceof Stmt.Word last && ENDINGS.contains(last.word()));
    }

    /** Takes where the outermost loop starts, and the names that the innermost sets anew in each round. */
    private void block(List<Stmt> statements, int loopStart, Set<String> renewed) {
        for (Stmt statement : statements) {
            if (statement instanceof Stmt.For || statement instanceof Stmt.While) {
                Set<String> own = new HashSet<>();
                for (Expr target : Parts.targets(statement)) {
                    own.add(Parts.variable(target));
                }
                block(
                        Parts.body(statement),
                        Math.min(loopStart, statement.span().start()),
                        own);
            } else if (statement instanceof Stmt.If) {
                block(Parts.body(statement), loopStart, renewed);
            } else if (statement instanceof Stmt.Assign
                    || statement instanceof Stmt.Update
                    || statement instanceof Stmt.Bare) {
                change(statement, loopStart, renewed);
            }
        }
    }

    private void change(Stmt statement, int loopStart, Set<String> renewed) {
        List<Expr> targets = Parts.targets(statement);
        for (Expr target : targets) {
            String name = Parts.variable(target);
            // A spare constant does no harm, and unpacking must name what it does not need.
            boolean onlyNames = statement instanceof Stmt.Assign
                    && target instanceof Expr.Name
                    && !renewed.contains(name)
                    && (!isTurn || targets.size() > 1 || changedLists.contains(name));
            int from = Math.min(statement.span().end(), renewed.contains(name) ? OUTSIDE_LOOPS : loopStart);
            if (!onlyNames && !name.startsWith("_") && lastReads.getOrDefault(name, -1) < from && exempt.add(name)) {
                doubts.add(target.span(), isTurn ? Doubt.LOST_IN_TURN : Doubt.LOST_CHANGE, name);
            }
        }
    }
}
