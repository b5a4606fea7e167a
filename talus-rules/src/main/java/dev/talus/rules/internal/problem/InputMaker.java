package dev.talus.rules.internal.problem;

import dev.talus.InputException;
import dev.talus.rules.internal.tree.ReadSite;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * Makes the inputs of a file's problem, without solving anything. Each keeps the limits, and the promises that need no solving. Any
 * method may throw {@link InputException} if the block fails, and {@link OutOfBudgetException}. For one thread.
 */
public final class InputMaker {
    private static final int LONGEST_QUOTED = 200;

    private final ReadingRun.Shared shared;
    private final SmallInputs small;

    InputMaker(ReadingRun.Shared shared) {
        this.shared = shared;
        this.small = new SmallInputs(shared);
    }

    /** Returns the note that says on which input a file fails. */
    public static InputException noteOn(String input) {
        String shown = input.length() > LONGEST_QUOTED ? input.substring(0, LONGEST_QUOTED) + "…" : input;
        return ProblemError.NOTE_INPUT.exception(shown.replace("\n", " / "));
    }

    /** Returns what can be turned up, the sizes first. */
    public List<Dial> dials() {
        List<Dial> dials = new ArrayList<>();
        for (ReadSite site : shared.block().sites()) {
            if (shared.graph().isSize(site) || site.stated().contains(false)) {
                dials.add(new Dial(site.index(), true));
            }
            if (!shared.graph().isSize(site) && site.kind() == ReadSite.Kind.NUMBERS) {
                dials.add(new Dial(site.index(), false));
            }
        }
        dials.sort(Comparator.comparing(dial -> !dial.isSize()));
        return dials;
    }

    /** Returns a dial with those that must be turned up for it to get to its limit, as {@code n} for {@code k in 1..n}. */
    public List<Dial> withSupports(Dial own) {
        BitSet supports = shared.graph().supportsOf(own);
        return dials().stream()
                .filter(dial -> dial.equals(own) || supports.get(dial.site()))
                .toList();
    }

    /** Returns one of the simplest inputs, by its place among them, or nothing if no more are found. */
    public Optional<MadeInput> small(int index) {
        return small.get(index);
    }

    /** Returns how many inputs there are, if {@link #small} has given them all. */
    public OptionalInt total() {
        return small.total();
    }

    /**
     * Returns a random input, or nothing if its promises could not be kept.
     *
     * @param caps how far each dial may be from its simplest
     * @param shapes the pattern of each read, by its index. It is asked each time that the read runs.
     * @param fillsSizes whether every size is as great as it may be
     */
    public Optional<MadeInput> random(
            ToLongFunction<Dial> caps, IntFunction<Shape> shapes, boolean fillsSizes, Random random) {
        return ReadingRun.make(shared, new RandomSource(shared.graph(), caps, shapes, fillsSizes, random));
    }

    /** Returns the error for a problem of which no input could be made. */
    public InputException noInput() {
        return shared.source().error(shared.block().span(), ProblemError.NO_INPUT);
    }

    /** Makes an input again from its {@link MadeInput#rows}. */
    public MadeInput replay(List<List<Long>> rows) {
        return ReadingRun.make(shared, ItemSource.replaying(MadeInput.items(rows)))
                .orElseThrow();
    }

    /**
     * Returns inputs that are shorter than one or have numbers nearer to 0, those that drop the most first. Some may be no simpler: an
     * edit that breaks a promise gives the input itself, so that no step takes long.
     */
    public Stream<MadeInput> simpler(MadeInput input) {
        return new SimplerInputs(input, shared.graph())
                .all()
                .map(items ->
                        ReadingRun.make(shared, ItemSource.replaying(items)).orElse(input));
    }
}
