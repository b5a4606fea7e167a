package dev.talus.dice.pick.internal.fourier;

import static dev.talus.internal.numeric.DirectedRounding.productUp;
import static dev.talus.internal.numeric.DirectedRounding.sumUp;

import dev.talus.Budget;
import dev.talus.dice.pick.internal.model.Estimate;
import dev.talus.dice.pick.internal.model.LogChance;
import dev.talus.dice.pick.internal.space.AffineForm;
import dev.talus.dice.pick.internal.space.CostBand;
import dev.talus.dice.pick.internal.space.CostRegion;
import dev.talus.internal.numeric.Ball;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;

/**
 * Bounds the chance of every selection in a {@link CostBand} at once, without listing the selections.
 *
 * <p>A {@link Spectrum} gives the chance through a sum F of {@link FourierTerm}s, each e^logAmplitude · cos(phase). The
 * log-amplitude and the phase are linear in the selection, but the term is not. A band can bound only linear functions.
 * Within a band, however, each term's log-amplitude and phase stay in a small range, and there the term is close to its
 * tangent plane (its first-order Taylor expansion). The planes add up to one linear function, whose greatest value the
 * band can bound. To that is added the most by which the terms can leave their planes, which shrinks with the square of
 * the band's radius.
 *
 * <p>The last step depends on the <i>rate</i> of the spectrum's tilt, a reweighting of the rolls that keeps tiny
 * chances precise (see {@link TiltedDice}). At rate 0 the chance is 1/2 + F. At a positive rate it is e^exponent · F,
 * where the exponent is linear too. At a negative rate that product is the chance of failing, so F is bounded from
 * below. docs/dice-methods.md has the inequalities.
 */
public final class TangentBound {
    /** A term this many times smaller than what is already unknown is not worth a plane. */
    private static final int NEGLIGIBLE_PART = 256;

    /** A chord is drawn over at least this relative width, so that its slope is well defined. */
    private static final double NARROWEST_CHORD = 1e-9;

    private final TiltedDice tilt;
    private final CostBand band;

    // F, the quantity that the spectrum gives, lies between planes - under and planes + over.
    private AffineForm planes;
    private double over;
    private double under;

    private TangentBound(Spectrum spectrum, CostBand band) {
        this.band = band;
        tilt = spectrum.tilt();
        planes = AffineForm.zero(band);
        over = spectrum.error();
        under = spectrum.error();
    }

    /** Returns a log-chance that no selection of the band exceeds. */
    public static double upperBound(Spectrum spectrum, CostBand band, Budget budget) {
        TangentBound bound = of(spectrum, band, budget);
        double rate = spectrum.tilt().rate();
        return rate == 0
                ? bound.untiltedUpperBound()
                : rate > 0 ? bound.upperBoundOfRareSuccess() : bound.upperBoundOfRareFailure();
    }

    static TangentBound of(Spectrum spectrum, CostBand band, Budget budget) {
        TangentBound bound = new TangentBound(spectrum, band);
        budget.check();
        for (FourierTerm term : spectrum.terms()) {
            bound.add(term);
            budget.check();
        }
        return bound;
    }

    /** Returns roughly how much a die of each class improves the centre, in some unit. It only steers the search. */
    public static IntToDoubleFunction slopes(Spectrum spectrum, CostRegion region) {
        int[] selection = region.centre();
        double[] slopes = new double[selection.length];
        double sum = 0;
        for (FourierTerm term : spectrum.terms()) {
            double size = Math.exp(term.logAmplitude().at(selection).value());
            double angle = term.phase().at(selection).value();
            double cos = size * Math.cos(angle);
            double sin = size * Math.sin(angle);
            sum += cos;
            for (int dieClass = 0; dieClass < slopes.length; dieClass++) {
                Ball turn =
                        Ball.exact(term.phase().gain(dieClass) - term.phase().gain(region.marginalClass()));
                slopes[dieClass] += cos * term.logAmplitude().gain(dieClass)
                        - sin * turn.reducedAngle().value();
            }
        }
        TiltedDice tilt = spectrum.tilt();
        if (tilt.rate() == 0) {
            return dieClass -> slopes[dieClass];
        }
        double scale = sum > 2 * spectrum.error() ? 1 / sum : 0;
        return dieClass -> Math.signum(tilt.rate()) * (tilt.exponent().gain(dieClass) + scale * slopes[dieClass]);
    }

    /**
     * Writes the log-amplitude as a + x and the phase as b + y, where a and b are the middles of their ranges. The term
     * is then e^a · (cos b + x·cos b - y·sin b), within its greatest amplitude times (x² + y²)/2.
     */
    private void add(FourierTerm term) {
        if (term.weight() < Math.max(over, under) / NEGLIGIBLE_PART) {
            widen(term.weight());
            return;
        }
        boolean tilted = tilt.rate() != 0;
        AffineForm logAmplitude = tilted ? AffineForm.of(term.logAmplitude(), band) : AffineForm.zero(band);
        AffineForm phase = AffineForm.ofAngle(term.phase(), band);
        Ball logAmplitudes = tilted ? logAmplitude.range() : Ball.ZERO;
        Ball phases = phase.range();
        // Without a tilt the log-amplitude is the same for every selection, so x is 0 and a is the log-amplitude
        // itself.
        Ball amplitude = (tilted
                        ? Ball.exact(logAmplitudes.value())
                        : term.logAmplitude().at(band.region().centre()))
                .exp();
        double largest =
                amplitude.times(Ball.exact(logAmplitudes.radius()).exp()).high();
        double squares = sumUp(
                productUp(logAmplitudes.radius(), logAmplitudes.radius()), productUp(phases.radius(), phases.radius()));
        double remainder = productUp(largest, productUp(squares, 0.5));
        double plainBound = Math.min(largest, term.weight());
        if (!(remainder < plainBound)) {
            widen(plainBound);
            return;
        }
        Ball cos = Ball.exact(phases.value()).cos();
        Ball sin = Ball.exact(phases.value()).sin();
        planes = planes.plus(amplitude.times(cos))
                .plus(amplitude.times(sin).negated(), phase.plus(Ball.exact(-phases.value())));
        if (tilted) {
            planes = planes.plus(amplitude.times(cos), logAmplitude.plus(Ball.exact(-logAmplitudes.value())));
        }
        // A plain cosine rises over its tangent only where it is convex: by as much as its second derivative, -cos.
        double convexity = cos.negated().plus(phases.radius()).high();
        over = sumUp(over, productUp(remainder, tilted ? 1 : Math.min(1, Math.max(0, convexity))));
        under = sumUp(under, remainder);
    }

    private void widen(double amount) {
        over = sumUp(over, amount);
        under = sumUp(under, amount);
    }

    /** The chance is 1/2 + F. */
    private double untiltedUpperBound() {
        double highest = planes.plus(Ball.exact(over).plus(0.5)).high();
        return Estimate.between(0, highest).high();
    }

    /** The chance is e^exponent · F, and F is at most 1. */
    private double upperBoundOfRareSuccess() {
        double byChernoff = AffineForm.of(tilt.exponent(), band).high();
        return Estimate.betweenLogs(
                        Double.NEGATIVE_INFINITY,
                        Math.min(byChernoff, overLogOfRarer().high()))
                .high();
    }

    private double upperBoundOfRareFailure() {
        return underLogOfRarer()
                .map(logFailure ->
                        Estimate.betweenLogs(logFailure.low(), 0).opposite().high())
                .orElse(LogChance.ALWAYS);
    }

    /** Returns a form that ln(e^exponent · F) is not over, by a tangent of the concave ln F. */
    AffineForm overLogOfRarer() {
        AffineForm upper = planes.plus(Ball.exact(over));
        // ln F <= ln T + F/T - 1 for every positive T. The middle of the range makes it tight.
        Ball touch = Ball.exact(Math.max(upper.range().value(), over));
        return AffineForm.of(tilt.exponent(), band).plus(touch.log().plus(-1)).plus(Ball.ONE.dividedBy(touch), upper);
    }

    /** Returns a form that ln(e^exponent · F) is not under, by a chord of ln F; or nothing if F may be 0. */
    Optional<AffineForm> underLogOfRarer() {
        AffineForm lower = planes.plus(Ball.exact(-under));
        double least = lower.low();
        if (!(least > 0)) {
            return Optional.empty();
        }
        Ball width = Ball.exact(Math.max(sumUp(lower.high(), -least), least * NARROWEST_CHORD));
        Ball slope = width.dividedBy(Ball.exact(least)).log1p().dividedBy(width);
        return Optional.of(AffineForm.of(tilt.exponent(), band)
                .plus(Ball.exact(least).log())
                .plus(slope, lower.plus(Ball.exact(-least))));
    }
}
