package dev.talus.judge.check;

import dev.talus.judge.ExpectedAnswer;
import dev.talus.judge.Input;
import dev.talus.judge.run.Execution;

/**
 * A legal input on which a solution gave a wrong answer, crashed or timed out. It holds all that a report needs: the
 * input as numbers and as the text that the solution got, Talus's answer, and the solution's run.
 */
public record FailingCase(Input input, String text, ExpectedAnswer expected, Execution execution) {
    /** Returns whether the solution ended as it should, with another answer. */
    public boolean isWrongAnswer() {
        return execution.ending() == Execution.Ending.FINISHED;
    }

    boolean isTimeOut() {
        return execution.ending() == Execution.Ending.TIMED_OUT;
    }

    /** Returns what a judge would say: {@code WA}, {@code TLE} or {@code RE}. */
    public String verdict() {
        return switch (execution.ending()) {
            case FINISHED -> "WA";
            case TIMED_OUT -> "TLE";
            case CRASHED, FLOODED, OUT_OF_MEMORY -> "RE";
        };
    }
}
