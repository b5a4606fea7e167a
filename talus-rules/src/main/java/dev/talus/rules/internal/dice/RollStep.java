package dev.talus.rules.internal.dice;

import dev.talus.InputException;
import dev.talus.dice.notation.Odds;
import dev.talus.rules.internal.markov.Outcomes;
import dev.talus.rules.internal.markov.Ratio;
import dev.talus.rules.internal.runtime.ListAccess;
import dev.talus.rules.internal.runtime.ListValue;
import dev.talus.rules.internal.runtime.RunError;
import dev.talus.rules.internal.tree.Expression;
import dev.talus.rules.internal.tree.Live;
import dev.talus.rules.internal.tree.Statement;
import dev.talus.rules.internal.tree.Variable;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** One roll, whose arguments are atoms but for the one that it repeats. It leaves an undrawn cell or a view. */
final class RollStep implements Step {
    private final Evaluator evaluator;
    private final Variable target;
    private final Expression.Roll roll;
    private final List<Variable> uses;
    private final Layout end;
    private final Optional<Routine> repeated;

    RollStep(Evaluator evaluator, Variable target, Expression.Roll roll, Live after) {
        this.evaluator = evaluator;
        this.target = target;
        this.roll = roll;
        this.uses = List.copyOf(evaluator.analysis.of(roll).uses());
        this.end = evaluator.layout(after.onward());
        if (roll.kind().repeatedArgument() < 0) {
            this.repeated = Optional.empty();
        } else {
            Expression argument = roll.arguments().get(roll.kind().repeatedArgument());
            Variable value = evaluator.temporary(argument.type());
            this.repeated = Optional.of(
                    new Routine(evaluator, List.of(new Statement.Assign(value, argument)), uses, List.of(value)));
        }
    }

    @Override
    public Exits run(Outcomes rows) {
        return Exits.onward(evaluator.rows.branch(
                evaluator.pools.plain(rows, uses),
                row -> evaluator.memo.get(this, row.get(uses), () -> cell(row), RollStep::bytes),
                (row, cell) -> row.to(end, target, cell instanceof Draw draw ? Pools.newPool(row, draw) : cell)));
    }

    private static long bytes(Outcomes cell) {
        return cell.size() > 0 && cell.value(0) instanceof Undrawn undrawn ? Memo.bytes(undrawn.outcomes()) : 0;
    }

    /** Returns the one cell, or the {@link Draw} of a large pool, with the chance that the roll gives a result. */
    private Outcomes cell(Row row) {
        try {
            return switch (roll.kind()) {
                case DIE -> Undrawn.putOff(BasicRolls.die((Long) argument(row, 0), evaluator.meter));
                case NOTATION -> Undrawn.putOff(notation((String) argument(row, 0)));
                case PICK ->
                    Undrawn.putOff(
                            roll.arguments().size() == 1
                                    ? BasicRolls.pick((ListValue) argument(row, 0), evaluator.meter)
                                    : BasicRolls.pick(
                                            (ListValue) argument(row, 0),
                                            (ListValue) argument(row, 1),
                                            evaluator.meter));
                case DEAL ->
                    listedIfFew(Draw.ofCards((Long) argument(row, 0), (ListValue) argument(row, 1), evaluator.meter));
                case POOL -> pool((Long) argument(row, 0), row);
                case EXPLODE ->
                    Undrawn.putOff(explode(repeated.orElseThrow().values(row.get(uses)), (ListValue) argument(row, 1)));
            };
        } catch (InputException e) {
            throw e.source().isEmpty()
                    ? PlainCode.withValues(
                            evaluator.source.place(e, roll.span()),
                            uses,
                            row.get(uses).toArray(),
                            uses)
                    : e;
        }
    }

    private Object argument(Row row, int index) {
        return evaluator.cell(row, roll.arguments().get(index));
    }

    private Outcomes pool(long size, Row row) {
        if (size <= 0) {
            return Outcomes.certain(
                    ListValue.share(ListValue.empty(roll.type().element().isNumber(), 0)));
        } else if (size > ListValue.MAX_SIZE) {
            throw RunError.LONG_LIST.exception(ListValue.MAX_SIZE);
        }
        Outcomes die = repeated.orElseThrow().values(row.get(uses));
        return die.size() == 0
                ? die
                : listedIfFew(Draw.ofDice((int) size, die, evaluator.meter))
                        .times(die.mass().power((int) size, evaluator.meter));
    }

    private Outcomes listedIfFew(Draw draw) {
        return draw.lists().compareTo(BigInteger.valueOf(Math.max(1, evaluator.tuning.mostListed()))) <= 0
                ? Undrawn.putOff(draw.list(evaluator.meter))
                : Outcomes.certain(draw);
    }

    private Outcomes notation(String text) {
        dev.talus.dice.notation.Expression dice = dev.talus.dice.notation.Expression.parse(text);
        Odds odds = dice.odds(evaluator.tuning.depth(), evaluator.meter.budget());
        evaluator.hasCut |= odds.truncated().signum() > 0;
        if (odds.truncated().signum() == 0 || !evaluator.tuning.dropsCutRolls()) {
            return Outcomes.of(odds.distribution());
        }
        return dice.uncutOdds(evaluator.tuning.depth(), evaluator.meter.budget())
                .map(uncut -> Outcomes.of(uncut).times(Ratio.ONE.minus(Ratio.of(odds.truncated()))))
                .orElse(Outcomes.NONE);
    }

    private Outcomes explode(Outcomes once, ListValue exploding) {
        BitSet explodes = new BitSet();
        for (int i = 0; i < once.size(); i++) {
            explodes.set(i, ListAccess.contains(evaluator.meter, exploding, (long) (Long) once.value(i)) != 0);
        }
        if (explodes.cardinality() == once.size() && once.isWhole()) {
            throw RunError.ENDLESS_EXPLOSION.exception();
        }
        evaluator.hasCut |= !explodes.isEmpty();
        return BasicRolls.explode(once, explodes, evaluator.tuning, evaluator.meter);
    }
}
