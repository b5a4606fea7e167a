package dev.talus.dice.pick.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.Budget;
import dev.talus.dice.Die;
import dev.talus.dice.Tally;
import dev.talus.dice.pick.Objective;
import dev.talus.dice.pick.Sets;
import dev.talus.dice.pick.internal.fourier.SpectrumCache;
import dev.talus.dice.pick.internal.fourier.TangentBound;
import dev.talus.dice.pick.internal.model.DieClasses;
import dev.talus.dice.pick.internal.model.ExactCount;
import dev.talus.dice.pick.internal.model.LogChance;
import dev.talus.dice.pick.internal.model.PickProblem;
import dev.talus.dice.pick.internal.space.CostBand;
import dev.talus.dice.pick.internal.space.CostRegion;
import dev.talus.dice.pick.internal.space.CountBounds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FailureBoundTest {
    private static final Budget BUDGET = Budget.unlimited();

    /** Unequal hands make failure rare, and the sets include constant, lopsided and widely spread dice. */
    @ParameterizedTest
    @EnumSource(Sets.class)
    void noSelectionDoesBetterThanTheBoundOfItsRegion(Sets sets) {
        Random random = new Random(5);
        int checked = 0;
        for (int round = 0; round < 12; round++) {
            int size = round < 6 ? 6 : 24;
            PickProblem problem = new PickProblem(
                    sets.dice(size, random), size / 2 + round % 3 * size / 6, Sets.objective(random), 1);
            checked += check(problem, random);
        }
        assertThat(checked > 0)
                .as("a bound says something, except on a coarse grid")
                .isEqualTo(sets != Sets.WIDE);
    }

    /** With coins, few rolls fail and a draw is likely, so a threshold that was off by one would show. */
    @ParameterizedTest
    @EnumSource(Objective.class)
    void itHoldsWhereAlmostNoRollFails(Objective objective) {
        int checked = 0;
        for (int lead = 0; lead <= 9; lead++) {
            List<Die> dice = new ArrayList<>(Collections.nCopies(8, Die.of(0, 1)));
            dice.add(Die.of(lead));
            dice.add(Die.of(0));
            checked += check(new PickProblem(dice, 5, objective, 1), new Random(lead));
        }
        assertThat(checked).isPositive();
    }

    private static int check(PickProblem problem, Random random) {
        DieClasses classes = new DieClasses(problem, BUDGET);
        SpectrumCache spectra = new SpectrumCache(problem, classes, BUDGET);
        double[] guide = random.doubles(classes.count()).toArray();
        CostRegion whole = CostRegion.around(
                CountBounds.all(classes, problem.mine()),
                random.nextBoolean() ? spectra.means()::gain : dieClass -> guide[dieClass]);
        int[] checked = {0};
        for (double part : new double[] {1, 0.1, 0}) {
            CostRegion region = whole.within(whole.radius() * part);
            double bound = spectra.roughUpperBound(new CostBand(region, 0));
            if (bound < LogChance.ALWAYS) {
                region.visit(10, selection -> {
                    Tally tally = ExactCount.of(
                            problem.dice(), classes.picks(1, selection, BUDGET).get(0), BUDGET);
                    assertThat(problem.estimate(tally).high()).isLessThanOrEqualTo(bound);
                    checked[0]++;
                });
            }
        }
        return checked[0];
    }

    @Test
    @Tag("slow")
    void itDiscardsBandsAtWhichTheTangentBoundStalls() {
        Random random = new Random(4);
        List<Die> dice = IntStream.range(0, 1000)
                .mapToObj(die -> Die.of(random.longs(6, 1, 101).toArray()))
                .toList();
        PickProblem problem = new PickProblem(dice, 500, Objective.WINS, 1);
        DieClasses classes = new DieClasses(problem, BUDGET);
        SpectrumCache spectra = new SpectrumCache(problem, classes, BUDGET);
        Shortlist shortlist = new Shortlist(problem, classes, new Leaderboard(problem), BUDGET);
        BandPruning pruning = new BandPruning(spectra, shortlist, BUDGET);
        CostRegion whole = pruning.climb(CountBounds.all(classes, 500));
        CostRegion stalled = BandPruning.prune(
                whole, band -> TangentBound.upperBound(spectra.bestFor(band), band, BUDGET) < shortlist.cutoff());
        assertThat(stalled.radius()).isGreaterThan(whole.radius() / 4);
        assertThat(pruning.prune(stalled, () -> {}).visit(100, selection -> {})).isTrue();
    }
}
