package dev.talus.rules.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.Budget;
import dev.talus.OutOfBudgetException;
import dev.talus.rules.internal.compiler.Registers;
import dev.talus.rules.internal.game.Games;
import dev.talus.rules.internal.interpreter.Position;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.tree.Turn;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Ids must be those of a plain map, whatever happens to the table meanwhile. */
class KeyBatchTest {
    private final Turn turn = Games.of(Games.text("state a = 0; state b = 0", "a += b; b += a; lose"))
            .program()
            .turn();
    private final Registers registers = new Registers(turn);
    private final Meter meter = Games.meter();

    private Registers at(long a, long b) {
        registers.load(Position.of(List.of(a, b)));
        return registers;
    }

    /** The numbers grow slowly, so that the table goes from a plain array to hashing, and then to keys of several words. */
    @Test
    void keysMayRepeatAndWidenWithinABatch() {
        for (int seed = 0; seed < 4; seed++) {
            Random random = new Random(seed);
            Memory memory = new Memory(meter);
            KeyBatch batch = new KeyBatch(new PositionTable(turn, meter, memory), memory);
            Map<List<Long>, Integer> ids = new HashMap<>();
            for (int bits = 0; bits < 60; bits++) {
                batch.clear();
                int[] expected = new int[random.nextInt(600)];
                for (int i = 0; i < expected.length; i++) {
                    long a = (long) random.nextInt(8) << (random.nextInt(20) == 0 ? bits : 0);
                    long b = (random.nextInt(8) - (bits > 3 ? 4L : 0)) << random.nextInt(bits + 1);
                    expected[i] = ids.computeIfAbsent(List.of(a, b), key -> PositionTable.FIRST_ID + ids.size());
                    assertThat(batch.add(at(a, b))).isEqualTo(i);
                }
                batch.lookUp();
                int[] found = new int[expected.length];
                Arrays.setAll(found, batch::id);
                assertThat(found).isEqualTo(expected);
            }
        }
    }

    /** With this many keys a tag has 12 bits, so that dozens of searches meet another key with the same one. */
    @Test
    void keysWithTheSameTagAreToldApart() {
        Memory memory = new Memory(meter);
        KeyBatch batch = new KeyBatch(new PositionTable(turn, meter, memory), memory);
        long[] numbers =
                new Random(1).longs(0, 1L << 50).distinct().limit(500_000).toArray();
        for (int round = 0; round < 2; round++) {
            batch.clear();
            Arrays.stream(numbers).forEach(number -> batch.add(at(number, 0)));
            batch.lookUp();
            assertThat(IntStream.range(0, numbers.length).filter(i -> batch.id(i) != PositionTable.FIRST_ID + i))
                    .isEmpty();
        }
    }

    /** The wider keys need a far larger index, so some limits leave room for the keys and not for that. */
    @Test
    void idsStandWhenAWideningRunsOutOfMemory() {
        int refused = 0;
        for (long bytes = 1 << 15; bytes < 1 << 20; bytes += bytes / 2) {
            meter.setBudget(Budget.unlimited());
            PositionTable table = new PositionTable(turn, meter, new Memory(meter));
            for (int i = 0; i < 1024; i++) {
                table.add(at(i % 32, i / 32));
            }
            meter.setBudget(Budget.unlimited().withMemory(bytes));
            try {
                table.add(at(256, 0));
            } catch (OutOfBudgetException e) {
                refused++;
            }
            meter.setBudget(Budget.unlimited());
            for (int i = 0; i < 1024; i++) {
                assertThat(table.add(at(i % 32, i / 32))).isEqualTo(PositionTable.FIRST_ID + i);
            }
        }
        assertThat(refused).isPositive();
    }
}
