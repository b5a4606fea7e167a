package dev.talus.app.report;

import dev.talus.OutOfBudgetException;
import dev.talus.Shortage;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Where the budget ended the work that a report does as it is written. That work simply stops, so that what was written stands and
 * the JSON around it closes. For one thread.
 */
public final class Cutoff {
    private Optional<Shortage> shortage = Optional.empty();

    /** Returns what has cut some work short so far, if anything has. */
    public Optional<Shortage> shortage() {
        return shortage;
    }

    /** Does as much of some work as the budget allows. */
    public void run(Runnable work) {
        try {
            work.run();
        } catch (OutOfBudgetException e) {
            shortage = Optional.of(e.shortage());
        }
    }

    /** Returns a row for each item, worked out when it is wanted. The rows end early if the budget does. */
    public <S, T> Rows<T> rows(Iterator<S> items, Function<S, T> row) {
        return new Rows<>(() -> items.hasNext() ? row.apply(items.next()) : null, Long.MAX_VALUE);
    }

    /** Returns likewise the first rows of an endless column. */
    public <T> Rows<T> first(long count, Iterator<T> column) {
        return new Rows<>(column::next, count);
    }

    /** Rows that can be read once. */
    public final class Rows<T> implements Iterator<T> {
        /** Gives null after the last row. */
        private final Supplier<@Nullable T> source;

        private long wanted;
        private long given;
        private @Nullable T ready;

        private Rows(Supplier<@Nullable T> source, long wanted) {
            this.source = source;
            this.wanted = wanted;
        }

        /** Returns how many rows have been read. */
        public long given() {
            return given;
        }

        @Override
        public boolean hasNext() {
            try {
                if (ready == null && given < wanted) {
                    ready = source.get();
                }
            } catch (OutOfBudgetException e) {
                shortage = Optional.of(e.shortage());
                wanted = given;
            }
            return ready != null;
        }

        @Override
        public T next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            T row = Objects.requireNonNull(ready);
            ready = null;
            given++;
            return row;
        }
    }
}
