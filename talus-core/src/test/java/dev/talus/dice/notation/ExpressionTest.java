package dev.talus.dice.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.talus.Budget;
import dev.talus.InputException;
import dev.talus.dice.Distribution;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionTest {
    @Test
    void agreesWithARollerThatFollowsEveryDie() {
        Random random = new Random(1);
        for (int round = 0; round < Integer.getInteger("rounds", 600); round++) {
            SlowRoller.Sample sample = SlowRoller.expression(random, round % 3);
            Map<Long, BigFraction> chances = new TreeMap<>();
            sample.falls().forEach((fall, chance) -> chances.merge(fall.value(), chance, BigFraction::add));
            BigFraction cut = sample.falls().entrySet().stream()
                    .filter(entry -> entry.getKey().cut())
                    .map(Map.Entry::getValue)
                    .reduce(BigFraction.ZERO, BigFraction::add);
            Odds odds = Expression.parse(sample.text()).odds(SlowRoller.DEPTH, Budget.unlimited());
            assertThat(odds.distribution().size()).as(sample.text()).isEqualTo(chances.size());
            chances.forEach((value, chance) -> assertThat(odds.distribution().chanceOf(value))
                    .as(sample.text())
                    .isEqualTo(chance));
            assertThat(odds.truncated()).as(sample.text()).isEqualTo(cut);

            Map<Long, BigFraction> uncutChances = new TreeMap<>();
            sample.falls().forEach((fall, chance) -> {
                if (!fall.cut()) {
                    uncutChances.merge(fall.value(), chance, BigFraction::add);
                }
            });
            Distribution uncut = Expression.parse(sample.text())
                    .uncutOdds(SlowRoller.DEPTH, Budget.unlimited())
                    .orElseThrow();
            assertThat(uncut.size()).as(sample.text()).isEqualTo(uncutChances.size());
            uncutChances.forEach(
                    (value, chance) -> assertThat(uncut.chanceOf(value).multiply(BigFraction.ONE.subtract(cut)))
                            .as(sample.text())
                            .isEqualTo(chance));
        }
    }

    @Test
    void atDepthZeroOnlyFacesThatDoNotExplodeAreUncut() {
        assertThat(Expression.parse("2d6!").uncutOdds(0, Budget.unlimited()))
                .contains(Distribution.die(5).repeat(2));
        assertThat(Expression.parse("3d6!kh2").uncutOdds(0, Budget.unlimited()))
                .contains(Distribution.die(5).keepHighest(3, 2));
    }

    @Test
    void mangledTextGivesAnAnswerOrAnInputErrorWithAColumn() {
        Random random = new Random(2);
        List<String> seeds = List.of(
                "4d6kh3+2",
                "floor(8d6/2)",
                "{d4,d6,2d8}kh2",
                "7d10>=6f=1",
                "(1d4)d%r1",
                "2d{1,1,4}!!p<2min1",
                "{2d6+3dF}dl1",
                "max(d6,2)*-1.5>=d4",
                "/r 3d6xo>4r1r2kh(1+1)cs>3df [a] # b",
                "output [highest 2 of 3d6]/2 named \"a\"");
        String letters = "0123456789dDkhlrop!fF%<>=+-*/(){},. 주\u0000xcs[]#\"e@";
        int answers = 0;
        for (int round = 0; round < 4000; round++) {
            StringBuilder text = new StringBuilder(seeds.get(random.nextInt(seeds.size())));
            for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
                int at = random.nextInt(text.length());
                text.replace(
                        at,
                        at + random.nextInt(2),
                        random.nextInt(3) == 0
                                ? ""
                                : Character.toString(letters.charAt(random.nextInt(letters.length()))));
            }
            try {
                Expression expression = Expression.parse(text.toString());
                assertThat(expression.meaning(1).key()).startsWith("notation.");
                assertThat(expression
                                .odds(1, Budget.unlimited().withMemory(300_000))
                                .distribution()
                                .total())
                        .isPositive();
                answers++;
            } catch (InputException e) {
                assertThat(e.column()).as(text + " " + e).isBetween(1, text.length() + 1);
            }
        }
        assertThat(answers).isBetween(400, 3600);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2d6+|ends|5",
                "d6/2|fraction|1",
                "d1!|endless-explosion|3",
                "d6r<=6|endless-reroll|3",
                "d0|sides|2",
                "(d4-2)d6|count|2",
                "(d6|unclosed|4",
                "2d6 3|unexpected|5",
                "d6 d8|drop|4",
                "6/(d2-1)|zero|2",
                "d6r1ro2|mixed-rerolls|5",
                "d6!x|twice|4",
                "d2r1r2|endless-reroll|3",
                "4d6kh(d4)|constant|6",
                "4d6kh(1-2)|negative-cut|6",
                "4d6kh(5/2)|fraction|7",
                "2d(d6)cs|condition|9",
                "6#4d6|only-comment|2",
                "2d6 [fire|unclosed|10",
                "2d6 [highest 1 of 2d4]|unexpected|5",
                "[twice 2d6] + 3|operand|1",
                "[highest 1 of 2d6+1]|anydice-pool|15",
                "output 3d(d4+1)|anydice|10",
                "output 4d6d1|anydice|11",
                "output {1,2}|anydice|8",
                "output d6 output d8|outputs|11",
                "5d10x2=10|unsupported|5",
                "4d6u|unsupported|4",
                "d6ra6|unsupported|3",
                "d6^2|unsupported|3",
                "d20+@{str}|unsupported|5",
                "{2d6+1}kh1|pool|6",
                "3d6f1|failure|6",
                "1000000000d1000000000|too-slow|1",
                "1+1000d100kh500|too-slow|3",
                "d6*1000000000000000000|value-range|3"
            })
    void refusesAtTheColumn(String text, String cause, int column) {
        assertThatThrownBy(() -> Expression.parse(text).odds())
                .hasMessageStartingWith("notation." + cause)
                .hasMessageEndingWith("@" + column);
    }

    @ParameterizedTest
    @CsvSource({
        "10d6!dl2,8,588",
        "6d6!pdl1,5,301",
        "d100*d100*d100,1,1000000",
        "floor(20d20/2+20d20/3+20d20/4),21,433",
        "floor(60d60/2+60d60/3),50,3000",
        "100d100/2>=100d100/3,0,1",
        "'200d{0,1000,2000,5000}',0,1000000",
        "'30d{0,1000000,3000000,7000000}kh20',0,140000000",
        "'(d20)d{0,1000000,3000000,7000000,8000000}',0,160000000",
        "'10d{1000000,2000000,3000000,7000000}!',10000000,700000000",
        "500d6*1000+500d6*3000,2000000,12000000"
    })
    @Tag("slow")
    void theEstimateLetsQuickWorkThroughInASmallHeap(String text, long min, long max) {
        Distribution answer = Expression.parse(text)
                .odds(Expression.DEFAULT_DEPTH, Budget.unlimited().withMemory(128_000_000))
                .distribution();
        assertThat(List.of(answer.min(), answer.max())).containsExactly(min, max);
    }

    @Test
    void theEstimateChargesForLongDecimals() {
        Expression expression = Expression.parse("floor(d100000/1." + "3".repeat(9000) + ")");
        assertThatThrownBy(expression::odds).hasMessageStartingWith("notation.too-slow");
    }

    @ParameterizedTest
    @CsvSource({"3d6>=11,true", "3d6<=10,true", "3d6>=6,false", "3d6!!=6>=11,false", "{3d6}>=11,false"})
    void aCountPastEveryFaceEarnsANote(String text, boolean noted) {
        assertThat(Expression.parse(text).notes().stream().map(Phrase::key))
                .isEqualTo(noted ? List.of("notation.note.each") : List.of());
    }

    @Test
    void theLimitsOnLengthAndNestingAreExact() {
        assertThat(Expression.parse("(".repeat(100) + "d2" + ")".repeat(100))
                        .odds()
                        .distribution()
                        .size())
                .isEqualTo(2);
        assertThat(Expression.parse("d2" + "+1".repeat(4999))
                        .odds()
                        .distribution()
                        .min())
                .isEqualTo(5000);
        assertThatThrownBy(() -> Expression.parse("(".repeat(101) + "d2" + ")".repeat(101)))
                .hasMessageContaining("notation.deep");
        assertThatThrownBy(() -> Expression.parse("d20" + "+1".repeat(4999))).hasMessageContaining("notation.long");
    }
}
