package dev.talus.bench;

import java.util.List;
import org.openjdk.jmh.util.Statistics;

/** Proving and counting the best pick of many dice, in units of C. A row has ten seeds, after one to warm up. */
final class LargePickSuite {
    private static final int SEEDS = 10;

    /** Random dice vary the most, and a fault may show on one set in dozens. */
    private static final int MANY_SEEDS = 50;

    private static final List<Family> PLAIN = List.of(Family.RANDOM, Family.CLOSE, Family.LEVEL);

    private static final List<Family> LUMPY = List.of(Family.LUMPY_10, Family.LUMPY_50);

    private LargePickSuite() {}

    static void run() {
        double c = PickSuite.convolutionOfTwenty(Family.RANDOM);
        System.out.printf("%nC = %s%n", Figures.time(c));
        Figures.header("Dice", "Family", "Median", "Worst", "Worst / C");
        for (Family family : Family.values()) {
            row(100, family, SEEDS, c, PLAIN.contains(family) ? 0.5 : LUMPY.contains(family) ? 40 : 4);
        }
        for (Family family : PLAIN) {
            row(1000, family, family == Family.RANDOM ? MANY_SEEDS : SEEDS, c, 10);
        }
        row(2000, Family.RANDOM, SEEDS, c, 25);
    }

    private static void row(int count, Family family, int seeds, double c, double target) {
        Statistics seconds = PickSuite.timing("talus", family, count).calls(1, seeds);
        Figures.row(
                count,
                family.title(),
                Figures.time(seconds.getPercentile(50)),
                Figures.time(seconds.getMax()),
                Figures.atMost(seconds.getMax() / c, target));
    }
}
