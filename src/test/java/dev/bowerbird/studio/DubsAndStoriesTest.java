package dev.bowerbird.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.EventLoopWatch;
import dev.bowerbird.Fixtures;
import dev.bowerbird.TestStudio;
import dev.bowerbird.alerts.WebhookStandIn;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.core.lease.Lease;
import dev.bowerbird.item.Brand;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Commissions;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Dub;
import dev.bowerbird.item.Edit;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemEntity;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.item.Slot;
import dev.bowerbird.production.explainer.language.Lexicon;
import dev.bowerbird.production.story.Stories;
import dev.bowerbird.providers.standin.Reply;
import dev.bowerbird.providers.standin.Request;
import dev.bowerbird.providers.standin.StandIn;
import dev.bowerbird.release.CatalogEntry;
import dev.bowerbird.release.Description;
import dev.bowerbird.render.access.Transcript;
import dev.bowerbird.review.ReviewQueue;
import dev.bowerbird.review.Submission;
import dev.bowerbird.studio.bench.ScriptedModel;
import dev.bowerbird.studio.dub.Dubs;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Dubs and story series through the real cycle and database, with a scripted model. */
@QuarkusTest
@QuarkusTestResource(TestStudio.class)
@ExtendWith(EventLoopWatch.class)
class DubsAndStoriesTest {
    private static final LocalDate DAY = LocalDate.of(2027, 8, 11);
    private static final String STORIES = "formats: [story]\nstory: {episodes: 3}\nwriting: {drafts: 1}";
    private static final List<String> WORDS = List.of("""
            fog rope bell oar gull salt lamp stair door wind tide rock net sail key coat boot rain cliff sand \
            found lost held took heard saw left kept pulled hid cold wet dark old thin slow bright low deep still""".split(" "));
    private static final String ROOMY = "daily_cap: {requests: 100000, tokens: 100000000, dollars: 1000}";

    @Inject
    Dubs dubs;

    @Inject
    ReviewQueue queue;

    @Inject
    ItemStore store;

    @Inject
    Commissions commissions;

    @Inject
    Stories stories;

    @Inject
    Settings settings;

    private final AtomicInteger drafts = new AtomicInteger();
    private volatile String opening = "";
    private TestChannel channel;
    private StandIn model;
    private volatile UnaryOperator<String> translate = text -> "Ja " + text;

    @BeforeEach
    void open() throws IOException {
        model = StandIn.start(this::reply);
        channel = new TestChannel().withModel(model, ROOMY);
        MediaStore media = new MediaStore(channel.studio);
        WholeFiles.write(media.path("video.mp4"), "video");
        WholeFiles.write(media.path("captions.srt"), "captions");
    }

    @AfterEach
    void close() throws IOException {
        // A passage that a retraction barred is barred in every channel, and other tests write from the same text.
        await(ItemEntity.delete("channel", channel.id));
        channel.close();
        model.close();
    }

    private Reply reply(Request request) {
        JsonNode data = request.data();
        return switch (request.schemaName()) {
            case "translation" -> texts(data, translate);
            case "back_translation" -> texts(data, UnaryOperator.identity());
            case "translation_verdict" ->
                Reply.json(Json.mapper()
                        .valueToTree(Map.of(
                                "pairs",
                                data.path("pairs")
                                        .valueStream()
                                        .map(pair ->
                                                Map.of("id", pair.path("id"), "reason", "Same.", "verdict", "faithful"))
                                        .toList())));
            case "episode" -> episode();
            case "continuity" -> Reply.json(Json.mapper().valueToTree(Map.of("conflicts", List.of())));
            default -> new ScriptedModel().apply(request);
        };
    }

    /** Words drawn by lot, so that no two episodes are alike to the variety gate. */
    private Reply episode() {
        Random random = new Random(drafts.incrementAndGet());
        List<Map<String, Object>> beats = new ArrayList<>();
        for (int beat = 0; beat < 6; beat++) {
            String words = random.ints(10, 0, WORDS.size()).mapToObj(WORDS::get).collect(Collectors.joining(" "));
            String text = (beat == 0 ? opening : "") + Lexicon.capitalised(words) + ".";
            beats.add(Map.of("text", text, "scenery", "sea", "people", 1, "emblem", "key"));
        }
        return Reply.json(Json.mapper().valueToTree(Map.of("title", "Fog", "beats", beats)));
    }

    private RunReport tell() {
        return channel.run(new RunRequest(channel.id, DAY, 20, null, null, 0, true, false));
    }

    private Item nextEpisode(Decision.Kind verdict) {
        tell();
        Item item = channel.items().getLast();
        assertThat(item.written()).as(item.reasons().toString()).isTrue();
        release(item);
        await(queue.decide(item.id(), Submission.of(verdict, "Less fog.")));
        return item;
    }

    private void writeTheCanon() throws IOException {
        Path folder = Files.createDirectories(
                channel.studio.root().resolve("channels").resolve(channel.id));
        Files.writeString(folder.resolve("canon.md"), "# Last Light\nCharacters:\n- Mira: cannot swim\n");
    }

    private static Reply texts(JsonNode data, UnaryOperator<String> change) {
        return Reply.json(Json.mapper()
                .valueToTree(Map.of(
                        "texts",
                        data.path("texts")
                                .valueStream()
                                .map(text -> Map.of(
                                        "id",
                                        text.path("id"),
                                        "text",
                                        change.apply(text.path("text").asText())))
                                .toList())));
    }

    private static <T> T await(Uni<T> work) {
        return work.await().atMost(Duration.ofMinutes(1));
    }

    private Item release(Item item) {
        return await(store.change(item.id(), Fixtures::inReview));
    }

    private Item original() throws IOException {
        channel.withArticles().write(DAY, 1, "tides");
        return release(channel.items().getLast());
    }

    private void decide(Item item, Decision.Kind kind) {
        await(queue.decide(item.id(), Submission.of(kind, "")));
    }

    private Item afterACycle(Item item) {
        channel.write(DAY, 0, null);
        return await(store.get(item.id()));
    }

    @Test
    void aSeriesGoesInOrderAndStopsWhenAVolumeIsWorse() throws IOException {
        channel.with(STORIES);
        assertThat(tell().notes()).anyMatch(note -> note.contains("There is no canon"));
        writeTheCanon();

        Item first = nextEpisode(Decision.Kind.APPROVE);
        assertThat(first.storyboard().scenes().getFirst().drawing()).isInstanceOf(Drawing.StoryTitle.class);
        assertThat(Description.of(first)).contains("fiction");
        nextEpisode(Decision.Kind.APPROVE);
        nextEpisode(Decision.Kind.APPROVE);
        Item rejected = nextEpisode(Decision.Kind.REJECT);
        nextEpisode(Decision.Kind.VETO);
        JsonNode told = model.requests().reversed().stream()
                .filter(request -> request.schemaName().equals("episode"))
                .findFirst()
                .orElseThrow()
                .data();
        assertThat(told.toString())
                .contains("Less fog.", first.draft().lines().getLast().text())
                .doesNotContain(rejected.draft().lines().getLast().text());
        channel.with(STORIES.replace("3", "5"));
        for (int episode = 1; episode <= 3; episode++) {
            nextEpisode(Decision.Kind.APPROVE);
        }

        assertThat(tell().notes())
                .anyMatch(note -> note.contains("you approved 3 of 5 takes unchanged, against 3 of 3"));
        try (WebhookStandIn webhook = new WebhookStandIn()) {
            channel.with(STORIES + "\nalerts: {webhook: '%s'}".formatted(webhook.address()));
            channel.run(new RunRequest(channel.id, DAY, 0, null, null, 0, false, false));
            assertThat(webhook.posts())
                    .singleElement()
                    .extracting(WebhookStandIn.Post::body)
                    .asString()
                    .contains("series-stopped", "3 of 5 takes", "story --resume");
        }
        assertThat(stories.resume(settings.channel(channel.id))).isTrue();
        tell();
        assertThat(tell().notes()).anyMatch(note -> note.contains("waits for volume 3, episode 1"));
        assertThat(channel.items())
                .map(item -> item.draft().title().replaceAll("[^\\d.]", ""))
                .containsExactly("1.1", "1.2", "1.3", "2.1", "2.1", "2.1", "2.2", "2.3", "3.1");
        assertThat(model.complaints()).isEmpty();
    }

    @Test
    void anEpisodeThatBreaksTheCanonIsParkedAndNotSkipped() throws IOException {
        channel.with(STORIES);
        writeTheCanon();
        opening = "Mira swam. ";
        tell();

        assertThat(tell().notes()).anyMatch(note -> note.contains("which is parked"));
        assertThat(channel.items())
                .singleElement()
                .extracting(item -> item.reasons().toString())
                .asString()
                .contains("Mira: cannot swim");
    }

    @Test
    void aDubIsMadeOnceTakesNoSlotAndFallsWithItsOriginal() throws IOException {
        Brand footed = new Brand(null, null, null, null, null, "More at example.org/tides\n\n#tides");
        channel.withArticles().write(DAY, 1, "tides");
        Item original = release(await(store.change(
                channel.items().getLast().id(),
                item -> item.with(item.produced().with(item.storyboard().withBrand(footed)), item.notes()))));
        List<Item> asked = await(Joins.all(List.of(dubs.ask(original.id(), "German"), dubs.ask(original.id(), "DE"))));
        assertThat(asked).map(Item::id).containsOnly(channel.id + "-2027-08-11-1001");

        TinyRenders.install();
        channel.run(new RunRequest(channel.id, DAY, 0, null, null, 0, false, false));
        Item dub = await(dubs.ask(original.id(), "de"));

        assertThat(dub.disposition()).as(dub.reasons().toString()).isEqualTo(Disposition.IN_REVIEW);
        assertThat(dub.storyboard().language()).isEqualTo("de");
        assertThat(dub.storyboard().scenes()).allMatch(scene -> scene.say().startsWith("Ja "));
        assertThat(Description.of(dub)).startsWith("Ja ").contains("Ja The narration is a synthetic voice.");
        assertThat(Description.of(dub)).endsWith("\nJa More at example.org/tides\n\n#tides\n");
        assertThat(Transcript.of(dub).parts())
                .flatMap(Transcript.Part::shown)
                .allMatch(shown -> shown.startsWith("Ja "))
                .filteredOn(shown -> shown.startsWith("Ja Drawing"))
                .isNotEmpty()
                .allMatch(shown -> shown.startsWith("Ja Drawing: Ja "));
        assertThat(CatalogEntry.of(dub).dub()).isEqualTo(new Dub(original.id(), "de"));
        assertThat(dub.work().spend().requests()).isEqualTo(3);
        assertThat(model.complaints()).isEmpty();

        channel.write(DAY, 2, null);
        assertThat(channel.items()).map(item -> item.slot().index()).containsExactly(1, 2, 1001);
        assertThat(await(commissions.byDay(channel.id, DAY, DAY.plusDays(1))).get(DAY))
                .hasSize(2);

        decide(original, Decision.Kind.APPROVE);
        await(store.change(original.id(), item -> item.moved(Disposition.PUBLISHED, List.of(), Instant.EPOCH)));
        decide(original, Decision.Kind.RETRACT);
        assertThat(await(store.get(dub.id())).reasons())
                .singleElement()
                .asString()
                .contains(original.id() + ", was retracted");
        assertThatThrownBy(() -> await(dubs.ask(original.id(), "fr"))).hasMessageContaining("it is retracted");
    }

    @Test
    void aQuizsDubCanBeReworded() throws IOException {
        Item quiz = Fixtures.as(Category.QUIZ, Fixtures.item(new Slot(channel.id, DAY, 1)));
        await(store.insert(Fixtures.inReview(quiz), new Lease(channel.id, 1)));
        Item dub = Fixtures.dubOf(quiz, "de");
        await(store.insert(Fixtures.inReview(dub), new Lease(channel.id, 1)));

        Edit edit = new Edit(null, List.of(new Edit.Wording(1, "Wann ist Vollmond?")), List.of());
        await(queue.decide(dub.id(), new Submission(Decision.Kind.EDIT, "", "owner", null, edit, List.of())));

        assertThat(await(store.get(dub.id())).pending()).map(Decision::edit).containsExactly(edit);
    }

    @Test
    void aDubOutlastsAnOutageAndTheOwnersEditIsCheckedToo() throws IOException {
        Item original = original();
        channel.with("dubs: Spanish, en");
        assertThat(afterACycle(original).dub()).isEmpty();
        assertThat(await(dubs.of(original))).isEmpty();

        translate = UnaryOperator.identity();
        decide(original, Decision.Kind.APPROVE);
        afterACycle(original);
        Item dub = await(dubs.of(original)).getFirst();
        assertThat(dub.disposition()).isEqualTo(Disposition.PRODUCTION_FAILED);
        assertThat(dub.reasons().toString()).contains("was copied");

        translate = text -> "Sí " + text;
        release(afterACycle(dub));
        Edit edit = new Edit(null, List.of(new Edit.Wording(1, "Hay 977 mareas.")), List.of());
        await(queue.decide(dub.id(), new Submission(Decision.Kind.EDIT, "", "owner", null, edit, List.of())));
        Item edited = afterACycle(dub);

        assertThat(edited.storyboard().scenes().getFirst().say()).isEqualTo("Hay 977 mareas.");
        assertThat(edited.doubts())
                .anyMatch(claim -> claim.line() == 1 && claim.reason().contains("977"));
        assertThat(await(dubs.of(original))).hasSize(1);
    }
}
