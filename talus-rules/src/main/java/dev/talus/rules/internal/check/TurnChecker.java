package dev.talus.rules.internal.check;

import dev.talus.rules.internal.runtime.Primitive;
import dev.talus.rules.internal.syntax.Expr;
import dev.talus.rules.internal.syntax.Source;
import dev.talus.rules.internal.syntax.Span;
import dev.talus.rules.internal.syntax.Stmt;
import dev.talus.rules.internal.tree.EffectAnalysis;
import dev.talus.rules.internal.tree.Ending;
import dev.talus.rules.internal.tree.Expression;
import dev.talus.rules.internal.tree.GameKind;
import dev.talus.rules.internal.tree.Statement;
import dev.talus.rules.internal.tree.Turn;
import dev.talus.rules.internal.tree.Type;
import dev.talus.rules.internal.tree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Checks the {@code turn:} block, and tells from the words that it uses what kind of game this is. What a turn means depends
 * on those words too ({@code choose} ends the game differently where there are scores), so the block is checked twice: once
 * to learn them, and once knowing them.
 */
final class TurnChecker extends StatementChecker {
    static final String PLAYER = "player";

    /** Stands among the words for any roll. */
    private static final String ROLL = "roll";

    private static final List<String> SCORING_WORDS = List.of("score", "end");
    private static final List<String> WINNING_WORDS = List.of("win", "lose", "draw");
    private static final List<String> PARTIAL_WORDS =
            List.of(PLAYER, "score", "end", "win", "draw", "again", "else next", "players 1", ROLL);

    private final int players;
    private final Set<String> knownWords;
    private final Set<String> constants;
    private final List<Variable> state = new ArrayList<>();
    private final List<Statement.Stop> choices = new ArrayList<>();
    private final Variable gain;
    private final Optional<Variable> player;

    /** Where each word for games is first used. */
    private final Map<String, Span> words = new HashMap<>();

    /**
     * Starts a check.
     *
     * @param knownWords the words that the file is known to use, which is none the first time
     * @param constants the names that the turn may not assign. Other names of the top level, such as those of its loops, are
     *     hidden by the turn's own.
     */
    TurnChecker(Context context, int players, Set<String> knownWords, Set<String> constants) {
        super(new Scope(context, Scope.Place.TURN));
        this.players = players;
        this.knownWords = knownWords;
        this.constants = constants;
        for (String name : context.stateNames) {
            state.add(scope.declare(
                    name, Objects.requireNonNull(context.topLevel.get(name)).type()));
        }
        gain = scope.temporary(Type.NUMBER);
        player = constants.contains(PLAYER) || context.stateNames.contains(PLAYER)
                ? Optional.empty()
                : Optional.of(scope.declare(PLAYER, Type.NUMBER));
    }

    Turn turn(Stmt.TurnBlock block) {
        for (String name : AssignedNames.in(block.body())) {
            if (!scope.declares(name) && !constants.contains(name)) {
                scope.declare(name, Type.unknown());
            }
        }
        List<Statement> body = new ArrayList<>(List.of(new Statement.Assign(gain, Nodes.ZERO)));
        if (player.isPresent() && !usesPlayer()) {
            body.add(new Statement.Assign(player.get(), Nodes.ZERO));
        }
        body.addAll(block(block.body()));
        end(Ending.NEXT, block.span(), body);
        List<Variable> position = new ArrayList<>(state);
        if (usesPlayer()) {
            position.add(player.orElseThrow());
        }
        Turn turn = new Turn(position, gain, scope.frame(), body, choices, block.span());
        if (scope.context.hasRolls) {
            EffectAnalysis.of(turn).of(body).firstRoll().ifPresent(roll -> words.put(ROLL, roll));
        }
        return turn;
    }

    /** Returns whether a position must say who is to move. */
    boolean usesPlayer() {
        return players == 2 && knownWords.contains(PLAYER);
    }

    /** Returns whether the turn that has been checked rolls. */
    boolean rolls() {
        return words.containsKey(ROLL);
    }

    Map<String, Span> words() {
        return words;
    }

    /** Returns the kind of a game that uses these words, or throws if they do not go together. */
    static GameKind kind(Source source, Map<String, Span> words) {
        Optional<String> scoring = first(SCORING_WORDS, words.keySet());
        Optional<String> winning = first(WINNING_WORDS, words.keySet());
        Optional<String> partial = first(PARTIAL_WORDS, words.keySet());
        Optional<String> sum = first(List.of("split", "start"), words.keySet());
        if (scoring.isPresent() && winning.isPresent()) {
            throw source.error(
                    Objects.requireNonNull(words.get(winning.get())),
                    CheckError.SCORES_AND_WINS,
                    winning.get(),
                    scoring.get(),
                    source.line(Objects.requireNonNull(words.get(scoring.get()))));
        }
        if (sum.isPresent() && partial.isPresent()) {
            throw source.error(
                    Objects.requireNonNull(words.get(sum.get())),
                    CheckError.NOT_IMPARTIAL,
                    sum.get(),
                    partial.get(),
                    source.line(Objects.requireNonNull(words.get(partial.get()))));
        }
        return scoring.isPresent()
                ? GameKind.SCORING
                : partial.isPresent() ? GameKind.WIN_OR_LOSE : sum.isPresent() ? GameKind.SUM : GameKind.IMPARTIAL;
    }

    /** Checks what follows {@code split} or {@code start}: values of the one state variable, or a list of values for each. */
    static Expression positions(Scope scope, Stmt.WordWithValue statement) {
        Type value = Type.unknown();
        Set<String> names = scope.context.stateNames;
        for (String name : names) {
            if (!value.unify(
                    Objects.requireNonNull(scope.context.topLevel.get(name)).type())) {
                throw scope.error(statement.span(), CheckError.SUM_OF_MIXED_STATE, statement.word());
            }
        }
        Type position = names.size() == 1 ? value : Type.listOf(value);
        return scope.require(
                Type.listOf(position),
                new ExpressionChecker(scope).value(statement.value()),
                statement.value().span());
    }

    @Override
    void check(Stmt statement, List<Statement> out) {
        if (statement instanceof Stmt.Choose choose) {
            choose(choose, out);
        } else if (statement instanceof Stmt.Word word
                && !List.of("pass", "break", "continue").contains(word.word())) {
            end(word, out);
        } else if (statement instanceof Stmt.WordWithValue score && score.word().equals("score")) {
            words.putIfAbsent("score", score.span());
            Span span = score.span().through(score.value().span());
            out.add(new Statement.Assign(
                    gain,
                    Nodes.number(
                            Primitive.ADD, span, new Expression.Read(gain, span), expressions.number(score.value()))));
        } else if (statement instanceof Stmt.WordWithValue split && split.word().equals("split")) {
            words.putIfAbsent("split", split.span());
            out.add(new Statement.Split(positions(scope, split), split.value().span()));
        } else {
            super.check(statement, out);
        }
        Span assigned = scope.takeWritten().get(PLAYER);
        Span read = scope.takeRead().get(PLAYER);
        if (player.isPresent() && assigned != null) {
            scope.context.errors.add(scope.error(assigned, CheckError.PLAYER_ASSIGNED));
        }
        if (player.isPresent() && read != null) {
            words.putIfAbsent(PLAYER, read);
        }
    }

    private void choose(Stmt.Choose choose, List<Statement> out) {
        for (Stmt loop : loops) {
            if (loop instanceof Stmt.While) {
                throw scope.error(choose.span(), CheckError.CHOICE_IN_WHILE);
            }
        }
        // The options are listed in variables of their own, so that "choose n in 0..n - 1" does not disturb its own
        // range.
        Map<String, Expr.Name> names = new LinkedHashMap<>();
        choose.clauses()
                .forEach(clause ->
                        AssignedNames.forEachName(clause.target(), name -> names.putIfAbsent(name.name(), name)));
        List<Variable> picked = new ArrayList<>();
        List<Statement> listing = Loops.nested(scope, choose.clauses(), inner -> {
            names.keySet().forEach(name -> picked.add(inner.local(name).orElseThrow()));
            return List.of(new Statement.Offer());
        });
        List<Statement> otherwise = new ArrayList<>();
        if (choose.otherwise().isEmpty()) {
            end(first(SCORING_WORDS, knownWords).isPresent() ? Ending.END : Ending.LOSE, choose.span(), otherwise);
        } else {
            Stmt.Word word = choose.otherwise().get();
            words.putIfAbsent(word.word().equals("next") ? "else next" : word.word(), word.span());
            end(word, otherwise);
        }
        Statement.Choose checked = new Statement.Choose(choices.size(), picked, listing, otherwise, !loops.isEmpty());
        choices.add(checked);
        out.add(checked);
        for (Variable variable : picked) {
            Unpackable value = new Unpackable.One(new Expression.Read(variable, choose.span()));
            Expr.Name name = Objects.requireNonNull(names.get(variable.name()));
            new Targets(scope, false).assign(name, value, name.span(), out);
        }
    }

    private void end(Stmt.Word word, List<Statement> out) {
        words.putIfAbsent(word.word(), word.span());
        end(Ending.valueOf(word.word().toUpperCase(Locale.ROOT)), word.span(), out);
    }

    private void end(Ending ending, Span span, List<Statement> out) {
        if (ending == Ending.NEXT && usesPlayer()) {
            Variable mover = player.orElseThrow();
            out.add(new Statement.Assign(
                    mover, Nodes.number(Primitive.SUBTRACT, span, Nodes.ONE, new Expression.Read(mover, span))));
        }
        out.add(new Statement.End(ending == Ending.NEXT && players == 1 ? Ending.AGAIN : ending));
    }

    private static Optional<String> first(List<String> wanted, Set<String> words) {
        for (String word : wanted) {
            if (words.contains(word)) {
                return Optional.of(word);
            }
        }
        return Optional.empty();
    }
}
