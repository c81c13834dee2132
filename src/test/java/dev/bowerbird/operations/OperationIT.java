package dev.bowerbird.operations;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import dev.bowerbird.ClusterTools;
import dev.bowerbird.Fixtures;
import dev.bowerbird.LongForm;
import dev.bowerbird.cli.PackagedProgram;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.database.EmbeddedDatabase;
import dev.bowerbird.core.storage.Stamp;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awaitility.core.ConditionFactory;
import org.bson.Document;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged program, stopped, killed and robbed of its database in the middle of a render. */
class OperationIT {
    private static final String TOKEN = "the-owners-own-token";
    private static final String METRICS_TOKEN = "only-for-prometheus";
    private static final String ITEM = "main-2027-08-11-1";

    @TempDir
    Path folder;

    private StudioFolder studio;
    private Path temporary;
    private PackagedProgram program;
    private int port;

    @BeforeEach
    void prepare() throws IOException {
        port = ClusterTools.freePort();
        temporary = Files.createDirectory(folder.resolve("tmp"));
        studio = new StudioFolder(folder.resolve("studio")).create();
        Files.writeString(studio.settings(), "channels: [{id: main, schedule: off, video: {resolution: 180}}]");
        program = new PackagedProgram(folder)
                .with("PORT", Integer.toString(port))
                .with("BOWERBIRD_TOKEN", TOKEN)
                .with("BOWERBIRD_METRICS_TOKEN", METRICS_TOKEN)
                .with("BOWERBIRD_LOG_FORMAT", "JSON")
                .with("BOWERBIRD_LOCAL_MODELS", "off")
                .with("BOWERBIRD_RENDER_CACHE", "off")
                .with("JAVA_TOOL_OPTIONS", "-Djava.io.tmpdir=" + temporary);
    }

    /** Joining and leaving stops a mongod that a failed test has left. */
    @AfterEach
    void stop() throws IOException {
        program.close();
        if (studio.data().resolve("mongodb/mongod.lock").toFile().length() > 0) {
            EmbeddedDatabase.join(studio, Fixtures.TOOLS).close();
        }
    }

    private static ConditionFactory soon() {
        return await().atMost(Duration.ofMinutes(4)).ignoreExceptions();
    }

    private RequestSpecification stranger() {
        return given().baseUri("http://127.0.0.1").port(port);
    }

    private RequestSpecification bearing(String token) {
        return stranger().header("Authorization", "Bearer " + token);
    }

    private int probe(String name) {
        return stranger().header("Host", "pod.example").get("/q/health/" + name).statusCode();
    }

    private Process serve() throws IOException {
        Process server = program.start("serve");
        soon().failFast(() -> !server.isAlive()).until(() -> probe("ready") == 200);
        return server;
    }

    /** Gives the server's children, among them an encoder. */
    private List<ProcessHandle> rendering(Process server) {
        bearing(TOKEN).post("/run/daily?date=2027-08-11&budget=1").then().statusCode(202);
        return soon().until(
                        () -> server.descendants().toList(),
                        children -> children.stream()
                                .anyMatch(child ->
                                        child.info().commandLine().orElse("").contains("rawvideo")));
    }

    /** One that has ended and waits to be reaped has no command. */
    private static List<String> living(List<ProcessHandle> processes) {
        return processes.stream()
                .flatMap(process -> process.info().command().stream())
                .map(command -> Path.of(command).getFileName().toString())
                .toList();
    }

    private Map<String, List<Document>> stored(String... collections) throws IOException {
        try (EmbeddedDatabase database = EmbeddedDatabase.join(studio, Fixtures.TOOLS);
                MongoClient client = MongoClients.create(database.connectionString())) {
            return Stream.of(collections)
                    .collect(Collectors.toMap(
                            name -> name,
                            name -> client.getDatabase("bowerbird")
                                    .getCollection(name)
                                    .find()
                                    .into(new ArrayList<>())));
        }
    }

    private void assertTheItemGetsToReviewWithoutFailing() throws IOException {
        soon().until(() -> bearing(TOKEN).get("/api/v1/runs").asString().contains("\"finished\""));
        assertThat(stored("items").get("items"))
                .singleElement()
                .satisfies(item -> assertThat(item.get("body", Document.class).getList("history", Document.class))
                        .map(step -> step.getString("to"))
                        .containsExactly("producing", "in-review"));
    }

    @Test
    void aStopLeavesNoProcessNoFileAndNoLeaseAndTheWorkOpen() throws IOException {
        Process server = serve();
        assertThat(List.of(probe("live"), probe("started"))).containsOnly(200);
        stranger().get("/q/metrics").then().statusCode(401);
        bearing(METRICS_TOKEN).get("/api/v1/status").then().statusCode(401);
        assertThat(bearing(METRICS_TOKEN)
                        .header("Host", "service.example")
                        .get("/q/metrics")
                        .asString())
                .contains("bowerbird_database_up 1.0");
        List<ProcessHandle> children = rendering(server);

        server.destroy();
        server.onExit().join();

        assertThat(living(children)).isEmpty();
        assertThat(temporary).isEmptyDirectory();
        Map<String, List<Document>> left = stored("items", "runs", "leases");
        assertThat(left.get("items")).map(item -> item.get("disposition")).containsExactly("producing");
        assertThat(left.get("runs")).map(run -> run.get("over")).containsExactly(false);
        assertThat(left.get("leases"))
                .isNotEmpty()
                .allMatch(lease -> lease.getDate("until").toInstant().equals(Instant.EPOCH));
        List<JsonNode> log = Files.readAllLines(folder.resolve("0.err")).stream()
                .filter(line -> !line.startsWith("Picked up JAVA_TOOL_OPTIONS"))
                .map(line -> Json.read(line, JsonNode.class))
                .toList();
        assertThat(log)
                .anyMatch(line -> line.at("/mdc/item").asText().equals(ITEM))
                .noneMatch(line -> line.get("level").asText().equals("ERROR"));
    }

    @Test
    @LongForm
    void afterAKillOnlyTheDatabaseLivesAndTheNextStartTidiesUpAndGoesOn() throws IOException {
        Process server = serve();
        List<ProcessHandle> children = rendering(server);

        server.destroyForcibly().onExit().join();
        soon().until(() -> living(children).equals(List.of("mongod")));
        Path part = Files.createFile(studio.out().resolve(".%s.part".formatted(UUID.randomUUID())));
        Process next = serve();

        assertThat(part).doesNotExist();
        assertTheItemGetsToReviewWithoutFailing();
        next.destroy();
        next.onExit().join();
        assertThat(temporary).isEmptyDirectory();
        assertThat(studio.data().resolve("work")).isEmptyDirectory();
        assertThat(living(children)).isEmpty();
    }

    @Test
    @LongForm
    void withoutItsDatabaseTheServerIsAliveButNotReadyAndThenGoesOn() throws IOException {
        Path mongod = Files.createSymbolicLink(
                folder.resolve("mongod"), Fixtures.TOOLS.mongod().orElseThrow());
        program.with("BOWERBIRD_MONGOD", mongod.toString());
        ProcessHandle database = rendering(serve()).stream()
                .filter(child -> living(List.of(child)).contains("mongod"))
                .findFirst()
                .orElseThrow();

        // For now it cannot be started again.
        Path hidden = Files.move(mongod, folder.resolve("hidden"));
        database.destroyForcibly();
        soon().until(() -> probe("ready") == 503);

        assertThat(List.of(probe("live"), probe("started"))).containsOnly(200);
        assertThat(bearing(TOKEN)
                        .get("/api/v1/status")
                        .then()
                        .statusCode(503)
                        .extract()
                        .<String>path("detail"))
                .startsWith("The database does not answer");
        assertThat(stranger().accept("text/html").get("/queue").asString())
                .contains("<h1>", "The database does not answer");
        assertThat(bearing(METRICS_TOKEN).get("/q/metrics").asString())
                .contains("bowerbird_database_up 0.0")
                .doesNotContain("bowerbird_queue_items{");
        soon().until(() -> Files.readString(folder.resolve("0.err")).contains("must wait"));

        Files.move(hidden, mongod);
        assertTheItemGetsToReviewWithoutFailing();
    }

    @Test
    void aFolderOfANewerVersionIsRefusedUntouched() throws Exception {
        Files.writeString(Stamp.file(studio), "{\"format\": 99}");

        PackagedProgram.Outcome refused = program.run("serve");

        assertThat(refused.exitCode()).isEqualTo(1);
        assertThat(refused.err()).contains("written by a newer Bowerbird").doesNotContain("\tat ");
        assertThat(studio.data().toFile().list()).containsExactly("format.json");
    }

    @Test
    @LongForm
    void aChannelCostsNoMoreDocumentsAmongMany() throws Exception {
        JsonNode result = program.with("BOWERBIRD_ZONE", "")
                .run("bench", "scale", "--channels", "50", "--items", "20", "--json")
                .json();

        assertThat(result.at("/many/items").asInt()).isEqualTo(1000);
        for (String work : List.of("cycle", "tick")) {
            double few = result.at("/few/%s/documents".formatted(work)).asDouble();
            assertThat(result.at("/many/%s/documents".formatted(work)).asDouble())
                    .as(work)
                    .isBetween(1.0, 1.25 * few);
        }
        assertThat(temporary).isEmptyDirectory();
    }
}
