package dev.bowerbird.director;

import static dev.bowerbird.director.DirectorRig.await;
import static dev.bowerbird.director.DirectorRig.call;
import static dev.bowerbird.director.DirectorRig.last;
import static dev.bowerbird.director.DirectorRig.say;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.EventLoopWatch;
import dev.bowerbird.Fixtures;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.Trees;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.director.agents.Agent;
import dev.bowerbird.director.agents.AgentKind;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.agents.Background;
import dev.bowerbird.director.conversation.Conversation;
import dev.bowerbird.director.conversation.Conversations;
import dev.bowerbird.director.conversation.Message;
import dev.bowerbird.director.conversation.Remark;
import dev.bowerbird.director.conversation.Transcript;
import dev.bowerbird.director.loop.Errand;
import dev.bowerbird.director.loop.ToolLoop;
import dev.bowerbird.director.memory.Author;
import dev.bowerbird.director.memory.JournalEntry;
import dev.bowerbird.director.memory.Memory;
import dev.bowerbird.director.memory.MemoryCommit;
import dev.bowerbird.director.memory.MemoryNote;
import dev.bowerbird.director.memory.Preferences;
import dev.bowerbird.director.tools.Tool;
import dev.bowerbird.director.tools.Toolbox;
import dev.bowerbird.director.turns.Director;
import dev.bowerbird.director.turns.Turn;
import dev.bowerbird.director.turns.TurnNews;
import dev.bowerbird.providers.standin.Reply;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@QuarkusTest
@QuarkusTestResource(TestStudio.class)
@ExtendWith(EventLoopWatch.class)
class DirectorTest {

    private static final String LONG = "Some thoughts on the channel, at length. ".repeat(12);

    @Inject
    Director director;

    @Inject
    Conversations conversations;

    @Inject
    KillSwitch killSwitch;

    @Inject
    Agents agents;

    @Inject
    ToolLoop loop;

    @Test
    void aReplyIsStreamedAndThenStored() throws IOException {
        try (DirectorRig rig = new DirectorRig()) {
            rig.director = _ -> say(LONG);

            List<TurnNews> news = rig.tell("Hello there");

            assertThat(news.stream()
                            .filter(TurnNews.Delta.class::isInstance)
                            .map(delta -> ((TurnNews.Delta) delta).text())
                            .toList())
                    .hasSizeGreaterThan(5)
                    .satisfies(pieces -> assertThat(String.join("", pieces)).isEqualTo(LONG));
            assertThat(rig.remarks()).containsExactly(new Remark.Owner("Hello there"), new Remark.Said(LONG.strip()));
            assertThat(ended(news).state()).isEqualTo(Turn.State.FINISHED);
            assertThat(rig.model.requests().getFirst().lastMessage()).isEqualTo("Hello there");
            assertThat(await(conversations.get(rig.conversation.id())).title()).isEqualTo("Hello there");
        }
    }

    @Test
    void withNoModelTheMessageIsKeptAndTheAnswerSaysWhatIsNeeded() throws IOException {
        Agent agent = agents.create("modelless");
        Conversation conversation = await(conversations.begin(agent.id(), "main", ""));

        await(director.hear(conversation.id(), "Anyone there?").collect().asList());
        await(DirectorRig.bean(Background.class).idle());
        Trees.delete(agents.memory(agent).folder());

        List<Message> messages = await(conversations.after(conversation.id(), 0, 10));
        assertThat(messages.getFirst().content()).isEqualTo(new Remark.Owner("Anyone there?"));
        assertThat(messages.getLast().content().toString()).contains("needs a language model", "OPENAI_BASE_URL");
    }

    @Test
    void aModelThatNeverStopsCallingIsStopped() throws IOException {
        try (DirectorRig rig = new DirectorRig()) {
            rig.director = _ -> call("search_memory", "query", "comets");

            assertThat(ended(rig.tell("Go")).state()).isEqualTo(Turn.State.OUT_OF_ROUNDS);
            assertThat(rig.remarks()).filteredOn(Remark.Used.class::isInstance).hasSize(8);
        }
    }

    @Test
    void aModelWhoseCallsKeepFailingIsLeftToAnswerInWords() throws IOException {
        try (DirectorRig rig = new DirectorRig()) {
            rig.director = request -> request.schema().path("properties").has("calls")
                    ? call("compact", "colour", "red")
                    : Reply.json(Map.of("say", "I could not."));

            assertThat(ended(rig.tell("Go")).state()).isEqualTo(Turn.State.FINISHED);
            assertThat(rig.remarks())
                    .endsWith(new Remark.Said("I could not."))
                    .filteredOn(Remark.Used.class::isInstance)
                    .hasSize(2)
                    .allMatch(used -> used.toString().contains("The arguments are those of compact(strategy?)"));
        }
    }

    @Test
    void theKillSwitchStopsATurnBeforeAnyRequest() throws IOException {
        try (DirectorRig rig = new DirectorRig()) {
            await(killSwitch.halt(List.of(Family.DIRECTOR), "Holiday", "test"));
            try {
                assertThat(ended(rig.tell("Go")).state()).isEqualTo(Turn.State.STOPPED);
                assertThat(rig.model.requests()).isEmpty();
                assertThat(rig.remarks().getLast().toString()).contains("Holiday");
            } finally {
                await(killSwitch.resume(List.of(Family.DIRECTOR)));
            }
        }
    }

    @Test
    void warningsRiseUntilTheContextRunsOutAndIsCompacted() throws IOException {
        try (DirectorRig rig = new DirectorRig(8192)) {
            List<String> warnings = new CopyOnWriteArrayList<>();
            rig.director = request -> {
                warnings.add(request.data().path("warning").asText().replaceAll("\\D", ""));
                return say("I see.");
            };

            // The loop alone, as a whole turn would bring the subconscious's requests too.
            Transcript transcript = conversations.transcript(rig.conversation.id(), _ -> {});
            List<Tool> tools = DirectorRig.bean(Toolbox.class).of(AgentKind.DIRECTOR);
            while (compactions(rig).isEmpty() && warnings.size() < 60) {
                await(transcript.add(new Remark.Owner(LONG + warnings.size())));
                await(loop.run(
                        new Errand(rig.caller(), rig.agent.id(), "You are the director.", tools, 2, transcript)));
            }

            assertThat(warnings).containsSubsequence("", "80", "90", "95", "");
            assertThat(compactions(rig))
                    .singleElement()
                    .asString()
                    .contains("by summary", "as it had run out", "Intent:");
            assertThat(rig.remarks()).filteredOn(Remark.Owner.class::isInstance).hasSameSizeAs(warnings);
        }
    }

    @Test
    void theAgentMayCompactWhenAndHowItChooses() throws IOException {
        try (DirectorRig rig = new DirectorRig(8192)) {
            for (int number = 0; number < 10; number++) {
                await(conversations.append(rig.conversation.id(), new Remark.Owner(LONG + number)));
            }
            List<Integer> shown = new CopyOnWriteArrayList<>();
            rig.director = request -> {
                shown.add(request.data().path("messages").size());
                return last(request).has("result") ? say("Tidied.") : call("compact", "strategy", "Window");
            };

            rig.tell("Tidy up");

            assertThat(shown).hasSize(2);
            assertThat(shown.getLast()).isLessThan(shown.getFirst());
            assertThat(compactions(rig)).singleElement().asString().contains("by window.");
        }
    }

    @Test
    void twoMessagesAtOnceAreAnsweredOneAfterTheOther() throws IOException {
        try (DirectorRig rig = new DirectorRig()) {
            rig.director = request -> say("On " + last(request).path("text").asText());

            await(Joins.all(Stream.of("Mars", "Venus")
                    .map(text ->
                            director.hear(rig.conversation.id(), text).collect().last())
                    .toList()));

            assertThat(rig.remarks())
                    .hasSize(4)
                    .containsSequence(new Remark.Owner("Mars"), new Remark.Said("On Mars"))
                    .containsSequence(new Remark.Owner("Venus"), new Remark.Said("On Venus"));
        }
    }

    @Test
    void aKeyReachesNeitherAPromptNorACommit() throws IOException {
        try (DirectorRig rig = new DirectorRig()) {
            String key = "sk-or-v1-" + "a1B2".repeat(8);

            assertThatThrownBy(() -> rig.tell("My key is " + key)).hasMessageContaining("was not sent");
            new JournalEntry(Fixtures.NOW, "note", "decision", "Use " + key, "Too slow.\nUse " + key)
                    .addTo(rig.memory(), Author.STUDIO);

            assertThat(rig.model.requests()).isEmpty();
            MemoryCommit commit = rig.memory().commit(rig.memory().head());
            assertThat(commit + " " + rig.memory().difference(commit.id()))
                    .contains("Too slow.")
                    .doesNotContain("a1B2");
        }
    }

    @Test
    void aRevertedPreferenceDoesNotComeBackAsALesson() throws IOException {
        try (DirectorRig rig = new DirectorRig()) {
            Memory memory = rig.memory();
            memory.revert(new Preferences(memory)
                    .keep("No more puns in openings.", "")
                    .orElseThrow()
                    .id());
            rig.director = DirectorRig.calling(
                    "ledger", "kind", "lesson", "text", "Avoid puns in openings.", "grounds", "turn 1");

            rig.tell("Anything to note?");

            assertThat(rig.remarks().toString()).contains("a preference of the owner's");
            assertThat(memory.paths("ledger/")).isEmpty();
        }
    }

    @Test
    void aContextThatCannotHoldTheToolsIsNamedAsTheCause() throws IOException {
        try (DirectorRig rig = new DirectorRig(1024)) {
            rig.tell("Hello");

            assertThat(rig.remarks().getLast().toString()).contains("context of 1024 tokens is too small");
        }
    }

    private static Turn ended(List<TurnNews> news) {
        return ((TurnNews.Ended) news.getLast()).turn();
    }

    private static List<String> compactions(DirectorRig rig) {
        return rig.memory().notes("journal/").stream()
                .filter(note -> note.field("kind").equals("compaction"))
                .map(MemoryNote::text)
                .toList();
    }
}
