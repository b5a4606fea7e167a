package dev.talus.dice.pick.internal.fourier;

import static dev.talus.internal.numeric.Precise.DIGITS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.Budget;
import dev.talus.dice.Die;
import dev.talus.dice.Tally;
import dev.talus.dice.pick.FlatSet;
import dev.talus.dice.pick.Objective;
import dev.talus.dice.pick.Sets;
import dev.talus.dice.pick.internal.model.DieClasses;
import dev.talus.dice.pick.internal.model.Estimate;
import dev.talus.dice.pick.internal.model.ExactCount;
import dev.talus.dice.pick.internal.model.PickProblem;
import dev.talus.dice.pick.internal.space.CostRegion;
import dev.talus.dice.pick.internal.space.CountBounds;
import dev.talus.internal.numeric.Precise;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The terms of the inversion formula against 70-digit arithmetic, and a coarse grid against an exact count. */
class FourierInversionTest {
    private static final Budget BUDGET = Budget.unlimited();

    /** Omitted terms would hide the rounding of the others in a whole spectrum, so each is checked alone. */
    @Test
    @Tag("slow")
    void aTermIsWellInsideItsBall() {
        Random random = new Random(5);
        int checked = 0;
        for (Sets sets : List.of(Sets.RANDOM, Sets.HEAVY_WEIGHTS, Sets.NEAR_LATTICE, Sets.SYMMETRIC, Sets.REPEATED)) {
            List<Die> dice = sets == Sets.RANDOM ? FlatSet.of(18, 5000, random).dice() : sets.dice(24, random);
            PickProblem problem = new PickProblem(dice, 11, Sets.objective(random), 1);
            DieClasses classes = new DieClasses(problem, BUDGET);
            FrequencyGrid grid = new FrequencyGrid(problem, BUDGET);
            int[] selection = CostRegion.around(CountBounds.all(classes, 11), dieClass -> random.nextDouble())
                    .centre();
            for (double rate : new double[] {0, 1e-5, -0.01, 3, -40}) {
                FourierInversion inversion = new FourierInversion(
                        problem, classes, grid, new TiltedDice(problem, classes, grid, rate, BUDGET));
                for (int index : new int[] {0, random.nextInt(grid.frequencies()), grid.frequencies() - 1}) {
                    BigDecimal truth = preciseTerm(
                            problem, classes.picks(1, selection, BUDGET).get(0), grid.halfTurn(), rate, index);
                    double weight = inversion.weights(index - index % 50, index % 50 + 1, BUDGET)[index % 50];
                    assertThat(truth.abs()).isLessThanOrEqualTo(Precise.of(weight));
                    Optional<FourierInversion.ComputedTerm> term = inversion.term(index, weight);
                    term.ifPresent(kept -> Precise.assertWellInside(kept.term().at(selection), truth));
                    checked += term.isPresent() ? 1 : 0;
                }
            }
        }
        assertThat(checked).isGreaterThan(50);
    }

    /** The inversion formula as docs/dice-methods.md states it, over the exponent of the tilt. */
    private static BigDecimal preciseTerm(
            PickProblem problem, List<Integer> pick, int halfTurn, double rate, int index) {
        BigDecimal theta =
                Precise.PI.multiply(BigDecimal.valueOf(2L * index + 1)).divide(new BigDecimal(halfTurn), DIGITS);
        Complex back = Complex.exp(Precise.of(-rate), theta.negate());
        Complex term = Complex.exp(BigDecimal.ZERO, theta.multiply(BigDecimal.valueOf(-problem.lowThreshold())))
                .times(
                        problem.lowThreshold() == problem.highThreshold()
                                ? Complex.ONE
                                : back.plus(Complex.ONE).scaled(Precise.of(0.5)))
                .times(Complex.ONE.plus(back.scaled(Precise.of(-1))).inverse());
        for (int die = 0; die < problem.size(); die++) {
            Complex sum = new Complex(BigDecimal.ZERO, BigDecimal.ZERO);
            BigDecimal mass = BigDecimal.ZERO;
            for (int rank = 0; rank < problem.faces(die).length; rank++) {
                BigDecimal lead = BigDecimal.valueOf(problem.faces(die)[rank] * (pick.contains(die) ? 1 : -1));
                BigDecimal weight = new BigDecimal(problem.dice().get(die).weight(rank))
                        .multiply(Precise.exp(lead.multiply(Precise.of(rate))), DIGITS);
                sum = sum.plus(
                        Complex.exp(BigDecimal.ZERO, lead.multiply(theta)).scaled(weight));
                mass = mass.add(weight, DIGITS);
            }
            term = term.times(sum.scaled(BigDecimal.ONE.divide(mass, DIGITS)));
        }
        return term.re().multiply(Precise.of(rate < 0 ? -2 : 2)).divide(new BigDecimal(halfTurn), DIGITS);
    }

    /** On a grid of 1,000, the first die of a class is rounded up on every face, and the others up and down by turns. */
    @Test
    void aCoarseGridMayRoundTheDiceOfOneClassDifferently() {
        Random random = new Random(3);
        List<Die> dice = new ArrayList<>();
        for (int die = 0; die < 19; die++) {
            int centre = die < 15 ? 500 : 499;
            int offset = die == 0 || die >= 15 ? 0 : 250;
            int near = 1000 * random.nextInt(4000) + offset;
            int far = 1000 * (4000 + die) + offset;
            dice.add(Die.of(centre - far, centre - near, centre + near, centre + far));
        }
        dice.add(Die.of(-5_700_000, 5_700_000));
        PickProblem problem = new PickProblem(dice, 15, Objective.WINS, 1);
        DieClasses classes = new DieClasses(problem, BUDGET);
        FrequencyGrid grid = new FrequencyGrid(problem, BUDGET);
        assertThat(grid.onGrid(1_000_000)).isEqualTo(1000);
        int[] selection = new int[classes.count()];
        Arrays.setAll(selection, dieClass -> classes.first(dieClass) == 0 ? 15 : 0);
        Estimate estimate =
                new SpectrumCache(problem, classes, BUDGET).untilted().estimate(selection);
        Tally tally = ExactCount.of(dice, IntStream.range(0, 15).boxed().toList(), BUDGET);
        Estimate truth = problem.estimate(tally);
        assertThat((truth.low() + truth.high()) / 2).isBetween(estimate.low(), estimate.high());
    }

    private record Complex(BigDecimal re, BigDecimal im) {
        static final Complex ONE = new Complex(BigDecimal.ONE, BigDecimal.ZERO);

        static Complex exp(BigDecimal re, BigDecimal im) {
            return new Complex(Precise.cos(im), Precise.sin(im))
                    .scaled(re.signum() == 0 ? BigDecimal.ONE : Precise.exp(re));
        }

        Complex plus(Complex other) {
            return new Complex(re.add(other.re, DIGITS), im.add(other.im, DIGITS));
        }

        Complex scaled(BigDecimal factor) {
            return new Complex(re.multiply(factor, DIGITS), im.multiply(factor, DIGITS));
        }

        Complex times(Complex other) {
            return scaled(other.re).plus(new Complex(im.negate(), re).scaled(other.im));
        }

        Complex inverse() {
            return new Complex(re, im.negate())
                    .scaled(BigDecimal.ONE.divide(re.pow(2).add(im.pow(2), DIGITS), DIGITS));
        }
    }
}
