package dev.bowerbird.cli;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.Fixtures;
import dev.bowerbird.LongForm;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.database.EmbeddedDatabase;
import dev.bowerbird.studio.bench.Samples;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The main job from end to end, with the real database, voice and encoder. */
class DailyRunIT {
    private static final String DATE = "2027-08-11";

    @TempDir
    Path parent;

    private StudioFolder studio;
    private PackagedProgram program;
    private int port;

    @BeforeEach
    void stockTheStudio() throws IOException {
        Path folder = Files.createDirectory(parent.resolve("Bob's clips: 第1"));
        studio = new StudioFolder(folder.resolve("studio")).create();
        Files.writeString(studio.settings(), "channels: [{video: {resolution: 180p}}]");
        Samples.addTo(studio);
        Fixtures.photo(studio.library().resolve("octopus.jpg"));
        Fixtures.music(studio.library().resolve("hum.wav"), 220);
        Files.writeString(
                studio.library().resolve("credits.csv"),
                "file,title,author,licence\noctopus.jpg,Octopus,City aquarium,CC BY 4.0");
        Files.createFile(studio.library().resolve("empty.pdf"));
        try (ServerSocket free = new ServerSocket(0)) {
            port = free.getLocalPort();
        }
        program = new PackagedProgram(folder).with("PORT", Integer.toString(port));
    }

    @AfterEach
    void stop() throws IOException {
        program.close();
        // Stops a database that a failed test left behind.
        EmbeddedDatabase.join(studio, Fixtures.TOOLS).close();
    }

    private RequestSpecification http() {
        return given().port(port);
    }

    private Process serve() throws IOException {
        Process server = program.start("serve");
        await().atMost(Duration.ofMinutes(2))
                .ignoreExceptions()
                .until(() -> http().get("/q/health").statusCode() == 200);
        return server;
    }

    private String databasePid() throws IOException {
        return Files.readString(studio.data().resolve("mongodb/mongod.lock")).strip();
    }

    @Test
    @LongForm
    void aRunKilledWhileRenderingResumesAndNothingIsMadeTwice() throws Exception {
        Process server = serve();
        String link = http().post("/run/daily?topic=Perseids&date=" + DATE)
                .then()
                .statusCode(202)
                .extract()
                .path("progress");
        await().atMost(Duration.ofMinutes(3))
                .ignoreExceptions()
                .until(() -> http().get(link).<Integer>path("rendering.percent") > 25);
        String database = databasePid();

        server.destroyForcibly().waitFor();
        assertThat(studio.out()).isEmptyDirectory();
        server = serve();

        assertThat(databasePid()).isEqualTo(database);
        await().atMost(Duration.ofMinutes(6))
                .pollInterval(Duration.ofSeconds(1))
                .until(() -> !http().get(link).path("state").equals("running"));
        assertThat(http().get(link).<List<String>>path("items.disposition")).containsExactly("in-review");
        assertThat(http().get("/q/metrics").asString())
                .contains("bowerbird_items_total{disposition=\"in-review\"} 1.0");

        PackagedProgram.Outcome again = program.run("run", "--date", DATE, "--budget", "1", "--json");

        assertThat(again.exitCode()).isZero();
        assertThat(again.err())
                .contains("Skipped empty.pdf", "Watch the videos in")
                .doesNotContain("Rendering");
        assertThat(again.json().path("date").asText()).isEqualTo(DATE);
        assertThat(again.json().path("items").findValuesAsText("category")).containsExactly("sky-brief");
        assertThat(program.run("review", "list", "--json").json())
                .isEqualTo(again.json().path("items"));
        assertThat(databasePid()).as("commands leave the server its database").isEqualTo(database);

        server.destroy();
        server.waitFor();
        assertThat(databasePid()).as("the last to leave stops the database").isEmpty();
    }

    @Test
    @LongForm
    void aTopicBecomesACreditedVideoThatItsStoryboardReproduces() throws Exception {
        PackagedProgram.Outcome run = program.run("run", "--date", DATE, "--topic", "octopus", "--json");

        assertThat(run.exitCode()).as(run.err()).isZero();
        JsonNode item = run.json().path("items").path(0);
        assertThat(item.path("variant").asText()).isEqualTo("variant_1");
        assertThat(item.path("disposition").asText()).isEqualTo("in-review");
        Path video = Path.of(item.path("video").asText());
        assertThat(Path.of(item.path("captions").asText())).content().contains("-->", "octopus");
        assertThat(Path.of(video.toString().replace(".mp4", ".txt")))
                .content()
                .contains("Picture: Octopus · City aquarium · CC BY 4.0");
        assertThat(program.run("catalog", "--json").json().findValuesAsText("source"))
                .contains("octopus.txt");

        Files.delete(studio.library().resolve("octopus.jpg"));
        JsonNode copy = program.run(
                        "render", item.path("storyboard").asText(), "-o", "copy.mp4", "--no-cache", "--json")
                .json();

        assertThat(Path.of(copy.path("video").asText())).hasSameBinaryContentAs(video);

        PackagedProgram.Outcome uncovered = program.run("run", "--date", DATE, "--topic", "sourdough");
        assertThat(uncovered.exitCode()).isEqualTo(1);
        assertThat(uncovered.out()).contains("No source covers \"sourdough\"");
    }
}
