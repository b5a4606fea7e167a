package dev.talus.bench;

/** How the time and the memory of rule files grow when the problem is about ten times as large. It needs Linux. */
final class GrowthSuite {
    private GrowthSuite() {}

    static void run() {
        Figures.header("Rule file", "Smaller", "Larger", "Time", "Growth", "Peak memory", "Growth");
        row("chomp", "width=10 height=10", "width=14 height=10");
        row("dots-and-boxes", "width=6 height=1", "width=7 height=1");
        row("pig", "goal=100", "goal=215");
        row("ur", "pieces=3", "pieces=4");
        row("largest-set", "n=30 sides=10", "n=300 sides=10");
        row("risk-battle", "attackers=60 defenders=60", "attackers=190 defenders=190");
    }

    private static void row(String file, String smaller, String larger) {
        Processes.Cost before = Processes.cost(Processes.talus("solve " + file + " " + smaller));
        Processes.Cost after = Processes.cost(Processes.talus("solve " + file + " " + larger));
        Figures.row(
                "`" + file + "`",
                "`" + smaller + "`",
                "`" + larger + "`",
                Figures.time(before.seconds()) + " to " + Figures.time(after.seconds()),
                Figures.rounded(after.seconds() / before.seconds()),
                before.megabytes() + " to " + after.megabytes() + " MB",
                Figures.rounded((double) after.megabytes() / (double) before.megabytes()));
    }
}
