package dev.bowerbird.studio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.EventLoopWatch;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Words;
import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Edit;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Scene;
import dev.bowerbird.release.Description;
import dev.bowerbird.review.ReviewQueue;
import dev.bowerbird.review.Submission;
import dev.bowerbird.studio.batch.KeptTopic;
import dev.bowerbird.studio.batch.ListedTopic;
import dev.bowerbird.studio.batch.TopicList;
import dev.bowerbird.studio.batch.TopicStore;
import dev.bowerbird.studio.own.OwnScript;
import dev.bowerbird.studio.own.ScriptText;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The owner's scripts, lists and brand in the cycle. */
@QuarkusTest
@QuarkusTestResource(TestStudio.class)
@ExtendWith(EventLoopWatch.class)
class OwnVideosTest {
    private static final LocalDate DAY = LocalDate.of(2027, 8, 11);
    private static final String WEAK = "Hi guys, welcome back to my channel. Today I feel like talking. That is all.";

    @Inject
    ReviewQueue queue;

    @Inject
    TopicStore topics;

    @Inject
    Settings settings;

    private TestChannel channel;

    @BeforeEach
    void open() throws IOException {
        channel = new TestChannel();
    }

    @AfterEach
    void close() throws IOException {
        channel.close();
    }

    @Test
    void aWeakScriptIsReleasedWordForWordWithAdviceAndItsBrandIsAddedOnce() throws IOException {
        TinyRenders.install();
        channel.with(
                "video: {aspect: \"16:9\", resolution: 720}\nbrand: {closing: Look up tonight., footer: \"More <here>\"}");
        RunRequest request = request(DAY, null).withScript(script(WEAK));

        channel.run(request);
        channel.run(request);

        assertThat(channel.items()).hasSize(1);
        Item item = channel.items().getFirst();
        assertThat(item.disposition()).isEqualTo(Disposition.IN_REVIEW);
        assertThat(item.draft().text()).isEqualTo(WEAK);
        assertThat(item.notes()).anyMatch(note -> note.startsWith("The judges' advice"));
        assertThat(item.provenance().sources()).extracting(Credit::rights).containsExactly(Credit.Rights.OWN);
        assertThat(item.storyboard().size()).isEqualTo("1280x720");
        assertThat(Description.of(item)).endsWith("\nMore <here>\n");

        Edit edit = new Edit(null, List.of(new Edit.Wording(3, "That is really all.")), List.of());
        queue.decide(item.id(), new Submission(Decision.Kind.EDIT, "", "owner", null, edit, List.of()))
                .await()
                .indefinitely();
        channel.run(request(DAY, 0));

        assertThat(channel.items().getFirst().storyboard().scenes())
                .extracting(Scene::say)
                .endsWith("That is really all.", "Look up tonight.")
                .hasSize(4);
        assertThat(channel.run(request(DAY.plusDays(1), null).withScript(script(WEAK)))
                        .error())
                .contains("already has a video");
    }

    @Test
    void listedTopicsFillDayAfterDayAndNoneIsMadeTwiceOrLost() throws IOException {
        channel.withArticles().with("daily_budget: 1\nsky: false");
        List<ListedTopic> list = TopicList.read("topic,seconds\nzeppelins,\ntides,20\noctopus,\ntides,\n");
        RunRequest request = request(DAY, null).withScriptsOnly(true).withTopics(list);

        RunReport first = channel.run(request);
        channel.run(request);

        assertThat(first.notes())
                .anyMatch(note -> note.contains("\"zeppelins\" gets no video"))
                .anyMatch(note -> note.contains("wait for the following days' runs: 1"));
        assertThat(channel.items()).singleElement().satisfies(item -> {
            assertThat(item.commission().spec().seconds()).isEqualTo(20);
            assertThat(Words.count(item.draft().text())).isBetween(48, 68);
        });

        channel.write(DAY.plusDays(1), null, null);

        assertThat(channel.items()).extracting(item -> item.idea().requested()).containsExactly("tides", "octopus");
        assertThat(topics.clear(channel.id).await().indefinitely()).isEqualTo(1);
        assertThat(topics.of(channel.id).await().indefinitely())
                .extracting(KeptTopic::state)
                .containsExactly(KeptTopic.State.BEGUN, KeptTopic.State.BEGUN);
    }

    private RunRequest request(LocalDate date, Integer budget) {
        return new RunRequest(channel.id, date, budget, null, null, 0, false, false);
    }

    private OwnScript script(String text) {
        return ScriptText.read(text, null, settings.channel(channel.id));
    }
}
