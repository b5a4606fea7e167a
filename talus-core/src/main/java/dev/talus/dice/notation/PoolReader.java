package dev.talus.dice.notation;

import dev.talus.internal.error.NotationError;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.OptionalLong;
import org.apache.commons.numbers.fraction.BigFraction;

/** Reads dice and groups with their modifiers, for the {@link Parser} of the arithmetic around them. */
final class PoolReader {
    private final Parser parser;
    private final Cursor cursor;
    private final NoteCollector remarks;

    /** The number of dice in each roll that has a fixed number. */
    private final IdentityHashMap<Node.Roll, Long> sizes = new IdentityHashMap<>();

    private int rollsRead;

    PoolReader(Parser parser, Cursor cursor, NoteCollector remarks) {
        this.parser = parser;
        this.cursor = cursor;
        this.remarks = remarks;
    }

    /** Returns how many rolls have been read. A part of the text rolls dice exactly if this grows while it is read. */
    int rollsRead() {
        return rollsRead;
    }

    /** Returns the number of single dice in some rolls, if that is fixed. */
    OptionalLong sizeOf(List<Node.Roll> rolls) {
        return rolls.stream().allMatch(sizes::containsKey)
                ? OptionalLong.of(rolls.stream()
                        .mapToLong(roll -> sizes.getOrDefault(roll, 0L))
                        .sum())
                : OptionalLong.empty();
    }

    /** Reads what follows the d of dice that began at a column. */
    Node pool(int column, Node count, OptionalLong fixedCount) {
        int rollsBefore = ++rollsRead;
        int sidesColumn = cursor.column();
        boolean isCall = cursor.sees("[") && !cursor.sees("[[");
        List<Long> faces = new ArrayList<>();
        Node sides = sides(faces);
        boolean isRolled = rollsRead > rollsBefore;
        if (isRolled && (parser.isAnyDice() || isCall)) {
            // In AnyDice, 3d(d4+1) is three rolls of d4+1.
            throw NotationError.ANYDICE.exception().at(0, sidesColumn);
        }
        OptionalLong size = Constants.valueIfFixed(sides, faces.isEmpty() ? cursor.since(sidesColumn) : "", isRolled);
        FaceSet fixedFaces = size.isPresent() ? new FaceSet(size.getAsLong(), faces) : null;
        ModifierReader modifiers = new ModifierReader(parser, column, fixedFaces);
        modifiers.read(true);
        DieRules rules = modifiers.rules();
        if (count instanceof Node.Literal literal && !rules.addsDice()) {
            modifiers.refuseDroppingMoreThan(literal.value());
        }
        Node.Roll roll = new Node.Roll(column, count, sides, faces, rules);
        if (fixedCount.isPresent() && !rules.addsDice()) {
            sizes.put(roll, Math.max(0, Math.min(Integer.MAX_VALUE, fixedCount.getAsLong())));
        }
        Node.Pool pool = new Node.Pool(column, List.of(roll), modifiers.selection());
        remarks.onDice(modifiers.written(), rules, pool.selection(), fixedFaces);
        remarks.onSelection(
                pool, modifiers.written(), pool.selection(), modifiers.cutsAsWritten(), sizeOf(pool.rolls()));
        return pool;
    }

    /** Reads what follows a d. Returns the number of faces, and adds them to {@code faces} unless they count from 1. */
    private Node sides(List<Long> faces) {
        int column = cursor.column();
        if (cursor.takes("%")) {
            return Node.Literal.of(column, 100);
        }
        if (cursor.takes("f")) {
            faces.addAll(List.of(-1L, 0L, 1L));
        } else if (cursor.takes("{")) {
            do {
                faces.add(cursor.signed());
            } while (cursor.takes(","));
            cursor.expect("}");
        } else {
            return parser.simple();
        }
        return Node.Literal.of(column, faces.size());
    }

    /** Reads what follows the braces of a group. With one part, it keeps among that part's single dice; with several, among their totals. */
    Node group(int column, List<Node> parts) {
        ModifierReader modifiers = new ModifierReader(parser, column, null);
        modifiers.read(false);
        PoolRules selection = modifiers.selection();
        if (parser.isAnyDice() && selection.isPlain()) {
            // In AnyDice, braces hold a sequence, which is not added up.
            throw NotationError.ANYDICE.exception().at(0, column);
        }
        Node group;
        OptionalLong size = OptionalLong.of(parts.size());
        if (parts.size() > 1 || selection.cuts().isEmpty()) {
            modifiers.refuseDroppingMoreThan(BigFraction.of(parts.size()));
            if (parts.size() == 1 && selection.isPlain()) {
                return parts.get(0);
            }
            group = new Node.Group(column, parts, selection);
        } else {
            List<Node.Roll> rolls = new ArrayList<>();
            collectRolls(parts.get(0), rolls);
            group = new Node.Pool(column, rolls, selection);
            size = sizeOf(rolls);
        }
        remarks.onSelection(group, modifiers.written(), selection, modifiers.cutsAsWritten(), size);
        return group;
    }

    private static void collectRolls(Node node, List<Node.Roll> rolls) {
        if (node instanceof Node.Pool pool && pool.selection().isPlain()) {
            rolls.addAll(pool.rolls());
        } else if (node instanceof Node.Chain chain
                && chain.links().stream().allMatch(link -> link.operator() == '+')) {
            collectRolls(chain.first(), rolls);
            chain.links().forEach(link -> collectRolls(link.operand(), rolls));
        } else {
            throw NotationError.POOL.exception().at(0, node.column());
        }
    }
}
