package dev.bowerbird.faults;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.ClusterTools;
import dev.bowerbird.cli.PackagedProgram;
import dev.bowerbird.core.Json;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;

/** One process of the packaged program, serving. */
final class Server implements AutoCloseable {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    final String name;

    /** What it had started each time that it was killed. */
    final List<ProcessHandle> bereaved = new CopyOnWriteArrayList<>();

    private final PackagedProgram program;
    private final int port;
    private volatile Process process;

    Server(String name, PackagedProgram program) throws IOException {
        this.name = name;
        this.port = ClusterTools.freePort();
        this.program = program.with("PORT", Integer.toString(port));
    }

    void start() throws IOException {
        process = program.start("serve");
    }

    void kill() {
        List<ProcessHandle> children = process.descendants().toList();
        process.destroyForcibly().onExit().join();
        bereaved.addAll(children);
    }

    Server ready() {
        await(name + " is ready")
                .atMost(Duration.ofMinutes(2))
                .failFast(name + " ended", () -> !process.isAlive())
                .ignoreExceptions()
                .until(() -> send("GET", "/q/health/ready", "").join().statusCode() == 200);
        return this;
    }

    CompletableFuture<HttpResponse<String>> send(String method, String path, String json) {
        return HTTP.sendAsync(
                HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path))
                        .header("Content-Type", "application/json")
                        .method(method, HttpRequest.BodyPublishers.ofString(json))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
    }

    /** For a request that no fault is aimed at. */
    JsonNode ask(String method, String path, String json) {
        HttpResponse<String> answer = send(method, "/api/v1" + path, json).join();
        if (answer.statusCode() / 100 != 2) {
            throw new AssertionError("%s %s gave %d: %s".formatted(method, path, answer.statusCode(), answer.body()));
        }
        return Json.read(answer.body(), JsonNode.class);
    }

    @Override
    public void close() {
        program.close();
    }
}
