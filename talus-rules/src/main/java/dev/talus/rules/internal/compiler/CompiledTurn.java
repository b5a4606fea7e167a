package dev.talus.rules.internal.compiler;

import dev.talus.rules.internal.interpreter.TurnRunner;
import dev.talus.rules.internal.runtime.ListValue;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.runtime.RunError;
import dev.talus.rules.internal.tree.Ending;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What every compiled turn extends. Its members are for the generated code, which is defined in this package. */
abstract class CompiledTurn {
    final Meter meter;
    final Registers registers;
    final MoveSink sink;

    /** The choices in loops that the present turn has followed, each with the live values after it. */
    private final Set<List<Object>> followed = new HashSet<>();

    private int choicesMade;

    CompiledTurn(Meter meter, Registers registers, MoveSink sink) {
        this.meter = meter;
        this.registers = registers;
        this.sink = sink;
    }

    /** Tells the sink of every end of the turn from the position in the registers. An error in it is not placed. */
    final void expand() {
        if (!followed.isEmpty()) {
            followed.clear();
        }
        choicesMade = 0;
        begin();
    }

    abstract void begin();

    /** Runs on from a handover. */
    abstract void resume(int stop, Object[] liveValues);

    /** Counts a choice, or with -1 takes it back. The interpreter places the error. */
    final void countChoice(int change) {
        choicesMade += change;
        if (choicesMade > TurnRunner.MAX_CHOICES) {
            throw RunError.MANY_CHOICES.exception(TurnRunner.MAX_CHOICES);
        }
    }

    final boolean isNew(Object[] choiceAndLiveValues) {
        for (Object value : choiceAndLiveValues) {
            ListValue.share(value);
        }
        return followed.add(Arrays.asList(choiceAndLiveValues));
    }

    final void split(Object list) {
        ListValue positions = (ListValue) list;
        if (positions.size() == 0) {
            sink.end(Ending.SPLIT, 0);
        }
        for (int i = 0; i < positions.size(); i++) {
            registers.loadListed(positions, i);
            sink.part(i + 1 == positions.size());
        }
    }
}
