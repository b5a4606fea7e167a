package dev.talus.rules.internal.dice;

import dev.talus.rules.internal.markov.Mixture;
import dev.talus.rules.internal.markov.Outcomes;
import dev.talus.rules.internal.markov.Ratio;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.tree.Exit;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The rows that leave a {@link Step} by each exit. Immutable. */
final class Exits {
    static final Exits NONE = new Exits(Map.of());

    private final Map<Exit, Outcomes> rows;

    private Exits(Map<Exit, Outcomes> rows) {
        this.rows = rows;
    }

    static Exits onward(Outcomes rows) {
        return by(Exit.ONWARD, rows);
    }

    static Exits by(Exit exit, Outcomes rows) {
        return new Exits(Map.of(exit, rows));
    }

    Outcomes at(Exit exit) {
        return rows.getOrDefault(exit, Outcomes.NONE);
    }

    Ratio mass() {
        return rows.values().stream().map(Outcomes::mass).reduce(Ratio.ZERO, Ratio::plus);
    }

    /** Gathers the rows that come to the same exits by several ways. */
    static final class Builder {
        private final Rows rows;
        private final Map<Exit, List<Outcomes>> parts = new EnumMap<>(Exit.class);

        Builder(Rows rows) {
            this.rows = rows;
        }

        void add(Exit exit, Outcomes more) {
            if (more.size() > 0) {
                parts.computeIfAbsent(exit, unused -> new ArrayList<>(2)).add(more);
            }
        }

        void add(Exits more) {
            more.rows.forEach(this::add);
        }

        void addJumps(Exits more) {
            more.rows.forEach((exit, some) -> add(exit, exit == Exit.ONWARD ? Outcomes.NONE : some));
        }

        Exits build() {
            Map<Exit, Outcomes> joined = new EnumMap<>(Exit.class);
            parts.forEach((exit, all) -> joined.put(exit, rows.join(all)));
            return new Exits(joined);
        }
    }

    /** Gathers single rows, each with its exit and its chance. */
    static final class ByRow {
        private final Meter meter;
        private final Map<Exit, Mixture> mixtures = new EnumMap<>(Exit.class);

        ByRow(Meter meter) {
            this.meter = meter;
        }

        void add(Exit exit, Row row, BigInteger weight, BigInteger total) {
            mixtures.computeIfAbsent(exit, unused -> new Mixture(meter)).add(row, weight, total);
        }

        Exits build() {
            Map<Exit, Outcomes> rows = new EnumMap<>(Exit.class);
            mixtures.forEach((exit, mixture) -> rows.put(exit, mixture.build()));
            return new Exits(rows);
        }
    }
}
