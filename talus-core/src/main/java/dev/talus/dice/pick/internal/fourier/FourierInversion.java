package dev.talus.dice.pick.internal.fourier;

import static dev.talus.internal.numeric.DirectedRounding.productUp;

import dev.talus.Budget;
import dev.talus.dice.pick.internal.model.DieClasses;
import dev.talus.dice.pick.internal.model.PickProblem;
import dev.talus.dice.pick.internal.space.LinearFunction;
import dev.talus.internal.numeric.Ball;
import dev.talus.internal.numeric.ComplexBall;
import dev.talus.internal.numeric.RunningSum;
import java.util.Arrays;
import java.util.Optional;

/**
 * Computes the terms of the formula that gives a pick's chance, one frequency at a time.
 *
 * <p>Adding independent dice multiplies their characteristic functions (their Fourier transforms). Inverting that
 * product gives the chance that the lead reaches the threshold, as a sum over the frequencies θ of a
 * {@link FrequencyGrid}; docs/dice-methods.md derives it. With λ the rate of the {@link TiltedDice}, L the grid's half
 * turn and s = λ + iθ, a term is the real part of
 *
 * <pre>  (2/L) · e^(-iθ·threshold) / (1 - e^-s) · (the product of the tilted dice's characteristic functions).</pre>
 *
 * <p>Where a draw counts half, the mean over two neighbouring thresholds adds the factor (1 + e^-s)/2. At a negative
 * rate the terms are negated, and add up to the chance of failing. The logarithm of a product is a sum over the dice,
 * so each term can be written as a {@link FourierTerm}, which serves every selection.
 *
 * <p>On a grid with a stride N, the two thresholds are N apart and e^-s becomes e^-Ns in both factors.
 */
final class FourierInversion {
    /** A bound on a term that has fallen under this is not tightened by the remaining dice. */
    private static final double NEGLIGIBLE = 1e-18;

    /** A term whose log-amplitude and phase are this uncertain tells little more than its weight does. */
    private static final double LARGEST_LOG_ERROR = 0.25;

    private final PickProblem problem;
    private final DieClasses classes;
    private final FrequencyGrid grid;
    private final TiltedDice tilt;
    private final boolean tilted;

    /** Whether to average over two thresholds. On a coarse grid the allowance for the grid covers both. */
    private final boolean averagesThresholds;

    /** e^-Nλ */
    private final Ball decay;

    /** 1 - e^-Nλ */
    private final Ball rest;

    FourierInversion(PickProblem problem, DieClasses classes, FrequencyGrid grid, TiltedDice tilt) {
        this.problem = problem;
        this.classes = classes;
        this.grid = grid;
        this.tilt = tilt;
        tilted = tilt.rate() != 0;
        if (tilted && grid.roundingSlack() > 0) {
            throw new IllegalArgumentException("The allowance for a coarse grid holds only without a tilt");
        }
        if (!tilted && grid.stride() > 1) {
            throw new IllegalArgumentException("With a stride, the formula's constant is negligible only under a tilt");
        }
        averagesThresholds = problem.lowThreshold() != problem.highThreshold() && grid.roundingSlack() == 0;
        Ball logDecay = grid.stride() == 1
                ? Ball.exact(-tilt.rate())
                : Ball.exact(-tilt.rate()).times(grid.stride());
        decay = logDecay.exp();
        rest = logDecay.expm1().negated();
    }

    /**
     * Returns, for {@code count} terms from an index, a bound on the magnitude of each that holds for every selection.
     */
    double[] weights(int firstIndex, int count, Budget budget) {
        double[] weights = new double[count];
        Arrays.setAll(weights, i -> coefficient(firstIndex + i).modulus().high());
        // No characteristic function exceeds 1 in modulus, so the product is still a bound if dice are left out.
        boolean matters = true;
        for (int die = 0; die < problem.size() && matters; die++) {
            budget.check();
            double[] taken = tilt.taken(die).moduli(firstIndex, count);
            double[] left = tilted ? tilt.left(die).moduli(firstIndex, count) : taken;
            matters = false;
            for (int i = 0; i < count; i++) {
                if (weights[i] > NEGLIGIBLE) {
                    weights[i] = productUp(weights[i], Math.max(taken[i], left[i]));
                    matters |= weights[i] > NEGLIGIBLE;
                }
            }
        }
        return weights;
    }

    /**
     * Returns a term, or nothing if rounding swamps it, as it does when a factor is nearly 0.
     *
     * @param weight a bound on the term's magnitude, from {@link #weights}
     */
    Optional<ComputedTerm> term(int index, double weight) {
        Coefficient coefficient = coefficient(index);
        // The bases of the log-amplitude and the phase are those of a picker who takes no die.
        RunningSum logAmplitude = new RunningSum();
        RunningSum phase = new RunningSum();
        logAmplitude.add(coefficient.modulus().log());
        phase.add(coefficient.argument());
        phase.add(grid.angle(grid.step(index, grid.onGrid(problem.lowThreshold())))
                .negated());
        phase.add(tilt.rate() < 0 ? Ball.PI : Ball.ZERO);
        // On a coarse grid the true chance lies between those for a threshold moved by the rounding slack either way.
        RunningSum phaseShift = new RunningSum();
        phaseShift.add(grid.frequency(index).times(grid.roundingSlack()));
        Ball[] logAmplitudeGains = new Ball[classes.count()];
        Ball[] phaseGains = new Ball[classes.count()];
        for (int dieClass = 0; dieClass < classes.count(); dieClass++) {
            for (int die : classes.members(dieClass)) {
                ComplexBall left = tilt.left(die).characteristic(index).conjugate();
                Ball leftLogAmplitude = left.modulus().log();
                Ball leftPhase = left.argument();
                logAmplitude.add(leftLogAmplitude);
                phase.add(leftPhase);
                if (die == classes.first(dieClass) && tilted) {
                    ComplexBall taken = tilt.taken(die).characteristic(index);
                    logAmplitudeGains[dieClass] = taken.modulus().log().minus(leftLogAmplitude);
                    phaseGains[dieClass] = taken.argument().minus(leftPhase);
                } else if (die == classes.first(dieClass)) {
                    // Without a tilt, taking a die only conjugates its factor.
                    logAmplitudeGains[dieClass] = Ball.ZERO;
                    phaseGains[dieClass] = leftPhase.times(-2);
                } else if (grid.roundingSlack() > 0) {
                    // A class has its first die's gain, but a coarse grid may round the others differently.
                    Ball difference = leftPhase.times(-2).minus(phaseGains[dieClass]);
                    phaseShift.add(difference.reducedAngle().magnitude());
                }
            }
        }
        FourierTerm term = new FourierTerm(
                weight,
                new LinearFunction(logAmplitude.total(), logAmplitudeGains, classes),
                new LinearFunction(phase.total(), phaseGains, classes));
        if (!(term.logAmplitude().error() + term.phase().error() < LARGEST_LOG_ERROR)) {
            return Optional.empty();
        }
        // Shifting the phase of a cosine changes it by at most the shift, and by at most 2.
        return Optional.of(new ComputedTerm(
                term, productUp(weight, Math.min(2, phaseShift.total().high()))));
    }

    /**
     * Returns the coefficient of a term. It is written with the sine and cosine of θ/2, because 1 ± e^-s computed
     * directly would lose its digits to cancellation where θ is near 0 or π.
     */
    private Coefficient coefficient(int index) {
        // Up to whole turns, Nθ is an angle under π or its negative, which conjugates the coefficient.
        int signedSteps = grid.step(index, grid.stride());
        int steps = Math.min(signedSteps, 2 * grid.halfTurn() - signedSteps);
        Ball sine = grid.angle(steps).times(0.5).sin();
        Ball cosine = grid.angle(grid.halfTurn() - steps).times(0.5).sin();
        Ball product = decay.times(sine).times(cosine);
        Ball mixed = steps == signedSteps ? product : product.negated();
        ComplexBall denominator =
                ComplexBall.of(rest.plus(decay.times(sine).times(sine).times(2)), mixed.times(2));
        ComplexBall numerator = averagesThresholds
                ? ComplexBall.of(rest.times(0.5).plus(decay.times(cosine).times(cosine)), mixed.negated())
                : ComplexBall.of(Ball.ONE, Ball.ZERO);
        return new Coefficient(numerator, denominator, grid.frequencies());
    }

    /** A term, and how far the use of a coarse grid can put it from the true one. */
    record ComputedTerm(FourierTerm term, double gridError) {}

    /**
     * The part of a term that depends on neither the dice nor the threshold: numerator / (denominator · frequencies).
     */
    private record Coefficient(ComplexBall numerator, ComplexBall denominator, int frequencies) {
        Ball modulus() {
            return numerator.modulus().dividedBy(denominator.modulus().times(frequencies));
        }

        Ball argument() {
            return numerator.argument().minus(denominator.argument());
        }
    }
}
