package dev.talus.app.rules;

import dev.talus.rules.internal.problem.Dial;
import dev.talus.rules.internal.problem.InputMaker;
import dev.talus.rules.internal.problem.MadeInput;
import dev.talus.rules.internal.problem.ProblemAnswer;
import dev.talus.rules.internal.problem.Shape;
import java.time.Duration;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.ToLongFunction;

/**
 * Makes random inputs and has Talus try each at once, so that one which is out of reach does not cost the checker's whole patience.
 *
 * @param answers tries to answer an input within some time
 */
record TriedInputs(InputMaker maker, BiFunction<String, Duration, Optional<ProblemAnswer>> answers) {
    private static final int MOST_DRAWS = 12;

    /** An input that breaks a promise which needs solving is drawn again, in looser shapes, for as long as the patience lasts. */
    Optional<MadeInput> make(
            ToLongFunction<Dial> caps,
            IntFunction<Shape> shapes,
            boolean fillsSizes,
            Random random,
            Duration patience) {
        long start = System.nanoTime();
        Optional<MadeInput> made = maker.random(caps, shapes, fillsSizes, random);
        for (int draws = 1; made.isPresent() && isIllegal(made.get(), patience); draws++) {
            if (draws == MOST_DRAWS || System.nanoTime() - start > patience.toNanos()) {
                return Optional.empty();
            }
            Shape looser = draws % 2 == 1 ? Shape.NEAR_HIGHEST : Shape.RANDOM;
            made = maker.random(caps, site -> looser, fillsSizes, random);
        }
        return made;
    }

    Optional<ProblemAnswer> answer(MadeInput input, Duration patience) {
        return answers.apply(input.text(), patience);
    }

    private boolean isIllegal(MadeInput input, Duration patience) {
        return answer(input, patience).flatMap(ProblemAnswer::breach).isPresent();
    }
}
