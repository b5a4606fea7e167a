package dev.talus.bench;

import java.util.List;
import java.util.stream.Stream;

/** Rule files beside programs written for one game, all as whole processes. */
final class RulesSuite {
    private static final int ROUNDS = 5;
    private static final int CHANCE_ROUNDS = 3;

    /** A run of a second or less varies too much for the median of five. */
    private static final int SHORT_ROUNDS = 21;

    private RulesSuite() {}

    static void run() {
        Figures.header("Rule file", "Talus", "By hand", "By hand / Talus");
        row("`chomp`, 12 by 10", "chomp width=12 height=10", Processes.java(ChompByHand.class, "12", "10"));
        row("`dots-and-boxes`, 4 by 2", "dots-and-boxes width=4", Processes.java(DotsAndBoxesByHand.class, "4", "2"));

        Figures.header("Game of chance", "Talus", "By hand", "Talus / by hand");
        chanceRow(
                "`pig`, to 100, beside a table of every position",
                "pig",
                SHORT_ROUNDS,
                Processes.java(PigByTable.class, "100"));
        chanceRow(
                "`pig`, to 100, beside a table of the scores alone",
                "pig",
                SHORT_ROUNDS,
                Processes.java(PigByHand.class, "100"));
        chanceRow("`yacht`", "yacht", ROUNDS, Processes.java(YachtByHand.class));
        Figures.header("File that rolls", "Talus");
        for (String arguments : List.of(
                "ur pieces=3",
                "ur pieces=4",
                "largest-set n=300 sides=10",
                "longest-run n=200 sides=20",
                "cancelling-pools n=24 m=24")) {
            Figures.row(
                    "`" + arguments + "`",
                    Figures.time(Processes.medians(CHANCE_ROUNDS, Processes.talus("solve " + arguments))[0]));
        }
        String[] commands = {
            "solve stones",
            "solve stones n=10**18",
            "solve kayles rows=[10**12,5]",
            "table stones n=0..100",
            "solve tic-tac-toe"
        };
        double[] seconds = Processes.medians(
                SHORT_ROUNDS,
                Stream.concat(
                                Stream.of(Processes.bareJava()),
                                Stream.of(commands).map(Processes::talus))
                        .toArray(ProcessBuilder[]::new));
        Figures.header("Process", "Time", "Time / Java printing a line");
        for (int i = 0; i < commands.length; i++) {
            Figures.row(
                    "`" + commands[i] + "`",
                    Figures.time(seconds[i + 1]),
                    Figures.rounded(seconds[i + 1] / seconds[0]));
        }
    }

    /** Talus gets a 256 MB heap, and the baseline as much as it likes. */
    private static void row(String name, String arguments, ProcessBuilder byHand) {
        ProcessBuilder talus = Processes.talus("solve " + arguments);
        talus.environment().put("JAVA_OPTS", "-Xmx256m");
        double[] seconds = Processes.medians(ROUNDS, talus, byHand);
        Figures.row(
                name, Figures.time(seconds[0]), Figures.time(seconds[1]), Figures.atLeast(seconds[1] / seconds[0], 2));
    }

    private static void chanceRow(String name, String arguments, int rounds, ProcessBuilder byHand) {
        double[] seconds = Processes.medians(rounds, Processes.talus("solve " + arguments), byHand);
        Figures.row(name, Figures.time(seconds[0]), Figures.time(seconds[1]), Figures.rounded(seconds[0] / seconds[1]));
    }
}
