package dev.talus.app.rules;

import dev.talus.app.report.JsonOut;
import dev.talus.app.report.TextOut;
import dev.talus.app.text.Formats;
import dev.talus.app.text.Messages;
import dev.talus.rules.internal.game.Game;
import dev.talus.rules.internal.game.Move;
import dev.talus.rules.internal.game.Worth;
import dev.talus.rules.internal.interpreter.Position;
import dev.talus.rules.internal.interpreter.Step;
import dev.talus.rules.internal.runtime.Values;
import dev.talus.rules.internal.tree.Ending;
import dev.talus.rules.internal.tree.GameKind;
import dev.talus.rules.internal.tree.Program;
import dev.talus.rules.internal.tree.Setting;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** How the positions, moves and values of one game are written, for people and in JSON. */
final class RuleWording {
    private static final int MOST_PARTS = 20;

    private final Program program;
    private final Messages messages;

    RuleWording(Program program, Messages messages) {
        this.program = program;
        this.messages = messages;
    }

    boolean isScoring() {
        return program.kind() == GameKind.SCORING;
    }

    /** Says the values of the parameters, and returns whether there are any. */
    static boolean sayParameters(TextOut out, Game game) {
        List<Setting> parameters = game.program().settings().stream()
                .filter(setting -> !setting.isState())
                .toList();
        if (!parameters.isEmpty()) {
            out.say(
                    "solve.parameters",
                    UserValues.safe(Values.named(
                            parameters.stream().map(Setting::name).toList(),
                            parameters.stream().map(game::value).toList())));
        }
        return !parameters.isEmpty();
    }

    /** Says what is being solved: the values of the parameters, and the start. */
    void sayStart(TextOut out, Game game) {
        sayParameters(out, game);
        String start = positions(game.start());
        if (!start.isEmpty()) {
            out.say("solve.start", start);
        }
    }

    /** Returns the word of message keys that tells a solitaire from a game for two. */
    String players() {
        return program.players() == 1 ? "alone" : "two";
    }

    /** Returns the end of the keys of the messages that say what this game's value measures. */
    String measure() {
        return players() + (isScoring() ? ".score" : "");
    }

    /** Returns a player in words, or nothing in a solitaire. */
    String player(int mover) {
        return program.players() == 1 ? "" : messages.get("solve.player." + playerKeyword(mover));
    }

    static String playerKeyword(int mover) {
        return mover == 0 ? "first" : "second";
    }

    /** Returns the head of a column of {@link #cell}s. */
    String cellHead() {
        return messages.get(isScoring() ? "table.column.value" : "table.column.outcome");
    }

    /** Writes the comment at the top of the file, which says what its game is. */
    void writeComment(TextOut out) {
        RuleFiles.headerComment(program.source().text()).forEach(out::line);
    }

    String gameOver() {
        return messages.get(isScoring() && program.players() == 2 ? "play.over.difference" : "play.over");
    }

    /** Returns a position as in {@code a=3, b=5}. It leaves out {@code player}, which sentences say in words. */
    String position(Position position) {
        List<String> names = program.stateNames();
        return UserValues.safe(
                Values.named(names.subList(0, names.size() - (program.usesPlayer() ? 1 : 0)), position.values()));
    }

    /** Returns the parts of a sum, as in {@code n=3 + n=4}. */
    String positions(List<Position> parts) {
        List<String> shown = new ArrayList<>();
        for (Position part : parts.subList(0, Math.min(parts.size(), MOST_PARTS))) {
            shown.add(parts.size() > 1 && part.values().size() > 1 ? "(" + position(part) + ")" : position(part));
        }
        return parts.isEmpty()
                ? messages.get("solve.nothing")
                : String.join(" + ", shown) + (parts.size() > MOST_PARTS ? " + …" : "");
    }

    /** Returns a move, with its part if the situation has several. With {@code wholeTurn}, the turn's earlier choices too. */
    String move(Move move, int parts, boolean wholeTurn) {
        String choice = move.choice().isEmpty()
                ? messages.get("solve.no-choice")
                : UserValues.safe(
                        wholeTurn
                                ? move.choice().get().withEarlier()
                                : move.choice().get().toString());
        return parts > 1 ? messages.get("solve.in-part", move.part() + 1, choice) : choice;
    }

    /** Returns a whole turn and what it leads to as a clause, such as "k=1 leaves n=3". */
    String turn(Move move, int parts) {
        String choices = move.choice().isEmpty() ? messages.get("solve.only-move") : move(move, 1, true);
        String clause = messages.get("solve.reason.best", choices, result(move));
        return parts > 1 ? messages.get("solve.in-part", move.part() + 1, clause) : clause;
    }

    /** Returns what a move leads to at once, such as "leaves n=3". */
    String result(Move move) {
        if (!(move.result() instanceof Step.TurnEnd end)) {
            Step.Pause pause = (Step.Pause) move.result();
            return messages.get(
                    pause.isRoll() ? "solve.result.roll" : "solve.result.pause",
                    UserValues.safe(String.join(", ", pause.names())));
        }
        String key = "solve.result."
                + Formats.keyword(end.ending() == Ending.AGAIN && program.players() == 1 ? Ending.NEXT : end.ending());
        String result = messages.get(key, positions(end.positions()));
        return end.gain() == 0 ? result : messages.get("solve.result.gain", end.gain(), result);
    }

    /** Returns a worth as one word or number. */
    String worth(Worth worth) {
        return isScoring() ? Long.toString(worth.value()) : messages.get("solve.worth." + outcome(worth));
    }

    /** Returns a worth in a cell of a strip or a grid. */
    String cell(Worth worth) {
        return isScoring() ? Long.toString(worth.value()) : messages.get("solve.letter." + outcome(worth));
    }

    /** Returns the value as JSON and CSV give it. */
    String value(Worth worth) {
        return isScoring() ? Long.toString(worth.value()) : worth.value() == 0 ? "1/2" : worth.value() > 0 ? "1" : "0";
    }

    /** Returns the value for a cell of CSV, where a score is a number. A spreadsheet would read 1/2 as a date. */
    Number csvValue(Worth worth) {
        return isScoring() ? (Number) worth.value() : new BigDecimal(worth.value() == 0 ? "0.5" : value(worth));
    }

    /** Returns the Grundy value, or an empty cell. */
    static Object grundyCell(Worth worth) {
        return worth.grundy().isPresent() ? (Object) worth.grundy().getAsLong() : "";
    }

    static String winner(Worth worth) {
        return worth.value() == 0 ? "draw" : worth.value() > 0 ? "first" : "second";
    }

    static String outcome(Worth worth) {
        return worth.value() == 0 ? "draw" : worth.value() > 0 ? "win" : "loss";
    }

    /** Writes the worth of a start: {@code winner}, {@code value} and {@code grundy}, where each applies. */
    void writeStart(JsonOut out, Worth worth) {
        if (program.hasWinner()) {
            out.text("winner", winner(worth));
        }
        writeWorth(out, worth);
    }

    void writeWorth(JsonOut out, Worth worth) {
        out.text("value", value(worth));
        if (worth.grundy().isPresent()) {
            out.text("grundy", worth.grundy().getAsLong());
        }
    }

    void writePosition(JsonOut out, String name, Position position) {
        out.object(name, () -> UserValues.writeValues(out, program.stateNames(), position.values()));
    }
}
