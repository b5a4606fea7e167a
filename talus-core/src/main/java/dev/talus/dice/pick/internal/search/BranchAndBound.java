package dev.talus.dice.pick.internal.search;

import dev.talus.Budget;
import dev.talus.Progress;
import dev.talus.dice.pick.PickMethod;
import dev.talus.dice.pick.internal.fourier.LumpBound;
import dev.talus.dice.pick.internal.fourier.SpectrumCache;
import dev.talus.dice.pick.internal.model.DieClasses;
import dev.talus.dice.pick.internal.model.LogChance;
import dev.talus.dice.pick.internal.model.PickProblem;
import dev.talus.dice.pick.internal.space.CostRegion;
import dev.talus.dice.pick.internal.space.CountBounds;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The search for large problems. It offers the {@link Shortlist} every selection that could be in the ranking, the list
 * of best picks that was asked for, and proves that the others cannot.
 *
 * <p>A <i>branch</i> is a set of selections with an upper bound on their chances, and the branch with the highest bound
 * is settled first. {@link BandPruning} finds a good selection in it and discards those that are much worse. What is
 * left is listed one by one if it is small, or else given to {@link SelectionScan} or {@link AdaptiveBound}. If none of
 * them will do, it is split into two branches. The search ends when no branch can reach the shortlist's cutoff.
 *
 * <p>Where the Fourier estimates are <i>vague</i>, that is too wide to tell good picks apart, the adaptive bound is
 * tried before a scan, since it does not use them. docs/dice-methods.md lists the steps in order.
 */
final class BranchAndBound {
    /** Up to this many selections, a scan is over before pruning would be. */
    private static final double SCAN_AT_ONCE = 3e6;

    /** Up to this many selections, a scan is tried before the adaptive bound, whose time is hard to foresee. */
    private static final double SCAN_FIRST = 3e8;

    /** The scan's floats tell picks apart only while the rarer chance is over about e^-8. */
    private static final double SCAN_LOG_CHANCES = 8;

    private static final int SELECTIONS_TO_LIST = 2048;

    /** A few seconds of the adaptive bound, after which splitting is the better bet. */
    private static final double ADAPTIVE_EFFORT = 4e9;

    private final PickProblem problem;
    private final DieClasses classes;
    private final Shortlist shortlist;
    private final Set<PickMethod> methods;
    private final Budget budget;
    private final SpectrumCache spectra;
    private final BandPruning pruning;
    private final PriorityQueue<Branch> open =
            new PriorityQueue<>(Comparator.comparingDouble((Branch branch) -> -branch.upperBound())
                    .thenComparingInt(branch -> -branch.depth()));

    /** No selection of the branch in hand, and so none that is still open, exceeds this. */
    private double upperBound = LogChance.ALWAYS;

    /** Null unless the dice lie in lumps and the tangent bound did not settle the first branch. */
    private @Nullable LumpBound lumps;

    BranchAndBound(
            PickProblem problem, DieClasses classes, Shortlist shortlist, Set<PickMethod> methods, Budget budget) {
        this.problem = problem;
        this.classes = classes;
        this.shortlist = shortlist;
        this.methods = methods;
        this.budget = budget;
        spectra = new SpectrumCache(problem, classes, budget);
        pruning = new BandPruning(spectra, shortlist, budget);
    }

    void run() {
        open.add(new Branch(CountBounds.all(classes, problem.mine()), LogChance.ALWAYS, 0));
        while (!open.isEmpty() && open.element().upperBound() >= shortlist.cutoff()) {
            Branch branch = open.remove();
            upperBound = branch.upperBound();
            settle(branch);
            budget.checkMemory(4.0 * open.size() * (2.0 * Integer.BYTES * classes.count() + 100));
        }
        open.clear();
        upperBound = LogChance.NEVER;
    }

    /** Returns a log-chance that no selection exceeds, offered or not. */
    double upperBound() {
        return Math.max(
                Math.max(
                        upperBound,
                        open.isEmpty() ? LogChance.NEVER : open.element().upperBound()),
                shortlist.upperBound());
    }

    private void settle(Branch branch) {
        CostRegion region = pruning.climb(branch.bounds());
        boolean vague =
                pruning.spectrumAtCentre(region).estimate(region.centre()).isVague();
        if (branch.depth() == 0 && problem.top() > 1) {
            pruning.offerCheapest(region, problem.top());
        }
        if (branch.depth() == 0 && vague) {
            shortlist.countAll();
        }
        if (!vague && scan(branch.bounds(), SCAN_AT_ONCE)) {
            return;
        }
        double radius = region.radius();
        region = pruning.prune(region, this::report);
        upperBound = Math.min(upperBound, pruning.upperBound(region));
        if (region.radius() < radius || upperBound < shortlist.cutoff()) {
            methods.add(PickMethod.TANGENT);
        }
        report();
        if (upperBound < shortlist.cutoff() || listOrScan(region, vague)) {
            return;
        }
        if (branch.depth() == 0 && !vague) {
            lumps = LumpBound.near(region.centre(), problem, classes, budget).orElse(null);
        }
        if (lumps != null) {
            methods.add(PickMethod.TANGENT);
            region = pruning.prune(region, lumps, this::report);
            if (listOrScan(region, vague)) {
                return;
            }
        }
        if ((vague || branch.depth() == 0) && searchAdaptively(region, vague)) {
            return;
        }
        if (!scan(region.enclosingBounds(), vague ? Double.POSITIVE_INFINITY : 0)) {
            split(region, branch.depth() + 1);
        }
    }

    private boolean listOrScan(CostRegion region, boolean vague) {
        return list(region, vague) || (!vague && scan(region.enclosingBounds(), SCAN_FIRST));
    }

    /** Where estimates are vague every selection listed must be counted, so only a handful are. */
    private boolean list(CostRegion region, boolean vague) {
        int limit = (vague ? 16 : SELECTIONS_TO_LIST) + 8 * problem.top();
        if (!region.visit(limit, selection -> {})) {
            return false;
        }
        methods.add(PickMethod.SCAN);
        return pruning.offer(region, limit);
    }

    private boolean scan(CountBounds bounds, double mostSelections) {
        if (Math.abs(shortlist.cutoff()) > SCAN_LOG_CHANCES
                || !SelectionScan.fits(bounds, budget)
                || bounds.approximateSize() > mostSelections) {
            return false;
        }
        methods.add(PickMethod.SCAN);
        SelectionScan.run(spectra.untilted(), bounds, shortlist, budget);
        return true;
    }

    private boolean searchAdaptively(CostRegion region, boolean vague) {
        if (!AdaptiveBound.fits(problem, classes, region, budget)) {
            return false;
        }
        methods.add(PickMethod.ADAPTIVE);
        AdaptiveBound bound = new AdaptiveBound(problem, classes, region, shortlist.cutoff() > 0, shortlist, budget);
        upperBound = Math.min(upperBound, bound.adaptiveChance().high());
        report();
        return bound.search(vague ? Double.POSITIVE_INFINITY : ADAPTIVE_EFFORT);
    }

    /** Splits on the costliest class that can move: the side away from the centre is the likeliest to be ruled out. */
    private void split(CostRegion region, int depth) {
        CountBounds bounds = region.enclosingBounds();
        int dieClass = Arrays.stream(region.movable())
                .filter(each -> bounds.room(each) > 0)
                .reduce((a, b) -> b)
                .orElseThrow();
        int middle = (bounds.least(dieClass) + bounds.most(dieClass)) >>> 1;
        for (CountBounds part : List.of(
                bounds.with(dieClass, bounds.least(dieClass), middle),
                bounds.with(dieClass, middle + 1, bounds.most(dieClass)))) {
            if (!part.isEmpty()) {
                open.add(new Branch(part, upperBound, depth));
            }
        }
    }

    private void report() {
        budget.report(Progress.of(
                "dice.progress.gap",
                100 * LogChance.chance(shortlist.cutoff()).value(),
                100 * LogChance.chance(upperBound()).value()));
    }

    private record Branch(CountBounds bounds, double upperBound, int depth) {}
}
