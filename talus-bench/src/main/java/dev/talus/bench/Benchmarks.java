package dev.talus.bench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs the suites that the arguments name, or all of them. Each prints Markdown tables of its times and ratios. */
public final class Benchmarks {
    private Benchmarks() {}

    public static void main(String[] arguments) {
        Map<String, Runnable> suites = new LinkedHashMap<>();
        suites.put("startup", StartupSuite::run);
        suites.put("rules", RulesSuite::run);
        suites.put("growth", GrowthSuite::run);
        suites.put("pick", PickSuite::run);
        suites.put("draft", DraftSuite::run);
        suites.put("large-pick", LargePickSuite::run);
        suites.put("stones", StonesSuite::run);
        suites.put("odds", OddsSuite::run);
        suites.put("check", CheckSuite::run);
        suites.put("misere", MisereSuite::run);
        List<String> wanted = List.of(arguments);
        if (!suites.keySet().containsAll(wanted)) {
            System.err.println("The suites are: " + String.join(" ", suites.keySet()));
            System.exit(2);
        }
        System.out.printf(
                "Java %s, %d processors%n",
                Runtime.version(), Runtime.getRuntime().availableProcessors());
        suites.forEach((name, suite) -> {
            if (wanted.isEmpty() || wanted.contains(name)) {
                System.out.printf("%n## %s%n", name);
                suite.run();
            }
        });
    }
}
