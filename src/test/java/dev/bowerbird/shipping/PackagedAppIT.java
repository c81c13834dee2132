package dev.bowerbird.shipping;

import static io.restassured.RestAssured.get;
import static io.restassured.RestAssured.post;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.Fixtures;
import dev.bowerbird.cli.PackagedProgram;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.studio.bench.Samples;
import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import io.quarkus.test.junit.QuarkusTestProfile;
import io.quarkus.test.junit.TestProfile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The program as it is shipped, on the jar or, with -Dnative, as the binary. It reaches as many libraries as one video can. */
@QuarkusIntegrationTest
@TestProfile(PackagedAppIT.Serving.class)
class PackagedAppIT {
    /** Relative, as the path of the checkout may hold a space and the server's arguments cannot. */
    private static final Path NEAR = Path.of("target/packaged-app");

    private static final Path FOLDER = NEAR.toAbsolutePath();
    private static final String DATE = "2027-08-11";

    public static class Serving implements QuarkusTestProfile {
        @Override
        public boolean disableGlobalTestResources() {
            return true;
        }

        @Override
        public List<TestResourceEntry> testResources() {
            return List.of(new TestResourceEntry(StockedStudio.class));
        }
    }

    public static class StockedStudio implements QuarkusTestResourceLifecycleManager {
        @Override
        public Map<String, String> start() {
            try {
                StudioFolder studio = new StudioFolder(Scratch.at(FOLDER).resolve("studio")).create();
                Files.writeString(
                        studio.settings(), "channels: [{zone: UTC, schedule: off, video: {resolution: 180}}]");
                Samples.addTo(studio);
                Fixtures.photo(studio.library().resolve("octopus.jpg"));
                Fixtures.music(studio.library().resolve("hum.wav"), 220);
                Files.writeString(
                        studio.library().resolve("credits.csv"),
                        "file,title,author,licence\noctopus.jpg,Octopus,City aquarium,CC BY 4.0");
                return Map.of("bowerbird.command", "serve --studio " + NEAR.resolve("studio"));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        public void stop() {
            // The studio stays in target, to be looked at after a failure.
        }
    }

    @Test
    void aTopicBecomesACreditedVideoThatTheDeskShowsAndItsStoryboardReproduces() throws Exception {
        String progress = post("/run/daily?topic=octopus&date=" + DATE)
                .then()
                .statusCode(202)
                .extract()
                .path("progress");
        await().atMost(Duration.ofMinutes(8))
                .pollInterval(Duration.ofSeconds(1))
                .until(() -> !get(progress).path("state").equals("running"));
        assertThat(get(progress).<List<String>>path("items.disposition"))
                .as(get(progress).asString())
                .containsExactly("in-review");

        try (PackagedProgram program = new PackagedProgram(FOLDER)) {
            JsonNode item = program.run("review", "list", "--json").json().path(0);
            Path video = Path.of(item.path("video").asText());
            assertThat(Path.of(item.path("captions").asText())).content().contains("-->", "octopus");
            assertThat(Path.of(video.toString().replace(".mp4", ".txt")))
                    .content()
                    .contains("Picture: Octopus · City aquarium · CC BY 4.0");
            for (String page : List.of("/queue", "/items/" + item.path("id").asText(), "/catalog", "/library")) {
                assertThat(get(page).then().statusCode(200).extract().asString())
                        .as(page)
                        .containsIgnoringCase("octopus")
                        .doesNotContain("NOT_FOUND");
            }

            program.run("render", item.path("storyboard").asText(), "-o", "copy.mp4", "--no-cache");
            assertThat(FOLDER.resolve("copy.mp4")).hasSameBinaryContentAs(video);
        }
    }

    @Test
    void aLocalModelLoadsItsNativeLibrariesAndSeesWhatWordsAloneDoNot() throws Exception {
        Path models = Fixtures.TOOLS.cache().resolve("models");
        assumeTrue(Files.exists(models) || System.getenv("CI") != null, "./bowerbird setup fetches the models");
        Files.writeString(FOLDER.resolve("pair.jsonl"), "{\"a\": \"The physician smiled\", \"b\": \"A doctor grins\"}");

        try (PackagedProgram program = new PackagedProgram(FOLDER).with("BOWERBIRD_LOCAL_MODELS", models.toString())) {
            JsonNode judged =
                    program.run("judge", "similar", "pair.jsonl", "--json").json();

            assertThat(judged.path("score").asDouble()).isGreaterThan(0.5);
        }
    }
}
