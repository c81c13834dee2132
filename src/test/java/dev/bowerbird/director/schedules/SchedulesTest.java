package dev.bowerbird.director.schedules;

import static dev.bowerbird.director.DirectorRig.await;
import static dev.bowerbird.director.DirectorRig.bean;
import static dev.bowerbird.director.DirectorRig.say;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.EventLoopWatch;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.core.events.EventLog;
import dev.bowerbird.core.lease.Leases;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.director.DirectorRig;
import dev.bowerbird.director.conversation.Conversations;
import dev.bowerbird.director.conversation.Message;
import dev.bowerbird.director.conversation.Remark;
import dev.bowerbird.director.conversation.ToolCall;
import dev.bowerbird.director.conversation.ToolResult;
import dev.bowerbird.director.tools.Toolbox;
import dev.bowerbird.director.turns.Turns;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@QuarkusTest
@QuarkusTestResource(TestStudio.class)
@ExtendWith(EventLoopWatch.class)
class SchedulesTest {

    private static final String PROMPT = "Look at <b>new</b> results.";

    @Inject
    Schedules schedules;

    @Inject
    KillSwitch killSwitch;

    @Inject
    Toolbox toolbox;

    private DirectorRig rig;

    @BeforeEach
    void begin() throws IOException {
        rig = new DirectorRig();
        rig.director = _ -> say("All is well.");
    }

    @AfterEach
    void end() throws IOException {
        await(schedules.of(rig.agent)).forEach(schedule -> await(schedules.remove(rig.agent, schedule.name())));
        rig.close();
    }

    @Test
    void aWeekOfSleepIsMadeUpForOnceThoughTwoReplicasWake() {
        Instant first = daily(Recipient.DIRECTOR).next().getFirst();
        fireAt(first.minusSeconds(1));
        assertThat(last()).isNull();

        Instant woken = first.plus(Duration.ofDays(7));
        await(Joins.all(List.of(firer(woken).fireDue(), firer(woken).fireDue())));
        fireAt(woken.plusSeconds(60));

        assertThat(last())
                .extracting(Firing::due, Firing::outcome, Firing::detail)
                .containsExactly(first, Firing.Result.FINISHED, "All is well.");
        String own = last().conversation();
        assertThat(own).isNotEqualTo(rig.conversation.id());
        assertThat(tasksIn(own)).containsExactly(new Remark.Task("schedule evening-look", PROMPT));

        fireAt(woken.plus(Duration.ofDays(1)));
        assertThat(tasksIn(own)).hasSize(2);
        assertThat(await(bean(Turns.class).byOwner(rig.agent.id(), 10))).isEmpty();
    }

    @Test
    void aPromptReachesTheOwnersConversationOrTheSubconscious() {
        rig.tell("Hello");
        await(bean(Conversations.class).begin(rig.agent.id(), "main", "A later one that the owner never spoke in"));
        Instant first = daily(Recipient.CHAT).next().getFirst();
        fireAt(first);
        assertThat(tasksIn(rig.conversation.id())).hasSize(1);

        rig.inner = request ->
                request.data().toString().contains("new</b> results") ? say("Looked.") : DirectorRig.idle(request);
        await(schedules.change(
                rig.agent, "evening-look", new ScheduleChange(null, null, Recipient.SUBCONSCIOUS, null)));
        fireAt(first.plus(Duration.ofDays(1)));

        assertThat(last())
                .extracting(Firing::outcome, Firing::detail, Firing::conversation)
                .containsExactly(Firing.Result.FINISHED, "Looked.", null);
        assertThat(tasksIn(rig.conversation.id())).hasSize(1);
    }

    @Test
    void theKillSwitchAndTheCapKeepItFromTheModelAndAreShown() throws IOException {
        AtomicInteger asked = new AtomicInteger();
        rig.director = _ -> say("Asked " + asked.incrementAndGet());
        Instant first = daily(Recipient.DIRECTOR).next().getFirst();
        await(killSwitch.halt(List.of(Family.DIRECTOR), "a test", "owner"));
        try {
            fireAt(first);
        } finally {
            await(killSwitch.resume(List.of(Family.DIRECTOR)));
        }
        assertThat(last().outcome()).isEqualTo(Firing.Result.SKIPPED);
        assertThat(last().detail()).contains("kill switch", "a test");

        Path settings = bean(StudioFolder.class).settings();
        WholeFiles.write(settings, Files.readString(settings).replace("tokens: 100000000000", "tokens: 1"));
        fireAt(first.plus(Duration.ofDays(1)));

        assertThat(last().outcome()).isEqualTo(Firing.Result.STOPPED);
        assertThat(last().detail()).contains("cap");
        assertThat(asked).hasValue(0);
    }

    @Test
    void aFiringThatARestartCutShortIsShownAndNotRepeated() {
        Instant first = daily(Recipient.DIRECTOR).next().getFirst();
        await(ScheduleStore.change(
                rig.agent.id(),
                "evening-look",
                stored -> Optional.of(stored.fired(new Firing(first, first, Firing.Result.RUNNING, "", null)))));

        fireAt(first.plusSeconds(60));

        assertThat(last().outcome()).isEqualTo(Firing.Result.STOPPED);
        assertThat(await(bean(Turns.class).count(rig.agent.id()))).isZero();
    }

    @Test
    void aPauseIsNotMadeUpFor() {
        Instant later = daily(Recipient.DIRECTOR).next().getLast().plusSeconds(60);
        await(schedules.change(rig.agent, "evening-look", ScheduleChange.pausing(true)));
        fireAt(later);
        await(new Schedules(bean(Settings.class), bean(EventLog.class), Clock.fixed(later, ZoneOffset.UTC))
                .change(rig.agent, "evening-look", ScheduleChange.pausing(false)));
        fireAt(later);

        assertThat(last()).isNull();
    }

    @Test
    void theDirectorsChangeWaitsForTheOwnerAndIsWhatTheyWereShown() {
        daily(Recipient.DIRECTOR);
        ToolResult asked = await(toolbox.call(
                new ToolCall("set_schedule", Map.of("name", "Evening look", "cron", "0 7 * * mon")), rig.caller()));
        assertThat(asked.summary()).contains("At 07:00 every Monday", PROMPT);
        assertThat(stored().cron()).isEqualTo("0 18 * * *");
        await(schedules.change(rig.agent, "evening-look", new ScheduleChange(null, "Something else", null, null)));

        await(toolbox.answer(asked.confirmation(), true));

        assertThat(stored())
                .extracting(ScheduleView::cron, ScheduleView::prompt)
                .containsExactly("0 7 * * mon", PROMPT);
        assertThat(await(toolbox.call(new ToolCall("schedules", Map.of()), rig.caller()))
                        .data())
                .contains("evening-look: At 07:00 every Monday");
        ToolResult removal = await(toolbox.call(
                new ToolCall("set_schedule", Map.of("name", "evening-look", "state", "removed")), rig.caller()));
        assertThat(await(schedules.of(rig.agent))).hasSize(1);
        await(toolbox.answer(removal.confirmation(), true));
        assertThat(await(schedules.of(rig.agent))).isEmpty();
    }

    @Test
    void theApiAddsChangesAndRemovesWithinTheLimits() {
        String all = "/api/v1/agents/%s/schedules".formatted(rig.agent.name());
        Function<String, Response> add = name -> given().contentType("application/json")
                .body(Map.of("name", name, "cron", "0 9 * * mon", "prompt", PROMPT))
                .post(all);
        assertThat(add.apply("Weekly").statusCode()).isEqualTo(201);
        assertThat(add.apply("weekly ").statusCode()).isEqualTo(409);
        assertThat(add.apply("!!").statusCode()).isEqualTo(400);

        Response paused = given().contentType("application/json")
                .body(Map.of("paused", true))
                .patch(all + "/weekly");
        assertThat(paused.jsonPath().getMap(""))
                .containsEntry("next", List.of())
                .containsEntry("prompt", PROMPT);
        IntStream.range(1, Schedules.MOST)
                .forEach(number -> await(schedules.add(
                        rig.agent, null, "more " + number, new ScheduleChange("@daily", PROMPT, null, true))));
        assertThat(add.apply("one too many").asString()).contains("at most 20");

        assertThat(given().delete(all + "/weekly").statusCode()).isEqualTo(204);
        assertThat(given().get(all + "/weekly").statusCode()).isEqualTo(404);
    }

    @Test
    void theEditorKeepsWhatWasTypedWhenItRefuses() {
        String page = "/director/schedules?agent=" + rig.agent.id();
        Function<String, Response> save =
                cron -> given().formParams("name", "Evening look", "cron", cron, "prompt", PROMPT, "target", "chat")
                        .redirects()
                        .follow(false)
                        .post(page);

        Response refused = save.apply("* * * * *");
        Document again = Jsoup.parse(refused.asString());
        assertThat(refused.statusCode()).isEqualTo(400);
        assertThat(again.select("#editor [role=alert]").text()).contains("15 minutes");
        assertThat(again.select("textarea").val()).isEqualTo(PROMPT);

        assertThat(save.apply("0 18 * * *").statusCode()).isEqualTo(303);
        fireAt(stored().next().getFirst());
        Document listed = Jsoup.parse(given().get(page + "&edit=evening-look").asString());
        assertThat(listed.select("article").text()).contains("At 18:00 every day", PROMPT, "Finished", "All is well.");
        assertThat(listed.select("input[name=target][checked]").val()).isEqualTo("chat");
        assertThat(given().queryParam("cron", "0 9 * * fri")
                        .get("/director/schedules/preview")
                        .asString())
                .contains("At 09:00 every Friday");
    }

    private ScheduleView daily(Recipient target) {
        return await(schedules.add(
                rig.agent, "main", "Evening look", new ScheduleChange("0 18 * * *", PROMPT, target, null)));
    }

    private ScheduleView stored() {
        return await(schedules.get(rig.agent, "evening-look"));
    }

    private Firing last() {
        return stored().last();
    }

    private void fireAt(Instant now) {
        await(firer(now).fireDue());
        rig.settle();
    }

    /** A new one each time, as after a restart. */
    private Firer firer(Instant now) {
        return new Firer(
                schedules,
                bean(Recipients.class),
                bean(Leases.class),
                killSwitch,
                bean(EventLog.class),
                Clock.fixed(now, ZoneOffset.UTC));
    }

    private static List<Remark> tasksIn(String conversation) {
        return await(bean(Conversations.class).after(conversation, 0, 100)).stream()
                .map(Message::content)
                .filter(Remark.Task.class::isInstance)
                .toList();
    }
}
