package dev.talus.rules.internal.chance;

import dev.talus.rules.internal.tree.EffectAnalysis;
import dev.talus.rules.internal.tree.Effects;
import dev.talus.rules.internal.tree.Ending;
import dev.talus.rules.internal.tree.Exit;
import dev.talus.rules.internal.tree.Live;
import dev.talus.rules.internal.tree.Liveness;
import dev.talus.rules.internal.tree.Statement;
import dev.talus.rules.internal.tree.Trees;
import dev.talus.rules.internal.tree.Turn;
import dev.talus.rules.internal.tree.Variable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A turn cut into <em>stretches</em>, so that positions which agree on what a stretch involves can share its formula. In Yacht the
 * rolls and keeps involve no state, and the choice of a box involves only the boxes.
 *
 * <p>The <em>context</em> is what is live at the turn's first stop. Each stretch involves more of it than those before. After the last
 * comes the rest of the turn, which each position has to itself.
 *
 * @param turn the turn with a handover before each stretch, and one after the last
 * @param cuts those handovers
 */
record Stretches(Turn turn, List<Cut> cuts) {
    /**
     * One handover.
     *
     * @param sources for each live variable, its place in the context if no stretch so far may have set it, and else -1
     * @param involved the places in the context of what the next stretch reads or sets
     */
    record Cut(Statement.Handover stop, List<Integer> sources, List<Integer> involved) {}

    /** Returns nothing if no part of the turn can be shared. */
    static Optional<Stretches> of(Turn whole) {
        EffectAnalysis analysis = EffectAnalysis.of(whole);
        List<Statement> body = flattened(whole.body(), analysis);
        int start = 0;
        while (start < body.size() && !hasStop(body.get(start))) {
            start++;
        }
        Set<Variable> context = analysis.of(body.subList(start, body.size())).liveBefore(Live.of(List.of()));
        List<Integer> places = new ArrayList<>();
        Set<Variable> involved = new HashSet<>();
        int end = start;
        for (; end < body.size() && !mayGoOn(body.get(end)); end++) {
            Set<Variable> more = involvedIn(analysis.of(body.get(end)), context);
            if (end == start || !involved.containsAll(more)) {
                involved.addAll(more);
                if (Live.union(involved, List.of(whole.gain())).containsAll(context)
                        || body.subList(end, body.size()).stream().noneMatch(Stretches::hasStop)) {
                    break;
                }
                places.add(end);
            }
        }
        if (places.isEmpty() || end == body.size()) {
            return Optional.empty();
        }
        places.add(end);
        return Optional.of(cut(whole, body, places, analysis));
    }

    private static Stretches cut(Turn whole, List<Statement> body, List<Integer> places, EffectAnalysis analysis) {
        List<Statement> cutBody = new ArrayList<>(body);
        List<Statement.Stop> stops = new ArrayList<>(whole.stops());
        for (int i = 0; i < places.size(); i++) {
            stops.add(new Statement.Handover(stops.size()));
            cutBody.add(places.get(i) + i, stops.get(stops.size() - 1));
        }
        Turn turn = new Turn(whole.state(), whole.gain(), whole.variables(), cutBody, stops, whole.span());
        Liveness liveness = Liveness.of(turn);
        List<Variable> context = liveness.after(stops.get(whole.stops().size()));
        Set<Variable> written = new HashSet<>();
        List<Cut> cuts = new ArrayList<>();
        for (int i = 0; i < places.size(); i++) {
            Statement.Handover stop =
                    (Statement.Handover) stops.get(whole.stops().size() + i);
            Effects next = analysis.of(body.subList(places.get(i), places.get(Math.min(i + 1, places.size() - 1))));
            cuts.add(new Cut(
                    stop,
                    liveness.after(stop).stream()
                            .map(live -> written.contains(live) ? -1 : context.indexOf(live))
                            .toList(),
                    involvedIn(next, context).stream().map(context::indexOf).toList()));
            written.addAll(next.writes());
        }
        return new Stretches(turn, cuts);
    }

    private static Set<Variable> involvedIn(Effects effects, Collection<Variable> context) {
        Set<Variable> involved = Live.union(effects.uses(), effects.writes());
        involved.retainAll(context);
        return involved;
    }

    /** Takes an {@code else} out of an {@code if} whose other branches all end the turn. */
    private static List<Statement> flattened(List<Statement> statements, EffectAnalysis analysis) {
        List<Statement> flat = new ArrayList<>();
        for (Statement statement : statements) {
            if (statement instanceof Statement.If conditional
                    && conditional.branches().stream()
                            .noneMatch(branch -> analysis.of(branch.body()).mayLeaveBy(Exit.ONWARD))) {
                flat.add(new Statement.If(conditional.branches(), List.of()));
                flat.addAll(flattened(conditional.otherwise(), analysis));
            } else {
                flat.add(statement);
            }
        }
        return flat;
    }

    private static boolean hasStop(Statement statement) {
        return statement instanceof Statement.Stop
                || Trees.inner(statement).stream().anyMatch(Stretches::hasStop);
    }

    /** Returns whether a statement may lead to another position, or always ends the turn. An earlier block can do neither. */
    private static boolean mayGoOn(Statement statement) {
        return statement instanceof Statement.End || Trees.mayEnd(statement, Ending::keepsState);
    }
}
