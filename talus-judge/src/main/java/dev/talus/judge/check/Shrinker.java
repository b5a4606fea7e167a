package dev.talus.judge.check;

import dev.talus.OutOfBudgetException;
import dev.talus.judge.Input;
import dev.talus.judge.InputGenerator;
import java.time.Duration;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Makes a failing input smaller, so that a person can follow the mistake by hand. For example, a failure on a heap of
 * 2,147,483,650 may shrink to one on 2,147,483,648, which points at an overflow.
 *
 * <p>It first tries the generator's tiny inputs. Then it tries simpler variants of the smallest failure so far, and
 * starts again from the first that fails, until none does or its time is up. A variant counts only if it is legal and
 * gets the same verdict. The result is a local minimum: a smaller failing input may exist that no single step reaches.
 *
 * <p>Confirming a wrong answer starts a process, which can cost as much as a hundred cases. So only some steps are
 * confirmed, the last among them, and only a confirmed one is reported.
 */
final class Shrinker {
    /** No case is begun after this much shrinking. */
    private static final Duration ALLOWANCE = Duration.ofSeconds(15);

    /** The part of the allowance that may go to the tiny inputs. */
    private static final Duration TINY_ALLOWANCE = Duration.ofSeconds(4);

    /**
     * Each smaller input that times out too costs a whole limit, and a shorter wait would prove nothing. So a time-out
     * is shrunk only by the cases that fit into this time, which are none at the default limit.
     */
    private static final Duration TIME_OUT_ALLOWANCE = Duration.ofSeconds(1);

    /**
     * After this many shorter inputs in vain, the others wait until the numbers have been lowered. A failure that needs its
     * length mostly survives that, and once the numbers are alike, few shorter inputs differ.
     */
    private static final int SHORTER_AT_FIRST = 16;

    private final InputGenerator generator;
    private final CaseJudge judge;
    private final Duration caseTime;
    private final FailingCase original;
    private final Set<Long> tried = new HashSet<>();
    private final long start = System.nanoTime();
    private FailingCase smallest;
    private FailingCase confirmed;
    private int steps;

    /** Whether every step is confirmed, since one did not fail again. */
    private boolean isWary;

    /** Whether the latest search for a smaller input left a legal one untried. */
    private boolean isCutShort;

    /** Whether the latest search met a smaller input that Talus could not answer, and which might fail too. */
    private boolean metUnanswered;

    Shrinker(InputGenerator generator, CaseJudge judge, Duration caseTime, FailingCase original) {
        this.generator = generator;
        this.judge = judge;
        this.caseTime = caseTime;
        this.original = original;
        smallest = original;
        confirmed = original;
    }

    /** Shrinks the failure that was found at case number {@code cases}. The inputs with fingerprints in {@code passed} are not run again. */
    CheckResult shrink(int cases, Set<Long> passed) {
        tried.addAll(passed);
        try {
            improve(generator.tiny(), TINY_ALLOWANCE, Integer.MAX_VALUE);
            boolean goesOn = true;
            while (goesOn) {
                goesOn = improve(generator.simpler(smallest.input()), ALLOWANCE, SHORTER_AT_FIRST)
                        || (!isCutShort && improve(generator.simpler(smallest.input()), ALLOWANCE, Integer.MAX_VALUE))
                        || !confirm();
            }
        } catch (OutOfBudgetException e) {
            isCutShort = true;
        }
        return CheckResult.failed(cases, confirmed, original, !isCutShort && !metUnanswered);
    }

    /** Returns whether the smallest failure stands. If not, the last one that did takes its place. */
    private boolean confirm() {
        if (smallest.input().equals(confirmed.input())) {
            return true;
        }
        Optional<FailingCase> again = sameFailure(smallest.input(), true);
        isWary |= again.isEmpty();
        confirmed = again.orElse(confirmed);
        smallest = confirmed;
        return again.isPresent();
    }

    private Optional<FailingCase> sameFailure(Input input, boolean confirms) {
        return judge.trial(input, caseTime, confirms)
                .flatMap(CaseJudge.Trial::failure)
                .filter(found -> found.verdict().equals(original.verdict()));
    }

    private boolean improve(Stream<Input> candidates, Duration allowance, int mostShorter) {
        isCutShort = false;
        metUnanswered = false;
        Duration lastStart = original.isTimeOut() ? TIME_OUT_ALLOWANCE.minus(caseTime) : allowance;
        long length = smallest.input().numbers().count();
        int shorter = 0;
        for (Iterator<Input> each = candidates.iterator(); each.hasNext() && !isCutShort; ) {
            Input input = each.next();
            if (input.compareTo(smallest.input()) >= 0
                    || tried.contains(input.fingerprint())
                    || (input.numbers().count() < length && ++shorter > mostShorter)) {
                // Even to make the variants of a large input takes long.
                isCutShort = Duration.ofNanos(System.nanoTime() - start).compareTo(ALLOWANCE) > 0;
                continue;
            }
            if (Duration.ofNanos(System.nanoTime() - start).compareTo(lastStart) >= 0) {
                isCutShort = judge.mayBeLegal(input);
                continue;
            }
            // Steps 1, 2, 4, … are confirmed, so that a check which is stopped still has a small input to show.
            boolean confirms = isWary || Integer.bitCount(steps + 1) == 1 || !original.isWrongAnswer();
            Optional<FailingCase> failure = sameFailure(input, confirms);
            if (failure.isPresent()) {
                steps++;
                smallest = failure.get();
                confirmed = confirms ? smallest : confirmed;
                return true;
            } else if (judge.isUnanswered(input)) {
                metUnanswered = true;
            } else {
                tried.add(input.fingerprint());
            }
        }
        return false;
    }
}
