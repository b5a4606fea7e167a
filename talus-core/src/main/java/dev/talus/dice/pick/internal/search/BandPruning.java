package dev.talus.dice.pick.internal.search;

import dev.talus.Budget;
import dev.talus.dice.pick.internal.fourier.LumpBound;
import dev.talus.dice.pick.internal.fourier.Spectrum;
import dev.talus.dice.pick.internal.fourier.SpectrumCache;
import dev.talus.dice.pick.internal.fourier.TangentBound;
import dev.talus.dice.pick.internal.model.Estimate;
import dev.talus.dice.pick.internal.model.LogChance;
import dev.talus.dice.pick.internal.space.CostBand;
import dev.talus.dice.pick.internal.space.CostRegion;
import dev.talus.dice.pick.internal.space.CountBounds;
import java.util.Arrays;
import java.util.function.Predicate;

/**
 * Narrows a set of selections to the few that could be in the ranking, the list of best picks that was asked for. A
 * selection may be discarded only if an upper bound on its chance is under the {@link Shortlist}'s cutoff.
 *
 * <p>First it {@link #climb climbs} to a good selection: it takes the <i>slopes</i> of the chance at the current one,
 * which say roughly what one more die of each class would add, and moves to the selection that those slopes like best.
 * The slopes also estimate how much every other selection loses, which is its cost in a {@link CostRegion}.
 *
 * <p>Then it {@link #prune prunes}. It takes a <i>band</i>, the selections whose cost lies between some inner radius
 * and that of the region, and discards it if its {@link TangentBound} is under the shortlist's cutoff. After a success
 * it tries a wider band, and after a failure a thinner one, until few selections are left or even a thin band cannot be
 * discarded. For example, from a radius of 8 it tries the costs from 4 to 8; then 1 to 4 if that band was discarded, or
 * 6 to 8 if not.
 */
final class BandPruning {
    private static final int MOST_CLIMBS = 8;

    /** Pruning gives up when it cannot rule out a band whose width is this fraction of the radius. */
    private static final double THINNEST_BAND = 1.0 / 512;

    /** Once the radius has shrunk by this factor, all that is left is tried as one band. */
    private static final double SMALLEST_RADIUS = 1e-30;

    /** A region this small is cheaper to list than to prune. */
    private static final int FEW_SELECTIONS = 16;

    private static final int UPPER_BOUND_BANDS = 4;

    /** The rough bound is seldom under this log-chance, so against a lower cutoff it is not worth its tilts. */
    private static final double ROUGH_CUTOFF = 6;

    private final SpectrumCache spectra;
    private final Shortlist shortlist;
    private final Budget budget;

    BandPruning(SpectrumCache spectra, Shortlist shortlist, Budget budget) {
        this.spectra = spectra;
        this.shortlist = shortlist;
        this.budget = budget;
    }

    /**
     * Climbs to a good selection, and offers those on the way. Returns a region that holds all of {@code bounds}, with
     * its costs taken from the slopes at the best selection found.
     */
    CostRegion climb(CountBounds bounds) {
        CostRegion region = CostRegion.around(bounds, spectra.means()::gain);
        CostRegion best = region;
        double bestLogChance = LogChance.NEVER;
        for (int step = 0; step < MOST_CLIMBS; step++) {
            Spectrum spectrum = spectrumAtCentre(region);
            Estimate estimate = spectrum.estimate(region.centre());
            shortlist.offer(region.centre(), estimate);
            if (estimate.low() <= bestLogChance) {
                break;
            }
            bestLogChance = estimate.low();
            best = CostRegion.around(bounds, TangentBound.slopes(spectrum, region));
            if (Arrays.equals(best.centre(), region.centre())) {
                break;
            }
            region = best;
        }
        return best;
    }

    Spectrum spectrumAtCentre(CostRegion region) {
        return spectra.bestFor(new CostBand(region.within(0), 0));
    }

    /** Offers about the {@code count} cheapest selections of a region, so that a long ranking has a cutoff. */
    void offerCheapest(CostRegion region, int count) {
        double low = 0;
        double high = region.radius();
        for (int step = 0; step < 40 && !region.within(high).visit(2L * count, selection -> {}); step++) {
            budget.check();
            double middle = low == 0 ? high / 16 : Math.sqrt(low * high);
            if (region.within(middle).visit(count, selection -> {})) {
                low = middle;
            } else {
                high = middle;
            }
        }
        offer(region.within(high), 2L * count);
    }

    /** Offers the selections of a region, and returns whether there were at most {@code limit}. */
    boolean offer(CostRegion region, long limit) {
        Spectrum spectrum = spectrumAtCentre(region);
        return region.visit(limit, selection -> {
            budget.check();
            shortlist.offer(selection, spectrum.estimate(selection));
        });
    }

    /** Returns a smaller region that still holds every selection that can reach the cutoff. */
    CostRegion prune(CostRegion whole, Runnable onProgress) {
        return prune(whole, band -> {
            onProgress.run();
            double cutoff = shortlist.cutoff();
            return upperBound(band) < cutoff || (cutoff > ROUGH_CUTOFF && spectra.roughUpperBound(band) < cutoff);
        });
    }

    /** Prunes with a costlier bound, where the tangent bound has done what it can. */
    CostRegion prune(CostRegion whole, LumpBound lumps, Runnable onProgress) {
        return prune(whole, band -> {
            onProgress.run();
            return lumps.upperBound(band) < shortlist.cutoff() || upperBound(band) < shortlist.cutoff();
        });
    }

    /** Returns what is left of a region after dropping outer bands, each only if {@code isHopeless} says that it is. */
    static CostRegion prune(CostRegion whole, Predicate<CostBand> isHopeless) {
        CostRegion region = whole;
        double part = 0.5;
        while (part >= THINNEST_BAND && region.radius() > 0 && !region.visit(FEW_SELECTIONS, selection -> {})) {
            // The radius would otherwise shrink for ever where many selections cost nothing, so the last band reaches
            // 0.
            double inner = region.radius() < whole.radius() * SMALLEST_RADIUS ? 0 : region.radius() * (1 - part);
            if (isHopeless.test(new CostBand(region, inner))) {
                region = region.within(inner);
                part = Math.min(0.875, part * 1.5);
            } else {
                part /= 2;
            }
        }
        return region;
    }

    /** Returns a log-chance that no selection of a region exceeds. */
    double upperBound(CostRegion region) {
        double upperBound = LogChance.NEVER;
        CostRegion rest = region;
        for (int band = UPPER_BOUND_BANDS - 1; band >= 0; band--) {
            double inner = region.radius() * band / UPPER_BOUND_BANDS;
            upperBound = Math.max(upperBound, upperBound(new CostBand(rest, inner)));
            rest = rest.within(inner);
        }
        return upperBound;
    }

    private double upperBound(CostBand band) {
        return TangentBound.upperBound(spectra.bestFor(band), band, budget);
    }
}
