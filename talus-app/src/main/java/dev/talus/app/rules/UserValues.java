package dev.talus.app.rules;

import dev.talus.app.report.Cells;
import dev.talus.app.report.JsonOut;
import dev.talus.app.text.Formats;
import dev.talus.rules.internal.game.Move;
import dev.talus.rules.internal.interpreter.Choice;
import dev.talus.rules.internal.runtime.Values;
import java.util.List;
import java.util.Map;

/** How the names and values that users write stand in text, CSV and JSON, whatever kind of file they come from. */
final class UserValues {
    /** The most characters of a position or a move in a sentence. */
    private static final int LONGEST = 200;

    private UserValues() {}

    /** Returns users' text as it may stand in a sentence. */
    static String safe(String text) {
        return Formats.printable(Formats.shortened(text, LONGEST));
    }

    /** Returns one of users' values as it may stand in a table. */
    static String shown(Object value) {
        return safe(Values.source(value));
    }

    /** Returns values by their names, as in {@code a=3, b=5}. */
    static String named(Map<String, Object> values) {
        return Values.named(List.copyOf(values.keySet()), List.copyOf(values.values()));
    }

    /** Returns the heads of a CSV: users' names, and then Talus's own. */
    static Object[] csvHeads(List<String> names, List<String> own) {
        return csvHeads(names, own, own);
    }

    /** Takes also all the heads that such a CSV may have, so that a user's name is spelt the same whichever it has. */
    static Object[] csvHeads(List<String> names, List<String> own, List<String> possible) {
        return Cells.join(apartFrom(names, possible), own);
    }

    static Object csvCell(Object value) {
        return value instanceof Long ? value : Values.plain(value);
    }

    static void writeValues(JsonOut out, List<String> names, List<Object> values) {
        for (int i = 0; i < names.size(); i++) {
            out.nested(names.get(i), Values.toJava(values.get(i)));
        }
    }

    static void writeValues(JsonOut out, Map<String, Object> values) {
        values.forEach((name, value) -> out.nested(name, Values.toJava(value)));
    }

    static void writeChoice(JsonOut out, Choice choice) {
        writeValues(out, choice.names(), choice.values());
    }

    /** Writes a move's members. Beside the number of its part, a chosen name {@code part} gets an underscore after it. */
    static void writeMove(JsonOut out, Move move, boolean withPart) {
        if (withPart) {
            out.number("part", move.part() + 1L);
        }
        writeValues(out, withPart ? apartFrom(move.names(), List.of("part")) : move.names(), move.values());
    }

    /** Writes all the choices of a turn, given its last move. */
    static void writeChoices(JsonOut out, Move last) {
        out.objects(
                "choices", last.choice().map(Choice::sequence).orElse(List.of()), choice -> writeChoice(out, choice));
    }

    /** Returns users' names for use beside Talus's own keys or heads. One that is like those gets an underscore after it. */
    private static List<String> apartFrom(List<String> names, List<String> own) {
        String taken = "(" + String.join("|", own) + ")_*";
        return names.stream()
                .map(name -> name.matches(taken) ? name + "_" : name)
                .toList();
    }
}
