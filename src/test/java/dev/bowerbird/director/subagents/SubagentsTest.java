package dev.bowerbird.director.subagents;

import static dev.bowerbird.director.DirectorRig.await;
import static dev.bowerbird.director.DirectorRig.bean;
import static dev.bowerbird.director.DirectorRig.call;
import static dev.bowerbird.director.DirectorRig.last;
import static dev.bowerbird.director.DirectorRig.say;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;

import dev.bowerbird.Fixtures;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.core.events.Bandwidth;
import dev.bowerbird.core.events.Discovery;
import dev.bowerbird.core.events.EventLog;
import dev.bowerbird.core.events.Interest;
import dev.bowerbird.core.lease.Leases;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.director.DirectorRig;
import dev.bowerbird.director.agents.AgentKind;
import dev.bowerbird.director.conversation.Remark;
import dev.bowerbird.director.conversation.ToolCall;
import dev.bowerbird.director.conversation.ToolResult;
import dev.bowerbird.director.tools.Toolbox;
import dev.bowerbird.director.turns.Director;
import dev.bowerbird.director.turns.Turn;
import dev.bowerbird.director.turns.TurnNews;
import dev.bowerbird.providers.standin.Reply;
import dev.bowerbird.providers.standin.Request;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.subscription.Cancellable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class SubagentsTest {
    private final SubagentStore store = bean(SubagentStore.class);
    private final Pool pool = bean(Pool.class);
    private final List<Request> asked = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Void> release = new CompletableFuture<>();
    private DirectorRig rig;

    @BeforeEach
    void open() throws IOException {
        rig = new DirectorRig();
    }

    @AfterEach
    void close() throws IOException {
        release.complete(null);
        for (Subagent left : await(store.unreported())) {
            await(bean(Subagents.class).cancel(left.assignment().agent(), left.id()));
        }
        await(bean(KillSwitch.class).resume(List.of(Family.DIRECTOR)));
        rig.close();
    }

    @Test
    void thinkingEndsTheTurnAtOnceAndTheAnswerArrivesLater() throws IOException {
        limit("at_once: 1");
        // Another replica has the only slot.
        var elsewhere = bean(Leases.class)
                .holding(Pool.leaseOf(0), () -> {}, _ -> Uni.createFrom().completionStage(release))
                .subscribeAsCompletionStage();
        Awaitility.await().until(() -> await(bean(Leases.class).taken(Pool.leaseOf(0))));
        rig.director = _ -> call("think", "question", "Why do openings fail?");
        answer(_ -> say("They promise too little."));

        List<TurnNews> news = await(bean(Director.class)
                .hear(rig.conversation.id(), "Our retention is poor.")
                .collect()
                .asList());

        assertThat(((TurnNews.Ended) news.getLast()).turn().state()).isEqualTo(Turn.State.FINISHED);
        assertThat(rig.remarks()).filteredOn(Remark.Used.class::isInstance).hasSize(1);
        rig.settle();
        assertThat(notices()).isEmpty();
        release.complete(null);
        elsewhere.join();
        await(pool.tick());
        rig.settle();
        assertThat(notices()).containsExactly("The answer to \"Why do openings fail?\":\nThey promise too little.");
        assertThat(asked).singleElement().satisfies(request -> {
            assertThat(request.data().toString()).contains("owner: Our retention is poor.");
            assertThat(request.instructions())
                    .startsWith("You think")
                    .contains("video(id)")
                    .doesNotContain("decide(", "remember(", "plan(", "journal(");
        });
        assertThat(endings()).containsExactly("subagent.done");
    }

    @Test
    void aParentAndItsChildFitInOneSlotAndDepthIsBounded() throws IOException {
        limit("at_once: 1, depth: 2");
        answer(request -> task(request).startsWith("Leaf")
                ? say("Found.")
                : hasResult(request)
                        ? say("It says: " + last(request).at("/result/data").asText())
                        : call("delegate", "task", "Leaf of " + task(request)));

        delegate("First");
        delegate("Second");
        rig.settle();

        assertThat(notices()).hasSize(2).allMatch(notice -> notice.endsWith("It says: Found."));
        assertThat(asked)
                .extracting(SubagentsTest::task)
                .containsExactly("First", "Leaf of First", "First", "Second", "Leaf of Second", "Second");
        assertThat(asked)
                .allMatch(request -> request.instructions().contains("delegate(")
                        != task(request).startsWith("Leaf"));
        given().get(route(named("First").id()))
                .then()
                .body("task", equalTo(List.of("First", "Leaf of First")))
                .body("depth", equalTo(List.of(1, 2)))
                .body("[1].parent", equalTo(named("First").id()));
    }

    @Test
    void onlySoManyWorkOrWait() throws IOException {
        limit("at_once: 2, most: 3");
        answer(_ -> Reply.silence());

        List<ToolResult> handed = Stream.of("One", "Two", "Three", "Three", "Four")
                .map(this::delegate)
                .toList();
        Awaitility.await().until(() -> asked.size() == 2);

        assertThat(handed.get(3)).isEqualTo(handed.get(2));
        assertThat(handed.getLast().summary()).contains("limit of 3");
        assertThat(named("Three").state()).isEqualTo(SubagentState.QUEUED);
    }

    @Test
    void roundsAndDescendantsAreBounded() throws IOException {
        limit("most: 3, rounds: 3");
        answer(request -> task(request).equals("Greedy")
                ? call(
                        "delegate",
                        "task",
                        "Child " + request.data().path("messages").size())
                : say("Done."));

        delegate("Greedy");
        rig.settle();

        assertThat(notices()).singleElement().asString().startsWith("No answer").contains("after 3 rounds");
        assertThat(await(store.tree(named("Greedy").id()))).hasSize(3);
    }

    @Test
    void cancellingEndsTheWholeSubtreeAndFreesItsSlot() {
        answer(request -> task(request).equals("Leaf") ? Reply.silence() : call("delegate", "task", "Leaf"));
        delegate("Root");
        Awaitility.await().until(() -> asked.size() == 2);

        given().post(route(named("Root").id()) + "/cancellation")
                .then()
                .body("state", equalTo(List.of("cancelled", "cancelled")));
        rig.settle();

        assertThat(notices()).containsExactly("Cancelled \"Root\":\nThe owner cancelled it.");
        assertThat(await(bean(Leases.class)
                        .taken(Pool.leaseOf(await(store.get(named("Root").id())).slot()))))
                .isFalse();
        given().get(route("nobody")).then().statusCode(404);
    }

    @Test
    void theHeartbeatFindsTheKillSwitchAndWhatIsQueuedIsCancelledToo() throws IOException {
        limit("at_once: 1");
        answer(_ -> Reply.silence());
        delegate("Running");
        delegate("Queued");
        Awaitility.await().until(() -> asked.size() == 1);

        await(bean(KillSwitch.class).halt(List.of(Family.DIRECTOR), "A test", "owner"));
        rig.settle();

        assertThat(notices())
                .hasSize(2)
                .allMatch(notice -> notice.startsWith("Cancelled") && notice.contains("A test"));
        assertThat(asked).hasSize(1);
    }

    @Test
    void abandonedWorkGoesOnWithoutPayingForAStepTwice() {
        answer(request -> switch (task(request)) {
            case "Quick" -> say("Known.");
            case "Slow" -> release.isDone() ? say("Known too.") : Reply.silence();
            default ->
                switch (request.data().path("messages").size()) {
                    case 1 -> call("delegate", "task", "Quick");
                    case 2 -> call("delegate", "task", "Slow");
                    default -> say("Both are known.");
                };
        });
        Subagent root = stored("Root");
        // As a replica that dies: the work stops where it is, and nothing records that.
        Cancellable replica = bean(SubagentRunner.class)
                .run(root.id(), 5, SubagentLimits.of(null))
                .subscribe()
                .with(_ -> {});
        Awaitility.await().until(() -> asked.size() == 4);
        replica.cancel();
        release.complete(null);
        assertThat(named("Slow").state()).isEqualTo(SubagentState.RUNNING);

        await(pool.tick());
        rig.settle();

        assertThat(notices()).containsExactly("The answer to \"Root\":\nBoth are known.");
        assertThat(await(store.tree(root.id()))).extracting(Subagent::tries).containsExactlyInAnyOrder(2, 1, 2);
        assertThat(asked.subList(4, asked.size()).stream()
                        .filter(request -> !task(request).equals("Slow")))
                .singleElement()
                .satisfies(
                        request -> assertThat(request.data().path("messages")).hasSize(3));
    }

    @Test
    void triesAreBoundedAndAnEndIsToldOnceByRacingProcesses() {
        String id = stored("Doomed").id();
        for (int each = 0; each < Subagent.MOST_TRIES; each++) {
            await(store.change(id, subagent -> subagent.begun(0, Fixtures.NOW).abandoned()));
        }

        await(Joins.all(
                Stream.generate(bean(Reporter.class)::reportEnded).limit(4).toList()));
        await(pool.tick());

        assertThat(notices()).singleElement().asString().contains("3 times");
        assertThat(endings()).containsExactly("subagent.failed");
    }

    private void answer(Function<Request, Reply> script) {
        rig.inner = request -> {
            if (!request.instructions().matches("(?s)You (do one task|think a hard).*")) {
                return DirectorRig.idle(request);
            }
            asked.add(request);
            return script.apply(request);
        };
    }

    private void limit(String limits) throws IOException {
        Path settings = bean(StudioFolder.class).settings();
        WholeFiles.write(settings, Files.readString(settings) + "director: {subagents: {%s}}\n".formatted(limits));
    }

    private ToolResult delegate(String task) {
        return await(bean(Toolbox.class).call(new ToolCall("delegate", Map.of("task", task)), rig.caller()));
    }

    private Subagent stored(String task) {
        Assignment assignment = new Assignment(
                rig.agent.id(), "main", rig.conversation.id(), 0, List.of(), AgentKind.SUBAGENT, task, "");
        return await(store.add(Subagent.queued(UUID.randomUUID().toString(), assignment, Instant.now())));
    }

    private SubagentView named(String task) {
        return await(bean(Subagents.class).of(rig.agent.id(), 50)).stream()
                .filter(each -> each.task().equals(task))
                .findFirst()
                .orElseThrow();
    }

    private String route(String id) {
        return "/api/v1/agents/%s/subagents/%s".formatted(rig.agent.id(), id);
    }

    private List<String> notices() {
        return rig.remarks().stream()
                .flatMap(remark -> remark instanceof Remark.Notice(String source, String text)
                                && source.matches("(subagent|thinker) .*")
                        ? Stream.of(text)
                        : Stream.<String>empty())
                .toList();
    }

    private List<String> endings() {
        return await(bean(EventLog.class)
                        .latest(new Interest(Discovery.FULL, rig.agent.id(), null, Bandwidth.HIGH), 100))
                .events()
                .stream()
                .map(event -> event.kind())
                .filter(kind -> kind.matches("subagent\\.(done|failed|cancelled)"))
                .toList();
    }

    private static String task(Request request) {
        return request.data().at("/messages/0/text").asText();
    }

    private static boolean hasResult(Request request) {
        return last(request).path("from").asText().equals("tool");
    }
}
