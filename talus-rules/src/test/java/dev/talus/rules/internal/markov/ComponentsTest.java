package dev.talus.rules.internal.markov;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.talus.Budget;
import dev.talus.OutOfBudgetException;
import dev.talus.rules.internal.runtime.Meter;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ComponentsTest {
    private record Edges(int size, IntFunction<int[]> from) implements Components.Graph {
        @Override
        public void successors(int node, IntConsumer each) {
            Arrays.stream(from.apply(node)).forEach(each);
        }
    }

    @Test
    void agreesWithTheTransitiveClosure() {
        Random random = new Random(1);
        for (int round = 0; round < 500; round++) {
            int size = random.nextInt(20);
            int first = round % 2 == 0 ? 0 : random.nextInt(size + 1);
            int[][] edges = new int[size][];
            Arrays.setAll(
                    edges,
                    node -> random.ints(random.nextInt(4), 0, Math.max(1, size)).toArray());
            int[] calls = new int[size];
            Components components = Components.of(
                    new Edges(size, node -> {
                        calls[node]++;
                        return edges[node];
                    }),
                    first,
                    new Meter(Budget.unlimited()));
            boolean[][] reaches = closure(edges, first);
            assertThat(components.start(components.count())).isEqualTo(size - first);
            assertThat(IntStream.range(0, size - first)
                            .map(components::node)
                            .sorted()
                            .toArray())
                    .isEqualTo(IntStream.range(first, size).toArray());
            for (int index = 0; index < size - first; index++) {
                int a = components.node(index);
                int own = components.componentOf(a);
                assertThat(calls[a]).isOne();
                assertThat(index).isBetween(components.start(own), components.start(own + 1) - 1);
                assertThat(components.isCyclic(own)).isEqualTo(reaches[a][a]);
                for (int b = first; b < size; b++) {
                    assertThat(components.componentOf(b) == own).isEqualTo(a == b || (reaches[a][b] && reaches[b][a]));
                    assertThat(reaches[a][b] && components.componentOf(b) > own).isFalse();
                }
                assertThat(components.level(own))
                        .isEqualTo(IntStream.range(first, size)
                                .filter(b -> reaches[a][b] && !reaches[b][a])
                                .map(b -> components.level(components.componentOf(b)) + 1)
                                .max()
                                .orElse(0));
            }
        }
    }

    @Test
    void aLongRingIsOneComponentInPostorder() {
        int size = 300_000;
        Edges ring = new Edges(size, node -> new int[] {(node + 1) % size});
        Components components = Components.of(ring, 0, new Meter(Budget.unlimited()));
        assertThat(components.count()).isOne();
        assertThat(IntStream.range(0, size).allMatch(index -> components.node(index) == size - 1 - index))
                .isTrue();
        assertThat(Components.of(ring, 1, new Meter(Budget.unlimited())).count())
                .isEqualTo(size - 1);
        assertThatThrownBy(() ->
                        Components.of(ring, 0, new Meter(Budget.unlimited().withMemory(10L * size))))
                .isInstanceOf(OutOfBudgetException.class);
        assertThatThrownBy(() -> Components.of(ring, 0, new Meter(Budget.unlimited(), 1000)))
                .isInstanceOf(OutOfBudgetException.class);
    }

    private static boolean[][] closure(int[][] edges, int first) {
        boolean[][] reaches = new boolean[edges.length][edges.length];
        for (int node = first; node < edges.length; node++) {
            for (int target : edges[node]) {
                reaches[node][target] = true;
            }
        }
        for (int via = first; via < edges.length; via++) {
            for (boolean[] row : reaches) {
                for (int target = first; target < edges.length; target++) {
                    row[target] |= row[via] && reaches[via][target];
                }
            }
        }
        return reaches;
    }
}
