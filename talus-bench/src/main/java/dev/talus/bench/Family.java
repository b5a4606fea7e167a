package dev.talus.bench;

import dev.talus.dice.Die;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The kinds of set that the benchmarks use. All but the ordinary and the lumpy dice have six faces of 1 to 100. */
public enum Family {
    RANDOM("random"),
    CLOSE("close"),
    LEVEL("level"),
    SPREAD_20("sums ±20"),
    SPREAD_50("sums ±50"),
    SPREAD_100("sums ±100"),
    HALF_LEVEL("half random, half level"),
    ORDINARY("d4 to d20"),
    LUMPY_10("lumpy, 1,000 ± 10"),
    LUMPY_50("lumpy, 1,000 ± 50");

    private static final int LEVEL_SUM = 303;
    private static final int[] SIDES = {4, 6, 8, 10, 12, 20};

    private final String title;

    Family(String title) {
        this.title = title;
    }

    String title() {
        return title;
    }

    int[][] faces(int count, long seed) {
        SplittableRandom random = new SplittableRandom(seed * 1_000_003 + count);
        return IntStream.range(0, count).mapToObj(die -> die(die, random)).toArray(int[][]::new);
    }

    List<Die> dice(int count, long seed) {
        return Arrays.stream(faces(count, seed)).map(Die::of).toList();
    }

    private int[] die(int index, SplittableRandom random) {
        return switch (this) {
            case RANDOM -> sumWithin(LEVEL_SUM, random);
            case CLOSE -> sumWithin(6, random);
            case LEVEL -> sumWithin(0, random);
            case SPREAD_20 -> sumWithin(20, random);
            case SPREAD_50 -> sumWithin(50, random);
            case SPREAD_100 -> sumWithin(100, random);
            case HALF_LEVEL -> sumWithin(index % 2 * LEVEL_SUM, random);
            case ORDINARY ->
                IntStream.rangeClosed(1, SIDES[random.nextInt(SIDES.length)]).toArray();
            case LUMPY_10 -> lumpy(10, random);
            case LUMPY_50 -> lumpy(50, random);
        };
    }

    /** Five faces under 10, and one near 1,000. */
    private static int[] lumpy(int spread, SplittableRandom random) {
        int[] faces = random.ints(6, 1, 10).toArray();
        faces[0] = random.nextInt(1000 - spread, 1001 + spread);
        return faces;
    }

    private static int[] sumWithin(int spread, SplittableRandom random) {
        while (true) {
            int[] faces = random.ints(6, 1, 101).toArray();
            if (Math.abs(Arrays.stream(faces).sum() - LEVEL_SUM) <= spread) {
                return faces;
            }
        }
    }
}
