package dev.talus.dice.pick.internal.fourier;

import dev.talus.Budget;
import dev.talus.dice.pick.internal.model.DieClasses;
import dev.talus.dice.pick.internal.model.LogChance;
import dev.talus.dice.pick.internal.model.PickProblem;
import dev.talus.dice.pick.internal.space.AffineForm;
import dev.talus.dice.pick.internal.space.CostBand;
import dev.talus.dice.pick.internal.space.LinearFunction;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Chooses the tilt at which a set of selections is estimated most precisely, and keeps the last few spectra, which are
 * costly to make. Not for several threads.
 *
 * <p>A tilt suits a selection if it brings the mean lead near the threshold; the distance that remains is the
 * <i>drift</i>. So that spectra can be reused, only certain rates are tried. They are numbered like the <i>rungs</i> of
 * a ladder: rung 0 has no tilt, and each rung moves the mean lead by at most about one standard deviation.
 * {@link #bestFor} climbs from the rung last used until the drift is small or changes sign.
 */
public final class SpectrumCache {
    /** The coefficients hold e^(2λ), or that to the power of the stride, which must fit a double. */
    private static final double STEEPEST_RATE = 256;

    /** Within this many rungs of 0 the chance is not rare, and the untilted bound is the tighter. */
    private static final int UNTILTED_RUNGS = 1;

    private static final int RUNGS_REMEMBERED = 3;

    /** Each step covers about one more standard deviation of the mean lead over a band. */
    private static final int MOST_ROUGH_STEPS = 12;

    private final PickProblem problem;
    private final DieClasses classes;
    private final Budget budget;
    private final FrequencyGrid grid;
    private final long widestDie;
    private final Map<Integer, Double> rates = new HashMap<>(Map.of(0, 0.0));
    private final Map<Integer, TiltedDice> tilts = new HashMap<>();
    private final Map<Integer, Spectrum> spectra = new HashMap<>();
    private int rung;

    public SpectrumCache(PickProblem problem, DieClasses classes, Budget budget) {
        this(problem, classes, new FrequencyGrid(problem, budget), budget);
    }

    SpectrumCache(PickProblem problem, DieClasses classes, FrequencyGrid grid, Budget budget) {
        this.problem = problem;
        this.classes = classes;
        this.budget = budget;
        this.grid = grid;
        widestDie = IntStream.range(0, problem.size())
                .mapToLong(die -> problem.max(die) - problem.min(die))
                .reduce(1, Math::max);
    }

    public Spectrum untilted() {
        return spectrum(0);
    }

    /** Returns the mean lead that each class brings. */
    public LinearFunction means() {
        return tilt(0).drift();
    }

    /** Returns the spectrum that is most precise for the middle of a band. */
    public Spectrum bestFor(CostBand band) {
        // The allowance for a coarse grid is derived only without a tilt.
        if (grid.roundingSlack() > 0) {
            return untilted();
        }
        climb(band);
        return spectrum(Math.abs(rung) <= UNTILTED_RUNGS ? 0 : rung);
    }

    /** Moves to the rung of negative rate that best suits the middle of a band, and returns its tilt. The grid must not be coarse. */
    TiltedDice tiltForFailure(CostBand band) {
        climb(band);
        rung = rung < 0 ? rung : next(0, -1);
        return tilt(rung);
    }

    /**
     * Moves to the rung of positive rate at which Chernoff's bound over a band is least, or to one at which its logarithm is under
     * {@code enough}, and returns its tilt. That bound is convex in the rate. The grid must not be coarse.
     */
    TiltedDice tiltForSuccess(CostBand band, double enough) {
        rung = rung > 0 ? rung : next(0, 1);
        for (int direction : new int[] {-1, 1}) {
            double bound = logChernoff(rung, band);
            while (bound >= enough
                    && rung + direction > 0
                    && direction * tilt(rung).rate() * grid.stride() < STEEPEST_RATE) {
                budget.check();
                double beside = logChernoff(next(rung, direction), band);
                if (!(beside < bound)) {
                    break;
                }
                bound = beside;
                rung += direction;
            }
        }
        return tilt(rung);
    }

    private double logChernoff(int index, CostBand band) {
        return AffineForm.of(tilt(index).exponent(), band).high();
    }

    /** Returns the spectrum of the rung that it last moved to. */
    Spectrum current() {
        return spectrum(rung);
    }

    private void climb(CostBand band) {
        double drift = drift(rung, band);
        int direction = drift > 0 ? -1 : 1;
        while (Math.abs(drift) > tilt(rung).deviation() / 2
                && direction * tilt(rung).rate() * grid.stride() < STEEPEST_RATE
                && drift * direction < 0) {
            budget.check();
            rung = next(rung, direction);
            drift = drift(rung, band);
        }
    }

    /**
     * Returns a log-chance that no selection of a band exceeds, by the {@link FailureBound} at the mildest tilt that gives one. It starts
     * from the rung that {@link #bestFor} last chose.
     */
    public double roughUpperBound(CostBand band) {
        double bound = LogChance.ALWAYS;
        int milder = Math.min(rung, 0);
        for (int step = 0;
                step < MOST_ROUGH_STEPS && bound == LogChance.ALWAYS && grid.roundingSlack() == 0;
                step++, milder--) {
            budget.check();
            TiltedDice first = tilt(milder);
            if (first.rate() <= -STEEPEST_RATE) {
                break;
            }
            TiltedDice middle = tilt(next(milder, -1));
            bound = FailureBound.upperBound(first, middle, tilt(next(milder - 1, -1)), band);
        }
        return bound;
    }

    /** Returns the rung beside one, having given it a rate. */
    private int next(int from, int direction) {
        TiltedDice tilt = tilt(from);
        // Nearly constant dice have little deviation, yet a long step could swing them from one face to another.
        double longest = Math.max(2.0 / widestDie, Math.abs(tilt.rate()) / 64);
        rates.putIfAbsent(from + direction, tilt.rate() + direction * Math.min(longest, 1 / tilt.deviation()));
        return from + direction;
    }

    private double drift(int index, CostBand band) {
        return AffineForm.of(tilt(index).drift(), band).range().value();
    }

    private TiltedDice tilt(int index) {
        return remembered(
                tilts,
                index,
                at -> new TiltedDice(problem, classes, grid, Objects.requireNonNull(rates.get(at)), budget));
    }

    private Spectrum spectrum(int index) {
        return remembered(spectra, index, at -> new Spectrum(problem, classes, grid, tilt(at), budget));
    }

    /** A search moves along the ladder, so when there are too many the farthest rung is forgotten. */
    private static <T> T remembered(Map<Integer, T> known, int index, Function<Integer, T> maker) {
        if (!known.containsKey(index) && known.size() >= RUNGS_REMEMBERED) {
            known.remove(Collections.max(known.keySet(), Comparator.comparingInt(other -> Math.abs(other - index))));
        }
        return known.computeIfAbsent(index, maker);
    }
}
