package dev.talus.app.rules;

import dev.talus.InputException;
import dev.talus.app.report.JsonOut;
import dev.talus.app.report.Table;
import dev.talus.rules.internal.game.Binding;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.runtime.ListValue;
import dev.talus.rules.internal.runtime.Meter;
import dev.talus.rules.internal.runtime.Values;
import dev.talus.rules.internal.tree.Setting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Every combination of the values of some swept names. Rows are numbered with the last name changing fastest, but are solved with
 * the parameters changing slowest, so that all the starts with the same rules share one solver.
 */
final class Combinations {
    static final int MAX_ROWS = 2_000_000;

    private final RuleInput input;
    private final List<Binding> swept;
    private final int size;

    /** Throws {@link InputException} if there would be no rows or too many. */
    Combinations(RuleInput input) {
        this.input = input;
        this.swept = input.bindings().stream().filter(Binding::isSweep).toList();
        if (swept.isEmpty()) {
            for (Binding binding : input.bindings()) {
                if (binding.setting().variable().type().isList()) {
                    throw RuleCommandError.LIST_IS_ONE_VALUE.exception(binding.name());
                }
            }
            List<Setting> settings = input.program().settings();
            throw RuleCommandError.NO_SWEEP.exception(settings.stream()
                    .filter(setting -> setting.variable().type().isNumber())
                    .findFirst()
                    .map(Setting::name)
                    .orElse("n"));
        }
        long rows = 1;
        for (Binding binding : swept) {
            rows *= binding.values().size();
            if (rows == 0 || rows > MAX_ROWS) {
                throw rows == 0
                        ? RuleCommandError.EMPTY_SWEEP.exception(binding.name())
                        : RuleCommandError.MANY_ROWS.exception(MAX_ROWS);
            }
        }

        size = (int) rows;
    }

    int size() {
        return size;
    }

    /** Returns the game of a row, running again only as much of an earlier row's top level as it must. */
    Game game(int row, Optional<Game> earlier, Meter meter) {
        return earlier.isPresent()
                ? earlier.get().with(overrides(row), meter)
                : Game.of(input.program(), overrides(row), Meter.reporting(meter.budget(), "rules.setup"));
    }

    /** Returns an error with a note on the row that it arose in. */
    InputException inRow(InputException error, int row) {
        return error.withNote(RuleCommandError.NOTE_ROW.exception(describe(row)));
    }

    /** Returns the rows of two swept names as a grid. */
    Table grid(IntFunction<String> cell) {
        ListValue across = swept().get(1).values();
        List<Object> header = new ArrayList<>(List.of(String.join(" \\ ", names())));
        for (int column = 0; column < across.size(); column++) {
            header.add(UserValues.shown(across.element(column)));
        }
        Table grid = new Table("r".repeat(header.size())).row(header.toArray());
        for (int first = 0; first < size(); first += across.size()) {
            List<Object> cells =
                    new ArrayList<>(List.of(UserValues.shown(at(first).get(0))));
            IntStream.range(first, first + across.size()).mapToObj(cell).forEach(cells::add);
            grid.row(cells.toArray());
        }
        return grid;
    }

    List<Binding> swept() {
        return swept;
    }

    List<String> names() {
        return swept.stream().map(Binding::name).toList();
    }

    /** Returns the value of each swept name in a row. */
    List<Object> at(int row) {
        Object[] at = new Object[swept.size()];
        int rest = row;
        for (int i = at.length - 1; i >= 0; i--) {
            ListValue tried = swept.get(i).values();
            at[i] = tried.element(rest % tried.size());
            rest /= tried.size();
        }
        return List.of(at);
    }

    /** Returns a row's swept values as the first cells of a table. */
    List<String> cells(int row) {
        return at(row).stream().map(UserValues::shown).toList();
    }

    List<Object> csvCells(int row) {
        return at(row).stream().map(UserValues::csvCell).toList();
    }

    void write(JsonOut out, String name, int row) {
        out.object(name, () -> UserValues.writeValues(out, names(), at(row)));
    }

    /** Returns whether there are two swept names, and the second has few enough values for a {@link #grid}. */
    boolean fitsGrid(int mostColumns) {
        return swept.size() == 2 && swept.get(1).values().size() <= mostColumns;
    }

    String describe(int row) {
        return Values.named(names(), at(row));
    }

    /** Returns the row that is solved after so many others. */
    int rowSolvedAt(int order) {
        int row = 0;
        int rest = order;
        for (boolean isState : new boolean[] {true, false}) {
            int stride = 1;
            for (int i = swept.size() - 1; i >= 0; i--) {
                int count = swept.get(i).values().size();
                if (swept.get(i).setting().isState() == isState) {
                    row += rest % count * stride;
                    rest /= count;
                }
                stride *= count;
            }
        }
        return row;
    }

    private Map<String, Object> overrides(int row) {
        Map<String, Object> overrides = new HashMap<>();
        Iterator<Object> at = at(row).iterator();
        for (Binding binding : input.bindings()) {
            overrides.put(binding.name(), binding.isSweep() ? at.next() : binding.single());
        }
        return overrides;
    }
}
