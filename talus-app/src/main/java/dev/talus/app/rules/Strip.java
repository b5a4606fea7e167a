package dev.talus.app.rules;

import dev.talus.app.report.Table;
import dev.talus.app.report.TextOut;
import dev.talus.app.text.Formats;
import dev.talus.rules.internal.game.Worth;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Shows the worths along one name from left to right, wrapped to the width of a page. */
final class Strip {
    private static final int WIDTH = 80;
    private static final String UNKNOWN = "?";

    private Strip() {}

    static void write(
            TextOut out, RuleWording wording, String name, List<Object> values, List<Optional<Worth>> worths) {
        boolean hasGrundy = worths.stream()
                .anyMatch(worth -> worth.isPresent() && worth.get().grundy().isPresent());
        for (int from = 0; from < values.size(); ) {
            List<Object> top = new ArrayList<>(List.of(name));
            List<Object> middle = new ArrayList<>(List.of(wording.cellHead()));
            List<Object> bottom = new ArrayList<>(List.of(out.words("table.column.grundy")));
            for (int width = 0; from < values.size() && width < WIDTH; from++) {
                String at = UserValues.shown(values.get(from));
                String cell = cell(wording, worths.get(from));
                top.add(at);
                middle.add(cell);
                bottom.add(grundy(worths.get(from)));
                width += 2 + Math.max(Formats.width(at), Formats.width(cell));
            }
            Table table = new Table("l" + "r".repeat(top.size() - 1))
                    .row(top.toArray())
                    .row(middle.toArray());
            out.table(hasGrundy ? table.row(bottom.toArray()) : table);
            if (from < values.size()) {
                out.blank();
            }
        }
    }

    static String cell(RuleWording wording, Optional<Worth> worth) {
        return worth.map(wording::cell).orElse(UNKNOWN);
    }

    static String grundy(Optional<Worth> worth) {
        return worth.isPresent() && worth.get().grundy().isPresent()
                ? Long.toString(worth.get().grundy().getAsLong())
                : UNKNOWN;
    }
}
