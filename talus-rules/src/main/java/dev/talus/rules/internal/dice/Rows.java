package dev.talus.rules.internal.dice;

import dev.talus.OutOfBudgetException;
import dev.talus.rules.internal.markov.Mixture;
import dev.talus.rules.internal.markov.Outcomes;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.tree.Variable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Operations on all the rows at one place, which are {@link Outcomes} of {@link Row}s. For one thread. */
final class Rows {
    private final Meter meter;
    private final GrowthWatch watch;

    Rows(Meter meter, GrowthWatch watch) {
        this.meter = meter;
        this.watch = watch;
    }

    static Row row(Outcomes rows, int index) {
        return (Row) rows.value(index);
    }

    static boolean any(Outcomes rows, Predicate<Row> test) {
        for (int i = 0; i < rows.size(); i++) {
            if (test.test(row(rows, i))) {
                return true;
            }
        }
        return false;
    }

    /** The rows that have passed some test, and the others. */
    record Parts(Outcomes passed, Outcomes others) {}

    Parts partition(Outcomes rows, Predicate<Row> test) {
        meter.spend(rows.size());
        BitSet passing = new BitSet();
        for (int i = 0; i < rows.size(); i++) {
            passing.set(i, test.test(row(rows, i)));
        }
        Outcomes passed = rows.select(passing);
        passing.flip(0, rows.size());
        return new Parts(passed, rows.select(passing));
    }

    Outcomes map(Outcomes rows, Function<Row, Object> change) {
        meter.spend(8 * rows.size());
        return rows.map(row -> change.apply((Row) row));
    }

    Outcomes project(Outcomes rows, Layout layout) {
        return rows.size() == 0 || row(rows, 0).layout.equals(layout) ? rows : map(rows, row -> row.to(layout));
    }

    /** Replaces each row by one for each of its branches. */
    Outcomes branch(Outcomes rows, Function<Row, Outcomes> branches, BiFunction<Row, Object, Object> combined) {
        Mixture mixture = new Mixture(meter);
        try {
            for (int i = 0; i < rows.size(); i++) {
                Row row = row(rows, i);
                mixture.addAll(branches.apply(row), rows.weight(i), rows.total(), value -> combined.apply(row, value));
            }
        } catch (OutOfBudgetException e) {
            watch.noteRows(mixture.size(), mixture.sample());
            throw e;
        }
        return mixture.build();
    }

    /**
     * Branches the rows that have branches, and leaves the others as they are. It asks twice for a row's branches rather than hold
     * them all, so they should be remembered.
     */
    Parts branchSome(
            Outcomes rows, Function<Row, Optional<Outcomes>> branches, BiFunction<Row, Object, Object> combined) {
        Parts parts = partition(rows, row -> branches.apply(row).isPresent());
        return new Parts(branch(parts.passed, row -> branches.apply(row).orElseThrow(), combined), parts.others);
    }

    /** Draws what is undrawn in some variables. */
    Outcomes draw(Outcomes rows, Collection<Variable> variables) {
        Outcomes drawn = rows;
        for (Variable variable : variables) {
            if (any(drawn, row -> row.get(variable) instanceof Undrawn)) {
                drawn = branch(
                        drawn, row -> Undrawn.outcomesOf(row.get(variable)), (row, value) -> row.with(variable, value));
            }
        }
        return drawn;
    }

    /** Returns the outcomes of a variable that holds no view. */
    Outcomes valuesOf(Outcomes rows, Variable variable) {
        return rows.size() == 1
                ? Undrawn.outcomesOf(row(rows, 0).get(variable)).times(rows.mass())
                : branch(rows, row -> Undrawn.outcomesOf(row.get(variable)), (row, value) -> value);
    }

    /**
     * Puts together rows of one layout that came by different ways. A roll that is undrawn in only some of them is drawn, as it
     * would keep them from merging.
     */
    Outcomes join(List<Outcomes> parts) {
        if (parts.size() <= 1) {
            return parts.isEmpty() ? Outcomes.NONE : parts.get(0);
        }
        Mixture mixture = new Mixture(meter);
        for (Outcomes part : parts) {
            mixture.addAll(part, BigInteger.ONE, BigInteger.ONE, UnaryOperator.identity());
        }
        return drawUnlike(mixture.build());
    }

    /** Draws the variables in which the rows do not all hold the same. */
    Outcomes drawUnlike(Outcomes rows) {
        if (rows.size() <= 1) {
            return rows;
        }
        List<Variable> unlike = new ArrayList<>();
        for (Variable variable : row(rows, 0).layout.variables) {
            if (!agree(rows, variable)) {
                unlike.add(variable);
            }
        }
        return draw(rows, unlike);
    }

    static boolean agree(Outcomes rows, Variable variable) {
        Object first = row(rows, 0).get(variable);
        return !any(rows, row -> !row.get(variable).equals(first));
    }
}
