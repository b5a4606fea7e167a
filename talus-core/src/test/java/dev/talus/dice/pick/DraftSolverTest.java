package dev.talus.dice.pick;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.talus.Budget;
import dev.talus.dice.Die;
import dev.talus.dice.Tally;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DraftSolverTest {
    @ParameterizedTest
    @EnumSource(Sets.class)
    void agreesWithPlainMinimax(Sets sets) {
        Random random = new Random(sets.name().hashCode());
        for (int round = 0; round < 60; round++) {
            List<Die> dice = sets.dice(2 + random.nextInt(7), random);
            StringBuilder order = new StringBuilder();
            random.ints(1 + random.nextInt(6), 0, 2).forEach(player -> order.append("AB".charAt(player)));
            List<Integer> all =
                    new ArrayList<>(IntStream.range(0, dice.size()).boxed().toList());
            Collections.shuffle(all, random);
            List<Integer> taken = all.subList(0, random.nextBoolean() ? 0 : random.nextInt(dice.size() + 1));
            Minimax slow = new Minimax(dice, order.toString(), new HashMap<>(), new HashMap<>());
            Budget budget = Budget.unlimited().withMemory(1 << 26);

            Draft draft =
                    DraftSolver.of(dice).order(order.toString()).taken(taken).solve(budget);

            assertThat(draft.isProven()).isTrue();
            assertThat(draft.line()).as("%s %s %s", dice, order, taken).isEqualTo(slow.line(taken));
            assertThat(draft.tally()).contains(slow.tally(draft.line()));
            assertThat(draft.values()).hasSize(dice.size() - taken.size());
            draft.values()
                    .forEach((die, value) -> assertThat(value)
                            .isEqualTo(slow.tally(slow.line(plus(taken, die))).margin()));
        }
    }

    @Test
    void forgettingChangesNoAnswer() {
        DraftSolver solver = DraftSolver.of(Sets.LEVEL.dice(12, new Random(1))).order("abba");
        Draft roomy = solver.solve();
        Draft cramped = solver.solve(Budget.unlimited().withMemory(120_000));
        assertThat(cramped.line()).isEqualTo(roomy.line());
        assertThat(cramped.values()).hasSize(12).isEqualTo(roomy.values());
    }

    @Test
    void whatIsKnownAtAStopIsTrue() {
        DraftSolver solver = DraftSolver.of(Sets.RANDOM.dice(10, new Random(2)));
        Draft whole = solver.solve();
        for (int allowed = 0; allowed < 100; allowed += 3) {
            AtomicInteger checks = new AtomicInteger(allowed);
            Draft part = solver.solve(Budget.unlimited().withCancellation(() -> checks.decrementAndGet() < 0));
            assertThat(part.isProven()).isEqualTo(part.values().size() == 10);
            assertThat(part.line())
                    .isEqualTo(whole.line().subList(0, part.line().size()));
            assertThat(whole.values().entrySet().containsAll(part.values().entrySet()))
                    .isTrue();
        }
    }

    @Test
    void fillsEverySlotWithInterchangeableDiceAndRefusesOneMore() {
        List<Die> dice = new ArrayList<>(Collections.nCopies(32, Die.of(1, 2)));
        assertThat(DraftSolver.of(dice).solve().line()).hasSize(32).isSorted();
        dice.add(Die.of(0, 1));
        assertThatThrownBy(DraftSolver.of(dice)::solve).hasMessageContaining("dice.draft.too-many");
        assertThat(DraftSolver.of(dice).taken(List.of(0)).solve().line())
                .hasSize(33)
                .isSorted();
    }

    private static List<Integer> plus(List<Integer> line, int die) {
        List<Integer> longer = new ArrayList<>(line);
        longer.add(die);
        return longer;
    }

    /** Tries every order of taking, and convolves the lead at the end. */
    private record Minimax(
            List<Die> dice, String order, Map<Integer, Tally> tallies, Map<List<Integer>, List<Integer>> endings) {
        /** The rest of a line depends on who holds which dice, and not on the order in which they took them. */
        List<Integer> line(List<Integer> taken) {
            List<Integer> hands = List.of(hand(taken, 1), hand(taken, -1));
            if (!endings.containsKey(hands)) {
                endings.put(hands, bestLine(taken).subList(taken.size(), dice.size()));
            }
            return Stream.concat(taken.stream(), endings.get(hands).stream()).toList();
        }

        private List<Integer> bestLine(List<Integer> taken) {
            List<Integer> best = taken;
            for (int die = 0; die < dice.size(); die++) {
                if (!taken.contains(die)) {
                    List<Integer> line = line(plus(taken, die));
                    if (best.size() < dice.size()
                            || sign(taken.size())
                                            * tally(line)
                                                    .margin()
                                                    .compareTo(tally(best).margin())
                                    > 0) {
                        best = line;
                    }
                }
            }
            return best;
        }

        Tally tally(List<Integer> line) {
            return tallies.computeIfAbsent(hand(line, 1), this::count);
        }

        private int hand(List<Integer> line, int sign) {
            int hand = 0;
            for (int turn = 0; turn < line.size(); turn++) {
                hand |= sign(turn) == sign ? 1 << line.get(turn) : 0;
            }
            return hand;
        }

        private int sign(int turn) {
            return order.charAt(turn % order.length()) == 'A' ? 1 : -1;
        }

        private Tally count(int pick) {
            Map<Long, BigInteger> leads = Map.of(0L, BigInteger.ONE);
            for (int index = 0; index < dice.size(); index++) {
                Die die = dice.get(index);
                int sign = ((pick >> index) & 1) == 1 ? 1 : -1;
                Map<Long, BigInteger> next = new HashMap<>();
                leads.forEach((lead, rolls) -> {
                    for (int rank = 0; rank < die.size(); rank++) {
                        next.merge(lead + sign * die.value(rank), rolls.multiply(die.weight(rank)), BigInteger::add);
                    }
                });
                leads = next;
            }
            BigInteger[] bySign = {BigInteger.ZERO, BigInteger.ZERO, BigInteger.ZERO};
            leads.forEach((lead, rolls) -> bySign[Long.signum(lead) + 1] = bySign[Long.signum(lead) + 1].add(rolls));
            return Tally.of(bySign[2], bySign[1], bySign[0]);
        }
    }
}
