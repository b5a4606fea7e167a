package dev.talus.rules.internal.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.Budget;
import dev.talus.InputException;
import dev.talus.OutOfBudgetException;
import dev.talus.rules.internal.check.ProgramChecker;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.interpreter.Position;
import dev.talus.rules.internal.interpreter.Step;
import dev.talus.rules.internal.interpreter.TurnRunner;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.runtime.RunError;
import dev.talus.rules.internal.syntax.Source;
import dev.talus.rules.internal.tree.Ending;
import dev.talus.rules.internal.tree.Program;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Holds compiled turns equal to interpreted ones, on random programs. {@code -Dtalus.programs=N} tries more. */
class CompilerAgreementTest {
    private static final int PROGRAMS = Integer.getInteger("talus.programs", 120);
    private static final int POSITIONS = 4;

    /** A program that needs more, as its lists or its choices multiply, is passed over. */
    private static final long MOST_STEPS = 300_000;

    private final Set<String> seen = new TreeSet<>();
    private int compared;
    private int uncompiled;
    private int merged;

    @Test
    void compiledTurnsEndAsInterpretedOnesAndMergingLosesNoEnd() {
        for (int seed = 0; seed < PROGRAMS; seed++) {
            String text = RandomProgram.of(seed);
            try {
                compare(ProgramChecker.check(new Source("", text)));
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError("Seed " + seed + ": " + e + "\n" + text, e);
            }
        }
        assertThat(compared).isGreaterThan(2 * PROGRAMS);
        // A few turns are too large for a JVM method.
        assertThat(uncompiled).isLessThan(compared / 50);
        assertThat(merged).isGreaterThan(PROGRAMS / 10);
        assertThat(seen).contains(RunError.OVERFLOW.key(), RunError.INDEX.key());
        assertThat(seen)
                .containsAll(List.of(Ending.values()).stream().map(Ending::name).toList());
    }

    /** The lists of random programs are too short to outgrow the room that is set aside for them. */
    @Test
    void longComprehensionsMayGrowAndNest() {
        compare(ProgramChecker.check(new Source("", """
                state xs = [1, 2]
                turn:
                    choose k in 0..2
                    ys = [i * j for i in range(20 * k) for j in xs[:2] if (i + j) % 7]
                    xs = [y + len([z for z in ys if z > y]) for y in ys[-9:]] + [k for _ in range(k - 1)]
                """)));
        assertThat(compared).isEqualTo(POSITIONS);
    }

    private void compare(Program program) {
        Game game;
        try {
            game = Game.of(program, Map.of(), limited());
        } catch (InputException failedAboveTheTurn) {
            return;
        }
        Recorder compiled = new Recorder(game, new Meter(Budget.unlimited()), 0);
        List<Position> positions = new ArrayList<>(game.start());
        for (int i = 0; i < POSITIONS && !positions.isEmpty(); i++) {
            Position position = positions.remove(positions.size() / 2);
            String before = position.toString();
            Recorder interpreted = new Recorder(game, limited(), Long.MAX_VALUE);
            try {
                List<String> ends = interpreted.ends(position);
                assertThat(compiled.ends(position)).isEqualTo(ends);
                assertThat(interpreted.code.isCompiled()).isFalse();
                assertThat(position).hasToString(before);
                compared += compiled.code.isCompiled() ? 1 : 0;
                uncompiled += compiled.code.isCompiled() ? 0 : 1;
                compareWithEveryOption(game.runner(limited()), position);
            } catch (OutOfBudgetException e) {
                return;
            } catch (InputException e) {
                seen.add(e.key());
            }
            positions.addAll(interpreted.reached);
        }
    }

    private void compareWithEveryOption(TurnRunner runner, Position position) {
        List<String> all = new ArrayList<>();
        List<String> kept = new ArrayList<>();
        runner.forEachEnd(runner.begin(position), end -> kept.add(describe(end)));
        followEveryOption(runner, runner.begin(position), all);
        assertThat(List.copyOf(new LinkedHashSet<>(kept))).isEqualTo(List.copyOf(new LinkedHashSet<>(all)));
        merged += kept.size() < all.size() ? 1 : 0;
    }

    private boolean followEveryOption(TurnRunner runner, Step step, List<String> ends) {
        return step instanceof Step.TurnEnd end
                ? ends.add(describe(end))
                : runner.forEachOption(
                        (Step.Pause) step, choice -> followEveryOption(runner, runner.follow(choice), ends));
    }

    private String describe(Step.TurnEnd end) {
        seen.add(end.ending().name());
        return end.ending() + " " + end.gain() + " " + end.positions();
    }

    private static Meter limited() {
        return new Meter(Budget.unlimited(), MOST_STEPS);
    }

    /** Writes down all that a turn tells the search. */
    private static final class Recorder implements MoveSink {
        final TurnCode code;
        final List<Position> reached = new ArrayList<>();
        private final Registers registers;
        private List<String> events = new ArrayList<>();

        Recorder(Game game, Meter meter, long stepsBeforeCompiling) {
            registers = new Registers(game.program().turn());
            code = new TurnCode(game.runner(meter), meter, registers, this, stepsBeforeCompiling);
        }

        List<String> ends(Position position) {
            events = new ArrayList<>();
            registers.load(position);
            try {
                code.expand(() -> position);
            } catch (InputException e) {
                events.add(e.getMessage());
            }
            return events;
        }

        @Override
        public void goOn(boolean again, long gain) {
            note("on " + again + " " + gain);
        }

        @Override
        public void end(Ending ending, long gain) {
            events.add(ending + " " + gain);
        }

        @Override
        public void part(boolean isLast) {
            note("part " + isLast);
        }

        private void note(String event) {
            Position position = registers.position();
            reached.add(position);
            events.add(event + " " + position);
        }
    }
}
