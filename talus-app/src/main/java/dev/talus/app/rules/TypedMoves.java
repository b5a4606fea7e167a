package dev.talus.app.rules;

import dev.talus.app.play.PlayDialogue;
import dev.talus.rules.internal.game.Move;
import dev.talus.rules.internal.game.Referee;
import dev.talus.rules.internal.game.Situation;
import dev.talus.rules.internal.runtime.Values;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * How a person types a move of a rule file: its values in order, as in {@code 2 0} or {@code left}; after the number of the
 * part, if there are several. Names, commas, quotes and brackets may be added, as in {@code k=2, left=0}.
 */
final class TypedMoves {
    /** Stands for a turn that has no choice. */
    static final String GO = "go";

    private static final Pattern WORD = Pattern.compile("[^\\s,;()\\[\\]\"']+");
    private static final Pattern NAME_AND_SIGN = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*\\s*=");

    private TypedMoves() {}

    /** Only the first move of a turn names its part. */
    static int partsToChooseAmong(Situation situation) {
        return situation.begun().isPresent() ? 1 : situation.parts().size();
    }

    /** Returns a line that names this move and no other. */
    static String write(Move move, int parts) {
        List<String> words = new ArrayList<>();
        if (parts > 1) {
            words.add(Integer.toString(move.part() + 1));
        }
        for (Object value : move.values()) {
            boolean isBare = value instanceof String text
                    && WORD.matcher(text).matches()
                    && !text.contains("=")
                    && !PlayDialogue.isCommand(text);
            words.add(isBare ? (String) value : Values.source(value));
        }
        return words.isEmpty() ? GO : String.join(" ", words);
    }

    /** Returns the move that a line names, if it names exactly one or is what {@link #write} gives for one. */
    static Optional<Move> read(String line, Situation situation, Function<List<Long>, Referee> refereeNear) {
        List<String> typed = words(NAME_AND_SIGN.matcher(line).replaceAll(" "));
        List<Long> numbers = typed.stream()
                .filter(word -> word.matches("-?[0-9]{1,19}") && new BigInteger(word).bitLength() < Long.SIZE)
                .map(Long::valueOf)
                .toList();
        int parts = partsToChooseAmong(situation);
        List<Move> alike = new ArrayList<>();
        refereeNear.apply(numbers).forEachMove(situation, move -> {
            String written = write(move, parts);
            if (written.equals(line)) {
                alike.clear();
                return !alike.add(move);
            }
            if (words(written).equals(typed)
                    && alike.stream().noneMatch(other -> write(other, parts).equals(written))) {
                alike.add(move);
            }
            return true;
        });
        return alike.size() == 1 ? Optional.of(alike.get(0)) : Optional.empty();
    }

    private static List<String> words(String line) {
        return WORD.matcher(line.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
