package dev.talus.dice.notation;

import java.util.List;
import java.util.Locale;
import org.apache.commons.numbers.fraction.BigFraction;

/** The syntax tree. Each node knows its column, from 1, so that a refusal can point at it. */
sealed interface Node {
    int column();

    record Literal(int column, BigFraction value, String text) implements Node {
        static Literal of(int column, int value) {
            return new Literal(column, BigFraction.of(value), Integer.toString(value));
        }
    }

    record Negation(int column, Node operand) implements Node {}

    /** Operands of one precedence, left to right. It is flat, so that a long sum is not a deep tree. */
    record Chain(int column, Node first, List<Link> links) implements Node {}

    /** One of {@code + - * /}, and its right operand. */
    record Link(int column, char operator, Node operand) {}

    record Call(int column, Function function, List<Node> arguments) implements Node {}

    enum Function {
        FLOOR,
        CEIL,
        ROUND,
        TRUNC,
        ABS,
        MIN,
        MAX;

        String word() {
            return name().toLowerCase(Locale.ROOT);
        }

        boolean takesMany() {
            return this == MIN || this == MAX;
        }
    }

    /** 1 if two totals are so related, and otherwise 0. */
    record Test(int column, Node left, Relation relation, Node right) implements Node {}

    /** The single dice of one or more rolls, of which some are kept and then added or counted. */
    record Pool(int column, List<Roll> rolls, PoolRules selection) implements Node {}

    /** The totals of some expressions, of which some are kept and then added or counted. */
    record Group(int column, List<Node> parts, PoolRules selection) implements Node {}

    /** Some like dice. They have {@code faces} if any are listed, and otherwise 1 to {@code sides}. */
    record Roll(int column, Node count, Node sides, List<Long> faces, DieRules rules) {}
}
