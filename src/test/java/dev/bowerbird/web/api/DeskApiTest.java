package dev.bowerbird.web.api;

import static io.restassured.RestAssured.get;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.not;
import static org.hamcrest.Matchers.nullValue;

import dev.bowerbird.TestStudio;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Item;
import dev.bowerbird.studio.bench.Backlist;
import dev.bowerbird.web.desk.StockedChannel;
import io.quarkus.mongodb.reactive.ReactiveMongoClient;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bson.Document;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class DeskApiTest {
    private static final String PROBLEM = "application/problem+json";

    @Inject
    ReactiveMongoClient mongo;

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

    private static Response post(String path, String json) {
        return given().contentType("application/json").body(json).post("/api/v1" + path);
    }

    private List<String> walk(String route, String query) {
        List<String> ids = new ArrayList<>();
        for (String after = ""; after != null; ) {
            JsonPath page = get("/api/v1/%s?channel=%s&after=%s&%s".formatted(route, channel.id(), after, query))
                    .then()
                    .statusCode(200)
                    .extract()
                    .jsonPath();
            ids.addAll(page.getList("items.id"));
            after = page.getString("next");
        }
        return ids;
    }

    @Test
    void pagesGiveEveryItemOnceAndInOrder() {
        Backlist backlist = channel.backlist();
        backlist.growTo(23);
        List<Item> all = IntStream.range(0, 23)
                .mapToObj(number -> channel.stored(backlist.slot(number).id()))
                .toList();

        assertThat(walk("items", "limit=4"))
                .isEqualTo(all.reversed().stream().map(Item::id).toList());
        assertThat(walk("items", "limit=2&order=oldest-first&disposition=IN_REVIEW,parked"))
                .isEqualTo(all.stream()
                        .filter(item -> Set.of(Disposition.IN_REVIEW, Disposition.PARKED)
                                .contains(item.disposition()))
                        .map(Item::id)
                        .toList());
        assertThat(walk("catalog", "limit=3"))
                .isEqualTo(all.reversed().stream()
                        .filter(Item::released)
                        .map(Item::id)
                        .toList());
    }

    @Test
    void aPageReadsNoMoreOfTheDatabaseWhenTenTimesAsMuchIsStored() {
        Backlist backlist = channel.backlist();
        backlist.growTo(500);
        List<Long> few = examined(backlist.slot(250).id());
        backlist.growTo(5000);
        List<Long> many = examined(backlist.slot(2500).id());

        assertThat(few).allMatch(count -> count > 0);
        for (int page = 0; page < few.size(); page++) {
            assertThat(many.get(page)).as("page %d", page).isLessThanOrEqualTo(2 * few.get(page));
        }
    }

    /** The least of three tries, as the counters are the whole server's. */
    private List<Long> examined(String halfway) {
        return Stream.of(
                        "/queue?",
                        "/catalog?",
                        "/queue/stuck?after=" + halfway + "&",
                        "/catalog?after=" + halfway + "&")
                .map(path -> IntStream.range(0, 3)
                        .mapToLong(_ -> {
                            long before = keysAndDocumentsExamined();
                            get(path + "channel=" + channel.id()).then().statusCode(200);
                            return keysAndDocumentsExamined() - before;
                        })
                        .min()
                        .orElseThrow())
                .toList();
    }

    private long keysAndDocumentsExamined() {
        Document counters = mongo.getDatabase("admin")
                .runCommand(new Document("serverStatus", 1))
                .await()
                .indefinitely()
                .getEmbedded(List.of("metrics", "queryExecutor"), Document.class);
        return counters.getLong("scanned") + counters.getLong("scannedObjects");
    }

    @Test
    void anItemComesWithItsScriptScoresAndOpenDecisions() {
        String id = channel.inReview();

        get("/api/v1/items/" + id)
                .then()
                .statusCode(200)
                .body("open", contains("approve", "reject", "veto", "tweak", "edit"))
                .body("script.lines[0].citations[0].source", equalTo("moon.md"))
                .body("work.attempts[0].entries[0].scorecard.scores", hasSize(7))
                .body("history.to", contains("producing", "in-review"))
                .body("media.video", containsString("/items/" + id + "/video"));
        get("/api/v1/items?channel=" + channel.id()).then().body("items[0].score", equalTo(0.82f));
    }

    @Test
    void theVideoIsServedWholeOrInRanges() throws IOException {
        String path = "/api/v1/items/" + channel.inReview() + "/video";
        byte[] bytes = channel.videoBytes();
        int size = bytes.length;

        Response whole = get(path);
        whole.then().statusCode(200).contentType("video/mp4").header("Accept-Ranges", "bytes");
        assertThat(whole.asByteArray()).isEqualTo(bytes);
        assertRange(path, "bytes=0-1", bytes, 0, 1);
        assertRange(path, "bytes=100-", bytes, 100, size - 1);
        assertRange(path, "bytes=-10", bytes, size - 10, size - 1);
        assertRange(path, "bytes=5-99999999999999999999999", bytes, 5, size - 1);
        given().header("Range", "bytes=" + size + "-")
                .get(path)
                .then()
                .statusCode(416)
                .header("Content-Range", "bytes */" + size);
        given().header("Range", "bytes=-").get(path).then().statusCode(200);
        given().header("Range", "bytes=0-1")
                .header("If-Range", "\"earlier\"")
                .get(path)
                .then()
                .statusCode(200);
        given().header("If-None-Match", whole.header("ETag")).get(path).then().statusCode(304);
        given().head(path).then().statusCode(200).header("Content-Length", String.valueOf(size));
    }

    private static void assertRange(String path, String range, byte[] bytes, int first, int last) {
        Response part = given().header("Range", range).get(path);
        part.then().statusCode(206).header("Content-Range", "bytes %d-%d/%d".formatted(first, last, bytes.length));
        assertThat(part.asByteArray()).isEqualTo(Arrays.copyOfRange(bytes, first, last + 1));
    }

    @Test
    void aRecordingThatCannotBePlayedIsRefusedAndChangesNothing() {
        String path = "/api/v1/items/" + channel.inReview();

        Response refused =
                given().multiPart("file", "take.mp3", new byte[100_000]).post(path + "/recording");

        assertThat(refused.statusCode()).isEqualTo(400);
        assertThat(refused.asString()).contains("The recording cannot be used");
        given().delete(path + "/recording").then().statusCode(409);
        assertThat(get(path).jsonPath().getInt("item.revision")).isOne();
    }

    @Test
    void thePosterAndCaptionsSuitABrowser() {
        String path = "/api/v1/items/" + channel.inReview();

        assertThat(get(path + "/poster").asByteArray()).startsWith(0xFF, 0xD8);
        assertThat(get(path + "/captions").asString())
                .isEqualTo("WEBVTT\n\n1\n00:00:00.000 --> 00:00:01.500\n1,000 &lt;b&gt; &amp; more\n");
        assertThat(get(path + "/transcript").asString()).contains("[Drawing: The Moon");
        assertThat(get(path + "/captions?format=SRT").asString()).contains("00:00:01,500\n1,000 <b>");
    }

    @Test
    void ofTwoDecisionsAtOnceOneWinsAndTheOtherIsTold() {
        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            for (int round = 0; round < 5; round++) {
                String id = channel.inReview();
                List<CompletableFuture<Integer>> sent = Stream.of("approve", "reject")
                        .map(kind -> CompletableFuture.supplyAsync(
                                () -> post(
                                                "/items/" + id + "/decisions",
                                                "{\"kind\": \"%s\", \"revision\": 1}".formatted(kind))
                                        .statusCode(),
                                threads))
                        .toList();

                assertThat(sent.stream().map(CompletableFuture::join)).containsExactlyInAnyOrder(200, 409);
                assertThat(channel.stored(id).decisions()).hasSize(1);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"kind": "approve", "revision": 2}                     | 409 | changed since
            {"kind": "archive"}                                    | 409 | cannot archive
            {"kind": "bless"}                                      | 400 | Choose from approve
            {"kind": "tweak"}                                      | 400 | what should change
            {"kind": "reject", "why": "dull"}                      | 400 | unknown field "why"
            {"kind": "approve", "revision": "new"}                 | 400 | "revision"
            {"kind": "retract", "lines": [null]}                   | 400 | "lines
            {"kind": "edit", "edit": {"lines": [{"line": 9}]}}     | 400 | no line 9
            {"kind": "edit", "edit": {"lines": [null]}}            | 400 | "edit
            {"kind":                                               | 400 | not the JSON
            []                                                     | 400 | not the JSON
            ''                                                     | 400 | empty
            """)
    void aBadDecisionGetsAProblemAndChangesNothing(String body, int status, String detail) {
        String id = channel.inReview();

        post("/items/" + id + "/decisions", body)
                .then()
                .statusCode(status)
                .contentType(PROBLEM)
                .body("detail", containsString(detail));
        assertThat(channel.stored(id).decisions()).isEmpty();
    }

    @Test
    void badParametersGetProblemsThatNameThem() {
        assertProblem("/items?limit=0", 400, "1 to 100");
        assertProblem("/items?limit=many", 400, "1 to 100");
        assertProblem("/items?disposition=lost", 400, "in-review");
        assertProblem("/catalog?after=x", 400, "No page comes after");
        assertProblem("/runs?after=x", 400, "No page comes after");
        assertProblem("/catalog?channel=nope", 400, "no channel");
        assertProblem("/calendar?from=2027-01-01&to=2028-01-01", 400, "1 to 92 days");
        assertProblem("/calendar?from=1800-01-01", 400, "1950");
        assertProblem("/items/nope/video", 404, "no item");
        assertProblem("/nothing", 404, "no such route");
        given().contentType("text/plain")
                .body("x")
                .post("/api/v1/runs")
                .then()
                .statusCode(415)
                .contentType(PROBLEM);
    }

    private static void assertProblem(String path, int status, String detail) {
        get("/api/v1" + path).then().statusCode(status).contentType(PROBLEM).body("detail", containsString(detail));
    }

    @Test
    void runsAreStartedFollowedAndListedNewestFirst() {
        List<String> started = new ArrayList<>();
        for (int seed = 0; seed < 3; seed++) {
            Response run =
                    post("/runs", "{\"channel\": \"%s\", \"budget\": 0, \"seed\": %d}".formatted(channel.id(), seed));
            run.then().statusCode(202);
            started.add(run.path("id"));
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> get(run.header("Location")).path("state").equals("finished"));
        }

        assertThat(walk("runs", "limit=2")).isEqualTo(started.reversed());
        get("/api/v1/reports?channel=" + channel.id()).then().body("id", equalTo(started));
        get("/api/v1/progress?channel=" + channel.id()).then().body("progress", nullValue());
    }

    @Test
    void theCalendarHasPostingTimesAndTheSky() {
        get("/api/v1/calendar?from=2099-03-19&to=2099-03-21&channel=" + channel.id())
                .then()
                .body("date", contains("2099-03-19", "2099-03-20", "2099-03-21"))
                .body("[0].open", contains("2099-03-19T09:00:00Z", "2099-03-19T17:00:00Z"))
                .body("[1].sky.name", hasItem(containsString("quinox")));
        get("/api/v1/calendar?from=2020-03-19&channel=" + channel.id()).then().body("open.flatten()", hasSize(0));
        get("/api/v1/channels").then().body("id", contains("main", channel.id()));
    }

    @Test
    void theDescriptionCoversTheApiAndNotThePages() {
        get("/q/openapi")
                .then()
                .body(
                        containsString("/api/v1/items/{id}/decisions:"),
                        containsString("ProblemDetails"),
                        not(containsString("/queue")));
    }
}
