package dev.bowerbird.web.imports;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.nullValue;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import dev.bowerbird.BorrowedSettings;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.harness.Observation;
import dev.bowerbird.harness.Observations;
import dev.bowerbird.harness.scoreboard.Row;
import dev.bowerbird.harness.scoreboard.Scoreboard;
import dev.bowerbird.item.Decision;
import dev.bowerbird.publishing.Approvals;
import dev.bowerbird.publishing.ByHand;
import dev.bowerbird.signals.Leads;
import dev.bowerbird.signals.Signal;
import dev.bowerbird.web.Chromium;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import io.restassured.specification.RequestSpecification;
import jakarta.inject.Inject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class ImportRoutesTest {
    private static final String API = "/api/v1/imports";
    private static final String HEADER =
            "Content,Video title,Video publish time,Duration,Average percentage viewed (%),Stayed to watch (%),Views\n";
    private static final AtomicInteger COUNT = new AtomicInteger();

    @Inject
    StudioFolder studio;

    @Inject
    Settings settings;

    @Inject
    Observations observations;

    @Inject
    Scoreboard scoreboard;

    @Inject
    ByHand byHand;

    @Inject
    Leads leads;

    private final String channel = "imports-" + COUNT.incrementAndGet();
    private final LocalDate today = LocalDate.now(ZoneOffset.UTC);
    private BorrowedSettings borrowed;
    private Approvals approvals;

    @BeforeEach
    void start() throws IOException {
        approvals = new Approvals(Clock.systemUTC());
        borrowed = new BorrowedSettings(studio);
        borrowed.write("channels: [{id: %s, zone: UTC}]".formatted(channel));
    }

    @AfterEach
    void stop() throws IOException {
        borrowed.close();
        observations.rebuildScoreboard().await().indefinitely();
    }

    /** A video can be linked once in the whole studio, so each test has ids of its own. */
    private String video(int number) {
        return "-Imp%04d%03d".formatted(COUNT.get(), number);
    }

    private String row(int number, String title, int daysOld, String figures) {
        return "%s,%s,%s,1,%s\n".formatted(video(number), title, today.minusDays(daysOld), figures);
    }

    private static RequestSpecification with(String rows) {
        return given().multiPart("file", "Table data.csv", (HEADER + rows).getBytes(UTF_8));
    }

    private static ValidatableResponse imported(String rows) {
        return with(rows).post(API).then().statusCode(200);
    }

    private List<Observation> stored() {
        return observations.of(channel).await().indefinitely();
    }

    private List<Row> board() {
        return scoreboard.rows().await().indefinitely().stream()
                .filter(row -> row.videoId().startsWith(video(0).substring(0, 8)))
                .toList();
    }

    private String linked(String title, int number) throws IOException {
        String item = approvals.approved(channel, title);
        byHand.link(item, video(number)).await().indefinitely();
        return item;
    }

    @Test
    void aDryRunListsEveryVideoAndStoresNothing() {
        with(row(1, "Young", 0, "125,,2"))
                .queryParam("dry_run", true)
                .post(API)
                .then()
                .body("rows.video_id", contains(video(1)))
                .body("rows[0].upload_date", equalTo(today.toString()))
                .body("rows[0].APV", equalTo(1.25f))
                .body("rows[0].VSA", nullValue())
                .body("skipped", empty());

        assertThat(stored()).isEmpty();
    }

    @Test
    void anImportCreditsTheStudiosVideosAdoptsTheRestAndCanBeRepeated() throws IOException {
        linked("Ours", 1);
        approvals.decide(linked("Retracted", 2), Decision.Kind.RETRACT);
        linked("Young", 5);
        String rows = row(1, "Ours", 5, "80,60,900")
                + row(2, "Retracted", 5, "80,60,900")
                + row(3, "Unseen", 50, "300,100,2")
                + row(4, "Long", 50, "40,,900")
                + row(5, "Young", 2, "80,60,900");

        imported(rows)
                .body("tally.changed", equalTo(4), "tally.credited", equalTo(1), "tally.adopted", equalTo(3))
                .body("tally.with_fitness", equalTo(2), "tally.missing_a_measure", equalTo(1))
                .body("tally.too_few_views", equalTo(1), "skipped.line", contains(6));
        List<Observation> once = stored();
        imported(rows).body("tally.changed", equalTo(0), "tally.credited", equalTo(1));

        assertThat(stored()).isEqualTo(once);
        assertThat(board()).extracting(Row::videoId, Row::fitness).containsExactly(tuple(video(1), 0.7));
    }

    @Test
    void aLinkCreditsWhatWasImportedAndACorrectedLinkMovesTheCredit() throws IOException {
        String item = approvals.approved(channel, "The Moon is full");
        imported(row(1, "The Moon is full #shorts", 5, "80,60,900") + row(2, "Tides", 5, "60,40,900"))
                .body("proposed_links.item", contains(item), "proposed_links.video_id", contains(video(1)));
        assertThat(board()).isEmpty();

        byHand.link(item, video(2)).await().indefinitely();
        assertThat(board()).extracting(Row::videoId, Row::fitness).containsExactly(tuple(video(2), 0.5));

        byHand.link(item, video(1)).await().indefinitely();
        assertThat(board()).extracting(Row::videoId, Row::fitness).containsExactly(tuple(video(1), 0.7));
        given().get(API + "/proposed-links").then().body("", empty());
    }

    @Test
    void figuresWithoutADateDoNotSlipTheLeashByBeingLinked() throws IOException {
        byte[] undated = "Content,Average percentage viewed (%%),Stayed to watch (%%)\n%s,80,60"
                .formatted(video(1))
                .getBytes(UTF_8);
        given().multiPart("file", "t.csv", undated).post(API).then().body("tally.with_fitness", equalTo(1));

        linked("Ours", 1);

        assertThat(stored().getFirst().fitness()).isEmpty();
    }

    @Test
    void aDateThatComesLaterGivesUndatedFiguresTheirAge() throws IOException {
        byte[] undated = "Content,Average percentage viewed (%%),Stayed to watch (%%)\n%s,80,60"
                .formatted(video(1))
                .getBytes(UTF_8);
        given().multiPart("file", "t.csv", undated).post(API).then().statusCode(200);
        imported(row(1, "Ours", 1, "80,60,900"));

        linked("Ours", 1);

        assertThat(stored().getFirst().fitness()).isEmpty();
        given().get("/api/v1/lab").then().body("results", equalTo(0));
    }

    @Test
    void theChartInAZipFeedsTheSignalOfFadingHits() throws IOException {
        String chart = "Date,Content,Video title,Views\n%2$s,%1$s,Tides,5000\n%3$s,%1$s,Tides,10"
                .formatted(video(1), today.minusDays(20), today.minusDays(1));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry("Chart data.csv"));
            zip.write(chart.getBytes(UTF_8));
            zip.putNextEntry(new ZipEntry("Table data.csv"));
            zip.write((HEADER + row(1, "Tides", 20, "80,60,5010")).getBytes(UTF_8));
        }

        given().multiPart("file", "export.zip", bytes.toByteArray())
                .post(API)
                .then()
                .statusCode(200);

        assertThat(leads.sense(settings.channel(channel), Instant.now(), List.of(), Set.of())
                        .await()
                        .indefinitely()
                        .leads())
                .extracting(Signal.Lead::kind, Signal.Lead::topic)
                .containsExactly(tuple(Signal.Lead.Kind.ENGAGEMENT_DECAY, "Tides"));
    }

    @Test
    void whatCannotBeUsedIsRefusedWithItsCause() {
        String rows = row(1, "Tides", 5, "80,60,900");

        with(rows)
                .multiPart("exported", "2999-01-01")
                .post(API)
                .then()
                .statusCode(400)
                .body("detail", containsString("today is"));
        with(rows).multiPart("dry_run", "perhaps").post(API).then().statusCode(400);
        given().multiPart("exported", "")
                .post(API)
                .then()
                .statusCode(400)
                .body("detail", containsString("Choose the export"));
        with(rows + " ".repeat(100_000))
                .multiPart("dry_run", "true")
                .post(API)
                .then()
                .statusCode(200);
        assertThat(stored()).isEmpty();
    }

    @Test
    void onAPhoneAFileIsPreviewedImportedAndLinked() throws IOException {
        approvals.approved(channel, "The Moon <b>is</b> full");
        String rows = row(1, "The Moon <b>is</b> full", 5, "80,60,900") + "#NAME?,Lost,2026-01-01,1,80,60,900\n";
        try (Chromium chromium = Chromium.launch()) {
            Page page = chromium.phone();
            page.navigate("/imports");
            page.waitForCondition(() -> (Boolean) page.evaluate("() => window.htmx !== undefined"));
            page.getByLabel("The export", new Page.GetByLabelOptions().setExact(true))
                    .setInputFiles(new FilePayload("t.csv", "text/csv", (HEADER + rows).getBytes(UTF_8)));

            press(page, "Preview");
            assertThat(page.locator("#outcome")).containsText("1 video in the file");
            assertThat(page.locator("#outcome")).containsText("turned its id into #NAME?");
            assertThat(stored()).isEmpty();

            press(page, "Import");
            assertThat(page.locator("#outcome")).containsText("1 video imported");
            assertThat(page.locator(".proposal")).containsText("<b>is</b>");
            chromium.assertSound(page);

            press(page, "Yes, link them");
            assertThat(page.locator("main")).containsText("is linked");
        }
        assertThat(board()).extracting(Row::fitness).containsExactly(0.7);
    }

    private static void press(Page page, String button) {
        page.getByRole(
                        AriaRole.BUTTON,
                        new Page.GetByRoleOptions().setName(button).setExact(true))
                .click();
    }
}
