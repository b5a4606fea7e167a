package dev.talus.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.talus.app.Catalogue;
import dev.talus.app.cli.Run;
import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The routes for rule files, and the worker processes behind them, on a server that the test itself starts. */
class RuleRoutesTest {
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final String STONES = "state n = 10\nturn:\n    choose k in [1, 3, 4] if k <= n\n    n -= k\n";
    private static final String ENDLESS = "state n = 1\nturn:\n    while True:\n        n = 1 - n\n";
    private static Server server;

    @BeforeAll
    static void start() {
        server = Server.start(0, Catalogue.routes());
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
    }

    /** Takes the operands with spaces between them, and the options as members of an object, in single quotes. */
    private static String body(String operands, String input, String options) {
        return "{\"operands\":[" + (operands.isEmpty() ? "" : quoted(operands).replace(" ", "\",\"")) + "],\"input\":"
                + quoted(input) + ",\"options\":{" + options.replace('\'', '"') + "}}";
    }

    private static HttpRequest.Builder request(Server to, String route, String body) {
        return HttpRequest.newBuilder(URI.create(to.address() + "api/" + route))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(body));
    }

    private static String post(String route, String body) throws Exception {
        return CLIENT.send(request(server, route, body).build(), HttpResponse.BodyHandlers.ofString())
                .body()
                .stripLeading();
    }

    /** Returns the response to an endless file, once a worker has taken it up. */
    private static InputStream spin(Server on) throws Exception {
        CLIENT.send(request(on, "solve", body("-", STONES, "")).build(), HttpResponse.BodyHandlers.discarding());
        return CLIENT.send(
                        request(on, "solve", body("-", ENDLESS, ""))
                                .header("Accept", "application/x-ndjson")
                                .build(),
                        HttpResponse.BodyHandlers.ofInputStream())
                .body();
    }

    @ParameterizedTest
    @CsvSource({"solve,- n=7", "solve,craps", "table,- n=0..20", "strategy,-", "games,nim", "games,''"})
    void answersAsTheCommandLineDoes(String route, String operands) throws Exception {
        assertThat(post(route, body(operands, STONES, "")))
                .isEqualTo(Run.piped(STONES, (route + " " + operands).strip() + " --json")
                        .out())
                .doesNotContain("\"error\"")
                .startsWith("{");
    }

    @Test
    void anOutlineSaysWhatCanBeSetOrPlacesEveryFault() throws Exception {
        assertThat(post("rules/outline", body("- n=0..3", STONES, "")))
                .contains(
                        "\"kind\":\"game\",\"players\":2",
                        "{\"name\":\"n\",\"state\":true,\"written\":\"10\"}",
                        "\"swept\":[\"n\"]");
        assertThat(post("rules/outline", body("-", "output aaa\noutput 1 + bb\n", "")))
                .contains(
                        "\"line\":1,\"column\":8,\"length\":3",
                        "\"others\":[{",
                        "\"line\":2,\"column\":12,\"length\":2");
    }

    @Test
    void aTurnDependsOnItsRequestAlone() throws Exception {
        String first = body("-", STONES, "'move':'4'");
        String answer = post("rules/turn", first);
        assertThat(answer).contains("{\"by\":\"talus\",\"typed\":\"4\"", "n=2", "\"state\":\"person\"");
        assertThat(post("rules/turn", body("-", STONES, "'moves':'4\\n4','move':'1'")))
                .contains("\"state\":\"over\"");
        assertThat(post("rules/turn", first)).isEqualTo(answer);
        assertThat(post("rules/turn", body("- n=5", STONES, "'hint':true"))).contains("\"hinted\":\"3\"");
        assertThat(post("rules/turn", body("- n=7", STONES, "'hint':true")))
                .contains("n=7")
                .doesNotContain("hinted");
        assertThat(post("rules/turn", body("-", STONES, "'move':'2'"))).contains("\"source\":\"--move\"");
        assertThat(post("rules/turn", body("-", STONES, "'moves':'2'"))).contains("\"source\":\"--moves\"");
    }

    @Test
    void aMatchThatIsTooLongStopsInsteadOfDroppingMoves() throws Exception {
        String counting = "players 1\nstate n = 0\nturn:\n    choose k in [1, 2]\n    n += k\n";
        assertThat(post("rules/turn", body("-", counting, "'moves':'" + "1\\n".repeat(5001) + "','move':'2'")))
                .contains("n=5000", "\"stopped\":\"reach\"");
    }

    @Test
    void noRouteReadsAFile(@TempDir Path folder) throws Exception {
        Path rules = Files.writeString(folder.resolve("mine.talus"), STONES);
        Path dice = Files.writeString(folder.resolve("mine.txt"), "1 2\n3 4\n");
        assertThat(Run.talus("solve " + rules + " --json").out()).contains("\"proven\":true");
        assertThat(Run.talus("dice pick " + dice + " --json").out()).contains("\"proven\":true");
        for (String route : Catalogue.routes().keySet()) {
            for (Path file : List.of(rules, dice)) {
                String absent = post(route, body(file.toString().replace("mine.", "none."), "", ""));
                assertThat(post(route, body(file.toString(), "", "")).replace("mine.", "none."))
                        .as(route)
                        .startsWith("{\"error\":")
                        .isEqualTo(absent);
            }
        }
    }

    @Test
    @Tag("slow")
    void aGreedyFileUsesUpOnlyWhatIsItsOwn() throws Exception {
        assertThat(post("solve", body("-", ENDLESS, "'time-limit':0.2"))).contains("\"stopped\":\"time\"");
        assertThat(post("solve", body("-", "a = [0]\nwhile True:\n    a = a + a\noutput len(a)\n", "")))
                .containsAnyOf("memory", "rules.long-list");
        assertThat(post("solve", body("-", "def f(n):\n    return f(n + 1)\noutput f(0)\n", "")))
                .contains("rules.recursion");
        assertThat(post("solve", body("-", "output " + "(".repeat(100_000) + "1" + ")".repeat(100_000), "")))
                .contains("\"source\":\"<stdin>\"");
        assertThat(post("solve", body("-", STONES, ""))).contains("\"winner\":\"first\"");
    }

    @Test
    @Tag("slow")
    void othersAreAnsweredBesideEndlessWorkAndCancellingFreesItsWorker() throws Exception {
        List<ProcessHandle> workers;
        InputStream endless = spin(server);
        try (endless) {
            assertThat(post("dice/odds", body("d6", "", ""))).contains("\"mean\":\"7/2\"");
            assertThat(post("solve", body("-", STONES, ""))).contains("\"winner\":\"first\"");
            workers = server.workers();
            assertThat(workers).hasSizeGreaterThan(1);
        }
        // Left alone, the work would run for a minute.
        for (int tries = 0; tries < 200 && server.solving() > 0; tries++) {
            Thread.sleep(100);
        }
        assertThat(server.solving()).isZero();
        assertThat(server.workers()).containsExactlyInAnyOrderElementsOf(workers);
    }

    @Test
    void aWorkerThatIsEndedFailsItsOwnQuestionAndIsReplaced() throws Exception {
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(spin(server), StandardCharsets.UTF_8))) {
            for (ProcessHandle worker : server.workers()) {
                worker.destroyForcibly();
                worker.onExit().get(20, TimeUnit.SECONDS);
            }
            assertThat(lines.lines().toList()).last().asString().startsWith("{\"error\":");
        }
        assertThat(post("solve", body("-", STONES, ""))).contains("\"winner\":\"first\"");
    }

    @Test
    void workersEndWithTheirServer() throws Exception {
        List<ProcessHandle> workers;
        InputStream endless;
        try (Server own = Server.start(0, Catalogue.routes())) {
            endless = spin(own);
            workers = own.workers();
        }
        endless.close();
        assertThat(workers).isNotEmpty();
        for (ProcessHandle worker : workers) {
            assertThat(worker.onExit().get(20, TimeUnit.SECONDS).isAlive()).isFalse();
        }
    }
}
