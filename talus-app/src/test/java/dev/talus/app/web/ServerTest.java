package dev.talus.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.talus.app.Catalogue;
import dev.talus.app.cli.Run;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Asks a server that the test itself starts on the loopback address. */
class ServerTest {
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final String ENDLESS =
            "{\"options\":{\"octal\":\"0.007\",\"of\":\"values\",\"time-limit\":50,\"threads\":1}}";
    private static Server server;

    @BeforeAll
    static void start() {
        server = Server.start(0, Catalogue.routes());
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static HttpResponse<String> post(String path, String body) throws Exception {
        return CLIENT.send(
                HttpRequest.newBuilder(URI.create(server.address() + path))
                        .header("Content-Type", "application/json")
                        .POST(HttpRequest.BodyPublishers.ofString(body))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
    }

    private static int get(String path) throws Exception {
        return CLIENT.send(
                        HttpRequest.newBuilder(URI.create(server.address() + path))
                                .build(),
                        HttpResponse.BodyHandlers.discarding())
                .statusCode();
    }

    private static Socket open(String headers, String body) throws IOException {
        URI address = URI.create(server.address());
        Socket socket = new Socket(address.getHost(), address.getPort());
        String request = "POST /api/stones/period HTTP/1.1\r\n"
                + headers.replace("PORT", Integer.toString(address.getPort())).replace(";", "\r\n")
                + "\r\nContent-Length: " + body.length() + "\r\n\r\n" + body;
        socket.getOutputStream().write(request.getBytes(StandardCharsets.UTF_8));
        return socket;
    }

    private static String readUntil(Socket socket, String wanted) throws IOException {
        return new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8))
                .lines()
                .filter(line -> line.contains(wanted))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void answersAsTheCommandLineDoes() throws Exception {
        String question =
                "\"input\":\"빨강,1,5\\n파랑,2,3\",\"options\":{\"top\":2,\"explain\":true,\"sums\":true},\"lang\":\"ko\"";
        String line = "dice pick --top 2 --explain --sums --lang ko";
        assertThat(post("api/dice/pick", "{" + question + "}").body())
                .isEqualTo(Run.piped("빨강,1,5\n파랑,2,3", line + " --json").out())
                .contains("\"sums\":{\"mine\"");
        assertThat(post("api/dice/pick", "{" + question + ",\"format\":\"text\"}")
                        .body())
                .isEqualTo(Run.piped("빨강,1,5\n파랑,2,3", line).out());
        assertThat(post("api/dice/odds", "{\"operands\":[\"-d4\"],\"format\":\"csv\"}")
                        .body())
                .isEqualTo(Run.talus("dice odds -d4 --csv").out());
        assertThat(get("lib/uPlot.iife.min.js")).isEqualTo(200);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "stones/solve|{\"operands\":[5],\"options\":{\"take\":\"0\"}}|\"source\":\"--take\"",
                "dice/pick|{\"operands\":[\"pom.xml\"]}|input.no-files",
                "dice/pick|[1]|serve.body",
                "dice/pick|{\"operands\":[|serve.body",
                "dice/pick|{\"options\":{\"run\":\"x\"}}|serve.option",
                "dice/pick|{\"options\":{\"time-limit\":0}}|serve.time"
            })
    void refusesBadInputWithItsCause(String path, String body, String cause) throws Exception {
        assertThat(post("api/" + path, body).body()).contains("{\"error\":", cause);
    }

    @Test
    @Tag("slow")
    void refusesAnAnswerThatIsTooLong() throws Exception {
        refusesBadInputWithItsCause(
                "stones/table", "{\"options\":{\"take\":\"1\",\"to\":\"10^15\"}}", "serve.long-answer");
    }

    @ParameterizedTest
    @CsvSource({
        "GET,api/dice/pick,405,serve.method",
        "DELETE,api/stones/solve,405,serve.method",
        "POST,api/dice/nothing,404,serve.no-route",
        "GET,api/nothing,404,serve.no-route",
        "HEAD,api/dice/pick,405,",
        "HEAD,missing.js,404,",
        "HEAD,lib/missing.js,404,",
        "HEAD,index.html,200,"
    })
    void aWrongRouteOrMethodGetsTheErrorObject(String method, String path, int status, String key) throws Exception {
        HttpResponse<String> response = CLIENT.send(
                HttpRequest.newBuilder(URI.create(server.address() + path))
                        .method(method, HttpRequest.BodyPublishers.noBody())
                        .build(),
                HttpResponse.BodyHandlers.ofString());
        assertThat(response.statusCode()).isEqualTo(status);
        assertThat(response.body()).matches(key == null ? "" : "(?s)\\{\"error\":.*\"key\":\"" + key + "\".*");
    }

    @Test
    void operandsCountAgainstTheMemoryOfAQuestion() {
        byte[] body = ("{\"operands\":[" + "1,".repeat(10_000) + "1]}").getBytes(StandardCharsets.UTF_8);
        assertThat(RequestBody.read(body, List.of(), 1_000_000).bytes()).isGreaterThan(500_000);
        assertThatThrownBy(() -> RequestBody.read(body, List.of(), 500_000)).hasMessage("MEMORY");
    }

    @Test
    void offersNothingButItsOwnFilesAndQuestions() throws Exception {
        assertThat(post("api/check", "{}").statusCode()).isEqualTo(404);
        assertThat(post("api/dice/pick", "{}").statusCode()).isEqualTo(400);
        assertThat(post("api/dice/pick", " ".repeat(Exchange.MOST_BYTES + 1)).statusCode())
                .isEqualTo(413);
        assertThat(get("pom.xml")).isEqualTo(404);
        assertThat(get("lib/uPlot.esm.js")).isEqualTo(404);
        assertThatThrownBy(() -> Server.start(URI.create(server.address()).getPort(), Catalogue.routes()))
                .hasMessageContaining("serve.port");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Host: localhost:PORT;Origin: http://localhost:PORT;Content-Type: application/json|200",
                "Host: elsewhere.example:PORT;Content-Type: application/json|403",
                "Host: 127.0.0.1:PORT;Origin: http://elsewhere.example;Content-Type: application/json|403",
                "Host: 127.0.0.1:PORT;Origin: null;Content-Type: application/json|403",
                "Host: 127.0.0.1:PORT;Content-Type: text/plain|415"
            })
    void admitsOnlyItsOwnPage(String headers, String status) throws IOException {
        try (Socket socket = open(headers, "{\"options\":{\"take\":\"1,3\"}}")) {
            assertThat(readUntil(socket, "HTTP/1.1")).contains(status);
        }
    }

    @Test
    void staysResponsiveWhenFullAndStopsWorkWhoseClientHasGone() throws Exception {
        List<Socket> clients = new ArrayList<>();
        while (clients.size() < Server.MOST_SOLVES) {
            clients.add(
                    open("Host: 127.0.0.1:PORT;Content-Type: application/json;Accept: application/x-ndjson", ENDLESS));
        }
        for (Socket client : clients) {
            readUntil(client, "{\"progress\":");
        }
        HttpResponse<String> busy = post("api/dice/odds", "{\"operands\":[\"d6\"],\"lang\":\"ko\"}");
        assertThat(busy.statusCode()).isEqualTo(429);
        assertThat(busy.body()).containsPattern("[가-힣]");
        assertThat(get("lib/uPlot.min.css")).isEqualTo(200);
        for (Socket client : clients) {
            client.close();
        }
        // Left alone, the work would run for 50 seconds.
        for (int tries = 0; tries < 200 && server.solving() > 0; tries++) {
            Thread.sleep(100);
        }
        assertThat(server.solving()).isZero();
        assertThat(post("api/dice/odds", "{\"operands\":[\"d6\"]}").statusCode())
                .isEqualTo(200);
    }
}
