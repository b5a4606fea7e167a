package dev.talus.app.rules;

import dev.talus.rules.internal.problem.Dial;
import dev.talus.rules.internal.problem.InputMaker;
import dev.talus.rules.internal.problem.LazyStreams;
import dev.talus.rules.internal.problem.MadeInput;
import dev.talus.rules.internal.problem.ProblemAnswer;
import dev.talus.rules.internal.problem.Shape;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * Turns some dials of an input up step by step, for as long as Talus answers quickly, and so finds how large an input it can take. A
 * <em>level</em> is the cap on those dials.
 */
final class Climb {
    /** An input that takes longer ends the climb, as the next would take far longer. */
    private static final Duration SLOW = Duration.ofMillis(400);

    private static final Duration PATIENCE = Duration.ofSeconds(1);

    /** Inputs within both of these can be run by the hundred. */
    private static final Duration QUICK = Duration.ofMillis(40);

    private static final long FEW_NUMBERS = 5000;

    /** What the largest inputs are meant to take, and how long they may. */
    private static final double AIM_SECONDS = 3.5;

    private static final Duration LAST_PATIENCE = Duration.ofSeconds(6);

    private static final long[] FIRST_LEVELS = {
        2, 5, 8, 12, 18, 30, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 30_000, 100_000, 300_000, 1_000_000
    };
    private static final int LATER_FACTOR = 40;

    private final InputMaker maker;
    private final TriedInputs trials;
    private final LongFunction<ToLongFunction<Dial>> capsAt;
    private final long seed;

    private long quick = 1;
    private long reached = 1;
    private long failed = Long.MAX_VALUE;
    private double seconds;

    /** By what power of the level the time grows. */
    private double exponent = 2;

    private String latestText = "";
    private boolean isLatestQuick = true;
    private boolean isOver;

    Climb(TriedInputs trials, LongFunction<ToLongFunction<Dial>> capsAt, long seed) {
        this.maker = trials.maker();
        this.trials = trials;
        this.capsAt = capsAt;
        this.seed = seed;
    }

    /** Returns the caps up to which inputs are cheap. */
    ToLongFunction<Dial> quickCaps() {
        return capsAt.apply(quick);
    }

    long quickLevel() {
        return quick;
    }

    ToLongFunction<Dial> reachedCaps() {
        return capsAt.apply(reached);
    }

    /** Returns whether it got to the limits of the problem. */
    boolean isAtTop() {
        return reached == Long.MAX_VALUE;
    }

    /** Returns the input of each step. Talus has tried each by the time that it is given. */
    Stream<MadeInput> steps() {
        return LazyStreams.flatMap(
                Stream.iterate(FIRST_LEVELS[0], level -> !isOver, Climb::after),
                level -> step(level, PATIENCE).stream());
    }

    private static long after(long level) {
        return Arrays.stream(FIRST_LEVELS)
                .filter(next -> next > level)
                .findFirst()
                .orElse(level > Long.MAX_VALUE / LATER_FACTOR ? Long.MAX_VALUE : level * LATER_FACTOR);
    }

    /** Tries one far larger step, going by how the time has grown. It returns nothing if no level is left to try. */
    Optional<MadeInput> leap() {
        double wanted = (double) reached * Math.pow(AIM_SECONDS / Math.max(seconds, 1e-3), 1 / exponent);
        long level = (long)
                (failed == Long.MAX_VALUE ? wanted : Math.min(wanted, Math.sqrt((double) reached * (double) failed)));
        return isAtTop() || level <= reached ? Optional.empty() : step(level, LAST_PATIENCE);
    }

    private Optional<MadeInput> step(long level, Duration patience) {
        Optional<MadeInput> input = make(level);
        String text = input.map(MadeInput::text).orElse("");
        isOver = level == Long.MAX_VALUE;
        if (input.isEmpty()) {
            return input;
        } else if (text.equals(latestText)
                && make(Long.MAX_VALUE).map(MadeInput::text).equals(Optional.of(text))) {
            reached = Long.MAX_VALUE;
            quick = isLatestQuick ? reached : quick;
            isOver = true;
            return Optional.empty();
        }
        long start = System.nanoTime();
        Optional<ProblemAnswer> answer = trials.answer(input.get(), patience);
        boolean isAnswered = answer.isPresent();
        Duration taken = Duration.ofNanos(System.nanoTime() - start);
        isOver |= !isAnswered || taken.compareTo(SLOW) > 0;
        if (isAnswered) {
            double now = (double) taken.toNanos() / 1e9;
            exponent = seconds > 0.005
                    ? Math.max(1, Math.log(now / seconds) / Math.log((double) level / (double) reached))
                    : Math.max(2, exponent);
            seconds = now;
            reached = level;
            latestText = text;
            isLatestQuick = taken.compareTo(QUICK) <= 0 && input.get().count() <= FEW_NUMBERS;
            quick = isLatestQuick ? level : quick;
        } else {
            failed = level;
        }
        return answer.flatMap(ProblemAnswer::breach).isEmpty()
                ? input
                : trials.make(capsAt.apply(level), site -> Shape.NEAR_HIGHEST, true, new Random(seed), PATIENCE);
    }

    /** Every step draws the same random numbers, so that caps past the problem's limits give the same input. */
    private Optional<MadeInput> make(long level) {
        return maker.random(capsAt.apply(level), site -> Shape.TOPPED, true, new Random(seed));
    }
}
