package dev.talus.rules.internal.chance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.talus.Budget;
import dev.talus.rules.internal.runtime.Meter;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Sweeps a ring of positions, each worth its points plus a share of the next one's worth. A negative share is an opponent's turn. */
class ExtrapolationTest {
    private static int sweepsToSettle(double[] slots, double[] points, double[] shares, double limit, boolean jumps) {
        int[] positions = IntStream.range(0, points.length).toArray();
        Extrapolation extrapolation = new Extrapolation(slots, positions, new Meter(Budget.unlimited()));
        for (int sweeps = 1; ; sweeps++) {
            double change = 0;
            for (int i : positions) {
                double worth = points[i] + shares[i] * slots[2 * ((i + 1) % points.length)];
                change = Math.max(change, Math.abs(worth - slots[2 * i]));
                slots[2 * i] = worth;
            }
            if (change < 1e-11) {
                return sweeps;
            }
            if (jumps) {
                extrapolation.afterSweep(limit);
            }
        }
    }

    @Test
    void aGeometricSeriesIsSummedAtOnce() {
        double[] slots = new double[2];
        assertThat(sweepsToSettle(slots, new double[] {1}, new double[] {0.99}, 1000, true))
                .isLessThan(10);
        assertThat(slots[0]).isCloseTo(100, within(1e-8));
    }

    @Test
    void soIsOneThatAlternates() {
        double[] slots = new double[2];
        assertThat(sweepsToSettle(slots, new double[] {1.99}, new double[] {-0.99}, 1000, true))
                .isLessThan(10);
        assertThat(slots[0]).isCloseTo(1, within(1e-8));
    }

    /** Near the end, two moves in a row differ by less than the slots are rounded. */
    @Test
    void ringsThatAreRarelyLeftSettleToo() {
        SplittableRandom random = new SplittableRandom(2);
        for (int round = 0; round < 20; round++) {
            double[] points = random.doubles(3, 0, 0.1).toArray();
            double[] shares = random.doubles(3, 0.9999, 0.99999).toArray();
            assertThat(sweepsToSettle(new double[6], points, shares, 10_000, true))
                    .as("round %d", round)
                    .isLessThan(100);
        }
    }

    /** A least-squares share is 0/0 for moves that are equal, and their squares may overflow or underflow. */
    @Test
    void movesThatGiveNoShareLeaveTheSlotsAlone() {
        for (double[] moves :
                new double[][] {{0, 0, 0}, {1, 1, 1}, {0x1p800, 0x1p799, 0x1p798}, {0x1p-800, 0x1p-801}}) {
            double[] slots = new double[2];
            Extrapolation extrapolation = new Extrapolation(slots, new int[] {0}, new Meter(Budget.unlimited()));
            double sum = 0;
            for (double move : moves) {
                sum += move;
                slots[0] += move;
                extrapolation.afterSweep(0x1p899);
                assertThat(slots).containsExactly(sum, 0);
            }
        }
    }

    @Test
    void aJumpStaysWithinTheLimitOnWhichTheProofRests() {
        double[] slots = new double[2];
        Extrapolation extrapolation = new Extrapolation(slots, new int[] {0}, new Meter(Budget.unlimited()));
        for (double change : new double[] {8, 4}) {
            slots[0] += change;
            slots[1] -= change;
            extrapolation.afterSweep(15);
        }
        assertThat(slots).containsExactly(15, -15);
    }

    @Test
    void errorsThatAlternateOrCircleAreNotMadeWorse() {
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 1000; round++) {
            int size = random.nextInt(1, 8);
            double[] points = random.doubles(size, -5, 5).toArray();
            double[] shares = random.doubles(size, 0.5, 0.95)
                    .map(share -> random.nextBoolean() ? share : -share)
                    .toArray();
            int plain = sweepsToSettle(new double[2 * size], points, shares, 100, false);
            assertThat(sweepsToSettle(new double[2 * size], points, shares, 100, true))
                    .as("round %d", round)
                    .isLessThanOrEqualTo(plain + plain / 4 + 3);
        }
    }
}
