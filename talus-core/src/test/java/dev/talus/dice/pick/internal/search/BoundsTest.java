package dev.talus.dice.pick.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.Budget;
import dev.talus.dice.Tally;
import dev.talus.dice.pick.Sets;
import dev.talus.dice.pick.SlowPick;
import dev.talus.dice.pick.internal.fourier.SampleSpectra;
import dev.talus.dice.pick.internal.fourier.Spectrum;
import dev.talus.dice.pick.internal.fourier.SpectrumCache;
import dev.talus.dice.pick.internal.fourier.TangentBound;
import dev.talus.dice.pick.internal.model.DieClasses;
import dev.talus.dice.pick.internal.model.Estimate;
import dev.talus.dice.pick.internal.model.ExactCount;
import dev.talus.dice.pick.internal.model.LogChance;
import dev.talus.dice.pick.internal.model.PickProblem;
import dev.talus.dice.pick.internal.model.TalliedPick;
import dev.talus.dice.pick.internal.space.CostBand;
import dev.talus.dice.pick.internal.space.CostRegion;
import dev.talus.dice.pick.internal.space.CountBounds;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each bound against exact counts, and each method made to solve small sets alone. */
class BoundsTest {
    private static final Budget BUDGET = Budget.unlimited();
    private static final int ROUNDS = Integer.getInteger("rounds", 20);

    /** A problem with every selection's true log-chance. */
    private static final class Case {
        final PickProblem problem;
        final DieClasses classes;
        final CountBounds bounds;
        final List<TalliedPick> ranking;
        final Map<List<Integer>, Double> logChances = new HashMap<>();
        final Leaderboard leaderboard;
        final Shortlist shortlist;

        Case(PickProblem problem) {
            this.problem = problem;
            classes = new DieClasses(problem, BUDGET);
            bounds = CountBounds.all(classes, problem.mine());
            ranking = SlowPick.ranking(problem);
            leaderboard = new Leaderboard(problem);
            shortlist = new Shortlist(problem, classes, leaderboard, BUDGET);
            for (TalliedPick pick : ranking) {
                List<Integer> selection = IntStream.range(0, classes.count())
                        .mapToObj(dieClass -> (int) classes.members(dieClass).stream()
                                .filter(pick.dice()::contains)
                                .count())
                        .toList();
                Double earlier = logChances.put(selection, trueLogChance(problem, pick.tally()));
                assertThat(earlier).as("picks of one selection tie").isIn(null, trueLogChance(problem, pick.tally()));
            }
        }

        double logChance(int[] selection) {
            return logChances.get(Arrays.stream(selection).boxed().toList());
        }

        CostRegion region(Random random) {
            double[] guide = random.doubles(classes.count()).toArray();
            return CostRegion.around(bounds, dieClass -> guide[dieClass]);
        }

        List<Spectrum> spectra() {
            return SampleSpectra.of(problem, classes);
        }

        void assertSolved() {
            shortlist.countAll();
            SlowPick.assertAgrees(problem, ranking, SearchResult.proven(problem, leaderboard.leaders(), Set.of()));
        }
    }

    /** Returns the log-chance of a tally to a few units in the last place. {@link RoundingTest} looks closer. */
    private static double trueLogChance(PickProblem problem, Tally tally) {
        Estimate estimate = problem.estimate(tally);
        return (estimate.low() + estimate.high()) / 2;
    }

    private static void forCases(Sets sets, BiConsumer<Case, Random> check) {
        Random random = new Random(sets.name().hashCode() + 1L);
        for (int round = 0; round < (sets == Sets.WIDE ? ROUNDS / 4 : ROUNDS); round++) {
            check.accept(new Case(sets.problem(8, random)), random);
        }
    }

    private static double cost(CostRegion region, List<Integer> selection) {
        return IntStream.range(0, selection.size())
                .mapToDouble(dieClass ->
                        Math.abs(selection.get(dieClass) - region.centre()[dieClass]) * region.cost(dieClass))
                .sum();
    }

    @ParameterizedTest
    @EnumSource(Sets.class)
    void estimatesAndTangentsAreNeverOnTheWrongSideOfTheTruth(Sets sets) {
        AtomicInteger tight = new AtomicInteger();
        forCases(sets, (c, random) -> {
            CostRegion whole = c.region(random);
            for (Spectrum spectrum : c.spectra()) {
                c.logChances.forEach((selection, logChance) -> {
                    Estimate estimate = spectrum.estimate(
                            selection.stream().mapToInt(i -> i).toArray());
                    assertThat(logChance).isBetween(estimate.low(), estimate.high());
                });
                for (double part : new double[] {1, 0.3, 0.1, 0.02}) {
                    CostRegion region = whole.within(whole.radius() * part);
                    double inner = random.nextBoolean() ? 0 : region.radius() * random.nextDouble();
                    double upperBound = TangentBound.upperBound(spectrum, new CostBand(region, inner), BUDGET);
                    c.logChances.forEach((selection, logChance) -> {
                        if (cost(region, selection) >= inner && cost(region, selection) <= region.radius()) {
                            assertThat(logChance).isLessThanOrEqualTo(upperBound);
                            tight.addAndGet(upperBound < LogChance.ALWAYS ? 1 : 0);
                        }
                    });
                }
            }
        });
        assertThat(tight.get()).as("upper bounds that say something").isPositive();
    }

    @ParameterizedTest
    @EnumSource(names = {"RANDOM", "LEVEL", "LOPSIDED"})
    void theTangentBoundHoldsWhereItIsSharp(Sets sets) {
        Random random = new Random(11);
        for (int mine : new int[] {8, 16, 20, 29}) {
            PickProblem problem = new PickProblem(sets.dice(40, random), mine, Sets.objective(random), 1);
            DieClasses classes = new DieClasses(problem, BUDGET);
            SpectrumCache spectra = new SpectrumCache(problem, classes, BUDGET);
            CostRegion whole = CostRegion.around(CountBounds.all(classes, mine), spectra.means()::gain);
            for (double part = 1; part > 1e-3; part /= 3) {
                CostRegion region = whole.within(whole.radius() * part);
                CostBand band = new CostBand(region, 0);
                double upperBound = TangentBound.upperBound(spectra.bestFor(band), band, BUDGET);
                region.visit(
                        25,
                        selection -> assertThat(trueLogChance(
                                        problem,
                                        ExactCount.of(
                                                problem.dice(),
                                                classes.picks(1, selection, BUDGET)
                                                        .get(0),
                                                BUDGET)))
                                .isLessThanOrEqualTo(upperBound));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Sets.class)
    void theFailureBoundHoldsForEverySelectionOfABand(Sets sets) {
        AtomicInteger tight = new AtomicInteger();
        forCases(sets, (c, random) -> {
            SpectrumCache spectra = new SpectrumCache(c.problem, c.classes, BUDGET);
            CostRegion whole = c.region(random);
            for (double part : new double[] {1, 0.5, 0.1}) {
                CostRegion region = whole.within(whole.radius() * part);
                CostBand band = new CostBand(region, region.radius() * random.nextDouble());
                // As in a search, this chooses the rung from which it starts.
                spectra.bestFor(band);
                double upperBound = spectra.roughUpperBound(band);
                c.logChances.forEach((selection, logChance) -> {
                    if (cost(region, selection) >= band.inner() && cost(region, selection) <= region.radius()) {
                        assertThat(logChance).isLessThanOrEqualTo(upperBound);
                        tight.addAndGet(upperBound < LogChance.ALWAYS ? 1 : 0);
                    }
                });
            }
        });
        assertThat(tight.get() > 0 || sets == Sets.WIDE)
                .as("upper bounds that say something")
                .isTrue();
    }

    @ParameterizedTest
    @EnumSource(Sets.class)
    void aRegionListsExactlyTheSelectionsWithinItsRadius(Sets sets) {
        forCases(sets, (c, random) -> {
            CostRegion whole = c.region(random);
            for (CostRegion region : List.of(whole, whole.within(whole.radius() * random.nextDouble()))) {
                List<List<Integer>> listed = new ArrayList<>();
                assertThat(region.visit(
                                1000,
                                selection -> listed.add(
                                        Arrays.stream(selection).boxed().toList())))
                        .isTrue();
                assertThat(listed)
                        .containsExactlyInAnyOrderElementsOf(c.logChances.keySet().stream()
                                .filter(selection -> region == whole || cost(region, selection) <= region.radius())
                                .toList());
            }
        });
    }

    @ParameterizedTest
    @EnumSource(Sets.class)
    void theScanAloneGivesTheAnswer(Sets sets) {
        forCases(sets, (c, random) -> {
            SelectionScan.run(c.spectra().get(0), c.bounds, c.shortlist, BUDGET);
            c.assertSolved();
        });
    }

    @ParameterizedTest
    @EnumSource(Sets.class)
    void pruningAloneGivesTheAnswer(Sets sets) {
        forCases(sets, (c, random) -> {
            BandPruning pruning = new BandPruning(new SpectrumCache(c.problem, c.classes, BUDGET), c.shortlist, BUDGET);
            CostRegion region = pruning.climb(c.bounds);
            pruning.offerCheapest(region, c.problem.top());
            assertThat(pruning.upperBound(region)).isGreaterThanOrEqualTo(Collections.max(c.logChances.values()));
            pruning.offer(pruning.prune(region, () -> {}), Long.MAX_VALUE);
            c.assertSolved();
        });
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "WIDE")
    void theAdaptiveBoundHoldsAndAloneGivesTheAnswer(Sets sets) {
        forCases(sets, (c, random) -> {
            CostRegion whole = c.region(random);
            CostRegion part = whole.within(whole.radius() / 5);
            double upperBound = new AdaptiveBound(c.problem, c.classes, part, random.nextBoolean(), c.shortlist, BUDGET)
                    .adaptiveChance()
                    .high();
            part.visit(1000, selection -> assertThat(c.logChance(selection)).isLessThanOrEqualTo(upperBound));
            assertThat(new AdaptiveBound(c.problem, c.classes, whole, random.nextBoolean(), c.shortlist, BUDGET)
                            .search(1e18))
                    .isTrue();
            c.assertSolved();
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"RANDOM", "LEVEL", "SYMMETRIC", "FAR_FROM_ZERO"})
    @Tag("slow")
    void theMethodsAgreeOnSetsTooLargeForTheSlowTwin(Sets sets) {
        Random random = new Random(13);
        for (int round = 0; round < ROUNDS / 5; round++) {
            PickProblem problem = new PickProblem(
                    sets.dice(20, random), 9 + random.nextInt(3), Sets.objective(random), 1 + random.nextInt(5));
            DieClasses classes = new DieClasses(problem, BUDGET);
            SpectrumCache spectra = new SpectrumCache(problem, classes, BUDGET);
            CountBounds bounds = CountBounds.all(classes, problem.mine());
            Function<Consumer<Shortlist>, List<TalliedPick>> ranking = method -> {
                Leaderboard leaderboard = new Leaderboard(problem);
                Shortlist shortlist = new Shortlist(problem, classes, leaderboard, BUDGET);
                method.accept(shortlist);
                shortlist.countAll();
                return leaderboard.leaders().subList(0, problem.top());
            };
            List<TalliedPick> scanned =
                    ranking.apply(shortlist -> SelectionScan.run(spectra.untilted(), bounds, shortlist, BUDGET));
            assertThat(ranking.apply(shortlist -> {
                        BandPruning pruning = new BandPruning(spectra, shortlist, BUDGET);
                        CostRegion region = pruning.climb(bounds);
                        pruning.offerCheapest(region, problem.top());
                        pruning.offer(pruning.prune(region, () -> {}), Long.MAX_VALUE);
                    }))
                    .isEqualTo(scanned);
            CostRegion region = CostRegion.around(bounds, spectra.means()::gain);
            assertThat(ranking.apply(shortlist ->
                            new AdaptiveBound(problem, classes, region, true, shortlist, BUDGET).search(1e18)))
                    .isEqualTo(scanned);
        }
    }

    @Test
    void aLogChanceTurnsBackIntoACountThatIsCloseAndNeverTooSmall() {
        Random random = new Random(2);
        for (int round = 0; round < 2000; round++) {
            BigInteger total = new BigInteger(1 + random.nextInt(3000), random).add(BigInteger.ONE);
            BigInteger rarer = new BigInteger(random.nextInt(total.bitLength()), random);
            BigInteger count = random.nextBoolean() ? rarer : total.subtract(rarer);
            BigInteger slack = rarer.shiftRight(30).add(BigInteger.ONE);
            assertThat(LogChance.greatestCount(Estimate.ofCount(count, total).high(), total))
                    .isBetween(count, count.add(slack));
        }
    }
}
