package dev.talus.rules.internal.chance;

import static dev.talus.rules.internal.chance.ChanceGames.assertEncloses;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.talus.Budget;
import dev.talus.InputException;
import dev.talus.OutOfBudgetException;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.game.Games;
import dev.talus.rules.internal.interpreter.Position;
import dev.talus.rules.internal.interpreter.Step;
import dev.talus.rules.internal.markov.Ratio;
import dev.talus.rules.internal.runtime.RunError;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

/** Compares every way of solving random games with {@link PlainChanceSolver}. The property {@code chance.games} sets how many. */
class ChanceAgreementTest {
    private int endless;
    private int skipped;
    private int shared;
    private int withOptions;
    private int resumed;

    @Test
    void randomGamesHaveTheWorthsThatPlainEnumerationGives() {
        int first = Integer.getInteger("chance.seed", 60);
        int games = Integer.getInteger("chance.games", 60);
        for (int seed = first; seed < first + games; seed++) {
            RandomChanceGame game = new RandomChanceGame(seed);
            try {
                compare(game.text, new PlainChanceSolver(RandomChanceGame.START, game::turnFrom));
            } catch (RandomChanceGame.TooLarge e) {
                skipped++;
            } catch (RuntimeException | AssertionError e) {
                throw new AssertionError("Seed " + seed + ": " + e + "\n" + game.text, e);
            }
        }
        assertThat(skipped).isLessThan(games / 3);
        assertThat(endless).isPositive();
        assertThat(List.of(shared, withOptions, resumed)).allMatch(count -> count > games / 12);
    }

    private void compare(String text, PlainChanceSolver plain) {
        Game game = Games.of(text);
        Position start = game.start().get(0);
        Optional<Ratio> expected = plain.solve().map(Ratio::of);
        endless += expected.isEmpty() ? 1 : 0;
        for (int longestUnshared : new int[] {-1, 0, Explorer.USUAL_LONGEST_UNSHARED}) {
            ChanceSolver solver = ChanceGames.solver(game, Budget.unlimited(), longestUnshared);
            if (expected.isEmpty()) {
                assertThat(catchThrowableOfType(InputException.class, () -> solver.worth(start))
                                .key())
                        .isEqualTo(RunError.ENDLESS_GAME.key());
                continue;
            }
            assertEncloses(
                    longestUnshared == 0 ? worthInFitsAndStarts(solver, start) : solver.worth(start), expected.get());
            Step step = solver.rules().runner().begin(start);
            assertEncloses(solver.turn().of(step), expected.get());
            assertThat(solver.exactWorth(start)).isEqualByComparingTo(expected.get());
            if (longestUnshared == 0) {
                // The first position is written whole, and the second makes the blocks of the stretches.
                shared += solver.positions().size() > 2
                                && Stretches.of(game.program().turn()).isPresent()
                        ? 1
                        : 0;
                compareOptions(solver, step, plain.firstOptions());
            }
        }
    }

    /** Raises the memory a little at a time, so that the work is stopped in many places. */
    private Bounds worthInFitsAndStarts(ChanceSolver solver, Position start) {
        for (long bytes = 256; ; bytes += bytes / 4) {
            solver.setBudget(Budget.unlimited().withMemory(bytes));
            try {
                Bounds worth = solver.worth(start);
                solver.setBudget(Budget.unlimited());
                resumed += bytes > 256 ? 1 : 0;
                return worth;
            } catch (OutOfBudgetException e) {
                assertThat(bytes).isLessThan(1 << 28);
            }
        }
    }

    /** A roll with one outcome is a pause to the solver alone, so only a turn that begins with a choice is compared. */
    private void compareOptions(ChanceSolver solver, Step step, List<BigFraction> expected) {
        if (step instanceof Step.Pause choice && !choice.isRoll()) {
            List<Ratio> worths = new ArrayList<>();
            solver.turn()
                    .forEachOption(
                            choice,
                            option -> ChanceGames.isExact(option.worth())
                                    && worths.add(option.worth().low()));
            assertThat(worths)
                    .usingElementComparator(Ratio::compareTo)
                    .containsExactlyElementsOf(expected.stream().map(Ratio::of).toList());
            withOptions++;
        }
    }
}
