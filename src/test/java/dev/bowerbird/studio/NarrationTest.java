package dev.bowerbird.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.EventLoopWatch;
import dev.bowerbird.Fixtures;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.item.MediaStage;
import dev.bowerbird.item.Production;
import dev.bowerbird.item.Pronunciation;
import dev.bowerbird.item.Provenance;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Voiceover;
import dev.bowerbird.production.media.MediaStep;
import dev.bowerbird.providers.services.StrictService;
import dev.bowerbird.providers.services.StrictService.Answer;
import dev.bowerbird.release.Description;
import dev.bowerbird.render.script.Script;
import dev.bowerbird.render.speech.Delivery;
import dev.bowerbird.render.speech.Narration;
import dev.bowerbird.render.speech.Narrator;
import dev.bowerbird.review.ReviewQueue;
import dev.bowerbird.review.Submission;
import dev.bowerbird.studio.narration.Recordings;
import dev.bowerbird.studio.narration.SpeechStandIns;
import io.quarkus.arc.All;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The narration step, on real jobs and a real item. */
@QuarkusTest
@QuarkusTestResource(TestStudio.class)
@ExtendWith(EventLoopWatch.class)
class NarrationTest {
    private static final String FIRST = "Io has volcanoes.";

    @Inject
    @All
    List<MediaStep> steps;

    @Inject
    Recordings recordings;

    @Inject
    ReviewQueue queue;

    @Inject
    ItemStore store;

    @Inject
    Settings settings;

    private final StrictService service = SpeechStandIns.openAi(new StrictService());
    private TestChannel channel;
    private Item item;

    @BeforeEach
    void open() throws IOException {
        channel = new TestChannel();
        channel.write(LocalDate.of(2027, 8, 11), 1, null);
        item = channel.items().getLast();
    }

    @AfterEach
    void close() throws IOException {
        channel.close();
        service.close();
    }

    @Test
    void aServiceIsPaidOnceForEachLineThroughAnOutageAndAnEdit() throws IOException {
        Path list = Files.writeString(channel.studio.library().resolve("say.txt"), "Io = eye-oh\nEuropa = yuropa");
        configure("{service: speech, model: m, voice: v, timings: t, pronunciations: \"%s\"}".formatted(list));
        service.next(
                Answer.bytes("audio/mpeg", "ID3eye-oh has volcanoes.".getBytes(StandardCharsets.UTF_8)),
                Answer.json(400, "{\"error\": {\"message\": \"No such model\"}}"),
                Answer.json(401, "{}"));
        assertThatThrownBy(() -> narrate(saying(item, FIRST, "Look up.")))
                .hasMessageContaining("speech answered HTTP 401");

        MediaStep.Result resumed = narrate(saying(item, FIRST, "Look up."));
        Production edited = narrate(saying(item, FIRST, "Look down.")).production();

        assertThat(service.requests(SpeechStandIns.SPEECH))
                .map(asked -> asked.json().path("input").asText())
                .containsExactly("eye-oh has volcanoes.", "Look up.", "Look up.", "Look down.");
        assertThat(resumed.notes()).singleElement().asString().contains("estimated", "No such model");
        assertThat(edited.storyboard().pronunciations()).containsExactly(new Pronunciation("Io", "eye-oh"));
        assertThat(edited.storyboard().scenes().getLast().voiceover().words())
                .containsExactly(new Voiceover.Said("Look", 0, 0.4), new Voiceover.Said("down.", 0.5, 0.9));
        assertThat(edited.provenance().voices()).containsExactly("speech m, voice v");
        assertThat(edited.provenance().media())
                .map(Provenance.Media::stored)
                .containsAll(edited.storyboard().media());
    }

    @Test
    void withAFallbackTheProvenanceDoesNotNameAServiceThatFailed() throws IOException {
        configure("{service: speech, model: m, voice: v, fallback: true}");
        service.next(Answer.json(402, "{}"));

        MediaStep.Result result = narrate(saying(item, FIRST));

        assertThat(result.production().provenance().voices()).isEmpty();
        assertThat(result.notes()).singleElement().asString().contains("local voice", "no credit");
    }

    @Test
    void aServiceThatHangsFailsByName() throws IOException {
        Semaphore answer = new Semaphore(0);
        service.on(SpeechStandIns.SPEECH, _ -> {
            answer.acquireUninterruptibly();
            return Answer.HANG_UP;
        });
        configure("{service: speech, model: m, voice: v, timeout_seconds: 1}");

        assertThatThrownBy(() -> narrate(saying(item, FIRST)))
                .isInstanceOf(WorkFailedException.class)
                .hasMessageContaining("speech did not answer");
        answer.release();
    }

    @Test
    void aRecordingVoidsAnApprovalAndLastsUntilItsLineChangesOrItIsRemoved(@TempDir Path folder) throws IOException {
        done(store.change(item.id(), stored -> Fixtures.inReview(saying(stored, FIRST))));
        done(queue.decide(item.id(), Submission.of(Decision.Kind.APPROVE, "")));
        List<Narration.Line> line = List.of(new Narration.Line(Script.words(FIRST, Locale.ENGLISH), null));
        Path raw = new Narrator(Fixtures.TOOLS)
                .narrate(line, new Delivery(null, Locale.ENGLISH, -15, 7), folder.resolve("a.raw"), _ -> {}, _ -> {})
                .pcm();
        Path take = Fixtures.ffmpeg("-f s16le -ar 22050 -i " + raw, folder.resolve("take.m4a"));

        done(queue.decide(item.id(), done(recordings.adding(item.id(), take, 1, true))));
        Item recorded = done(store.get(item.id()));
        MediaStep.Result whole = narrate(recorded);

        assertThat(recorded.revision()).isEqualTo(2);
        assertThat(recorded.approved()).isFalse();
        assertThat(whole.production().provenance().voices()).containsExactly(Provenance.OWNERS_VOICE);
        assertThat(Description.of(recorded.with(whole.production(), List.of()))).doesNotContain("synthetic");
        assertThat(narrate(saying(recorded, FIRST, "Look up.")).notes())
                .singleElement()
                .asString()
                .contains("Look up.", "not in your recording");
        assertThatThrownBy(() -> done(recordings.adding(item.id(), take, null, true)))
                .isInstanceOf(RefusedException.class);

        done(store.change(item.id(), stored -> Fixtures.inReview(stored.honouring())));
        done(queue.decide(item.id(), done(recordings.removing(item.id(), null))));
        assertThat(narrate(done(store.get(item.id()))).production().provenance().voices())
                .isEmpty();
    }

    private void configure(String narration) throws IOException {
        channel.with("narration: " + narration);
        Files.writeString(
                channel.studio.settings(),
                "models: {providers: {speech: {base_url: \"%s\", model: m}}}\n".formatted(service.url()),
                StandardOpenOption.APPEND);
    }

    private static Item saying(Item item, String... lines) {
        List<Scene> scenes = Stream.of(lines)
                .map(say -> new Scene(say, null, null, null, null, List.of()))
                .toList();
        return item.with(item.produced().with(item.storyboard().withScenes(scenes)), List.of());
    }

    private MediaStep.Result narrate(Item written) {
        MediaStep step = steps.stream()
                .filter(each -> each.stage() == MediaStage.NARRATION)
                .findFirst()
                .orElseThrow();
        return done(step.apply(new MediaStep.Order(written, settings.channel(channel.id), null, List.of())));
    }

    private static <T> T done(Uni<T> work) {
        return work.await().atMost(Duration.ofMinutes(2));
    }
}
