package dev.bowerbird.web.publishing;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasItems;
import static org.hamcrest.Matchers.not;

import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.item.Decision;
import dev.bowerbird.publishing.Approvals;
import dev.bowerbird.publishing.standin.YouTubeStandIn;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import jakarta.inject.Inject;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class PublishingRoutesTest {
    private static final String API = "/api/v1/publishing";
    private static final AtomicInteger COUNT = new AtomicInteger();

    @Inject
    StudioFolder studio;

    private final String channel = "routes-" + COUNT.incrementAndGet();
    private YouTubeStandIn youtube;
    private Approvals approvals;
    private String settingsBefore;

    @BeforeEach
    void start() throws IOException {
        youtube = YouTubeStandIn.start();
        approvals = new Approvals(Clock.systemUTC());
        settingsBefore = Files.readString(studio.settings());
        Files.writeString(studio.settings(), "channels: [{id: %s, zone: UTC}]".formatted(channel));
    }

    @AfterEach
    void stop() throws IOException {
        Files.writeString(studio.settings(), settingsBefore);
        youtube.close();
    }

    @Test
    void theFormsLeadFromNothingToAScheduledVideo() throws Exception {
        approvals.approved(channel, "Moon <b>");
        assertThat(page(Map.of())).contains("Not set up", "Moon &lt;b&gt;", "Download the files");

        assertThat(after(withFile(youtube.clientJson()).post("/publishing/client")))
                .contains("The client is stored", "Not connected")
                .doesNotContain(YouTubeStandIn.CLIENT_SECRET);

        String back =
                youtube.visit(URI.create(browser().post("/publishing/connect").header("Location")));
        Response fromGoogle = browser()
                .urlEncodingEnabled(false)
                .headers("Sec-Fetch-Site", "cross-site", "Sec-Fetch-Mode", "navigate", "Sec-Fetch-Dest", "document")
                .get(back);
        assertThat(after(fromGoogle)).contains("Connected to YouTube as Night Sky.");
        browser().urlEncodingEnabled(false).get(back).then().statusCode(404).body(containsString("Connect again"));

        assertThat(after(browser().post("/publishing/publish"))).contains("1 uploaded, 1 scheduled.", "503 of 10,000");
        assertThat(after(browser().post("/publishing/disconnect"))).contains("will still go public", "Not connected");
    }

    @Test
    void theApiConnectsPublishesAndDisconnects() throws Exception {
        String id = approvals.approved(channel, "Moon");
        given().post(API + "/youtube/connect").then().statusCode(409).contentType("application/problem+json");
        json(youtube.clientJson()).put(API + "/youtube/client").then().body("state", equalTo("not-connected"));

        String page = given().post(API + "/youtube/connect").path("url");
        json(Json.write(Map.of("url", youtube.visit(URI.create(page)))))
                .post(API + "/youtube/callback")
                .then()
                .body("account", equalTo("Night Sky"));

        given().post(API + "/publish").then().body("entries.outcome", hasItems("uploaded", "scheduled"));
        given().get(API).then().body("open[0].item", equalTo(id)).body("connection.quota.uploads", equalTo(1));
        given().delete(API + "/youtube").then().body("connection.state", equalTo("not-connected"));
        assertThat(youtube.refreshTokens()).isEmpty();
    }

    @Test
    void aWrongClientFileIsNamedAndNeverQuoted() {
        json("{\"type\": \"service_account\", \"private_key\": \"hush\"}")
                .put(API + "/youtube/client")
                .then()
                .statusCode(400)
                .body("detail", containsString("service account"))
                .body(not(containsString("hush")));
        json("").put(API + "/youtube/client").then().statusCode(400);
        assertThat(after(browser().formParam("client", "hush").post("/publishing/client")))
                .contains("not a JSON file")
                .doesNotContain("hush");
        given().queryParam("channel", "nobody").get(API).then().statusCode(400);
    }

    @Test
    void aBundleIsDownloadedAndItsUploadLinked() throws IOException {
        String id = approvals.approved(channel, "Moon");
        String waiting = approvals.inReview(channel, "Sun", null, null);
        given().post(API + "/items/{id}/export", waiting).then().statusCode(409);
        given().post(API + "/items/nothing/export").then().statusCode(404);

        Response zip = given().post(API + "/items/{id}/export", id);

        assertThat(zip.contentType()).startsWith("application/zip");
        assertThat(namesIn(zip.asByteArray())).hasSize(6).contains(id + "/video.mp4", id + "/cover.jpg");
        assertThat(after(browser().formParam("url", "example.org").post("/publishing/items/{id}/link", id)))
                .contains("not the address of a YouTube video", "Yours to upload");
        json("{}").put(API + "/items/{id}/link", id).then().statusCode(400);
        json("{\"url\": \"youtu.be/routes00001\"}")
                .put(API + "/items/{id}/link", id)
                .then()
                .body("state", equalTo("published"));

        approvals.decide(id, Decision.Kind.RETRACT);
        given().post(API + "/publish").then().body("entries.outcome", hasItems("manual-step"));
        assertThat(page(Map.of()))
                .contains("To take down", "routes00001", "Set its visibility")
                .doesNotContain("Open https");
        assertThat(after(browser().post("/publishing/items/{id}/taken-down", id)))
                .doesNotContain("To take down");
    }

    private static RequestSpecification browser() {
        return given().accept("text/html,*/*").redirects().follow(false);
    }

    /** Written out, since REST Assured would send it without the length that a browser gives. */
    private static RequestSpecification withFile(String content) {
        String form = String.join(
                "\r\n",
                "--edge",
                "Content-Disposition: form-data; name=\"client\"; filename=\"client_secret.json\"",
                "Content-Type: application/json",
                "",
                content,
                "--edge--",
                "");
        return browser().contentType("multipart/form-data; boundary=edge").body(form.getBytes(StandardCharsets.UTF_8));
    }

    private static RequestSpecification json(String body) {
        return given().contentType("application/json").body(body);
    }

    private static String after(Response form) {
        assertThat(form.statusCode()).as(form.asString()).isEqualTo(303);
        return page(form.cookies());
    }

    private static String page(Map<String, String> cookies) {
        return browser()
                .cookies(cookies)
                .get("/publishing")
                .then()
                .statusCode(200)
                .extract()
                .asString();
    }

    private static List<String> namesIn(byte[] archive) throws IOException {
        List<String> names = new ArrayList<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(archive))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                names.add(entry.getName());
            }
        }
        return names;
    }
}
