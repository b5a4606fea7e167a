package dev.talus.dice.pick.internal.fourier;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.Budget;
import dev.talus.dice.Die;
import dev.talus.dice.pick.Objective;
import dev.talus.dice.pick.Pick;
import dev.talus.dice.pick.PickMethod;
import dev.talus.dice.pick.PickSolver;
import dev.talus.dice.pick.internal.model.DieClasses;
import dev.talus.dice.pick.internal.model.Estimate;
import dev.talus.dice.pick.internal.model.ExactCount;
import dev.talus.dice.pick.internal.model.Lumps;
import dev.talus.dice.pick.internal.model.PickProblem;
import dev.talus.dice.pick.internal.space.CostBand;
import dev.talus.dice.pick.internal.space.CostRegion;
import dev.talus.dice.pick.internal.space.CountBounds;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LumpBoundTest {
    private static final Budget BUDGET = Budget.unlimited();

    /** The lumps are as close as they may be, so that several levels matter, and hands may be unequal. */
    @ParameterizedTest
    @EnumSource(Objective.class)
    void noSelectionDoesBetterThanTheBoundOfItsRegionAtAnyLevel(Objective objective) {
        Random random = new Random(2);
        int telling = 0;
        for (int round = 0; round < 6; round++) {
            int size = 5 + round;
            PickProblem problem =
                    new PickProblem(lumpy(size, 1 + round % 3, 3, 12, 3, random), size / 2 + round % 2, objective, 1);
            DieClasses classes = new DieClasses(problem, BUDGET);
            Optional<Lumps> lumps = Lumps.of(problem, classes, BUDGET);
            double[] guide = random.doubles(classes.count()).toArray();
            CostRegion whole = CostRegion.around(CountBounds.all(classes, problem.mine()), dieClass -> guide[dieClass]);
            for (int level = problem.mine() - size + 1; lumps.isPresent() && level <= problem.mine(); level++) {
                LumpBound bound = new LumpBound(lumps.get(), level, classes, BUDGET);
                for (double part : new double[] {1, 0.1, 0}) {
                    CostRegion region = whole.within(whole.radius() * part);
                    double high = bound.upperBound(new CostBand(region, 0));
                    region.visit(
                            20,
                            selection -> assertThat(
                                            counted(problem, classes, selection).low())
                                    .isLessThanOrEqualTo(high));
                    telling += high < counted(problem, classes, region.centre()).high() + 0.01 ? 1 : 0;
                }
            }
        }
        assertThat(telling).as("bounds that are nearly met").isPositive();
    }

    /** For a good selection the bound is so tight that a threshold or a level that was off by one would show on either side. */
    @ParameterizedTest
    @EnumSource(Objective.class)
    void forOneGoodSelectionItIsTheChanceItself(Objective objective) {
        Random random = new Random(7);
        for (int leastHigh : new int[] {50, 70, 200}) {
            PickProblem problem =
                    new PickProblem(lumpy(40, 2, 4, leastHigh, 4, random), leastHigh == 70 ? 21 : 20, objective, 1);
            DieClasses classes = new DieClasses(problem, BUDGET);
            CostRegion region = CostRegion.around(
                            CountBounds.all(classes, problem.mine()),
                            new SpectrumCache(problem, classes, BUDGET).means()::gain)
                    .within(0);
            Estimate chance = counted(problem, classes, region.centre());
            // Where the lumps are close, Chernoff's bound on the lowest levels counts for something.
            double slack = leastHigh < 200 ? 2e-4 : 1e-6;
            LumpBound bound =
                    LumpBound.near(region.centre(), problem, classes, BUDGET).orElseThrow();
            assertThat(bound.upperBound(new CostBand(region, 0))).isBetween(chance.low(), chance.high() + slack);
        }
    }

    @Test
    void diceThatRollHighUnequallyOftenHaveNoLumps() {
        PickProblem problem = new PickProblem(List.of(Die.of(1, 2, 1000), Die.of(1, 1001, 1002)), 1, Objective.WINS, 1);
        assertThat(Lumps.of(problem, new DieClasses(problem, BUDGET), BUDGET)).isEmpty();
    }

    @Test
    void aHundredLumpyDiceAreProvenWithoutTheAdaptiveBound() {
        Pick best = PickSolver.best(lumpy(100, 5, 9, 990, 21, new Random(3)));
        assertThat(best.isProven()).isTrue();
        assertThat(best.methods()).contains(PickMethod.TANGENT).doesNotContain(PickMethod.ADAPTIVE);
    }

    private static Estimate counted(PickProblem problem, DieClasses classes, int[] selection) {
        return problem.estimate(ExactCount.of(
                problem.dice(), classes.picks(1, selection, BUDGET).get(0), BUDGET));
    }

    /** Each die has some low faces from 1, and one high face. */
    private static List<Die> lumpy(
            int count, int lowFaces, int lowValues, int leastHigh, int highValues, Random random) {
        return IntStream.range(0, count)
                .mapToObj(die -> Die.of(IntStream.rangeClosed(0, lowFaces)
                        .map(face -> face < lowFaces
                                ? 1 + random.nextInt(lowValues)
                                : leastHigh + random.nextInt(highValues))
                        .toArray()))
                .toList();
    }
}
