package dev.talus.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** One run of the command line inside the test's process. */
public record Run(int status, String out, String err) {
    /** Runs a line whose arguments are separated by single spaces. */
    public static Run talus(String line) {
        return piped("", line);
    }

    public static Run piped(String input, String line) {
        return of(input.getBytes(StandardCharsets.UTF_8), "", List.of(line.split(" ", -1)));
    }

    /** Takes in {@code terminals} the numbers of the streams that pass for terminals. */
    public static Run of(byte[] input, String terminals, List<String> arguments) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int status = new CommandLineRunner(
                        new Terminal(new ByteArrayInputStream(input), out, err, terminals, true), "en")
                .run(arguments);
        return new Run(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    /** Runs in a terminal, and presses Ctrl-C as soon as the notices match a pattern. */
    public static Run until(String notice, List<String> arguments) {
        var out = new ByteArrayOutputStream();
        var terminal = new AtomicReference<Terminal>();
        var err = new ByteArrayOutputStream() {
            @Override
            public void flush() {
                if (Pattern.compile(notice)
                        .matcher(toString(StandardCharsets.UTF_8))
                        .find()) {
                    terminal.get().cancel();
                }
            }
        };
        terminal.set(new Terminal(InputStream.nullInputStream(), out, err, "012", true));
        int status = new CommandLineRunner(terminal.get(), "en").run(arguments);
        return new Run(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    /** Returns the output's JSON as maps, lists, strings, integers and booleans. */
    @SuppressWarnings("unchecked")
    public Map<String, Object> json() {
        try (JsonParser parser = new JsonFactory().createParser(ObjectReadContext.empty(), out)) {
            assertThat(parser.nextToken()).as(err).isEqualTo(JsonToken.START_OBJECT);
            return (Map<String, Object>) value(parser);
        }
    }

    private static Object value(JsonParser parser) {
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            var members = new LinkedHashMap<String, Object>();
            for (String name = parser.nextName(); name != null; name = parser.nextName()) {
                parser.nextToken();
                assertThat(members.put(name, value(parser)))
                        .as("an earlier " + name)
                        .isNull();
            }
            return members;
        }
        if (parser.currentToken() == JsonToken.START_ARRAY) {
            var items = new ArrayList<Object>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(value(parser));
            }
            return items;
        }
        if (parser.currentToken().isBoolean()) {
            return parser.getBooleanValue();
        }
        return parser.currentToken().isNumeric() ? (Object) parser.getIntValue() : parser.getString();
    }
}
