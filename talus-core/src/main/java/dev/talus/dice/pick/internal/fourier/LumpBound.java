package dev.talus.dice.pick.internal.fourier;

import static dev.talus.internal.numeric.DirectedRounding.sumUp;

import dev.talus.Budget;
import dev.talus.dice.pick.internal.model.DieClasses;
import dev.talus.dice.pick.internal.model.Estimate;
import dev.talus.dice.pick.internal.model.Lumps;
import dev.talus.dice.pick.internal.model.PickProblem;
import dev.talus.dice.pick.internal.space.AffineForm;
import dev.talus.dice.pick.internal.space.CostBand;
import dev.talus.internal.numeric.Ball;
import java.util.Optional;

/**
 * Bounds the chance of every selection in a band, for dice in two {@link Lumps}.
 *
 * <p>With such dice the level decides nearly every roll, and its distribution is the same for every pick. So all good picks have almost one
 * chance, and the errors of the {@link TangentBound} hide their differences. They differ in two rare events: failing at the
 * <i>deciding level</i> j, the lowest at which they usually succeed, and succeeding at the level below. For any j,
 *
 * <pre>  chance ≤ P(J ≥ j) - P(J = j and failure) + P(J = j - 1 and success) + P(J &lt; j - 1 and success).</pre>
 *
 * <p>The two middle terms each have a {@link Spectrum} of their own, and so their own reweighting of the rolls ({@link TiltedDice}), under which
 * the tangent planes keep their relative precision. Chernoff's inequality bounds the last.
 */
public final class LumpBound {
    /** A chance under e^this is lost in the rounding of the others, and is not worth a spectrum. */
    private static final double NEGLIGIBLE_LOG = -36;

    /** A chord is drawn over at least this width, so that its slope is well defined. */
    private static final double NARROWEST_CHORD = 1e-9;

    private final Lumps lumps;
    private final int level;
    private final SpectrumCache deciding;
    private final SpectrumCache below;
    private final Budget budget;

    /** Takes a level that has one below it. The grids of both must be {@link FrequencyGrid#isFine fine}. */
    LumpBound(Lumps lumps, int level, DieClasses classes, Budget budget) {
        this.lumps = lumps;
        this.level = level;
        this.budget = budget;
        deciding = spectra(lumps.at(level), classes);
        below = spectra(lumps.at(level - 1), classes);
    }

    /** Returns the bound that is tightest near a selection, if the dice lie in lumps and their grids fit the memory. */
    public static Optional<LumpBound> near(int[] selection, PickProblem problem, DieClasses classes, Budget budget) {
        return Lumps.of(problem, classes, budget).flatMap(lumps -> {
            int level = lumps.decidingLevel(classes.picks(1, selection, budget).get(0));
            return FrequencyGrid.isFine(lumps.at(level), lumps.stride(), budget)
                            && FrequencyGrid.isFine(lumps.at(level - 1), lumps.stride(), budget)
                    ? Optional.of(new LumpBound(lumps, level, classes, budget))
                    : Optional.empty();
        });
    }

    /** These are kept beside the search's own spectra, so each cache gets a quarter of the memory that those may take. */
    private SpectrumCache spectra(PickProblem recoded, DieClasses classes) {
        return new SpectrumCache(
                recoded,
                classes,
                new FrequencyGrid(recoded, lumps.stride(), budget),
                budget.withMemory(Math.max(1, budget.memory() / 4)));
    }

    /** Returns a log-chance that no selection of the band exceeds. */
    public double upperBound(CostBand band) {
        AffineForm chance =
                overSuccessBelow(band).plus(Ball.exact(-1), underFailure(band)).plus(lumps.chanceFrom(level));
        return Estimate.between(0, chance.high()).high();
    }

    /** Returns a form that P(J = j and failure) is not under. */
    private AffineForm underFailure(CostBand band) {
        if (isNegligible(AffineForm.of(deciding.tiltForFailure(band).exponent(), band))) {
            return AffineForm.zero(band);
        }
        return TangentBound.of(deciding.current(), band, budget)
                .underLogOfRarer()
                .map(log -> underExp(log, band))
                .orElse(AffineForm.zero(band));
    }

    /** Returns a form that P(J &lt; j and success) is not over. */
    private AffineForm overSuccessBelow(CostBand band) {
        TiltedDice tilt = below.tiltForSuccess(band, NEGLIGIBLE_LOG);
        AffineForm byChernoff = AffineForm.of(tilt.exponent(), band);
        // Success i levels further down takes a remainder greater by i · spacing.
        // That puts the recoded lead over the threshold by at least i · (stride · spacing - 1).
        Ball furtherDown = Ball.exact(byChernoff.high())
                .minus(Ball.exact(tilt.rate())
                        .times(Ball.exact((double) lumps.spacing())
                                .times(lumps.stride())
                                .plus(-1)))
                .exp();
        AffineForm byPlanes = isNegligible(byChernoff)
                ? byChernoff
                : TangentBound.of(below.current(), band, budget).overLogOfRarer();
        return overExp(byPlanes.high() < byChernoff.high() ? byPlanes : byChernoff, band)
                .plus(furtherDown);
    }

    private static boolean isNegligible(AffineForm logChance) {
        return logChance.high() < NEGLIGIBLE_LOG;
    }

    /** Returns a form that e^x is not over: being convex, it lies under its chord across the range of x. */
    static AffineForm overExp(AffineForm log, CostBand band) {
        double highest = log.high();
        Ball width = Ball.exact(Math.max(sumUp(highest, -log.low()), NARROWEST_CHORD));
        Ball top = Ball.exact(highest).exp();
        Ball slope = top.times(width.negated().expm1().negated()).dividedBy(width);
        return AffineForm.zero(band).plus(top).plus(slope, log.plus(Ball.exact(-highest)));
    }

    /** Returns a form that e^x is not under: any tangent would do, and the one at the least x stays positive. */
    static AffineForm underExp(AffineForm log, CostBand band) {
        double lowest = log.low();
        Ball bottom = Ball.exact(lowest).exp();
        return AffineForm.zero(band).plus(bottom).plus(bottom, log.plus(Ball.exact(-lowest)));
    }
}
