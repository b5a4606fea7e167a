package dev.talus.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times whole processes. They take turns, so that a change in the machine's load falls on all of them alike. */
final class Processes {
    private static final Pattern PEAK = Pattern.compile("VmHWM:\\s*(\\d+) kB");

    private Processes() {}

    /** Returns the command line of {@code ./talus} with arguments that single spaces separate. */
    static ProcessBuilder talus(String arguments) {
        return new ProcessBuilder(("./talus " + arguments).split(" ", -1));
    }

    /** Returns the command line of a Java program that only prints a line. */
    static ProcessBuilder bareJava() {
        return java(OneLine.class);
    }

    /** Returns the command line that runs a class of this module, with Java's own defaults. */
    static ProcessBuilder java(Class<?> program, String... arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classes = System.getProperty("java.class.path").split(System.getProperty("path.separator"), -1)[0];
        List<String> command = new ArrayList<>(List.of(java, "-cp", classes, program.getName()));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command);
    }

    /** Returns the median seconds of each command, which must succeed. */
    static double[] medians(int rounds, ProcessBuilder... commands) {
        double[][] seconds = new double[commands.length][rounds];
        for (int round = 0; round < rounds; round++) {
            for (int i = 0; i < commands.length; i++) {
                seconds[i][round] = time(commands[i], process -> {});
            }
        }
        return Arrays.stream(seconds)
                .mapToDouble(times -> Arrays.stream(times).sorted().toArray()[rounds / 2])
                .toArray();
    }

    /** The time of a process, and the most memory that it had resident. */
    record Cost(double seconds, long megabytes) {}

    /** Runs a command once. Linux keeps the peak only while a process lives, so it is read every few milliseconds. */
    static Cost cost(ProcessBuilder command) {
        long[] peak = {0};
        double seconds = time(command, process -> {
            while (!process.waitFor(5, TimeUnit.MILLISECONDS)) {
                peak[0] = Math.max(peak[0], peakKilobytes(process));
            }
        });
        return new Cost(seconds, peak[0] / 1024);
    }

    private static long peakKilobytes(Process process) {
        try {
            Matcher peak = PEAK.matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")));
            return peak.find() ? Long.parseLong(peak.group(1)) : 0;
        } catch (IOException e) {
            // The process has just ended.
            return 0;
        }
    }

    private interface Watcher {
        void watch(Process process) throws InterruptedException;
    }

    private static double time(ProcessBuilder command, Watcher watcher) {
        try {
            long start = System.nanoTime();
            Process process = command.redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            watcher.watch(process);
            int status = process.waitFor();
            if (status != 0) {
                throw new IllegalStateException(command.command() + " exited with " + status);
            }
            return (System.nanoTime() - start) / 1e9;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The least that a Java program can do. */
    static final class OneLine {
        private OneLine() {}

        public static void main(String[] arguments) {
            System.out.println("one line");
        }
    }
}
