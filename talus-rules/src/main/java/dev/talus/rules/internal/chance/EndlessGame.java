package dev.talus.rules.internal.chance;

import dev.talus.InputException;
import dev.talus.rules.internal.interpreter.Choice;
import dev.talus.rules.internal.interpreter.Position;
import dev.talus.rules.internal.interpreter.Step;
import dev.talus.rules.internal.markov.Components;
import dev.talus.rules.internal.markov.Outcomes;
import dev.talus.rules.internal.runtime.RunError;
import dev.talus.rules.internal.tree.Program;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** Makes the error for a game that has a {@linkplain TrapFinder trap}. Its notes show a loop of turns in the trap. */
final class EndlessGame {
    private static final int MOST_TURNS_SHOWN = 8;

    private final Explorer explorer;
    private final ChanceRules rules;
    private final BitSet trapped = new BitSet();

    private EndlessGame(Explorer explorer, ChanceRules rules, int[] trap) {
        this.explorer = explorer;
        this.rules = rules;
        Arrays.stream(trap).forEach(trapped::set);
    }

    /** Takes components of which some have a trap. It shows the first one's, whichever the threads came upon. */
    static InputException error(Explorer explorer, ChanceRules rules, Components components) {
        TrapFinder finder = new TrapFinder(explorer.formulas, rules.meter);
        int[] trap = IntStream.range(0, components.count())
                .filter(components::isCyclic)
                .mapToObj(component -> finder.among(components.nodes(component)))
                .filter(positions -> positions.length > 0)
                .findFirst()
                .orElseThrow();
        return new EndlessGame(explorer, rules, trap)
                .loopFrom(Arrays.stream(trap).min().orElseThrow());
    }

    private InputException loopFrom(int start) {
        Map<Position, Step.TurnEnd> turns = new LinkedHashMap<>();
        Position position = explorer.table.position(start);
        while (!turns.containsKey(position)) {
            Step.TurnEnd turn = new Staying().of(rules.runner.begin(position)).orElseThrow();
            turns.put(position, turn);
            position = turn.positions().get(0);
        }
        List<Position> line = new ArrayList<>(turns.keySet());
        List<Position> loop = line.subList(line.indexOf(position), line.size());
        Program program = rules.runner.program();
        InputException error = program.source().error(program.turn().span(), RunError.ENDLESS_GAME);
        for (Position from : loop.subList(0, Math.min(loop.size(), MOST_TURNS_SHOWN))) {
            Step.TurnEnd turn = Objects.requireNonNull(turns.get(from));
            String choices = turn.made().map(Choice::withoutRolls).orElse("");
            RunError note = choices.isEmpty() ? RunError.NOTE_LOOP_FORCED : RunError.NOTE_LOOP;
            if (!from.values().isEmpty()) {
                error = error.withNote(note.exception(
                        rules.runner.describe(from),
                        choices,
                        rules.runner.describe(turn.positions().get(0))));
            } else if (!choices.isEmpty()) {
                error = error.withNote(RunError.NOTE_SAME_TURN.exception(choices));
            }
        }
        return loop.size() > MOST_TURNS_SHOWN
                ? error.withNote(RunError.NOTE_LOOP_GOES_ON.exception(loop.size() - MOST_TURNS_SHOWN))
                : error;
    }

    /** Finds one end of a turn that is played so as to stay in the trap. */
    private final class Staying extends TurnFold<Optional<Step.TurnEnd>> {
        Staying() {
            super(EndlessGame.this.rules);
        }

        @Override
        Optional<Step.TurnEnd> end(Step.TurnEnd end) {
            return end.ending().keepsState()
                            && trapped.get(explorer.id(end.positions().get(0)))
                    ? Optional.of(end)
                    : Optional.empty();
        }

        @Override
        Optional<Step.TurnEnd> better(Optional<Step.TurnEnd> first, Optional<Step.TurnEnd> second) {
            return first.isPresent() ? first : second;
        }

        @Override
        Optional<Step.TurnEnd> mean(Outcomes outcomes, List<Optional<Step.TurnEnd>> ends) {
            return ends.stream().allMatch(Optional::isPresent) ? ends.get(0) : Optional.empty();
        }
    }
}
