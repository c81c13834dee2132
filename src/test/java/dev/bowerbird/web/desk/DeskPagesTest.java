package dev.bowerbird.web.desk;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.bowerbird.web.desk.StockedChannel.HOSTILE;
import static io.restassured.RestAssured.get;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.bowerbird.Fixtures;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Edit;
import dev.bowerbird.item.claims.Claim;
import dev.bowerbird.item.claims.Verdict;
import dev.bowerbird.web.Chromium;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class DeskPagesTest {
    @Inject
    KillSwitch killSwitch;

    @Inject
    StudioFolder studio;

    @Inject
    StockedChannel channel;

    @BeforeEach
    void open() throws IOException {
        channel.open();
    }

    @AfterEach
    void close() throws IOException {
        channel.close();
    }

    private static Response submit(String path, Map<String, ?> form) {
        return given().redirects().follow(false).formParams(form).post(path);
    }

    private static Document html(Response response, int status) {
        return Jsoup.parse(response.then()
                .statusCode(status)
                .contentType("text/html")
                .extract()
                .asString());
    }

    private static Locator button(Page page, String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    @Test
    void aRecordingThatIsRefusedLeavesTheReasonAndTheFormOnTheItemsPage() {
        Document page = html(
                given().multiPart("file", "take.mp3", new byte[100_000])
                        .multiPart("revision", "1")
                        .post("/items/%s/recording".formatted(channel.inReview())),
                400);

        assertThat(page.select("[role=alert]").text()).contains("The recording cannot be used");
        assertThat(page.select("[aria-labelledby=recording] li")).isNotEmpty();
        assertThat(page.select("[aria-labelledby=access] a[download]")).hasSize(3);
    }

    @Test
    void theItemPageShowsWhatADecisionNeeds() {
        Document page = html(get("/items/" + channel.inReview()), 200);

        assertThat(page.select(".claims > li").first().text())
                .startsWith("The Moon is full. The source says: The Moon is full.");
        assertThat(page.select("[aria-labelledby=scores] .bar").eachText())
                .hasSize(7)
                .contains("Audience fit 82");
        assertThat(page.text())
                .contains("60%confidence", "Name the Moon sooner. Rubric judge")
                .contains("It lost a head-to-head. Its opening is flat.", "Not scored. No judge answered.")
                .contains("$0.03 for 12 requests", "It is coming up in the sky.", "Released for review by the studio");
    }

    @Test
    void eachClaimStandsBesideItsVerdictAndQuoteAndADoubtMarksTheVideo() {
        String id = channel.add(item -> Fixtures.claiming(
                        item,
                        new Claim(Claim.TITLE, HOSTILE, Verdict.UNSUPPORTED, "No source speaks of it.", "", ""),
                        new Claim(1, "The Moon is full.", Verdict.SUPPORTED, "It follows.", "other.md", HOSTILE))
                .moved(Disposition.IN_REVIEW, List.of(), Fixtures.NOW));

        Document page = html(get("/items/" + id), 200);

        assertThat(page.text()).contains("1 unsupported claim.", "Claims checked: 1 supported, 1 unsupported.");
        assertThat(page.select(".claims > li").eachText().subList(0, 2))
                .satisfiesExactly(
                        title ->
                                assertThat(title).startsWith("Title: ").endsWith("Unsupported No source speaks of it."),
                        line -> assertThat(line).startsWith("The Moon is full. Supported " + HOSTILE));
        assertThat(html(get("/queue?channel=" + channel.id()), 200).text()).contains("1 unsupported claim");
    }

    @Test
    void onlyTheOpenDecisionsAreOffered() {
        assertThat(offered(channel.inReview())).containsExactly("More", "Reject", "Tweak", "Approve");
        assertThat(offered(channel.in(Disposition.PRODUCTION_FAILED))).containsExactly("Veto", "Reject", "Tweak");
        assertThat(offered(channel.published())).containsExactly("Archive", "Retract");
        assertThat(offered(channel.in(Disposition.EXPIRED))).isEmpty();
    }

    private static List<String> offered(String id) {
        return html(get("/items/" + id), 200).select("#decide button, #decide a").stream()
                .map(control -> control.hasClass("more") ? "More" : control.text())
                .toList();
    }

    @Test
    void eachDecisionLeadsToTheNextVideoAndTheLastToTheQueue() {
        String first = channel.inReview();
        String second = channel.inReview();
        String third = channel.inReview();

        assertThat(approve(second)).isEqualTo("/items/" + third);
        assertThat(approve(third)).isEqualTo("/items/" + first);
        assertThat(approve(first)).isEqualTo("/queue?channel=" + channel.id());
    }

    private static String approve(String id) {
        return submit("/items/" + id, Map.of("kind", "approve", "revision", 1))
                .then()
                .statusCode(303)
                .extract()
                .header("Location");
    }

    @Test
    void aRefusedDecisionSaysWhyAndKeepsTheWords() {
        String id = channel.inReview();
        approve(id);

        Document late = html(submit("/items/" + id, Map.of("kind", "reject", "revision", 1, "note", HOSTILE)), 409);
        assertThat(late.select("[role=alert]").text()).contains("not stored", "Approved");
        assertThat(late.select("textarea[readonly]").val()).isEqualTo(HOSTILE);

        String essay = "word ".repeat(900).strip();
        Document tooLong = html(submit("/items/" + id, Map.of("kind", "tweak", "revision", 1, "note", essay)), 400);
        assertThat(tooLong.select("dialog[data-shown] textarea").val()).isEqualTo(essay);
    }

    @Test
    void aRefusedEditKeepsTheWords() {
        String id = channel.inReview();

        Document again = html(submit("/items/" + id + "/edit?revision=1", Map.of("title", "", "line-2", "Mine.")), 400);
        assertThat(again.select("#line-2").val()).isEqualTo("Mine.");

        Document stale =
                html(submit("/items/" + id + "/edit?revision=7", Map.of("title", "New", "line-2", "Mine.")), 409);
        assertThat(stale.select("textarea[readonly]").val()).isEqualToIgnoringWhitespace("New Mine.");
        assertThat(channel.stored(id).decisions()).isEmpty();
    }

    @Test
    void everyPageFitsAPhoneAndHostileTextStaysText() {
        List<String> paths = new ArrayList<>();
        for (String id : List.of(
                channel.inReview(),
                channel.published(),
                channel.in(Disposition.BLOCKED),
                channel.in(Disposition.PARKED),
                channel.in(Disposition.EXPIRED))) {
            paths.add("/items/" + id);
        }
        paths.add(paths.getFirst() + "/edit");
        Stream.of("/queue", "/queue/stuck", "/queue/dropped", "/catalog")
                .forEach(path -> paths.add(path + "?channel=" + channel.id()));

        try (Chromium chromium = Chromium.launch()) {
            Page page = chromium.phone();
            for (String path : paths) {
                page.navigate(path);
                chromium.assertSound(page);
                assertThat(page.locator("main").textContent()).as(path).contains(HOSTILE);
                assertThat(page.locator("[onerror], [href^=javascript]")).hasCount(0);
            }
            for (String path : List.of("/calendar", "/reports", "/queue/making", "/nowhere")) {
                page.navigate(path + "?channel=" + channel.id());
                chromium.assertSound(page);
            }
        }
    }

    @Test
    void aTopicAskedForDuringAHaltComesBackInItsSheet() {
        killSwitch.halt(List.of(Family.CREATION), "", "test").await().indefinitely();
        try {
            Document page = html(submit("/queue/runs?channel=" + channel.id(), Map.of("topic", HOSTILE)), 409);

            assertThat(page.select("dialog[data-shown] [role=alert]").text()).contains("halted");
            assertThat(page.select("#topic").val()).isEqualTo(HOSTILE);
        } finally {
            killSwitch.resume(List.of(Family.CREATION)).await().indefinitely();
        }
    }

    @Test
    void aRetractionBarsOnlyTheTickedLine() {
        String id = channel.published();

        submit("/items/" + id, Map.of("kind", "retract", "revision", 1, "note", "Wrong.", "line", 2))
                .then()
                .statusCode(303);

        assertThat(channel.stored(id).decisions().getLast().barred()).containsExactly(id + "-b");
        assertThat(offered(id)).containsExactly("Archive", "Remake");
    }

    /** Creation is halted, so that the edit stays pending and nothing is rendered. */
    @Test
    void anEditSendsOnlyWhatChangedAndThePageFollowsTheItem() throws IOException {
        String id = channel.inReview();
        var photo = Fixtures.photo(studio.library().resolve("desk moon.jpg"));
        killSwitch.halt(List.of(Family.CREATION), "", "test").await().indefinitely();
        try (Chromium chromium = Chromium.launch()) {
            Page page = chromium.phone();
            page.navigate("/items/" + id + "/edit");
            page.getByLabel("Line 2", new Page.GetByLabelOptions().setExact(true))
                    .fill("It rises at dusk.");
            button(page, "Picture for line 1").click();
            button(page, "desk moon.jpg").click();
            button(page, "Save and render").click();

            page.getByText("Being changed").waitFor();
            assertThat(page.locator("video")).isVisible();
            assertThat(channel.stored(id).pending().getFirst().edit())
                    .isEqualTo(new Edit(
                            null,
                            List.of(new Edit.Wording(2, "It rises at dusk.")),
                            List.of(new Edit.Picture(1, "desk moon.jpg"))));

            await().atMost(Duration.ofMinutes(1))
                    .until(() -> "failed"
                            .equals(get("/api/v1/runs?channel=" + channel.id()).path("items[0].state")));
            submit("/items/" + id, Map.of("kind", "veto", "revision", 2)).then().statusCode(303);
            page.locator(".badge", new Page.LocatorOptions().setHasText("Vetoed"))
                    .waitFor();
            assertThat(page.locator("#announcer")).hasText("Vetoed");
        } finally {
            killSwitch.resume(List.of(Family.CREATION)).await().indefinitely();
            Files.delete(photo);
        }
    }
}
