package dev.talus.app.report;

import dev.talus.app.text.Decimal;
import dev.talus.app.text.Formats;
import dev.talus.app.text.Messages;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Consumer;

/** Writes an answer for people. Every method throws {@link UncheckedIOException} when the reader has gone. */
public final class TextOut {
    private static final int MOST_DIGITS = 40;
    private static final int DIGITS_KEPT = 21;

    private final TimedWriter writer;
    private final Messages messages;
    private final boolean colour;

    public TextOut(Writer writer, Messages messages, boolean colour) {
        this(messages, colour, TimedWriter.unlimited(writer));
    }

    private TextOut(Messages messages, boolean colour, TimedWriter writer) {
        this.writer = writer;
        this.messages = messages;
        this.colour = colour;
    }

    /** Writes as many lines of a report as there is time for, and says so if that is not all. */
    public static void write(TimedWriter writer, Report report, Messages messages, boolean colour) {
        TextOut out = new TextOut(messages, colour, writer);
        writer.untilCut(() -> report.writeText(out));
        if (writer.cut().isPresent()) {
            out.put(messages.get("stopped.cut"));
        }
    }

    /** Returns the lines that something writes, without colour. */
    public static List<String> lines(Messages messages, Consumer<TextOut> writing) {
        StringWriter text = new StringWriter();
        writing.accept(new TextOut(text, messages, false));
        return text.toString().lines().toList();
    }

    /** Returns a sentence without writing it. */
    public String words(String key, Object... arguments) {
        return messages.get(key, arguments);
    }

    /** Returns a number for a sentence, with its middle left out and its length said if it is very long. */
    public String number(BigInteger number) {
        String digits = Decimal.of(number);
        return digits.length() <= MOST_DIGITS
                ? digits
                : words("number.digits", Formats.shortened(digits, DIGITS_KEPT), digits.length());
    }

    /** Writes a sentence on a line of its own. */
    public void say(String key, Object... arguments) {
        line(words(key, arguments));
    }

    /** Writes the sentence that answers the question, so that it stands out. */
    public void headline(String key, Object... arguments) {
        line(styled("1;36", words(key, arguments)));
    }

    /** Starts a section. */
    public void heading(String key, Object... arguments) {
        blank();
        line(styled("1", words(key, arguments)));
    }

    /** Returns whether there is time to go on working out the next line. If there is not, the answer counts as cut. */
    public boolean hasTime() {
        writer.consultBudget();
        return !writer.refusesMore();
    }

    public void blank() {
        line("");
    }

    public void table(Table table) {
        table.lines().forEach(this::line);
    }

    /** Writes a line as it is. Users' text in it must have been through {@link Formats#printable}. */
    public void line(String text) {
        writer.admitLine();
        put(text);
    }

    private void put(String text) {
        try {
            writer.write(text);
            writer.write('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Sends what was written, before waiting for the user. */
    public void flush() {
        try {
            writer.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String styled(String code, String text) {
        return colour ? "\u001B[" + code + "m" + text + "\u001B[0m" : text;
    }
}
