package dev.talus.rules.internal.dice;

import dev.talus.rules.internal.markov.Outcomes;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.runtime.Values;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Remembers results by their owner and input. When it outgrows its share of the memory, it forgets them all. For one thread. */
final class Memo {
    private static final int MEMORY_SHARE = 4;

    /** Its methods are written out, since the first use of a record's own takes Java 17 tens of milliseconds. */
    private record Key(Object owner, Object input) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && owner.equals(key.owner) && input.equals(key.input);
        }

        @Override
        public int hashCode() {
            return 31 * owner.hashCode() + input.hashCode();
        }
    }

    private final Meter meter;
    private final Map<Key, Object> known = new HashMap<>();
    private long bytes;

    Memo(Meter meter) {
        this.meter = meter;
    }

    /** Returns about how many bytes some outcomes hold. */
    static long bytes(Outcomes outcomes) {
        return outcomes.size() == 0
                ? 0
                : outcomes.size() * (80L + outcomes.total().bitLength() / 8 + Values.bytes(outcomes.value(0)));
    }

    Outcomes outcomes(Object owner, Object input, Supplier<Outcomes> work) {
        return get(owner, input, work, Memo::bytes);
    }

    /** Takes an owner that always asks for results of one type. The work may itself use the memo. */
    @SuppressWarnings("unchecked")
    <T> T get(Object owner, Object input, Supplier<T> work, ToLongFunction<T> size) {
        Key key = new Key(owner, input);
        T result = (T) known.get(key);
        if (result == null) {
            result = work.get();
            bytes += 200 + Values.bytes(input) + size.applyAsLong(result);
            if (bytes > meter.budget().memory() / MEMORY_SHARE) {
                known.clear();
                bytes = size.applyAsLong(result);
            }
            known.put(key, result);
        }
        return result;
    }
}
