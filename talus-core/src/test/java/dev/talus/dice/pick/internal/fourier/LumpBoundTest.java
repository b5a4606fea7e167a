package dev.talus.dice.pick.internal.fourier;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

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
import dev.talus.dice.pick.internal.space.AffineForm;
import dev.talus.dice.pick.internal.space.CostBand;
import dev.talus.dice.pick.internal.space.CostRegion;
import dev.talus.dice.pick.internal.space.CountBounds;
import dev.talus.dice.pick.internal.space.LinearFunction;
import dev.talus.internal.numeric.Ball;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LumpBoundTest {
    private static final Budget BUDGET = Budget.unlimited();

    /** Levels whose grids outgrow this are skipped, to keep the tests quick. */
    private static final Budget SMALL_GRIDS = BUDGET.withMemory(1 << 20);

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

    /** One term's error could hide in the slack of another, so each is checked alone, against rolls counted by level. */
    @ParameterizedTest
    @CsvSource({"WINS, 11", "MARGIN, 12", "NOT_LOSING, 13"})
    void aSpectrumWithAStrideGivesTheChanceAtOneLevel(Objective objective, int seed) {
        Random random = new Random(seed);
        int narrow = 0;
        for (int round = 0; round < 8; round++) {
            narrow += checkLevels(AwkwardLumps.draw(3 + round % 3, objective, random), random);
        }
        assertThat(narrow).as("narrow estimates").isGreaterThan(4);
    }

    @ParameterizedTest
    @CsvSource({"WINS, 21", "MARGIN, 22", "NOT_LOSING, 23"})
    void onAwkwardDiceNoSelectionDoesBetterThanTheBoundOfItsBand(Objective objective, int seed) {
        Random random = new Random(seed);
        int telling = 0;
        for (int round = 0; round < 8; round++) {
            telling += checkBands(AwkwardLumps.draw(3 + round % 3, objective, random), random);
        }
        assertThat(telling).as("bounds that are nearly met").isGreaterThan(4);
    }

    /** Checks the chances of success and of failure at the two levels that matter to one selection, and returns how many estimates were narrow. */
    private static int checkLevels(AwkwardLumps set, Random random) {
        PickProblem problem = set.problem();
        DieClasses classes = new DieClasses(problem, BUDGET);
        Optional<Lumps> lumps = Lumps.of(problem, classes, BUDGET);
        if (lumps.isEmpty()) {
            return 0;
        }
        int stride = lumps.get().stride();
        int[] selection = anyRegion(problem, classes, random).centre();
        List<Integer> pick = classes.picks(1, selection, BUDGET).get(0);
        int narrow = 0;
        int deciding = lumps.get().decidingLevel(pick);
        for (int level : new int[] {deciding - 1, deciding}) {
            PickProblem recoded = lumps.get().at(level);
            if (!FrequencyGrid.isFine(recoded, stride, SMALL_GRIDS)) {
                continue;
            }
            FrequencyGrid grid = new FrequencyGrid(recoded, stride, BUDGET);
            // From where the omitted constant is large to where the coefficients overflow.
            for (double size :
                    new double[] {2.0 / grid.halfTurn(), 20.0 / grid.halfTurn(), 1.0 / stride, 800.0 / stride}) {
                for (double rate : new double[] {size, -size}) {
                    TiltedDice tilt = new TiltedDice(recoded, classes, grid, rate, BUDGET);
                    Estimate estimate = new Spectrum(recoded, classes, grid, tilt, BUDGET).estimate(selection);
                    Estimate rare = rate > 0 ? estimate : estimate.opposite();
                    Estimate exact = set.chanceAt(level, rate > 0, pick);
                    assertThat(rare.low()).isLessThanOrEqualTo(exact.high());
                    assertThat(rare.high()).isGreaterThanOrEqualTo(exact.low());
                    narrow += rare.isVague() ? 0 : 1;
                }
            }
        }
        return narrow;
    }

    /** Checks bands, hollow or not, against all their selections, and returns how many bounds were nearly met. */
    private static int checkBands(AwkwardLumps set, Random random) {
        PickProblem problem = set.problem();
        DieClasses classes = new DieClasses(problem, BUDGET);
        Optional<Lumps> lumps = Lumps.of(problem, classes, BUDGET);
        if (lumps.isEmpty()) {
            return 0;
        }
        CostRegion whole = anyRegion(problem, classes, random);
        NavigableMap<Double, Double> bestByCost = new TreeMap<>();
        whole.visit(
                Long.MAX_VALUE,
                selection -> bestByCost.merge(
                        cost(whole, selection),
                        counted(problem, classes, selection).low(),
                        Math::max));
        List<Double> costs = List.copyOf(bestByCost.keySet());
        int stride = lumps.get().stride();
        int telling = 0;
        int deciding = lumps.get()
                .decidingLevel(classes.picks(1, whole.centre(), BUDGET).get(0));
        for (int level : new int[] {deciding, random.nextInt(lumps.get().lowestLevel(), problem.mine()) + 1}) {
            if (!FrequencyGrid.isFine(lumps.get().at(level), stride, SMALL_GRIDS)
                    || !FrequencyGrid.isFine(lumps.get().at(level - 1), stride, SMALL_GRIDS)) {
                continue;
            }
            LumpBound bound = new LumpBound(lumps.get(), level, classes, BUDGET);
            for (int round = 0; round < 4; round++) {
                int first = round == 0 ? 0 : random.nextInt(costs.size());
                double inner = costs.get(first);
                double outer = costs.get(round < 2 ? first : random.nextInt(first, costs.size()));
                double best = Collections.max(
                        bestByCost.subMap(inner, true, outer, true).values());
                double high = bound.upperBound(new CostBand(whole.within(outer), inner));
                assertThat(high).isGreaterThanOrEqualTo(best);
                telling += high < best + 1e-3 ? 1 : 0;
            }
        }
        return telling;
    }

    /** Its costs are whole numbers, so that a selection can lie exactly on the edge of a band. */
    private static CostRegion anyRegion(PickProblem problem, DieClasses classes, Random random) {
        int[] guide = random.ints(classes.count(), 0, 50).toArray();
        return CostRegion.around(CountBounds.all(classes, problem.mine()), dieClass -> guide[dieClass]);
    }

    private static double cost(CostRegion region, int[] selection) {
        return IntStream.range(0, selection.length)
                .mapToDouble(
                        dieClass -> Math.abs(selection[dieClass] - region.centre()[dieClass]) * region.cost(dieClass))
                .sum();
    }

    /** Over a wide band the planes' slack would hide a line on the wrong side of e^x. Here x is 0, 1/2 or 1. */
    @Test
    void theChordAndTheTangentLieOnEitherSideOfTheExponential() {
        PickProblem problem = new PickProblem(List.of(Die.of(1), Die.of(2), Die.of(3)), 1, Objective.WINS, 1);
        DieClasses classes = new DieClasses(problem, BUDGET);
        CostBand band = new CostBand(CostRegion.around(CountBounds.all(classes, 1), dieClass -> -dieClass), 0);
        Ball[] gains = {Ball.ZERO, Ball.exact(0.5), Ball.ONE};
        AffineForm x = AffineForm.of(new LinearFunction(Ball.ZERO, gains, classes), band);
        assertThat(LumpBound.overExp(x, band).low()).isCloseTo(1, within(1e-12));
        assertThat(LumpBound.overExp(x, band).high()).isCloseTo(Math.E, within(1e-12));
        assertThat(LumpBound.underExp(x, band).low()).isCloseTo(1, within(1e-12));
        assertThat(LumpBound.underExp(x, band).high()).isCloseTo(2, within(1e-12));
    }

    @Test
    void unequalDiceOfOneClassHaveNoLumps() {
        PickProblem problem = new PickProblem(List.of(Die.of(0, 2, 100, 102), Die.of(1, 101)), 1, Objective.WINS, 1);
        assertThat(Lumps.of(problem, new DieClasses(problem, BUDGET), BUDGET)).isEmpty();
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
