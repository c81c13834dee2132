package dev.bowerbird.web.lab;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static io.restassured.RestAssured.get;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.not;
import static org.hamcrest.Matchers.nullValue;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import dev.bowerbird.BorrowedSettings;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.harness.lab.MadeUpHistory;
import dev.bowerbird.web.Chromium;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** With {@code -Dlab.pictures=DIR} it also saves pictures of the pages. */
@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class LabRoutesTest {
    @Inject
    StudioFolder studio;

    private final String id = "l" + UUID.randomUUID().toString().substring(0, 8);
    private final LocalDate today = LocalDate.now(ZoneOffset.UTC);
    private BorrowedSettings file;

    @BeforeEach
    void start() throws IOException {
        file = new BorrowedSettings(studio);
        file.write("channels:\n  - id: %s # ours\n    zone: UTC\n".formatted(id));
    }

    @AfterEach
    void stop() throws IOException {
        file.close();
    }

    @Test
    void theLabSaysNoMoreThanItKnowsAtEachAge() throws IOException {
        try (Chromium chromium = Chromium.launch()) {
            Page page = chromium.phone();
            visit(chromium, page, "/lab", "empty");
            assertThat(page.locator("main")).containsText("No results yet");
            assertThat(page.locator("main .primary")).hasAttribute("href", "/imports");
            visit(chromium, page, "/digest", "digest-empty");

            try (MadeUpHistory _ = new MadeUpHistory(studio, id, today, 7, 2)) {
                visit(chromium, page, "/lab", "week");
                assertThat(page.locator("#verdict")).hasText("Too early to tell");
                assertThat(page.locator(".plot :is(.helps, .hurts)")).hasCount(0);
            }

            try (MadeUpHistory _ = new MadeUpHistory(studio, id, today, 182, 119)) {
                visit(chromium, page, "/lab", "half-year");
                assertThat(page.locator(".findings")).containsText("Opening line: “question” adds about");
                assertThat(page.locator(".branch")).hasCount(120);
                assertThat(page.locator(".branch.leader")).hasCount(1);
                assertThat(page.locator(".chart .beyond")).containsText(MadeUpHistory.LOOPING_TITLE);
                page.locator(".tree summary").click();
                chromium.assertSound(page);
                visit(chromium, page, "/genes", "genes");
                visit(chromium, page, "/digest", "digest");
                assertThat(page.locator(".mentions > li")).hasCount(4);
            }
        }
    }

    @Test
    void programsGetTheSurveyAndTheDigest() throws IOException {
        try (MadeUpHistory _ = new MadeUpHistory(studio, id, today, 21, 5)) {
            get("/api/v1/lab").then().body("channel", equalTo(id), "variants.fate", hasItem("living"));
            get("/api/v1/genes").then().body("[0].effects.value", hasItem("question"));
            get("/api/v1/digest?week=" + today.minusDays(19))
                    .then()
                    .body("looped", equalTo(1), "bestVideo.title", not(MadeUpHistory.LOOPING_TITLE));
        }
        get("/api/v1/digest?week=" + today.plusDays(7))
                .then()
                .statusCode(400)
                .body("detail", containsString("up to today"));
        get("/api/v1/digest?week=01/02/2027").then().statusCode(400);
    }

    @Test
    void theLabSaysWhyAVariantCannotBeRead() throws IOException {
        get("/lab").then().statusCode(200).body(not(containsString("notice warn")));
        try (Scratch folder =
                Scratch.at(Files.createDirectories(studio.variants().resolve("mistyped")))) {
            Files.writeString(folder.resolve("manifest.json"), "{");

            get("/lab").then().statusCode(200).body(containsString("mistyped"));
        }
    }

    @Test
    void aFaultInThePinsStopsOnlyWhatDependsOnThem() throws IOException {
        file.write("channels: [{id: %s, genes: {voice: nobody}}]".formatted(id));

        for (String path : List.of("/queue", "/calendar", "/schedule", "/publishing", "/fitness", "/imports")) {
            get(path).then().statusCode(200);
        }
        get("/api/v1/lab").then().statusCode(400).body("detail", containsString("genes section"));
        given().delete("/api/v1/genes/voice/pin").then().statusCode(200);
        get("/api/v1/lab").then().statusCode(200);
    }

    @Test
    void programsPinAndUnpin() throws IOException {
        pin("Target-Seconds", "{\"values\": \"20-22\"}").body("allowed", contains("20", "21", "22"));
        pin("palette", "{\"values\": [\"ember\", \"aurora\"]}").statusCode(200);
        pin("palette", "{\"values\": \"red\"}").statusCode(400).body("detail", containsString("midnight, ember"));
        pin("palette", "{}").statusCode(400);
        pin("colour", "{\"values\": \"red\"}").statusCode(400).body("detail", containsString("hook_style"));
        given().delete("/api/v1/genes/target_seconds/pin").then().body("pin", nullValue());

        get("/api/v1/genes").then().body("findAll { it.pin }.pin", contains("ember, aurora"));
        assertThat(Files.readString(studio.settings())).contains("# ours", "palette: [ember, aurora]");
    }

    @Test
    void theOwnerPinsOnAPhone() throws IOException {
        try (Chromium chromium = Chromium.launch()) {
            Page page = chromium.phone();
            page.navigate("/genes");
            Locator narrator = open(page, "Narrator");
            narrator.getByLabel("ljspeech").uncheck();
            narrator.locator(".primary").click();
            assertThat(narrator.locator(".badge")).hasText("Pinned to john");

            Locator length = open(page, "Length");
            length.locator("input").fill("two minutes");
            length.locator(".primary").click();
            assertThat(length.locator(".error")).containsText("from 18 to 50");
            assertThat(length.locator("input")).hasValue("two minutes");
            chromium.assertSound(page);

            open(page, "Narrator").getByText("Unpin").click();
            assertThat(narrator.locator(".badge")).hasText("Free");
        }
    }

    private static Locator open(Page page, String title) {
        Locator gene = page.locator(".gene", new Page.LocatorOptions().setHasText(title));
        gene.locator("summary").click();
        return gene;
    }

    private static ValidatableResponse pin(String gene, String body) {
        return given().contentType("application/json")
                .body(body)
                .put("/api/v1/genes/{gene}/pin", gene)
                .then();
    }

    private static void visit(Chromium chromium, Page page, String path, String name) throws IOException {
        assertThat(page.navigate(path).status()).isEqualTo(200);
        chromium.assertSound(page);
        String pictures = System.getProperty("lab.pictures");
        if (pictures != null) {
            photograph(page, Path.of(pictures, name + "-phone.png"));
            page.setViewportSize(1280, 900);
            photograph(page, Path.of(pictures, name + ".png"));
            page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
            page.evaluate("() => document.querySelectorAll('details').forEach((part) => { part.open = true; })");
            photograph(page, Path.of(pictures, name + "-dark.png"));
            page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.LIGHT));
            page.setViewportSize(360, 740);
            page.reload();
        }
    }

    private static void photograph(Page page, Path file) {
        page.screenshot(new Page.ScreenshotOptions().setFullPage(true).setPath(file));
    }
}
