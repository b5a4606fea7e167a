package dev.talus.rules.internal.chance;

import dev.talus.rules.internal.compiler.TreeCode;
import dev.talus.rules.internal.runtime.Tuple;
import dev.talus.rules.internal.runtime.Values;
import dev.talus.rules.internal.search.Memory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the formulas of positions from a turn in {@link Stretches}, writing the block of each early stretch once. For one thread. */
final class SharingWriter {
    /** Sharing is judged after this many positions. */
    private static final int TRIAL_POSITIONS = 2000;

    /**
     * The turn up to some cut, for all the positions that agree on what it has involved.
     *
     * @param arrivals the different live values with which it gets to the cut, with null for those that the context has
     * @param later the same for the next cut, by what the next stretch involves
     */
    private record Prefix(@Nullable Block block, List<Tuple> arrivals, Map<Tuple, Prefix> later) {}

    private final List<Stretches.Cut> cuts;
    private final TreeCode code;
    private final BlockWriter writer;
    private final Memory memory;
    private final Prefix root;
    private long positions;

    SharingWriter(Stretches stretches, TreeCode code, BlockWriter writer, Memory memory) {
        this.cuts = stretches.cuts();
        this.code = code;
        this.writer = writer;
        this.memory = memory;
        this.root = new Prefix(
                null, List.of(new Tuple(new Object[cuts.get(0).sources().size()])), new HashMap<>());
    }

    /** Returns false once it is plain that few positions have even the first stretch in common. */
    boolean isWorthwhile() {
        return positions < TRIAL_POSITIONS || root.later.size() < 0.9 * (double) positions;
    }

    /** Writes the formula of the position in the registers, given its id. */
    void write(int position) {
        List<Tuple> contexts = new ArrayList<>(1);
        writer.clear();
        writer.onHandover = values -> contexts.add(new Tuple(values)) ? 0 : -1;
        code.begin();
        Prefix prefix = root;
        if (!contexts.isEmpty()) {
            positions++;
            for (int cut = 0; cut + 1 < cuts.size(); cut++) {
                prefix = longer(prefix, cut, contexts.get(0));
            }
            resume(prefix, cuts.get(cuts.size() - 1), contexts.get(0));
        }
        writer.finish(position, prefix.block);
    }

    private Prefix longer(Prefix prefix, int cut, Tuple context) {
        Tuple key =
                new Tuple(cuts.get(cut).involved().stream().map(context::get).toArray());
        Prefix known = prefix.later.get(key);
        if (known != null) {
            return known;
        }
        List<Integer> sources = cuts.get(cut + 1).sources();
        Map<Tuple, Integer> arrivals = new LinkedHashMap<>();
        writer.onHandover = values -> {
            for (int i = 0; i < values.length; i++) {
                values[i] = sources.get(i) < 0 ? values[i] : null;
            }
            return arrivals.computeIfAbsent(new Tuple(values), arrival -> {
                memory.reserve(32 + Values.bytes(arrival));
                return arrivals.size();
            });
        };
        resume(prefix, cuts.get(cut), context);
        memory.reserve(200 + Values.bytes(key));
        Prefix made = new Prefix(
                writer.finishStretch(arrivals.size(), prefix.block), List.copyOf(arrivals.keySet()), new HashMap<>());
        prefix.later.put(key, made);
        return made;
    }

    /** Starts a block with a branch for each arrival. */
    private void resume(Prefix prefix, Stretches.Cut cut, Tuple context) {
        writer.clear();
        List<Integer> sources = cut.sources();
        Object[] values = new Object[sources.size()];
        for (Tuple arrival : prefix.arrivals) {
            for (int i = 0; i < values.length; i++) {
                values[i] = sources.get(i) < 0 ? arrival.get(i) : context.get(sources.get(i));
            }
            code.resume(cut.stop(), values);
        }
    }
}
