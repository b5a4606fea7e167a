package dev.talus.app.command;

import dev.talus.Budget;
import dev.talus.InputException;
import dev.talus.OutOfBudgetException;
import dev.talus.Shortage;
import dev.talus.app.report.CsvOut;
import dev.talus.app.report.JsonOut;
import dev.talus.app.report.Report;
import dev.talus.app.report.TextOut;
import dev.talus.app.report.TimedWriter;
import dev.talus.app.text.Formats;
import dev.talus.app.text.Messages;
import dev.talus.internal.error.ArgumentError;
import dev.talus.judge.text.WholeNumber;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A command's operands and options as they were typed, with the means to turn them into validated values. */
public final class Request {
    private static final Duration DEFAULT_TIME_LIMIT = Duration.ofSeconds(60);
    private static final int MAX_THREADS = 1024;
    private static final BigInteger MAX_SECONDS = BigInteger.valueOf(Integer.MAX_VALUE);

    private final List<String> operands;
    private final Map<String, String> options;
    private final Messages messages;
    private final CommandContext context;
    private final List<String> doubts = new CopyOnWriteArrayList<>();

    /** Null until the clock starts. A shell may look at it from another thread. */
    private volatile @Nullable Budget budget;

    /** Takes the options by name, without dashes. The value of one that takes none is ignored. */
    public Request(List<String> operands, Map<String, String> options, Messages messages, CommandContext context) {
        this.operands = List.copyOf(operands);
        this.options = Map.copyOf(options);
        this.messages = messages;
        this.context = context;
    }

    public List<String> operands() {
        return operands;
    }

    /** Refuses the operands past the first {@code most}. */
    public void allowOperands(int most) {
        if (operands.size() > most) {
            throw UsageError.EXTRA.exception(operands.get(most));
        }
    }

    public Messages messages() {
        return messages;
    }

    public CommandContext context() {
        return context;
    }

    public boolean has(Option option) {
        return options.containsKey(option.name());
    }

    /** Returns what {@code reader} makes of an option's value, if it was given. A refusal is placed at the option. */
    public <T> Optional<T> value(Option option, Function<String, T> reader) {
        try {
            return Optional.ofNullable(options.get(option.name()))
                    .map(String::strip)
                    .map(reader);
        } catch (InputException e) {
            throw e.in(option.flag());
        }
    }

    /** Returns an option's whole number, which must lie from {@code least} to {@code most}. */
    public Optional<Integer> whole(Option option, int least, int most) {
        return wholeBetween(option, least, most).map(Long::intValue);
    }

    /** Returns an option's whole number, which must fit 64 bits. */
    public Optional<Long> wholeLong(Option option) {
        return wholeBetween(option, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    private Optional<Long> wholeBetween(Option option, long least, long most) {
        return value(option, text -> {
            BigInteger number = WholeNumber.parse(text);
            if (number.compareTo(BigInteger.valueOf(least)) < 0 || number.compareTo(BigInteger.valueOf(most)) > 0) {
                throw ArgumentError.RANGE.exception(text, least, most);
            }
            return number.longValue();
        });
    }

    /** Returns the constant that an option names, in lower case with dashes. */
    public <E extends Enum<E>> Optional<E> choice(Option option, Class<E> type) {
        return value(option, text -> {
            List<String> names =
                    Arrays.stream(type.getEnumConstants()).map(Formats::keyword).toList();
            int index = names.indexOf(text.toLowerCase(Locale.ROOT));
            if (index < 0) {
                throw ArgumentError.CHOICE.exception(text, Formats.list(names));
            }
            return type.getEnumConstants()[index];
        });
    }

    /** Returns an option's seconds, which may have decimals. */
    public Optional<Duration> seconds(Option option) {
        return value(option, text -> {
            if (text.matches("[0-9]{0,9}\\.[0-9]{1,9}")) {
                return Duration.ofNanos(new BigDecimal(text).movePointRight(9).longValueExact());
            }
            BigInteger seconds = WholeNumber.parse(text);
            if (seconds.signum() < 0) {
                throw ArgumentError.SECONDS.exception(text);
            }
            return Duration.ofSeconds(seconds.min(MAX_SECONDS).longValue());
        });
    }

    /**
     * Returns the one budget that reading, solving and writing share. The first call starts its clock, so make that when
     * the input has arrived, and typing does not count.
     */
    public Budget budget() {
        Budget started = budget;
        if (started == null) {
            started = separateBudget();
            budget = started;
        }
        return started;
    }

    /** Counts memory that the parsed input holds, which the rest of the work then lacks, or throws {@link OutOfBudgetException}. */
    public void hold(long bytes) {
        Budget before = budget();
        before.checkMemory(bytes + 1.0);
        budget = before.withMemory(before.memory() - bytes);
    }

    /** Returns why the work must stop, if it must. It does not start the clock. */
    public Optional<Shortage> shortage() {
        try {
            Objects.requireNonNullElseGet(budget, context::budget).check();
            return Optional.empty();
        } catch (OutOfBudgetException e) {
            return Optional.of(e.shortage());
        }
    }

    /** Returns a budget with a clock of its own, for work between which a person may type, such as one turn of a game. */
    public Budget separateBudget() {
        Duration limit = seconds(Option.TIME_LIMIT).orElse(DEFAULT_TIME_LIMIT);
        Optional<Integer> threads = whole(Option.THREADS, 1, MAX_THREADS);
        Budget offered = context.budget();
        Budget untimed = offered.withThreads(Math.min(threads.orElse(MAX_THREADS), offered.threads()));
        return limit.isZero() ? untimed : untimed.withTimeLimit(limit);
    }

    /** Writes a report in the form that was asked for, and returns why it was cut short, if it was. */
    public Optional<Shortage> write(Report report, Writer writer, boolean colour) {
        TimedWriter timed = timed(writer);
        if (has(Option.JSON)) {
            JsonOut.writeInTime(timed, out -> {
                out.report(report);
                if (!doubts.isEmpty()) {
                    out.allTexts("warnings", doubts);
                }
            });
        } else if (has(Option.CSV)) {
            CsvOut.write(timed, report);
        } else {
            TextOut.write(timed, report, messages, colour);
        }
        return timed.cut();
    }

    /** Returns a writer that is held to this request's budget, if it has started one. */
    public TimedWriter timed(Writer writer) {
        return new TimedWriter(writer, Objects.requireNonNullElseGet(budget, Budget::unlimited), context.grace());
    }

    /** Tells the user of a doubt about how the input was read. A JSON answer repeats it, for those who see no more. */
    public void warnOf(InputException doubt) {
        String sentence = messages.describeDoubt(doubt);
        doubts.add(sentence);
        context.warn(sentence);
    }

    /** Tells the user something beside the answer. */
    public void warn(String key, Object... arguments) {
        context.warn(messages.get(key, arguments));
    }
}
