package dev.talus.rules.internal.check;

import dev.talus.InputException;
import dev.talus.rules.internal.syntax.Doubts;
import dev.talus.rules.internal.syntax.Expr;
import dev.talus.rules.internal.syntax.Parser;
import dev.talus.rules.internal.syntax.Source;
import dev.talus.rules.internal.syntax.Span;
import dev.talus.rules.internal.syntax.Stmt;
import dev.talus.rules.internal.tree.ConstantReads;
import dev.talus.rules.internal.tree.EffectAnalysis;
import dev.talus.rules.internal.tree.Expression;
import dev.talus.rules.internal.tree.Formula;
import dev.talus.rules.internal.tree.GameKind;
import dev.talus.rules.internal.tree.ProblemBlock;
import dev.talus.rules.internal.tree.Program;
import dev.talus.rules.internal.tree.Setting;
import dev.talus.rules.internal.tree.Statement;
import dev.talus.rules.internal.tree.Trees;
import dev.talus.rules.internal.tree.Turn;
import dev.talus.rules.internal.tree.Type;
import dev.talus.rules.internal.tree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Checks a whole file: its top level, then its turn, and last that no variable is read before it is set. */
public final class ProgramChecker {
    private final Context context;
    private final Scope scope;

    private final StatementChecker statements;
    private final List<Statement> setup = new ArrayList<>();

    /** The part of that which sets constants. */
    private final List<Statement> constantSetup = new ArrayList<>();

    private final List<Setting> settings = new ArrayList<>();

    private final Set<String> declaredSettings = new HashSet<>();
    private final Set<String> constants = new HashSet<>();
    private final Set<String> writtenBeforeState = new HashSet<>();
    private final Map<String, Span> words = new HashMap<>();
    private Optional<Program.Start> start = Optional.empty();
    private Optional<Stmt.TurnBlock> turn = Optional.empty();
    private Optional<Stmt.ProblemBlock> problem = Optional.empty();

    /** Whether a state variable or {@code start} has been declared. */
    private boolean isAfterStart;

    private boolean stateStandsApart = true;
    private int players;

    private ProgramChecker(Source source, boolean isGame) {
        context = new Context(source);
        scope = new Scope(context, Scope.Place.TOP_LEVEL);
        statements = new TopLevelChecker(scope, isGame);
    }

    /** Returns the program that a text states, or throws {@link InputException} with its errors. */
    public static Program check(Source source) {
        return DeepStack.check(source, () -> check(source, Parser.file(source)));
    }

    /** Like {@link #check(Source)}, and adds to a list the {@link Doubts} about a file that has no errors. */
    public static Program checkWithDoubts(Source source, List<InputException> doubts) {
        return DeepStack.check(source, () -> {
            List<Stmt> file = Parser.file(source);
            Program program = check(source, file);
            doubts.addAll(Doubts.about(source, file));
            return program;
        });
    }

    private static Program check(Source source, List<Stmt> file) {
        boolean isGame = file.stream().anyMatch(Stmt.TurnBlock.class::isInstance);
        return isGame
                ? new ProgramChecker(source, true).game(file)
                : new ProgramChecker(source, false).diceProgram(file);
    }

    /**
     * Returns an expression that stands by itself, or throws {@link InputException}.
     *
     * @param given the names that it may use, which become the first variables of its frame
     */
    public static Formula formula(Source source, Map<String, Type> given) {
        return DeepStack.check(source, () -> checkFormula(source, given));
    }

    private static Formula checkFormula(Source source, Map<String, Type> given) {
        Context context = new Context(source);
        Scope scope = new Scope(context, Scope.Place.FUNCTION);
        given.forEach(scope::declare);
        Expression expression = new ExpressionChecker(scope).value(Parser.expression(source));
        context.finish();
        DefiniteAssignment.check(context, scope.frame().subList(0, given.size()), expression);
        refuseRolls(context, List.of(new Statement.Perform(expression)), CheckError.ROLL_IN_SETTING);
        return new Formula(source, expression, scope.frame().size());
    }

    private static void refuseRolls(Context context, List<Statement> statements, CheckError error) {
        if (context.hasRolls) {
            EffectAnalysis.varying(variable -> false).of(statements).firstRoll().ifPresent(roll -> {
                throw context.source.error(roll, error);
            });
        }
    }

    private Program diceProgram(List<Stmt> file) {
        if (!TopLevelChecker.hasOutput(file) || file.stream().anyMatch(ProgramChecker::isOnlyForGames)) {
            // Any other error may only follow from this one, as that a choose is outside the turn.
            throw Habits.withoutTurnOrOutput(scope, file, file.stream().anyMatch(ProgramChecker::isOnlyForGames));
        }
        checkTopLevel(file);
        context.finish();
        Turn none = new Turn(
                List.of(), new Variable("", Type.NUMBER, 0, false), List.of(), List.of(), List.of(), new Span(0, 0));
        DefiniteAssignment.check(context, setup, none, Optional.empty());
        ConstantSplit split = ConstantSplit.of(setup);
        for (Setting setting : settings) {
            if (split.rest().varying().contains(setting.variable())) {
                throw scope.error(
                        Trees.span(setting.declaration().value()).orElse(none.span()), CheckError.ROLL_IN_SETTING);
            }
        }
        DefiniteAssignment.checkFunctions(context, setup, split.rest().varying());
        List<Variable> named = new ArrayList<>(context.topLevel.values());
        named.removeIf(split.rest().varying()::contains);
        return new Program(
                context.source,
                split.constants(),
                scope.frame().size(),
                named,
                settings,
                start,
                false,
                1,
                false,
                GameKind.SCORING,
                none,
                Optional.of(split.rest()),
                Optional.empty(),
                ConstantReads.of(List.of(), setup));
    }

    private static boolean isOnlyForGames(Stmt statement) {
        return statement instanceof Stmt.ProblemBlock
                || (statement instanceof Stmt.Declare declare && declare.isState())
                || (statement instanceof Stmt.WordWithValue word
                        && List.of("players", "start").contains(word.word()));
    }

    private void checkTopLevel(List<Stmt> file) {
        declare(file);
        for (Stmt statement : file) {
            context.attempt(() -> topLevel(statement));
        }
    }

    private Program game(List<Stmt> file) {
        checkTopLevel(file);
        players = players == 0 ? 2 : players;
        TurnChecker survey = new TurnChecker(context, players, Set.of(), constants);
        survey.turn(turn.orElseThrow());
        words.putAll(survey.words());
        context.attempt(() -> TurnChecker.kind(context.source, words));
        TurnChecker checker = new TurnChecker(context, players, words.keySet(), constants);
        Turn checked = checker.turn(turn.orElseThrow());
        context.firstChoice = checked.stops().isEmpty()
                ? Optional.empty()
                : Optional.of((Statement.Choose) checked.stops().get(0));
        Optional<ProblemBlock> block =
                problem.isPresent() ? Optional.of(ProblemChecker.check(context, problem.get())) : Optional.empty();
        context.finish();
        refusePlayersAsConstant(file);
        DefiniteAssignment.check(context, setup, checked, block);
        if (block.isPresent()) {
            refuseRolls(context, block.get().body(), CheckError.ROLL_IN_PROBLEM);
            block = Optional.of(ReadingSlice.addTo(block.get(), context.source));
        }
        refuseRolls(context, setup, CheckError.ROLL_IN_SETUP);
        List<Variable> named = new ArrayList<>(context.topLevel.values());
        named.removeIf(variable -> context.stateNames.contains(variable.name()));
        return new Program(
                context.source,
                setup,
                scope.frame().size(),
                named,
                settings,
                start,
                stateStandsApart,
                players,
                checker.usesPlayer(),
                TurnChecker.kind(context.source, words),
                checker.rolls() ? TurnRolls.separate(context.source, checked) : checked,
                Optional.empty(),
                block,
                ConstantReads.of(checked.body(), constantSetup));
    }

    /** Left as a constant that nothing reads, {@code players = 1} would have a solitaire game solved for two. */
    private void refusePlayersAsConstant(List<Stmt> file) {
        for (Stmt statement : file) {
            if (statement instanceof Stmt.Assign assign
                    && assign.targets().get(0) instanceof Expr.Name name
                    && name.name().equals("players")
                    && assign.value() instanceof Expr.Whole count
                    && count.value() != players
                    && !context.usedNames.contains("players")) {
                throw scope.error(assign.span(), CheckError.PLAYERS);
            }
        }
    }

    private void declare(List<Stmt> file) {
        boolean isAboveTurn = true;
        for (String name : AssignedNames.in(file)) {
            scope.declare(name, Type.unknown());
        }
        for (Stmt statement : file) {
            isAboveTurn &= !(statement instanceof Stmt.TurnBlock);
            if (statement instanceof Stmt.Def definition) {
                context.attempt(() -> context.functions.define(definition));
            } else if (statement instanceof Stmt.Declare declare) {
                context.settingNames.add(declare.name().name());
                (declare.isState() ? context.stateNames : constants)
                        .add(declare.name().name());
            } else if (statement instanceof Stmt.Assign assign && isAboveTurn) {
                assign.targets().forEach(target -> AssignedNames.addTarget(target, constants));
            }
        }
    }

    private void topLevel(Stmt statement) {
        if (statement instanceof Stmt.Def) {
            return;
        }
        if (statement instanceof Stmt.ProblemBlock block) {
            if (turn.isEmpty() || problem.isPresent()) {
                throw scope.error(block.span(), CheckError.AFTER_PROBLEM);
            }
            problem = Optional.of(block);
            return;
        }
        if (turn.isPresent()) {
            throw scope.error(
                    statement.span(),
                    statement instanceof Stmt.TurnBlock ? CheckError.TWICE : CheckError.AFTER_TURN,
                    "turn");
        }
        scope.takeRead();
        scope.takeWritten();
        if (statement instanceof Stmt.TurnBlock block) {
            turn = Optional.of(block);
        } else if (statement instanceof Stmt.Declare declare) {
            setting(declare);
        } else if (statement instanceof Stmt.WordWithValue count && count.word().equals("players")) {
            players(count);
        } else if (statement instanceof Stmt.WordWithValue positions
                && positions.word().equals("start")) {
            if (words.putIfAbsent("start", positions.span()) != null) {
                throw scope.error(positions.span(), CheckError.TWICE, "start");
            }
            Expression value = Nodes.shared(TurnChecker.positions(scope, positions), positions.span());
            Statement.Assign assign = new Statement.Assign(scope.temporary(value.type()), value);
            isAfterStart = true;
            start = Optional.of(new Program.Start(assign, positions.value().span()));
            setup.add(assign);
        } else {
            int before = setup.size();
            statements.check(statement, setup);
            constantSetup.addAll(setup.subList(before, setup.size()));
            noteConstants();
        }
    }

    private void setting(Stmt.Declare declare) {
        String name = declare.name().name();
        if (!declaredSettings.add(name)) {
            throw scope.error(declare.name().span(), CheckError.TWICE, name);
        }
        Variable variable = scope.local(name).orElseThrow();
        Span span = declare.value().span();
        Expression value = scope.require(variable.type(), new ExpressionChecker(scope).value(declare.value()), span);
        Statement.Assign assign = new Statement.Assign(variable, Nodes.shared(value, span));
        settings.add(new Setting(variable, declare.isState(), assign, span));
        setup.add(assign);
        isAfterStart |= declare.isState();
        if (!declare.isState()) {
            constantSetup.add(assign);
            noteConstants();
        }
    }

    private void players(Stmt.WordWithValue statement) {
        if (players != 0) {
            throw scope.error(statement.span(), CheckError.TWICE, "players");
        }
        if (!(statement.value() instanceof Expr.Whole count) || count.value() < 1 || count.value() > 2) {
            throw scope.error(statement.value().span(), CheckError.PLAYERS);
        }
        players = (int) count.value();
        if (players == 1) {
            words.put("players 1", statement.span());
        }
    }

    /** Notes what a statement that sets constants has read and written. */
    private void noteConstants() {
        for (String name : scope.takeRead().keySet()) {
            stateStandsApart &= !context.stateNames.contains(name);
        }
        for (Map.Entry<String, Span> write : scope.takeWritten().entrySet()) {
            String name = write.getKey();
            if (context.settingNames.contains(name)) {
                throw scope.error(write.getValue(), CheckError.SET_ONCE, name);
            }
            // A state's declaration may have read the earlier value.
            stateStandsApart &= !(isAfterStart && writtenBeforeState.contains(name));
            writtenBeforeState.add(name);
        }
    }
}
