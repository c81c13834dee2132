package dev.bowerbird.web.director.chat;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.bowerbird.director.DirectorRig.await;
import static dev.bowerbird.director.DirectorRig.bean;
import static dev.bowerbird.director.DirectorRig.calling;
import static dev.bowerbird.director.DirectorRig.say;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.not;
import static org.hamcrest.Matchers.nullValue;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.director.DirectorRig;
import dev.bowerbird.director.conversation.Conversations;
import dev.bowerbird.director.conversation.Remark;
import dev.bowerbird.director.conversation.ToolCall;
import dev.bowerbird.director.tools.Caller;
import dev.bowerbird.director.tools.Confirmation;
import dev.bowerbird.director.tools.ConfirmationStore;
import dev.bowerbird.director.tools.Toolbox;
import dev.bowerbird.director.turns.Director;
import dev.bowerbird.web.Chromium;
import dev.bowerbird.web.access.PasswordFile;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.builder.MultiPartSpecBuilder;
import io.restassured.response.Response;
import io.restassured.response.ValidatableResponse;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class ChatRoutesTest {
    private static final String MARKUP = "<img src=x onerror=alert(1)> & <b>bold</b>";

    private DirectorRig rig;
    private String api;
    private String page;

    @BeforeEach
    void begin() throws IOException {
        rig = new DirectorRig();
        api = "/api/v1/conversations/" + rig.conversation.id();
        page = "/director?conversation=" + rig.conversation.id();
    }

    @AfterEach
    void end() throws IOException {
        for (Confirmation left : await(bean(ConfirmationStore.class).waiting())) {
            await(bean(Toolbox.class).answer(left.id(), false));
        }
        rig.close();
    }

    private static ValidatableResponse post(String path, Map<String, ?> body) {
        return given().contentType("application/json; charset=UTF-8")
                .body(body)
                .post(path)
                .then();
    }

    private Response submit(String text) {
        return given().redirects()
                .follow(false)
                .multiPart(new MultiPartSpecBuilder(text)
                        .controlName("text")
                        .charset(StandardCharsets.UTF_8)
                        .build())
                .post("/director/messages?conversation=" + rig.conversation.id());
    }

    private static Document html(String path) {
        return Jsoup.parse(given().get(path).then().statusCode(200).extract().asString());
    }

    private String askedFromOutside(String preference) {
        ToolCall call = new ToolCall("remember", Map.of("quote", preference));
        return await(bean(Toolbox.class).call(call, Caller.outside(rig.agent, "main")))
                .confirmation();
    }

    private List<String> preferences() {
        return rig.memory().paths("system/preferences/");
    }

    private void append(Remark remark) {
        await(bean(Conversations.class).append(rig.conversation.id(), remark));
    }

    @Test
    void conversationsAndMessagesComeInPages() {
        String ofAgent = "/api/v1/agents/" + rig.agent.name() + "/conversations";
        String second =
                post(ofAgent, Map.of("title", "Mars")).statusCode(201).extract().path("id");
        IntStream.rangeClosed(1, 3).forEach(number -> append(new Remark.Said("Line " + number)));

        given().get(ofAgent + "?after=" + rig.conversation.id()).then().body("items.id", contains(second));
        given().get(api + "/messages?limit=2").then().body("items.number", contains(1, 2), "next", equalTo("2"));
        given().get(api + "/messages?after=2")
                .then()
                .body("items.content.text", contains("Line 3"), "next", nullValue());
        given().get(api + "/messages?order=newest&after=3").then().body("items.number", contains(2, 1));
        given().get(api + "/messages?after=x").then().statusCode(400);
        given().get("/api/v1/conversations/none/messages").then().statusCode(404);
        post(ofAgent, Map.of("channel", "none")).statusCode(400);
        post(api + "/compaction", Map.of("strategy", "shred")).statusCode(400);
        post(api + "/compaction", Map.of("strategy", "window")).statusCode(200);
    }

    @Test
    void aCallThatNeedsAYesRunsOnceAndOnlyAfterIt() {
        rig.director = calling("remember", "quote", "Open with a question.");
        String id = post(api + "/messages", Map.of("text", "What do you suggest?"))
                .body("reply", equalTo("Done."), "turn.state", equalTo("finished"))
                .extract()
                .path("waiting[0].id");
        String answer = "/api/v1/confirmations/" + id + "/answer";

        given().get("/api/v1/confirmations").then().body("id", contains(id));
        assertThat(html("/queue").text()).contains("waits for one confirmation");
        post(answer, Map.of()).statusCode(400);
        given().header("Sec-Fetch-Site", "cross-site")
                .formParam("answer", "confirm")
                .post("/director/confirmations/" + id)
                .then()
                .statusCode(403);
        assertThat(preferences()).isEmpty();

        post(answer, Map.of("confirm", true)).body("state", equalTo("confirmed"), "result.state", equalTo("done"));
        post(answer, Map.of("confirm", false)).statusCode(409);
        assertThat(preferences()).hasSize(1);
        given().get("/queue").then().body(not(containsString("waits for one confirmation")));
    }

    @Test
    void aStreamTellsTheReplyAsItGrowsAndRefusesBeforeItBegins() {
        rig.director = _ -> say("First line.\nMars is red \uD83E\uDE90, and rust is why.");
        List<JsonNode> news = post(api + "/messages/stream", Map.of("text", "Why red?"))
                .contentType(containsString("text/event-stream"))
                .extract()
                .asString()
                .lines()
                .filter(line -> line.startsWith("data:"))
                .map(line -> Json.read(line.substring("data:".length()), JsonNode.class))
                .toList();

        assertThat(news.getFirst().at("/message/content/from").asText()).isEqualTo("owner");
        assertThat(news.stream().map(next -> next.path("text").asText()).collect(Collectors.joining()))
                .isEqualTo("First line.\nMars is red \uD83E\uDE90, and rust is why.");
        assertThat(news.getLast().path("type").asText()).isEqualTo("end");
        post(api + "/messages/stream", Map.of("text", " ")).statusCode(400).contentType("application/problem+json");
        post("/api/v1/conversations/none/messages/stream", Map.of("text", "Hi")).statusCode(404);
    }

    @Test
    void plainFormsTakeTheLongestMessageInAnyScriptAndKeepOneThatIsRefused() {
        String longest = "星\n".repeat(Director.LONGEST_MESSAGE / 2 - 1) + "星星";
        String escaped = "\\u661f".repeat(Director.LONGEST_MESSAGE);

        submit(longest.replace("\n", "\r\n")).then().statusCode(303);
        given().contentType("application/json")
                .body("{\"text\": \"" + escaped + "\"}")
                .post(api + "/messages")
                .then()
                .statusCode(200);
        Response refused = submit(MARKUP + longest);

        assertThat(rig.remarks())
                .contains(new Remark.Owner(longest), new Remark.Owner("星".repeat(Director.LONGEST_MESSAGE)));
        assertThat(refused.statusCode()).isEqualTo(400);
        assertThat(Jsoup.parse(refused.asString()).expectFirst("textarea").val())
                .isEqualTo(MARKUP + longest);

        askedFromOutside("No puns.");
        given().formParam("answer", "decline")
                .post(html(page).expectFirst("#elsewhere form").attr("action"))
                .then()
                .statusCode(200);
        assertThat(await(bean(ConfirmationStore.class).waiting())).isEmpty();
        assertThat(preferences()).isEmpty();
    }

    @Test
    void theOtherTokensOpenNoneOfIt() throws IOException {
        String answer = "/confirmations/" + askedFromOutside("No puns.");
        List<String> posts = List.of(
                api + "/messages", api + "/messages/stream", "/api/v1" + answer + "/answer", "/director" + answer);
        PasswordFile password = new PasswordFile(bean(StudioFolder.class));
        password.set("correct horse");
        try {
            for (Map<String, String> token : List.of(
                    Map.of("X-Trigger-Token", TestStudio.TOKEN),
                    Map.of("Authorization", "Bearer " + TestStudio.MUTATOR_TOKEN))) {
                posts.forEach(path -> given().headers(token).post(path).then().statusCode(401));
                given().headers(token).get(page).then().statusCode(401);
            }
        } finally {
            password.remove();
        }
    }

    @Test
    void aConversationInTheBrowser() {
        IntStream.rangeClosed(1, 51).forEach(number -> append(new Remark.Said("Earlier " + number)));
        rig.director =
                request -> DirectorRig.last(request).path("from").asText().equals("tool")
                        ? say(MARKUP)
                        : DirectorRig.call("remember", "quote", "Never use " + MARKUP);
        try (Chromium chromium = Chromium.launch()) {
            Page phone = chromium.phone();
            phone.navigate(page);
            phone.waitForSelector("#chat[data-ready]");
            Locator box = phone.locator("#text");

            phone.getByText("Older messages").click();
            assertThat(phone.locator("#older .entry-text")).hasText("Earlier 1");

            phone.route("**/messages/stream", Route::abort, new Page.RouteOptions().setTimes(1));
            box.fill("What do you suggest?");
            box.press("Enter");
            assertThat(phone.locator("#chat-trouble")).containsText("does not answer");
            phone.reload();
            assertThat(box).hasValue("What do you suggest?");

            box.press("Enter");
            phone.waitForSelector("#entries .tool ~ .agent");
            assertThat(phone.locator("#entries .agent .entry-text").last()).hasText(MARKUP);
            assertThat(box).isEmpty();
            phone.locator("#entries button[value=confirm]").click();
            phone.waitForSelector("#entries [data-state=Confirmed]");
            assertThat(preferences()).hasSize(1);
            assertThat(phone.locator("#part-memory")).containsText("Never use");

            append(new Remark.Notice("thinker", "A late result."));
            askedFromOutside("No puns.");
            phone.locator("#elsewhere button[value=decline]").click();
            phone.waitForSelector("#elsewhere [data-state=Declined]");
            assertThat(phone.locator("#entries")).containsText("A late result.");
            assertThat(phone.locator("#chat img, #chat b")).hasCount(0);
            chromium.assertSound(phone);
        }
    }
}
