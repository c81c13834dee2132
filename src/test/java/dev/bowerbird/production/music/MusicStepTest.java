package dev.bowerbird.production.music;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bowerbird.Fixtures;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.Halt;
import dev.bowerbird.core.switches.HaltedException;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.MediaStage;
import dev.bowerbird.item.Production;
import dev.bowerbird.item.Provenance;
import dev.bowerbird.library.MediaFile;
import dev.bowerbird.production.scenes.MusicRotation;
import dev.bowerbird.production.stock.CollectionsStandIn;
import dev.bowerbird.production.stock.StockRig;
import dev.bowerbird.providers.jobs.Maker;
import dev.bowerbird.providers.services.Cost;
import dev.bowerbird.providers.services.ServiceRequest;
import dev.bowerbird.providers.services.StrictService;
import dev.bowerbird.release.Description;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.unchecked.Unchecked;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MusicStepTest {
    private static final String LINE = "Kelp grows fast.";
    private static final byte[] MP3 = "ID3 and then some frames".getBytes(StandardCharsets.UTF_8);

    private final CollectionsStandIn openverse = new CollectionsStandIn();
    private final StrictService eleven = new StrictService("xi-api-key", "eleven-key");

    @TempDir
    Path folder;

    private StockRig rig;

    @BeforeEach
    void pointAtTheStandIns() {
        rig = new StockRig(folder);
        rig.environment.putAll(Map.of(
                "BOWERBIRD_OPENVERSE_URL", openverse.url().toString(),
                "BOWERBIRD_ELEVENLABS_URL", eleven.url().toString(),
                "BOWERBIRD_ELEVENLABS_KEY", "eleven-key"));
        eleven.on("POST /v1/music", asked -> {
            JsonNode body = asked.json(Set.of("prompt", "music_length_ms"), Set.of("model_id", "force_instrumental"));
            assertThat(body.path("prompt").asText()).hasSizeBetween(1, 2000);
            assertThat(body.path("music_length_ms").asInt()).isBetween(10_000, 300_000);
            assertThat(body.path("model_id").asText()).isEqualTo("music_v1");
            assertThat(body.path("force_instrumental").asBoolean()).isTrue();
            assertThat(asked.query()).isEqualTo(Map.of("output_format", "mp3_44100_128"));
            return StrictService.Answer.bytes("audio/mpeg", MP3);
        });
    }

    @AfterEach
    void checkTheContracts() {
        openverse.close();
        eleven.close();
    }

    @Test
    void withoutASettingTheLibrarysTrackStaysAndNothingIsAsked() throws IOException {
        Item written = withLibraryTrack("one");

        assertThat(rig.through(step(), written).storyboard()).isEqualTo(written.storyboard());
        assertThat(eleven.requests(".*")).isEmpty();
        assertThat(openverse.requests(".*")).isEmpty();

        rig.set("music: off");
        assertThat(rig.through(step(), written))
                .matches(item -> item.storyboard().music() == null
                        && item.provenance().media().isEmpty());
    }

    @Test
    void onlyAnOpenInstrumentalThatIsLongEnoughIsTakenAndItIsCredited() throws IOException {
        rig.set("music: openverse");
        track("Shared alike", "by-sa", 9);
        track("A jingle", "by", 9).put("duration", 2000);
        track("Sung", "by", 9).withArrayProperty("tags").addObject().put("name", "vocal");
        track("Said to be long", "by", 1);
        track("Drift", "by", 9);

        Item item = rig.through(step(), withLibraryTrack("one"));

        assertThat(item.storyboard().music()).endsWith(".wav");
        assertThat(Description.of(item)).contains("Music: Drift · Field Recorder · CC BY 2.0");
        assertThat(item.provenance().media()).hasSize(1);
        assertThat(item.notes())
                .containsExactly("\"Said to be long\" from openverse was passed over: it is too short.");
    }

    @Test
    void originsTakeTurnsWithinARunAndAcrossRuns() throws IOException {
        rig.set("music: {from: [library, openverse, elevenlabs], paid_plan: true, price: 0.6}");
        track("Drift", "cc0", 8);
        track("Glide", "cc0", 9);
        MusicStep together = step();
        List<Item> made = new ArrayList<>();

        for (String name : List.of("one", "two", "three")) {
            made.add(rig.through(together, withLibraryTrack(name)));
        }
        // The library offers the first video's track again, and so loses its turn.
        for (String name : List.of("one", "four")) {
            made.add(rig.through(step(), withLibraryTrack(name), made.toArray(Item[]::new)));
        }

        assertThat(made)
                .extracting(item ->
                        Backing.of(item.produced()).orElseThrow().credit().title())
                .containsExactly("one", "Drift", "", "Glide", "four");
        assertThat(Description.of(made.get(2))).contains("Music: Generated with ElevenLabs");
        assertThat(rig.calls.charges()).containsExactly(new ServiceRequest.Charge("music", "music_v1", Cost.of(0.1)));
    }

    @Test
    void theFreePlanIsNeverUsed() throws IOException {
        rig.set("music: [elevenlabs, library]");

        assertThat(rig.through(step(), withLibraryTrack("one")).notes())
                .singleElement()
                .asString()
                .contains("paid_plan");
        assertThat(eleven.requests(".*")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            401 | {"detail": {"status": "quota_exceeded", "message": "No credits are left."}}
            422 | {"detail": [{"loc": ["body", "prompt"], "msg": "too long", "type": "value_error"}]}
            429 | {"detail": {"status": "too_many_concurrent_requests"}}
            200 | {"detail": "not audio"}
            """)
    void whenElevenLabsFailsTheNextOriginSuppliesTheTrack(int status, String body) throws IOException {
        rig.set("music: {from: [elevenlabs, library], paid_plan: true}");
        eleven.next(StrictService.Answer.json(status, body));

        Item item = rig.through(step(), withLibraryTrack("one"));

        assertThat(item.storyboard().music()).isEqualTo("one.mp3");
        assertThat(item.notes()).singleElement().asString().startsWith("No music came from elevenlabs.");
    }

    @Test
    void aHaltStopsTheStepAndIsNotTakenForAFailureOfTheService() throws IOException {
        rig.set("music: {from: [elevenlabs, library], paid_plan: true}");
        HaltedException halt = new HaltedException(new Halt(Family.CREATION, "", "owner", Fixtures.NOW));
        var halted = new MusicStep(
                rig.settings(),
                rig.means(),
                (_, _) -> rig.calls,
                (_, _) -> Uni.createFrom().failure(halt));

        assertThatThrownBy(() -> rig.through(halted, withLibraryTrack("one"))).isSameAs(halt);
    }

    @Test
    void aNewRevisionKeepsItsTrackUnlessTheLibraryHasLostIt() throws IOException {
        rig.set("music: {from: elevenlabs, paid_plan: true}");
        Production composed = rig.through(step(), withLibraryTrack("one")).produced();
        Production one = withLibraryTrack("one").produced();
        Production two = withLibraryTrack("two").produced();

        assertThat(Backing.kept(composed, two)).isEqualTo(composed);
        assertThat(Backing.kept(one, one)).isEqualTo(one.after(MediaStage.MUSIC));
        assertThat(Backing.kept(one, two)).isEqualTo(two);
    }

    @ParameterizedTest
    @CsvSource({
        "SKY_BRIEF, warm, The Moon is full., CALM",
        "EXPLAINER, warm, The death of a star is bright., CURIOUS",
        "EXPLAINER, playful, Otters hold hands., PLAYFUL",
        "QUIZ, warm, Which is larger?, UPBEAT",
        "QUIZ, playful, Which plague killed most?, SOMBRE",
        "STORY, plain, The door was open., CINEMATIC"
    })
    void theMoodFollowsFormatToneAndSubject(Category category, String tone, String line, Mood mood) {
        assertThat(Mood.of(category, rig.explainer("Topic", line).draft(), Map.of("tone", tone)))
                .isEqualTo(mood);
    }

    @Test
    void aLibraryTrackFiledUnderAnotherMoodIsTheLastResort() {
        MediaFile upbeat = new MediaFile("music/Upbeat/rush.mp3", MediaFile.Kind.MUSIC, 90);
        MediaFile plain = new MediaFile("music/theme.mp3", MediaFile.Kind.MUSIC, 90);

        assertThat(MusicRotation.next(List.of(upbeat, plain), List.of(), Mood.SOMBRE))
                .contains(plain);
        assertThat(MusicRotation.next(List.of(upbeat, plain), List.of(), Mood.UPBEAT))
                .contains(upbeat);
        assertThat(MusicRotation.next(List.of(upbeat), List.of(), Mood.SOMBRE)).contains(upbeat);
    }

    private ObjectNode track(String title, String licence, int seconds) throws IOException {
        Path file = folder.resolve(seconds + ".wav");
        if (!Files.exists(file)) {
            Fixtures.ffmpeg("-f lavfi -i sine=sample_rate=8000:duration=" + seconds, file);
        }
        return openverse
                .onOpenverse(title, licence, openverse.serve(Files.readAllBytes(file)), "instrumental", "documentary")
                .put("duration", 90_000);
    }

    private Item withLibraryTrack(String name) {
        Item item = rig.explainer("Kelp", LINE);
        Credit credit = new Credit("music/" + name + ".mp3", name, "", "", "", Credit.Rights.OWN);
        return item.with(Backing.with(item.produced(), new Provenance.Media(name + ".mp3", credit)), List.of());
    }

    private MusicStep step() {
        return new MusicStep(
                rig.settings(),
                rig.means(),
                (_, _) -> rig.calls,
                (_, maker) -> maker.submit(rig.calls, Map.of())
                        .map(Unchecked.function(made -> rig.media.put(((Maker.Step.Made) made).bytes(), "mp3"))));
    }
}
