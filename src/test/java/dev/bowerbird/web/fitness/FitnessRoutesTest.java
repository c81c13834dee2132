package dev.bowerbird.web.fitness;

import static dev.bowerbird.publishing.Rig.done;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import com.microsoft.playwright.Page;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.harness.Measure;
import dev.bowerbird.harness.refresh.FitnessRig;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.item.Production;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.item.Video;
import dev.bowerbird.publishing.Rig;
import dev.bowerbird.publishing.standin.Viewers;
import dev.bowerbird.publishing.standin.YouTubeStandIn;
import dev.bowerbird.web.Chromium;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import io.restassured.specification.RequestSpecification;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class FitnessRoutesTest {
    private static final String API = "/api/v1/fitness";
    private static final List<String> SCRIPT = List.of(
            "Why are there two tides a day?", "The differential force is a tensor.", "So the sea bulges twice.");

    @Inject
    ItemStore items;

    @Inject
    MediaStore media;

    private FitnessRig lab;
    private Rig rig;

    @BeforeEach
    void start() throws IOException {
        lab = new FitnessRig();
        rig = lab.rig;
    }

    @AfterEach
    void stop() throws IOException {
        lab.close();
    }

    @Test
    void theTriggerNeedsItsTokenAndAStruckChannelRefusesIt() {
        given().post("/fitness/refresh").then().statusCode(401);
        trigger().statusCode(200).body("status", equalTo("no_data")).body("notes[0]", containsString("not connected"));

        json("{}").put(API + "/scoring").then().statusCode(400);
        json("{\"on\": true}").put(API + "/scoring").then().body("notice", containsString("API terms"));
        json("{\"note\": \"%s\"}".formatted("x".repeat(301)))
                .post(API + "/strike")
                .then()
                .statusCode(400);
        given().contentType("application/json").post(API + "/strike").then().body("status", equalTo("suspended"));
        trigger().statusCode(409).body("detail", containsString("fitness resume"));

        given().post(API + "/resume").then().statusCode(200);
        given().get(API).then().body("status", equalTo("no_data")).body("refresh.scoring", equalTo(true));
    }

    @Test
    void theDeskShowsEachSourceWhyAFigureIsUnknownAndWherePeopleLeft() throws Exception {
        rig.youtube.audience(video -> video.title().startsWith("Two tides")
                ? Viewers.steady(450, 0.62, 0.84)
                        .leaving(elapsed -> 1.1 - 0.1 * elapsed - Math.clamp(elapsed - 0.4, 0, 0.2) * 2)
                : Viewers.steady(3, 0.5, 0.5));
        rig.youtube.uploadByHand(YouTubeStandIn.ACCOUNT, "My first <script> Short");
        rig.connect();

        try (Chromium chromium = Chromium.launch()) {
            Page page = chromium.phone();
            page.navigate("/fitness");
            page.click("[data-open=terms]");
            assertThat(page.innerText("#terms")).contains("API terms forbid");
            page.click("#terms .primary");
            page.waitForSelector("text=API scoring is on");

            String item = lab.aired("Two tides a day");
            giveScript(item);
            lab.refreshOn(10);
            Measure stayed = new Measure(Measure.Kind.VSA, Measure.Source.EXPORT, 0.7, 500L, 9, rig.instant());
            done(lab.observations.change(lab.channel.id(), "aB3dE5gH7jK", video -> video.with(stayed)));
            page.reload();
            assertThat(page.innerText("main"))
                    .doesNotContain("0.73")
                    .contains("73", "from the API", "API estimate", "from an export", "My first <script> Short")
                    .contains("too few to judge by", "“Average percentage viewed” is missing");
            chromium.assertSound(page);

            page.click("text=Two tides a day");
            page.click("text=Who left at each sentence");
            assertThat(page.innerText("figcaption"))
                    .contains("39% of the viewers, came at “The differential force is a tensor.”");
            chromium.assertSound(page);
            given().get(API + "/departures")
                    .then()
                    .body("[0].sentence.scene", equalTo(2))
                    .body("[0].item", equalTo(item));
            given().get(API + "/items/" + item).then().body("retention.curve.size()", equalTo(100));
            given().get(API + "/scoreboard").then().body("[0].APV", equalTo(0.84f));
            given().get(API + "/metrics.csv").then().body(containsString(",0.84,0.62,0.73,active"));

            page.navigate("/fitness");
            page.click("[data-open=strike]");
            page.fill("[name=note]", "a <claim>");
            page.click("#strike .danger");
            page.waitForSelector("text=The strike is recorded");
            assertThat(page.innerText("main")).contains("Suspended", "(a <claim>)");
            chromium.assertSound(page);
        }
    }

    @Test
    void withNoChannelNamedTheLabChannelIsMeant() throws IOException {
        Path settings = rig.studio.settings();
        String channels = Files.readString(settings);
        Files.writeString(settings, "lab_channel: %s\n%s".formatted(rig.other.id(), channels));

        trigger().body("channel", equalTo(rig.other.id()));
        given().get(API).then().body("channel", equalTo(rig.other.id()));
        given().post(API + "/refresh?channel=" + rig.channel.id()).then().body("channel", equalTo(rig.channel.id()));
        given().get("/lab").then().body(containsString("/imports?channel=" + rig.other.id()));

        Files.writeString(settings, "lab_channel: nowhere\n" + channels);
        trigger().statusCode(400).body("detail", containsString("lab_channel"));
    }

    @Test
    void aRetractedVideoLeavesTheLabAndTheDigestAtOnce() throws IOException {
        rig.moveTo(Instant.parse("2026-06-01T12:00:00Z"));
        String item = lab.linked("Regretted");
        lab.refresh();
        done(lab.observations.change(
                lab.channel.id(),
                rig.video("Regretted").id,
                video -> video.with(new Measure(Measure.Kind.APV, Measure.Source.API, 0.8, 500L, 3, rig.instant()))
                        .with(new Measure(Measure.Kind.VSA, Measure.Source.API, 0.6, 500L, 3, rig.instant()))));
        String digest = "/api/v1/digest?week=2026-06-01";
        given().get(digest).then().body("bestVideo.item", equalTo(item), "results", equalTo(1));
        given().get("/lab").then().body(containsString("Regretted"));

        rig.approvals.decide(item, Decision.Kind.RETRACT);

        given().get(digest).then().body("videos", equalTo(0), "results", equalTo(0));
        given().get("/lab").then().body(containsString("No results yet"));
    }

    /** Three sentences of four seconds each. */
    private void giveScript(String id) throws IOException {
        List<Scene> scenes = SCRIPT.stream()
                .map(say -> new Scene(say, null, null, null, null, List.of()))
                .toList();
        Storyboard storyboard = new Storyboard(1, "none", "en", null, null, null, null, scenes);
        String srt = IntStream.range(0, SCRIPT.size())
                .mapToObj(index -> "%d\n00:00:%02d,000 --> 00:00:%02d,000\n%s\n\n"
                        .formatted(index + 1, 4 * index, 4 * index + 4, SCRIPT.get(index)))
                .collect(Collectors.joining());
        try (Scratch scratch = Scratch.create()) {
            String captions = media.put(Files.writeString(scratch.resolve("captions.srt"), srt));
            done(items.change(
                    id,
                    item -> item.with(Production.undated(item.draft(), storyboard, item.provenance()), List.of())
                            .rendered(new Video(item.video().file(), captions, 12), item.provenance(), List.of())));
        }
    }

    private static ValidatableResponse trigger() {
        return given().header("X-Trigger-Token", TestStudio.TOKEN)
                .post("/fitness/refresh")
                .then();
    }

    private static RequestSpecification json(String body) {
        return given().contentType("application/json").body(body);
    }
}
