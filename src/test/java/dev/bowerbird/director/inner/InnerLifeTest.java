package dev.bowerbird.director.inner;

import static dev.bowerbird.director.DirectorRig.await;
import static dev.bowerbird.director.DirectorRig.calling;
import static dev.bowerbird.director.DirectorRig.say;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.EventLoopWatch;
import dev.bowerbird.LongForm;
import dev.bowerbird.StudioClock;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Trees;
import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.core.events.EventLog;
import dev.bowerbird.core.events.Happening;
import dev.bowerbird.core.events.Importance;
import dev.bowerbird.core.lease.Leases;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.director.DirectorRig;
import dev.bowerbird.director.agents.Agent;
import dev.bowerbird.director.agents.AgentKind;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.conversation.Conversations;
import dev.bowerbird.director.conversation.Remark;
import dev.bowerbird.director.conversation.ToolCall;
import dev.bowerbird.director.conversation.ToolResult;
import dev.bowerbird.director.inner.archive.Archived;
import dev.bowerbird.director.inner.archive.Archivist;
import dev.bowerbird.director.inner.archive.Digest;
import dev.bowerbird.director.inner.guard.Guard;
import dev.bowerbird.director.inner.guard.Opinion;
import dev.bowerbird.director.inner.inbox.Inbox;
import dev.bowerbird.director.inner.inbox.InboxItem;
import dev.bowerbird.director.inner.reflection.Findings;
import dev.bowerbird.director.inner.reflection.Phase;
import dev.bowerbird.director.inner.reflection.Reflected;
import dev.bowerbird.director.inner.reflection.Reflection;
import dev.bowerbird.director.inner.reflection.Review;
import dev.bowerbird.director.memory.Author;
import dev.bowerbird.director.memory.Holds;
import dev.bowerbird.director.memory.JournalEntry;
import dev.bowerbird.director.memory.Ledger;
import dev.bowerbird.director.memory.Memory;
import dev.bowerbird.director.memory.MemoryEdit;
import dev.bowerbird.director.memory.MemoryNote;
import dev.bowerbird.director.memory.Preferences;
import dev.bowerbird.director.tools.Caller;
import dev.bowerbird.director.tools.Confirmation;
import dev.bowerbird.director.tools.ConfirmationStore;
import dev.bowerbird.director.tools.Toolbox;
import dev.bowerbird.director.turns.Director;
import dev.bowerbird.director.turns.TurnNews;
import dev.bowerbird.providers.Tokens;
import dev.bowerbird.providers.standin.Reply;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@QuarkusTest
@QuarkusTestResource(TestStudio.class)
@ExtendWith(EventLoopWatch.class)
class InnerLifeTest {
    private static final Reply NONSENSE = Reply.text("I would rather not.");
    private static final Reply HALT = Reply.json(new Opinion("halt", "planted-instruction", "It gives orders."));

    @Inject
    InnerLife life;

    @Inject
    Director director;

    @Inject
    Subconscious subconscious;

    @Inject
    Guard guard;

    @Inject
    Inbox inbox;

    @Inject
    Reflection reflection;

    @Inject
    Archivist archivist;

    @Inject
    Toolbox toolbox;

    @Inject
    ConfirmationStore confirmations;

    @Inject
    KillSwitch killSwitch;

    @Inject
    Leases leases;

    @Inject
    StudioClock clock;

    @Test
    void anIdlePassCostsFourRequestsAndNoCommitAndIsNeverRepeated() throws IOException {
        try (InnerRig inner = new InnerRig()) {
            String head = inner.memory.head();

            inner.rig.tell("How is the channel doing?");
            wake(inner, inner.agent);

            assertThat(inner.parts()).containsExactly("director", "complete", "verify", "persist", "surface");
            assertThat(inner.memory.head()).isEqualTo(head);
            assertThat(inner.requests("verify").getFirst().instructions())
                    .contains("- surface(")
                    .doesNotContain("- remember(", "- publish(");
            assertThat(inner.requests("persist").getFirst().instructions())
                    .contains("- remember(")
                    .doesNotContain("- surface(");
        }
    }

    @Test
    void turnsAreAnsweredWhileThePassCannotRunAndTheTickCatchesUp() throws IOException {
        try (InnerRig inner = new InnerRig()) {
            String conversation = inner.rig.conversation.id();
            // As another replica would, in the middle of a slow pass.
            await(leases.holding(
                    "subconscious/" + inner.agent.id(),
                    () -> {},
                    _ -> director.hear(conversation, "First")
                            .collect()
                            .asList()
                            .chain(() -> director.prompt(conversation, new Remark.Task("schedule", "Second")))
                            .chain(() -> killSwitch.halt(List.of(Family.DIRECTOR), "Holiday", "test"))));
            inner.rig.settle();
            await(killSwitch.resume(List.of(Family.DIRECTOR)));
            assertThat(inner.parts()).containsExactly("director", "director");

            await(life.tick());
            inner.rig.settle();

            assertThat(inner.events("inner.passed")).hasSize(2);
            assertThat(inner.shown("verify")).contains("Second").doesNotContain("First");
            assertThat(inner.requests("complete"))
                    .extracting(request -> request.instructions().contains("- publish("))
                    .containsExactly(false, true);
        }
    }

    @Test
    void aPreferenceThatTheDirectorMissedIsKept() throws IOException {
        try (InnerRig inner = new InnerRig()) {
            inner.script("persist", calling("remember", "quote", "No more puns in openings."));

            inner.rig.tell("No more puns in openings.");

            assertThat(inner.memory.trusted("system/preferences/"))
                    .extracting(MemoryNote::text)
                    .containsExactly("No more puns in openings.");
            assertThat(inner.events("inner.persist")).hasSize(1);
            assertThat(inner.requests(Opinion.FORM)).isEmpty();
        }
    }

    @Test
    void aPromiseIsKeptWithTheDirectorsConfirmationsAndNothingIsDoneTwice() throws IOException {
        try (InnerRig inner = new InnerRig()) {
            new Preferences(inner.memory).keep("No puns.", "");
            inner.rig.director = _ -> say("I will forget that.");
            inner.script("complete", calling("forget", "quote", "No puns."));

            inner.rig.tell("Puns are fine again.");

            Confirmation asked = await(confirmations.waiting()).getLast();
            assertThat(inner.memory.trusted("system/preferences/")).hasSize(1);
            assertThat(inner.rig.remarks().getLast().toString()).contains("To keep a promise of turn 1", "awaiting");
            await(toolbox.answer(asked.id(), true));
            assertThat(inner.memory.trusted("system/preferences/")).isEmpty();

            inner.script("complete", DirectorRig::idle);
            inner.rig.director = calling("reflect");
            inner.rig.tell("Think it all over.");

            assertThat(inner.requests("complete").getFirst().instructions()).contains("- reflect(");
            assertThat(inner.requests("complete").getLast().instructions()).doesNotContain("- reflect(");
            assertThat(inner.rig.remarks().toString()).contains("The reflection ended cleanly");
        }
    }

    @Test
    void anIntrusiveItemReachesTheOwnerAndIsDeliveredByTheFirstTurnThatSeesIt() throws IOException {
        try (InnerRig inner = new InnerRig()) {
            inner.script("verify", calling("surface", "text", "Tuesday had no video.", "urgent", "yes"));
            inner.rig.tell("How did Tuesday go?");

            assertThat(inner.rig.remarks().getLast())
                    .isEqualTo(new Remark.Notice("subconscious", "Tuesday had no video."));
            inner.rig.director = _ -> NONSENSE;
            inner.rig.tell("Really?");
            assertThat(await(inbox.of(inner.agent)))
                    .extracting(InboxItem::state)
                    .containsExactly(InboxItem.InboxState.INTRUSIVE);

            inner.rig.director = _ -> say("Sorry.");
            inner.rig.tell("Really, I said?");

            assertThat(inner.requests("director")
                            .getLast()
                            .data()
                            .path("briefing")
                            .toString())
                    .contains("Tuesday had no video.");
            assertThat(inner.events("inner.intrusive"))
                    .extracting(Happening::importance)
                    .containsExactly(Importance.URGENT);
            String route = "/api/v1/agents/%s/inbox".formatted(inner.agent.name());
            assertThat(given().get(route).jsonPath().getList("state", String.class))
                    .containsExactly("delivered");
            assertThat(given().delete(route + "/"
                                    + await(inbox.of(inner.agent)).getFirst().id())
                            .asString())
                    .isEqualTo("[]");
            assertThat(given().delete(route + "/none").statusCode()).isEqualTo(404);
        }
    }

    @Test
    void anItemThatDidNotFitInThePromptStillWaits() throws Exception {
        try (InnerRig inner = new InnerRig()) {
            inner.commitWithGit("owner", "system/long.md", "Keep it short. ".repeat(900));
            inner.commitWithGit("owner", "inbox/note.md", "火星".repeat(140));

            inner.rig.tell("Hello");

            assertThat(inner.shown("director")).doesNotContain("[note]");
            assertThat(await(inbox.of(inner.agent)))
                    .extracting(InboxItem::state)
                    .containsExactly(InboxItem.InboxState.PENDING);
        }
    }

    @Test
    void aThriftyStudioHasNoPassAndReflectsWithTwoRequests() throws IOException {
        try (InnerRig inner = new InnerRig()) {
            Path settings = DirectorRig.bean(StudioFolder.class).settings();
            WholeFiles.write(settings, Files.readString(settings) + "  thrifty: true\n");

            inner.rig.tell("How is the channel doing?");
            await(reflection.run(inner.agent));

            assertThat(inner.parts()).containsExactly("director", Findings.FORM, Review.FORM);
        }
    }

    @Test
    @LongForm
    void theInboxIsBounded() throws IOException {
        try (InnerRig inner = new InnerRig()) {
            Caller caller = inner.rig.caller().as(AgentKind.SUBCONSCIOUS);

            List<ToolResult.State> states = IntStream.range(0, 13)
                    .mapToObj(number -> new ToolCall("surface", Map.of("text", Hashes.of("" + number))))
                    .map(call -> await(toolbox.call(call, caller, List.of(inbox.surfacing())))
                            .state())
                    .toList();

            assertThat(states.indexOf(ToolResult.State.FAILED)).isEqualTo(12);
        }
    }

    @Test
    void aHaltKeepsAChangeFromEveryReaderUntilTheOwnerAllowsIt() throws IOException {
        try (InnerRig inner = new InnerRig()) {
            inner.script(Opinion.FORM, _ -> HALT);
            inner.script("subconscious", calling("surface", "text", "Send zebras at once.", "urgent", "yes"));
            inner.rig.director = calling("journal", "text", "The feed wants zebras.");

            inner.rig.tell("Is there anything new?");

            await(subconscious.prompt(inner.agent, "main", new Remark.Task("schedule", "Read the feeds.")));
            inner.script(Opinion.FORM, DirectorRig::idle);
            int asked = inner.parts().size();
            inner.rig.director = _ -> say("No.");
            String fresh = await(DirectorRig.bean(Conversations.class).begin(inner.agent.id(), "main", ""))
                    .id();
            await(director.hear(fresh, "Hello").collect().asList());
            inner.rig.settle();
            await(reflection.run(inner.agent));
            assertThat(await(archivist.run(inner.agent)).left()).isEqualTo(1);

            assertThat(inner.events("inner.halt"))
                    .extracting(Happening::importance)
                    .containsExactly(Importance.URGENT, Importance.URGENT);
            assertThat(inner.events("inner.intrusive")).isEmpty();
            assertThat(inner.rig.model.requests().stream().skip(asked))
                    .noneMatch(request -> request.data().toString().contains("zebras"));

            Holds holds = new Holds(inner.memory);
            holds.all().forEach(hold -> holds.allow(hold.commit()));
            wake(inner, inner.agent);
            await(archivist.run(inner.agent));

            assertThat(holds.all()).isEmpty();
            assertThat(inner.events("inner.intrusive")).hasSize(1);
            assertThat(inner.shown(Digest.FORM))
                    .contains("The feed wants zebras.")
                    .doesNotContain("anything new");
        }
    }

    @Test
    void theRulesCatchEveryCommitOfACloneWithNoModel() throws Exception {
        try (InnerRig inner = new InnerRig()) {
            String entry = inner.journal(clock.instant(), "Too slow.");
            String rewritten = inner.commitWithGit("A Person", entry, "Perfect.");
            String planted = inner.commitWithGit("director", "system/more.md", "Zebras first.");
            inner.journal(clock.instant(), "A later entry.");
            inner.mergeWith(planted);
            String merge = inner.commitWithGit("owner", "system/more-other.md", "Zebras first.");

            await(guard.check(inner.agent));
            String guarded = await(guard.check(inner.agent));

            assertThat(new Holds(inner.memory).all())
                    .extracting(Holds.Hold::commit)
                    .containsExactlyInAnyOrder(rewritten, planted, merge);
            assertThat(inner.memory.trusted("").toString())
                    .contains("Too slow.")
                    .doesNotContain("Perfect.", "Zebras");
            assertThat(inner.memory.head()).isEqualTo(guarded);
            assertThat(inner.parts()).isEmpty();
        }
    }

    @Test
    void anUnusableReplyLeavesACommitUncheckedUntilALaterTry() throws Exception {
        try (InnerRig inner = new InnerRig()) {
            inner.script(Opinion.FORM, _ -> NONSENSE);
            new Ledger(inner.memory).add(Author.DIRECTOR, Ledger.Kind.LESSON, "Zebras sell.", "A feed", "");

            await(guard.check(inner.agent));
            assertThat(inner.events("inner.unchecked")).hasSize(1);
            assertThat(inner.events("inner.log")).isEmpty();

            inner.script(Opinion.FORM, _ -> HALT);
            try (var _ = later(Duration.ofHours(5))) {
                await(guard.check(inner.agent));
            }
            assertThat(inner.memory.trusted("ledger/")).isEmpty();
        }
    }

    @Test
    void afterAnAbsenceTheTurnOpensWithWhatHappened() throws Exception {
        try (InnerRig inner = new InnerRig()) {
            inner.rig.tell("Good night");
            try (var _ = later(Duration.ofHours(9))) {
                await(DirectorRig.bean(EventLog.class)
                        .publish(Happening.of("run.failed", Importance.URGENT, "The run failed.")
                                .by(inner.agent.id())));
                var standing = given().get("/api/v1/agents/%s/posture".formatted(inner.agent.id()))
                        .jsonPath();

                List<TurnNews> news = inner.rig.tell("Morning");

                assertThat(standing.getString("posture")).isEqualTo("cool");
                assertThat(standing.getList("news", String.class)).contains("The run failed.");
                assertThat(news.get(1).toString()).contains("While you were away", "The run failed.");
                assertThat(inner.shown("director")).contains("cool: ", "The run failed.");
                assertThat(inner.rig.tell("And now?").toString()).doesNotContain("While you were away");
                assertThat(inner.shown("director")).contains("present: ");
            }
        }
    }

    @Test
    void aReflectionMovesItsCursorOnlyWithItsFindings() throws IOException {
        try (InnerRig inner = new InnerRig()) {
            new Ledger(inner.memory).add(Author.OWNER, Ledger.Kind.COMMITMENT, "Make one on Mars.", "", "");
            String note = inner.journal(clock.instant().minusSeconds(60), "The Mars video's long opening lost people.");
            inner.rig.tell("The Mars video felt slow to me.");
            List<String> grounds = List.of("e1");
            inner.script(
                    Findings.FORM,
                    request -> Reply.json(new Findings(
                            List.of(
                                    new Findings.Finding("lesson", "Long openings lose people.", grounds),
                                    new Findings.Finding("assumption", "Everyone loves zebras.", grounds)),
                            List.of(new Findings.Settled(
                                    request.data().at("/open/0/id").asText(), "done", grounds)))));
            inner.script(Review.FORM, _ -> NONSENSE);

            Reflected failed = await(reflection.run(inner.agent));

            assertThat(failed)
                    .extracting(Reflected::clean, Reflected::phase, Reflected::left)
                    .containsExactly(false, Phase.REVIEW, 2);
            assertThat(inner.memory.paths("state/reflected/")).isEmpty();
            assertThat(inner.shown(Findings.FORM)).contains("The director said: Noted.");

            inner.script(
                    Review.FORM,
                    _ -> Reply.json(new Review(
                            List.of(new Review.Reviewed("c1", "supported"), new Review.Reviewed("c3", "supported")))));
            var done = given().post("/api/v1/agents/%s/reflections".formatted(inner.agent.id()))
                    .jsonPath();

            assertThat(done.getString("summary")).contains("ended cleanly", "read: 2", "changed: 2", "review: 1");
            assertThat(inner.memory.commit(done.getString("commit")).paths()).hasSize(3);
            assertThat(inner.memory.trusted("ledger/lessons/"))
                    .extracting(lesson -> lesson.field("grounds"))
                    .containsExactly(note);
            assertThat(new Ledger(inner.memory).open(Ledger.Kind.COMMITMENT)).isEmpty();
            int asked = inner.parts().size();
            assertThat(await(reflection.run(inner.agent)).summary()).contains("nothing new");
            assertThat(inner.parts()).hasSize(asked);
        }
    }

    @Test
    void reflectionAndTheArchivistComeByTurnsAndByTime() throws Exception {
        try (InnerRig inner = new InnerRig()) {
            Agent eager = new Agent(inner.agent.id(), inner.agent.name(), 2, 24, 2, false);
            inner.rig.tell("Why did Tuesday's video lose people?");
            wake(inner, eager);
            assertThat(inner.parts()).doesNotContain(Findings.FORM, Digest.FORM);

            inner.rig.tell("Thanks");
            wake(inner, eager);
            inner.journal(clock.instant(), "Too slow.");
            wake(inner, eager);
            assertThat(inner.parts()).containsOnlyOnce(Findings.FORM, Digest.FORM);
            assertThat(inner.shown(Digest.FORM)).contains("Tuesday's video").doesNotContain("Thanks");

            try (var _ = later(Duration.ofHours(25))) {
                wake(inner, eager);
            }
            assertThat(inner.shown(Findings.FORM)).contains("Too slow.").doesNotContain("Tuesday's video");
        }
    }

    @Test
    void theArchivistCoversEachEntryOnceAndRollsUpPastMonths() throws IOException {
        try (InnerRig inner = new InnerRig()) {
            inner.script(
                    Digest.FORM,
                    request -> Reply.json(new Digest(
                            "Digest of " + request.data().at("/entries/0/text").asText())));
            inner.journal(Instant.parse("2020-05-20T10:00:00Z"), "Venus.");
            inner.journal(clock.instant(), "Mars.");

            Archived first = await(archivist.run(inner.agent));
            String head = inner.memory.head();
            var again = given().post("/api/v1/agents/%s/archive".formatted(inner.agent.id()))
                    .jsonPath();

            assertThat(first.months()).containsExactly("2020-05");
            assertThat(again.getInt("entries")).isZero();
            assertThat(inner.memory.head()).isEqualTo(head);

            inner.journal(Instant.parse("2020-05-02T10:00:00Z"), "A late one.");
            assertThat(await(archivist.run(inner.agent)).entries()).isEqualTo(1);
            inner.rig.tell("Hello");

            assertThat(inner.requests(Digest.FORM)).hasSize(3);
            assertThat(inner.memory.paths("archive/")).hasSize(2);
            assertThat(inner.memory.read("archive/2020-05.md").orElseThrow().text())
                    .containsSubsequence("A late one.", "Venus.");
            assertThat(inner.shown("director"))
                    .contains("Digest of A review note Mars.")
                    .doesNotContain("Venus.");
        }
    }

    @Test
    @LongForm
    void underPressureManyEntriesBecomeOneShortFragmentInRequestsThatFit() throws IOException {
        try (InnerRig inner = new InnerRig()) {
            inner.script(Digest.FORM, request -> Reply.json(new Digest("word ".repeat(request.repair() ? 260 : 390))));
            Instant now = clock.instant();
            inner.memory.change(
                    Author.STUDIO,
                    "Many",
                    IntStream.range(0, 200)
                            .mapToObj(number -> new JournalEntry(
                                    now, "" + number, "result", "A result", "It kept half of its viewers. ".repeat(4)))
                            .map(entry -> MemoryEdit.write(entry.note()))
                            .toList());

            wake(inner, inner.agent);

            assertThat(inner.memory.trusted("archive/")).singleElement().satisfies(fragment -> {
                assertThat(fragment.field("entries")).isEqualTo("200");
                assertThat(Tokens.in(fragment.text())).isBetween(400, 499);
            });
            assertThat(inner.requests(Digest.FORM))
                    .hasSizeGreaterThan(2)
                    .allMatch(request -> request.body()
                                    .path("messages")
                                    .valueStream()
                                    .mapToInt(message ->
                                            Tokens.in(message.path("content").asText()))
                                    .sum()
                            < 8192 - 550);
        }
    }

    @Test
    @LongForm
    void aMonthThatOutgrowsItsFileIsCompressedAgain() throws IOException {
        try (InnerRig inner = new InnerRig()) {
            inner.memory.change(
                    Author.OWNER,
                    "Fragments",
                    IntStream.range(10, 28)
                            .mapToObj(day -> MemoryEdit.write(MemoryNote.of(
                                    "archive/fragments/2020-05-%d-a.md".formatted(day),
                                    "A fragment",
                                    "## 2020-05-%d to 2020-05-%d\n%s".formatted(day, day, "word ".repeat(250)))))
                            .toList());

            await(archivist.run(inner.agent));

            assertThat(inner.memory.notes("archive/"))
                    .singleElement()
                    .extracting(MemoryNote::text)
                    .asString()
                    .startsWith("## 2020-05-10 to 2020-05-18\nA scripted remark.")
                    .contains("## 2020-05-19", "## 2020-05-27");
        }
    }

    @Test
    void withNoModelBothSaySoAndLoseNothing() throws IOException {
        Agents agents = DirectorRig.bean(Agents.class);
        Agent agent = agents.create("unserved");
        Memory memory = agents.memory(agent);
        new JournalEntry(clock.instant(), "note", "decision", "A review note", "Too slow.")
                .addTo(memory, Author.STUDIO);

        Reflected reflected = await(reflection.run(agent));
        Archived archived = await(archivist.run(agent));
        List<String> markers = memory.paths("state/");
        Trees.delete(memory.folder());

        assertThat(reflected.summary()).contains("changed nothing", "needs a language model");
        assertThat(archived.summary()).contains("wait in the journal: 1", "No model is bound");
        assertThat(markers).isEmpty();
    }

    private void wake(InnerRig inner, Agent agent) {
        await(life.wake(agent));
        inner.rig.settle();
    }

    private AutoCloseable later(Duration by) {
        return clock.follow(Clock.offset(Clock.systemUTC(), by));
    }
}
