package dev.talus.dice.pick.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.Budget;
import dev.talus.dice.Die;
import dev.talus.dice.Tally;
import dev.talus.dice.pick.FlatSet;
import dev.talus.dice.pick.Objective;
import dev.talus.dice.pick.Sets;
import dev.talus.dice.pick.SlowPick;
import dev.talus.dice.pick.internal.fourier.FourierTerm;
import dev.talus.dice.pick.internal.fourier.Spectrum;
import dev.talus.dice.pick.internal.fourier.SpectrumCache;
import dev.talus.dice.pick.internal.fourier.TangentBound;
import dev.talus.dice.pick.internal.model.DieClasses;
import dev.talus.dice.pick.internal.model.Estimate;
import dev.talus.dice.pick.internal.model.ExactCount;
import dev.talus.dice.pick.internal.model.LogChance;
import dev.talus.dice.pick.internal.model.PickProblem;
import dev.talus.dice.pick.internal.space.AffineForm;
import dev.talus.dice.pick.internal.space.CostBand;
import dev.talus.dice.pick.internal.space.CostRegion;
import dev.talus.dice.pick.internal.space.CountBounds;
import dev.talus.dice.pick.internal.space.LinearFunction;
import dev.talus.internal.numeric.Ball;
import dev.talus.internal.numeric.Precise;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Each bound on inputs built to break it, with the true error held well inside the allowance. */
class RoundingTest {
    private static final Budget BUDGET = Budget.unlimited();
    private static final int ROUNDS = Integer.getInteger("rounds", 8);

    /** Returns the log-chance of a tally, to 70 digits. */
    private static BigDecimal logChance(PickProblem problem, Tally tally) {
        BigDecimal twice = chance(problem, tally).multiply(BigDecimal.valueOf(2));
        return twice.compareTo(BigDecimal.ONE) <= 0
                ? Precise.log(twice)
                : Precise.log(BigDecimal.valueOf(2).subtract(twice)).negate();
    }

    private static BigDecimal chance(PickProblem problem, Tally tally) {
        BigInteger score = problem.objective().score(tally);
        return problem.objective() == Objective.MARGIN
                ? Precise.ratio(score.add(problem.total()), problem.total().shiftLeft(1))
                : Precise.ratio(score, problem.total());
    }

    /** Returns the picks that take every digit, and differ in the narrow dice that they take. */
    private static CountBounds takingEveryDigit(FlatSet set, DieClasses classes) {
        CountBounds bounds = CountBounds.all(classes, set.mine());
        for (int dieClass = 0; classes.first(dieClass) < set.wide(); dieClass++) {
            bounds = bounds.with(dieClass, classes.size(dieClass), classes.size(dieClass));
        }
        return bounds;
    }

    private static List<int[]> selections(CostRegion region, int limit) {
        List<int[]> selections = new ArrayList<>();
        region.visit(limit, selection -> selections.add(selection.clone()));
        return selections;
    }

    private static List<Integer> pick(DieClasses classes, int[] selection) {
        return classes.picks(1, selection, BUDGET).get(0);
    }

    @Test
    void theClosedFormCountsAsTheSolverDoes() {
        FlatSet set = FlatSet.of(4, 100_000, new Random(1));
        for (List<Integer> pick :
                List.of(IntStream.rangeClosed(0, set.wide()).boxed().toList(), List.of(0, 2, 5))) {
            assertThat(set.tally(pick)).isEqualTo(ExactCount.of(set.dice(), pick, BUDGET));
        }
    }

    @Test
    @Tag("slow")
    void nearTiesBesideAFlatSumAreRankedRightly() {
        Random random = new Random(2);
        for (int round = 0; round < ROUNDS; round++) {
            FlatSet set = FlatSet.of(6, 100_000, random);
            PickProblem problem = new PickProblem(set.dice(), set.mine(), Sets.objective(random), 1 + round % 2);
            SlowPick.assertAgrees(
                    problem, SlowPick.ranking(problem, set::tally), PickSearch.solveByBounds(problem, BUDGET));
        }
    }

    /** With one selection in the count bounds the adaptive player has no choice, so the bound is that selection's chance. */
    @Test
    @Tag("slow")
    void theAdaptiveTablesAllowForTheSpanOfTheSettledDice() {
        Random random = new Random(3);
        double worst = 0;
        for (int round = 0; round < 4 * ROUNDS; round++) {
            FlatSet set = FlatSet.of(6, 100_000, random);
            PickProblem problem = new PickProblem(set.dice(), set.mine(), Sets.objective(random), 1);
            DieClasses classes = new DieClasses(problem, BUDGET);
            int[] selection = CostRegion.around(takingEveryDigit(set, classes), dieClass -> 0)
                    .centre();
            Tally tally = set.tally(pick(classes, selection));
            CostRegion alone = CostRegion.around(new CountBounds(selection, selection, set.mine()), dieClass -> 0);
            Shortlist shortlist = new Shortlist(problem, classes, new Leaderboard(problem), BUDGET);
            Estimate estimate =
                    new AdaptiveBound(problem, classes, alone, round % 2 == 0, shortlist, BUDGET).adaptiveChance();
            if (chance(problem, tally).signum() > 0 && Double.isFinite(estimate.high() - estimate.low())) {
                worst = Math.max(
                        worst,
                        Precise.assertWellInside(
                                Ball.between(estimate.low(), estimate.high()), logChance(problem, tally)));
            }
        }
        assertThat(worst)
                .as("the part of the allowance that the worst set used")
                .isGreaterThan(0.02);
    }

    /** With over 20 dice the grid is not coarsened, so there are as many frequencies as values of the sum. */
    @Test
    @Tag("slow")
    void theSpectrumAndTheTangentBoundHoldBesideAFlatSum() {
        Random random = new Random(4);
        for (int round = 0; round < ROUNDS / 4; round++) {
            FlatSet set = FlatSet.of(round % 2 == 0 ? 18 : 6, 100_000, random);
            PickProblem problem = new PickProblem(set.dice(), set.mine(), Sets.objective(random), 1);
            DieClasses classes = new DieClasses(problem, BUDGET);
            SpectrumCache spectra = new SpectrumCache(problem, classes, BUDGET);
            CostRegion region = CostRegion.around(takingEveryDigit(set, classes), spectra.means()::gain);
            CostBand band = new CostBand(region, 0);
            Spectrum spectrum = spectra.bestFor(band);
            double upperBound = TangentBound.upperBound(spectrum, band, BUDGET);
            for (int[] selection : selections(region, 10)) {
                Estimate truth = problem.estimate(set.tally(pick(classes, selection)));
                assertThat(spectrum.estimate(selection).low()).isLessThanOrEqualTo(truth.low());
                assertThat(Math.min(upperBound, spectrum.estimate(selection).high()))
                        .isGreaterThanOrEqualTo(truth.high());
            }
        }
    }

    /** Many dice of two classes make long chains of rotations, and a flat sum makes many heavy terms. */
    @Test
    void theScansFloatsAreWellInsideTheirAllowance() {
        Random random = new Random(6);
        List<Die> twoClasses = IntStream.range(0, 400)
                .mapToObj(die -> die % 2 == 0 ? Die.of(0, 1, 8) : Die.of(0, 4, 5))
                .toList();
        for (List<Die> dice :
                List.of(twoClasses, FlatSet.of(6, 1000, random).dice(), Sets.NEAR_LATTICE.dice(10, random))) {
            PickProblem problem = new PickProblem(dice, dice.size() / 2, Objective.WINS, 1);
            DieClasses classes = new DieClasses(problem, BUDGET);
            CountBounds bounds = CountBounds.all(classes, problem.mine());
            Spectrum spectrum = new SpectrumCache(problem, classes, BUDGET).untilted();
            ScanFilter filter = new ScanFilter(spectrum, bounds, SelectionScan.halves(bounds), 64);
            List<FourierTerm> terms = spectrum.terms();
            double allowance = filter.error()
                    - spectrum.error()
                    - terms.stream()
                            .skip(filter.terms())
                            .mapToDouble(FourierTerm::weight)
                            .sum();
            assertThat(allowance).isBetween(1e-8, 1e-4);
            for (int taken = 0; taken <= bounds.spare(); taken++) {
                int from = filter.columns().start(bounds.spare() - taken);
                float[][] strips =
                        filter.columns().strips(from, filter.columns().start(bounds.spare() - taken + 1));
                for (int row = filter.rows().start(taken); row < filter.rows().start(taken + 1); row++) {
                    float[] scores = new float[strips[0].length];
                    filter.addScores(row, strips, scores);
                    for (int column = 0; column < scores.length; column++) {
                        int[] selection = bounds.leastSelection();
                        filter.rows().addTo(selection, row);
                        filter.columns().addTo(selection, from + column);
                        double sum = terms.stream()
                                .limit(filter.terms())
                                .mapToDouble(term -> term.at(selection).value())
                                .sum();
                        assertThat(Math.abs(scores[column] - sum)).isLessThan(allowance / 2);
                        assertThat(Math.abs(filter.score(row, from + column) - sum))
                                .isLessThan(allowance / 2);
                    }
                }
            }
        }
    }

    /** Slopes that are nearly a multiple of the costs make the Lagrangian sum tight, so that only rounding is left. */
    @Test
    void aBandBoundsLinearFunctionsThatCancel() {
        Random random = new Random(7);
        for (int round = 0; round < 40 * ROUNDS; round++) {
            PickProblem problem = new PickProblem(Sets.RANDOM.dice(7, random), 3, Objective.WINS, 1);
            DieClasses classes = new DieClasses(problem, BUDGET);
            double[] guide = random.doubles(classes.count()).toArray();
            CostRegion whole = CostRegion.around(CountBounds.all(classes, 3), dieClass -> guide[dieClass]);
            List<int[]> all = selections(whole, 100);
            int[] edge = all.get(random.nextInt(all.size()));
            CostRegion region = whole.within(Math.nextUp(cost(whole, edge).doubleValue()));
            CostBand band = new CostBand(region, round % 2 == 0 ? 0 : Math.nextDown(Math.nextDown(region.radius())));
            double scale = Math.pow(10, random.nextInt(12)) * random.nextGaussian();
            Ball[] first = Arrays.stream(guide)
                    .mapToObj(gain -> Ball.exact(scale * gain))
                    .toArray(Ball[]::new);
            Ball[] second = Arrays.stream(first)
                    .map(gain -> Ball.exact(gain.value() / 3))
                    .toArray(Ball[]::new);
            AffineForm form = AffineForm.of(new LinearFunction(Ball.ZERO, first, classes), band);
            AffineForm residue =
                    form.plus(Ball.exact(-3), AffineForm.of(new LinearFunction(Ball.ZERO, second, classes), band));
            assertThat(selections(region, 100)).contains(edge);
            assertThat(sum(first, edge)).isBetween(Precise.of(form.low()), Precise.of(form.high()));
            Precise.assertWellInside(
                    residue.range(), sum(first, edge).subtract(sum(second, edge).multiply(BigDecimal.valueOf(3))));
        }
    }

    private static BigDecimal cost(CostRegion region, int[] selection) {
        return IntStream.range(0, selection.length)
                .mapToObj(dieClass -> Precise.of(region.cost(dieClass))
                        .multiply(BigDecimal.valueOf(Math.abs(selection[dieClass] - region.centre()[dieClass]))))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    private static BigDecimal sum(Ball[] gains, int[] selection) {
        return IntStream.range(0, selection.length)
                .mapToObj(dieClass ->
                        Precise.of(gains[dieClass].value()).multiply(BigDecimal.valueOf(selection[dieClass])))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    /** One class costs 1 and the others about 10^-40, so pruning gets to its last band with many selections still in it. */
    @Test
    void theLastBandIsDroppedOnlyIfItIsHopeless() {
        int[] most = new int[9];
        Arrays.fill(most, 1);
        CostRegion whole = CostRegion.around(
                new CountBounds(new int[9], most, 4), dieClass -> dieClass == 0 ? -1 : dieClass * 1e-40);
        for (int[] best : List.of(new int[] {0, 1, 1, 1, 1, 0, 0, 0, 0}, new int[0])) {
            double cost = best.length == 0 ? -1 : cost(whole, best).doubleValue();
            List<Double> inners = new ArrayList<>();
            CostRegion rest = BandPruning.prune(whole, band -> {
                inners.add(band.inner());
                return cost < band.inner() || cost > band.region().radius();
            });
            assertThat(inners).contains(0.0);
            if (best.length == 0) {
                assertThat(rest.radius()).isZero();
            } else {
                assertThat(selections(rest, 1000)).contains(best);
            }
        }
    }

    @Test
    void aChanceIsInsideItsEstimateAtEveryScale() {
        double half = -Math.log(2);
        for (double log :
                new double[] {-1e6, -745.2, -1, Math.nextDown(half), half, Math.nextUp(half), -0.1, -1e-17, -1e-200}) {
            BigDecimal truth = log < -0.5 && Precise.exp(Precise.of(log)).compareTo(Precise.of(0.5)) <= 0
                    ? Precise.of(log).add(Precise.log(Precise.of(2)))
                    : Precise.log(Precise.expm1(Precise.of(log)).multiply(Precise.of(-2)))
                            .negate();
            Estimate estimate = Estimate.betweenLogs(log, log);
            Precise.assertWellInside(Ball.between(estimate.low(), estimate.high()), truth);
        }
        for (double chance : new double[] {1e-290, 0.3, Math.nextDown(0.5), Math.nextUp(0.5), Math.nextDown(1.0)}) {
            Estimate estimate = Estimate.between(chance, chance);
            assertThat(chance)
                    .isBetween(
                            LogChance.chance(estimate.low()).low(),
                            LogChance.chance(estimate.high()).high());
        }
    }
}
