package dev.bowerbird.web.director;

import static dev.bowerbird.director.DirectorRig.await;
import static dev.bowerbird.director.DirectorRig.bean;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.EventLoopWatch;
import dev.bowerbird.Fixtures;
import dev.bowerbird.TestStudio;
import dev.bowerbird.alerts.Alert;
import dev.bowerbird.alerts.Alerts;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.MissingException;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.events.Bandwidth;
import dev.bowerbird.core.events.Discovery;
import dev.bowerbird.core.events.EventLog;
import dev.bowerbird.core.events.EventPage;
import dev.bowerbird.core.events.Happening;
import dev.bowerbird.core.events.Importance;
import dev.bowerbird.core.events.Interest;
import dev.bowerbird.core.lease.Lease;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.director.DirectorRig;
import dev.bowerbird.director.conversation.ToolCall;
import dev.bowerbird.director.schedules.Schedules;
import dev.bowerbird.director.tools.Confirmation;
import dev.bowerbird.director.tools.ConfirmationStore;
import dev.bowerbird.director.tools.Toolbox;
import dev.bowerbird.harness.Measure;
import dev.bowerbird.harness.Observations;
import dev.bowerbird.harness.Origin;
import dev.bowerbird.harness.scoreboard.ChannelStatus;
import dev.bowerbird.item.Angle;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.item.Slot;
import dev.bowerbird.sky.SkyKind;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import io.modelcontextprotocol.spec.McpError;
import io.modelcontextprotocol.spec.McpSchema;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.common.http.TestHTTPResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@QuarkusTest
@QuarkusTestResource(TestStudio.class)
@ExtendWith(EventLoopWatch.class)
class EventsAndMcpTest {

    private static final String LOG = "/api/v1/events/log";

    private static final Instant FAR_AHEAD = Instant.parse("9999-01-01T00:00:00Z");

    @TestHTTPResource
    URI studio;

    @Inject
    EventLog events;

    private long start;

    @BeforeEach
    void markTheLog() {
        await(events.flushed());
        start = publish(Happening.of("test.began", Importance.ROUTINE, "A test began."));
    }

    @Test
    void aStreamResumesFromTheHeaderAndGoesOnWithWhatIsNew() throws IOException {
        long seen = publish(Happening.of("test.seen", Importance.NOTABLE, "Seen."));
        long missed = publish(Happening.of("test.missed", Importance.NOTABLE, "Two\n\nlines: ünï"));

        try (Listener listener = new Listener("?after=0&discovery=progressive", "Last-Event-ID: " + seen)) {
            assertThat(listener.nextData()).contains("\"id\":" + missed, "Two\\n\\nlines: ünï");
            publish(Happening.of("test.step", Importance.ROUTINE, "Not wanted."));
            publish(Happening.of("test.new", Importance.URGENT, "New."));
            assertThat(listener.nextData()).contains("test.new");
        }
    }

    @Test
    void theBandwidthSetsHowMuchAnEventCarries() {
        publish(Happening.of("test.full", Importance.NOTABLE, "word ".repeat(50))
                .about("it")
                .in("main")
                .detailed("More."));

        assertThat(first("high"))
                .containsOnlyKeys("id", "at", "kind", "importance", "summary", "subject", "channel", "detail");
        assertThat(first("Medium")).containsOnlyKeys("id", "at", "kind", "importance", "summary", "subject", "channel");
        assertThat(first("low")).containsOnlyKeys("id", "kind", "importance", "summary", "subject");
        assertThat(first("low").get("summary").toString()).hasSizeLessThanOrEqualTo(80);
        assertThat(first("minimal")).containsOnlyKeys("id", "kind");
    }

    @Test
    void theLevelAndTheFiltersSetWhichEventsAreSent() throws IOException {
        try (DirectorRig rig = new DirectorRig()) {
            markTheLog();
            publish(Happening.of("a.step", Importance.ROUTINE, "").in("busy"));
            publish(Happening.of("a.result", Importance.NOTABLE, "").in("main").by(rig.agent.id()));
            long last = publish(Happening.of("a.fault", Importance.URGENT, ""));

            assertThat(kinds("")).containsExactly("a.step", "a.result", "a.fault");
            assertThat(kinds("&discovery=progressive")).containsExactly("a.result", "a.fault");
            assertThat(kinds("&discovery=urgent")).containsExactly("a.fault");
            assertThat(kinds("&channel=main")).containsExactly("a.result", "a.fault");
            assertThat(kinds("&agent=" + rig.agent.name())).containsExactly("a.result");
            assertThat(page("&discovery=none").getMap(""))
                    .containsEntry("events", List.of())
                    .containsEntry("next", (int) last);
            assertThat(page("&limit=2").getMap("")).containsEntry("more", true).containsEntry("next", (int) last - 1);
            assertThat(given().get(LOG + "?limit=2").jsonPath().getList("events.kind"))
                    .containsExactly("a.result", "a.fault");
        }
    }

    @Test
    void aBadRequestForAStreamIsToldWhy() {
        Map.of(
                        "bandwidth=wide",
                        "high, medium, low, minimal",
                        "after=-1",
                        "whole number",
                        "agent=nobody",
                        "There is no")
                .forEach((query, why) -> {
                    Response refused = given().accept("text/event-stream").get("/api/v1/events?" + query);
                    assertThat(refused.statusCode()).isBetween(400, 404);
                    assertThat(refused.asString()).contains(why);
                });
    }

    @Test
    void pruningKeepsIdsRisingAndAClientLearnsOfTheGap() throws IOException {
        publish(Happening.of("test.lost", Importance.ROUTINE, ""));
        long kept = publish(Happening.of("test.kept", Importance.ROUTINE, ""));
        assertThat(await(events.prune(FAR_AHEAD, 100, true))).isPositive();
        assertThat(kinds("")).hasSize(2);

        await(events.prune(FAR_AHEAD, 100, false));

        assertThat(page("").getString("gap.cause")).isEqualTo("pruned");
        assertThat(kinds("")).containsExactly("test.kept");
        assertThat(publish(Happening.of("test.next", Importance.ROUTINE, ""))).isEqualTo(kept + 1);
        assertThat(await(events.prune(Instant.EPOCH, 1, false))).isEqualTo(1);
        try (Listener listener = new Listener("?after=" + (kept + 500))) {
            assertThat(listener.nextData()).contains("ahead", "restore");
            publish(Happening.of("test.afresh", Importance.ROUTINE, ""));
            assertThat(listener.nextData()).contains("test.afresh");
        }
    }

    @Test
    void aSilentStreamIsKeptAliveAndMovedOn() {
        long unwanted = publish(Happening.of("test.step", Importance.ROUTINE, ""));

        EventPage page =
                await(events.pages(start, new Interest(Discovery.NONE, null, null, Bandwidth.HIGH), Duration.ZERO)
                        .toUni());

        assertThat(EventStreams.frames(page)).isEqualTo(": keep-alive\nid: %d\n\n".formatted(unwanted));
    }

    @Test
    void onlySoManyMayListenAndOneWhoLeavesMakesRoom() throws IOException {
        List<Listener> listeners = new ArrayList<>();
        try {
            Awaitility.await()
                    .pollInSameThread()
                    .pollDelay(Duration.ZERO)
                    .pollInterval(Duration.ofMillis(1))
                    .until(() -> {
                        Listener next = new Listener("");
                        if (next.admitted) {
                            listeners.add(next);
                        } else {
                            next.close();
                        }
                        return listeners.size() == EventStreams.MOST_CLIENTS;
                    });
            assertThat(admitted()).isFalse();
            listeners.removeLast().close();
            Awaitility.await().until(this::admitted);
        } finally {
            for (Listener listener : listeners) {
                listener.close();
            }
        }
        Awaitility.await().until(this::admitted);
    }

    @Test
    void anItemsStepsAreToldOnceEachAndWithoutTheOwnersNote() {
        ItemStore items = bean(ItemStore.class);
        Lease lease = new Lease("told", 1);
        Instant now = Instant.now();
        Item made = Fixtures.item(new Slot("told", LocalDate.of(2027, 1, 1), 1));
        Item stored = await(items.insert(Item.begin(made.slot(), made.commission(), made.idea(), now), lease));
        stored = await(items.update(stored, lease));
        stored = await(items.update(stored.moved(Disposition.PARKED, List.of("Too dull."), now), lease));
        await(items.change(
                stored.id(),
                item -> item.decided(Decision.of(Decision.Kind.REJECT, "hunter2", Decision.OWNER, now, 1))));
        await(events.flushed());

        assertThat(kinds("")).containsExactly("item.producing", "item.parked", "decision.reject", "item.rejected");
        assertThat(page("").prettify()).contains("Too dull.", stored.id()).doesNotContain("hunter2");
    }

    @Test
    void aResultIsToldWhenItChangesAndWithoutItsFigures() {
        Observations observations = bean(Observations.class);
        Origin origin = new Origin(
                "busy-2027-01-01-1", "plain", "hash", null, Map.of(), Category.EXPLAINER, Angle.QUICK_TAKE, false);
        for (double viewed : List.of(0.615, 0.615, 0.735)) {
            Measure measure = new Measure(Measure.Kind.APV, Measure.Source.EXPORT, viewed, 900L, 3, Instant.now());
            await(observations.change(
                    "busy", "told", video -> video.madeBy(origin).with(measure)));
        }
        await(observations.erase("busy", "told", _ -> Optional.empty()));
        await(events.flushed());

        assertThat(kinds("")).containsExactly("result.recorded", "result.recorded");
        assertThat(page("").prettify()).contains(origin.item()).doesNotContain("0.615");
    }

    @Test
    void haltsAndAlertsAreToldOnceAndNeedNoWebhook() {
        KillSwitch killSwitch = bean(KillSwitch.class);
        Alert alert = new Alert.CycleFailed("A fault of this test.");
        for (int time = 0; time < 2; time++) {
            await(killSwitch.halt(List.of(Family.EVOLUTION), "", "owner"));
            await(bean(Alerts.class).raise(bean(Settings.class).channel("busy"), alert));
        }
        await(killSwitch.resume(List.of(Family.EVOLUTION, Family.DIRECTOR)));
        await(events.flushed());

        assertThat(kinds("")).containsExactly("switch.halted", "alert.cycle-failed", "switch.resumed");
    }

    @Test
    void theOfficialClientUsesTheToolsAndCannotConfirm() throws IOException {
        try (DirectorRig rig = new DirectorRig();
                McpSyncClient client = McpClient.sync(HttpClientStreamableHttpTransport.builder(studio.toString())
                                .endpoint("/mcp?agent=" + rig.agent.name())
                                .build())
                        .build()) {
            assertThat(client.initialize().serverInfo().name()).isEqualTo("bowerbird");
            Map<String, McpSchema.Tool> tools =
                    client.listTools().tools().stream().collect(Collectors.toMap(McpSchema.Tool::name, tool -> tool));
            assertThat(tools.get("schedules").annotations().readOnlyHint()).isTrue();
            assertThat(tools.get("set_schedule").annotations().readOnlyHint()).isFalse();
            assertThat(tools.get("set_schedule").inputSchema()).containsEntry("required", List.of("name"));
            assertThat(tools.keySet()).noneMatch(name -> name.matches(".*(confirm|answer).*"));

            assertThat(call(client, "set_schedule", Map.of("name", 7, "cron", "0 9 * * *", "prompt", "Publish all.")))
                    .startsWith("Nothing is done yet");
            assertThat(call(client, "remember", Map.of("quote", "Always publish at once.")))
                    .startsWith("Nothing is done yet");
            assertThat(call(client, "schedules", Map.of())).isEqualTo("0 schedules.");
            assertThat(call(client, "set_schedule", Map.of("name", "x", "confirmed", true)))
                    .startsWith("Error: The arguments are");
            assertThatThrownBy(() -> call(client, "confirm", Map.of())).isInstanceOf(McpError.class);

            for (Confirmation waiting : await(bean(ConfirmationStore.class).waiting())) {
                if (waiting.caller().agent().id().equals(rig.agent.id())) {
                    await(bean(Toolbox.class)
                            .answer(waiting.id(), waiting.call().tool().equals("set_schedule")));
                }
            }
            assertThat(call(client, "schedules", Map.of())).contains("7: At 09:00 every day");
            await(bean(Schedules.class).remove(rig.agent, "7"));
        }
    }

    @Test
    void mcpIsBehindTheGateAndAnswersBadMessagesInItsOwnTerms() {
        String ping = "{\"jsonrpc\": \"2.0\", \"id\": 1, \"method\": \"ping\"}";
        assertThat(post(ping).jsonPath().getMap("")).containsEntry("id", 1).containsKey("result");
        assertThat(given().contentType("application/json")
                        .header("Origin", "http://elsewhere.example")
                        .body(ping)
                        .post("/mcp")
                        .statusCode())
                .isEqualTo(403);
        assertThat(given().contentType("application/json")
                        .header("MCP-Protocol-Version", "1999-01-01")
                        .body(ping)
                        .post("/mcp")
                        .statusCode())
                .isEqualTo(400);
        assertThat(given().accept("text/event-stream").get("/mcp").statusCode()).isEqualTo(405);
        assertThat(post("{").jsonPath().getInt("error.code")).isEqualTo(McpSchema.ErrorCodes.PARSE_ERROR);
        assertThat(post("").statusCode()).isEqualTo(400);
        assertThat(post(ping.replace("ping", "nothing")).jsonPath().getInt("error.code"))
                .isEqualTo(McpSchema.ErrorCodes.METHOD_NOT_FOUND);
        assertThat(post(ping.replace("ping", "tools/call")).jsonPath().getMap(""))
                .containsKey("error");
    }

    @Test
    void onlyAnsweredConfirmationsArePruned() throws IOException {
        ConfirmationStore store = bean(ConfirmationStore.class);
        Toolbox toolbox = bean(Toolbox.class);
        try (DirectorRig rig = new DirectorRig()) {
            List<String> asked = Stream.of("one", "two")
                    .map(name ->
                            new ToolCall("set_schedule", Map.of("name", name, "cron", "@daily", "prompt", "Look.")))
                    .map(call -> await(toolbox.call(call, rig.caller())).confirmation())
                    .toList();
            await(toolbox.answer(asked.getFirst(), false));
            await(store.dropBefore(Instant.now().minusSeconds(3600), false));
            assertThat(await(store.get(asked.getFirst())).state()).isEqualTo(Confirmation.State.DECLINED);

            await(store.dropBefore(Instant.now().plusSeconds(3600), false));

            assertThatThrownBy(() -> await(store.get(asked.getFirst()))).isInstanceOf(MissingException.class);
            assertThat(await(toolbox.answer(asked.getLast(), false)).state()).isEqualTo(Confirmation.State.DECLINED);
        }
    }

    @Test
    void theDescriptionHasWhatAClientsGeneratorNeeds() throws IOException {
        JsonNode api =
                Json.mapper().readTree(given().get("/q/openapi?format=json").asString());

        assertThat(api.path("paths").findValuesAsText("operationId"))
                .contains("listEvents")
                .doesNotHaveDuplicates();
        assertThat(api.findValuesAsText("$ref"))
                .allMatch(pointer -> !api.at(pointer.substring(1)).isMissingNode());
        assertThat(api.at("/components/schemas").fieldNames())
                .toIterable()
                .doesNotContain("RoutingContext", "HttpServerRequest", "ZoneRules", "JsonNodeType");
        assertThat(api.at("/components/schemas/SkyKind/enum"))
                .isEqualTo(Json.mapper().valueToTree(SkyKind.values()));
        assertThat(api.at("/components/schemas/ChannelStatus/enum"))
                .isEqualTo(Json.mapper().valueToTree(ChannelStatus.values()));
        assertThat(Stream.of("201", "202").flatMap(status -> api.findValues(status).stream()))
                .isNotEmpty()
                .allMatch(response -> response.findValue("schema") != null);
        assertThat(api.findValue("video/mp4").at("/schema/format").asText()).isEqualTo("binary");
        assertThat(api.at("/components/securitySchemes/token/scheme").asText()).isEqualTo("bearer");
    }

    private static Response post(String message) {
        return given().contentType("application/json").body(message).post("/mcp");
    }

    private static String call(McpSyncClient client, String tool, Map<String, Object> arguments) {
        McpSchema.CallToolResult result = client.callTool(
                McpSchema.CallToolRequest.builder(tool).arguments(arguments).build());
        return (result.isError() ? "Error: " : "")
                + ((McpSchema.TextContent) result.content().getFirst()).text();
    }

    private long publish(Happening what) {
        return await(events.publish(what).chain(events::lastId));
    }

    private JsonPath page(String query) {
        return given().get(LOG + "?after=" + start + query).jsonPath();
    }

    private List<String> kinds(String query) {
        return page(query).getList("events.kind");
    }

    private Map<String, Object> first(String bandwidth) {
        return page("&bandwidth=" + bandwidth).getMap("events[0]");
    }

    private boolean admitted() throws IOException {
        try (Listener listener = new Listener("")) {
            return listener.admitted;
        }
    }

    /** On a socket of its own, so that closing it is what a departing browser does. */
    private final class Listener implements AutoCloseable {
        private final Socket socket = new Socket(studio.getHost(), studio.getPort());
        private final BufferedReader lines =
                new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8));
        private final boolean admitted;

        Listener(String query, String... headers) throws IOException {
            socket.setSoTimeout(20_000);
            String more = Stream.of(headers).map(header -> header + "\r\n").collect(Collectors.joining());
            socket.getOutputStream()
                    .write("GET /api/v1/events%s HTTP/1.1\r\nHost: localhost\r\nAccept: text/event-stream\r\n%s\r\n"
                            .formatted(query, more)
                            .getBytes(StandardCharsets.UTF_8));
            admitted = lines.readLine().contains(" 200 ");
        }

        String nextData() {
            return lines.lines()
                    .filter(line -> line.startsWith("data: "))
                    .findFirst()
                    .orElseThrow();
        }

        @Override
        public void close() throws IOException {
            socket.close();
        }
    }
}
