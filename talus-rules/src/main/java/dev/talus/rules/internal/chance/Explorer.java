package dev.talus.rules.internal.chance;

import dev.talus.InputException;
import dev.talus.Progress;
import dev.talus.rules.internal.compiler.Registers;
import dev.talus.rules.internal.compiler.TreeCode;
import dev.talus.rules.internal.interpreter.Position;
import dev.talus.rules.internal.interpreter.Step;
import dev.talus.rules.internal.markov.Outcomes;
import dev.talus.rules.internal.runtime.RunError;
import dev.talus.rules.internal.runtime.Tuple;
import dev.talus.rules.internal.search.Memory;
import dev.talus.rules.internal.search.PositionTable;
import dev.talus.rules.internal.tree.Ending;
import dev.talus.rules.internal.tree.Statement;
import dev.talus.rules.internal.tree.Turn;
import java.util.Optional;
import java.util.function.IntConsumer;

/**
 * Finds the positions that play can reach, and writes their formulas. For one thread.
 *
 * <p>It goes breadth first, except that in a large game for two it first follows a <em>streak</em>: the new positions in which the same player moves
 * again. Those mostly end up in one component, which is solved far sooner if its ids and rows lie together in memory.
 */
final class Explorer {
    /** A turn whose block is longer than this is worth cutting into stretches. */
    static final int USUAL_LONGEST_UNSHARED = 256;

    private static final int POSITIONS_BETWEEN_REPORTS = 1 << 14;

    /** Up to here the search is strictly breadth first, so that a fault near the start is met early and shown where it first occurs. */
    private static final int POSITIONS_BEFORE_STREAKS = 1 << 14;

    /** A streak this long may be endless, and would keep the search from the rest of the game. After one, no more are followed. */
    private static final int LONGEST_STREAK = 512;

    final PositionTable table;
    final Formulas formulas;
    private final ChanceRules rules;
    private final Memory memory;
    private final Registers registers;
    private final BlockWriter writer;
    private final Optional<TreeCode> compiled;
    private final int[] streak = new int[LONGEST_STREAK];
    private int streakLength;
    private boolean followsStreaks;
    private int longestUnshared;
    private Optional<SharingWriter> sharing = Optional.empty();

    /** With a negative {@code longestUnshared} it only interprets, which is the slow twin of all the rest. */
    Explorer(ChanceRules rules, Memory memory, int longestUnshared) {
        Turn turn = rules.runner.program().turn();
        this.rules = rules;
        this.memory = memory;
        this.longestUnshared = longestUnshared;
        table = new PositionTable(turn, rules.meter, memory);
        formulas = new Formulas(memory);
        registers = new Registers(turn);
        writer = new BlockWriter(formulas, table, registers, turn, rules.rolls, memory, rules.meter);
        followsStreaks = rules.runner.program().players() == 2;
        compiled = longestUnshared < 0
                ? Optional.empty()
                : TreeCode.of(rules.runner, turn, rules.meter, registers, writer);
    }

    int id(Position position) {
        registers.load(position);
        return table.add(registers);
    }

    /** Gives every position in the table a formula. If the budget stops it, it can go on later. */
    void explore() {
        IntConsumer addToStreak = this::addToStreak;
        while (formulas.size() < table.size()) {
            streak[0] = formulas.size();
            streakLength = 1;
            for (int i = 0; i < streakLength; i++) {
                if (!formulas.has(streak[i])) {
                    visit(streak[i]);
                    writer.forEachNewAgain(addToStreak);
                }
            }
        }
    }

    private void addToStreak(int id) {
        if (followsStreaks && id >= POSITIONS_BEFORE_STREAKS) {
            streak[streakLength++] = id;
            followsStreaks = streakLength < LONGEST_STREAK;
        }
    }

    private void visit(int id) {
        rules.meter.spend(16);
        if (id % POSITIONS_BETWEEN_REPORTS == 0) {
            rules.meter.budget().report(Progress.of("solve.positions-found", table.size(), 0));
        }
        try {
            write(id);
        } catch (InputException | StackOverflowError e) {
            interpret(id);
            throw new IllegalStateException("Compiled code failed where the interpreter does not", e);
        }
    }

    private void write(int id) {
        table.load(id, registers);
        if (sharing.isPresent() && sharing.get().isWorthwhile()) {
            sharing.get().write(id);
            return;
        }
        if (compiled.isPresent()) {
            writer.clear();
            compiled.get().begin();
        } else {
            interpret(id);
        }
        writer.finish(id, null);
        if (compiled.isPresent() && writer.length() > longestUnshared) {
            longestUnshared = Integer.MAX_VALUE;
            sharing = Stretches.of(rules.runner.program().turn())
                    .flatMap(stretches -> TreeCode.of(rules.runner, stretches.turn(), rules.meter, registers, writer)
                            .map(code -> new SharingWriter(stretches, code, writer, memory)));
        }
    }

    private void interpret(int id) {
        writer.clear();
        try {
            interpret(rules.runner.begin(table.position(id)));
        } catch (StackOverflowError e) {
            throw rules.runner
                    .program()
                    .source()
                    .error(rules.runner.program().turn().span(), RunError.DEEP_RUN);
        }
    }

    private void interpret(Step step) {
        if (step instanceof Step.TurnEnd end) {
            if (end.ending().keepsState()) {
                registers.load(end.positions().get(0));
                writer.goOn(end.ending() == Ending.AGAIN, end.gain());
            } else {
                writer.end(end.ending(), end.gain());
            }
        } else if (step instanceof Step.Pause pause && !pause.stop().isMergePoint()) {
            branch(pause);
        } else if (step instanceof Step.Pause pause
                && !writer.recalls(rules.runner.stillNeeded(pause).toArray())) {
            branch(pause);
            writer.remember();
        }
    }

    private void branch(Step.Pause pause) {
        if (pause.stop() instanceof Statement.Chance chance) {
            Outcomes outcomes = rules.outcomes(pause);
            outcomes.values().forEach(outcome -> interpret(rules.runner.follow(pause.branch((Tuple) outcome))));
            writer.chance(writer.roll(chance, outcomes));
        } else {
            int mark = writer.mark();
            rules.runner.forEachOption(pause, option -> {
                interpret(rules.runner.follow(option));
                return true;
            });
            writer.choice(mark);
        }
    }
}
