package dev.bowerbird.production.stock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.bowerbird.Fixtures;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Json;
import dev.bowerbird.item.Aspect;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Overlay;
import dev.bowerbird.item.Provenance;
import dev.bowerbird.item.Scene;
import dev.bowerbird.providers.services.Calls;
import dev.bowerbird.providers.services.Service;
import dev.bowerbird.providers.services.ServiceReply;
import dev.bowerbird.providers.services.ServiceRequest;
import dev.bowerbird.providers.services.StrictService;
import dev.bowerbird.providers.web.Download;
import dev.bowerbird.release.Description;
import io.smallrye.mutiny.Uni;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StockFootageTest {
    private static final String DUNES = "Wind piles sand dunes across the Sahara desert.";
    private static final String CAMELS = "Camel caravans cross the Sahara with salt.";
    private static final String DUNE_PHOTO = "Sand dunes in the Sahara desert";

    private final CollectionsStandIn collections = new CollectionsStandIn();

    @TempDir
    Path folder;

    private StockRig rig;

    @BeforeEach
    void pointAtTheStandIn() {
        rig = new StockRig(folder);
        for (String source : List.of("COMMONS", "NASA", "OPENVERSE")) {
            rig.environment.put(
                    "BOWERBIRD_" + source + "_URL", collections.url().toString());
        }
    }

    @AfterEach
    void checkTheContract() {
        collections.close();
    }

    @Test
    void aFittingPhotoIsShownAndCreditedAndAnUnrelatedOneIsNot() {
        collections.onCommons("Sahara Hotel and Casino, desert wind tower", "CC0", collections.photo());
        collections.onCommons("Sand_dunes_in_the_Sahara_desert (51234567890)", "CC BY 4.0", collections.photo());
        rig.environment.put("BOWERBIRD_CONTACT", "owner@example.org");

        Item item = rig.through(step(), rig.explainer("Sahara", DUNES, CAMELS));

        Scene dunes = item.storyboard().scenes().getFirst();
        assertThat(rig.media.path(dunes.picture())).exists().hasExtension("jpg");
        assertThat(dunes.drawing()).isNull();
        assertThat(dunes.shows()).isEqualTo(DUNE_PHOTO);
        assertThat(dunes.overlays()).containsExactly(new Overlay.Credit("Photo: Lens & Light, CC BY 4.0"));
        assertThat(item.storyboard().scenes().getLast().drawing()).isInstanceOf(Drawing.Kinetic.class);
        assertThat(item.notes()).containsExactly("The collections gave no picture that fits scene 2.");
        assertThat(item.provenance().media())
                .extracting(Provenance.Media::stored)
                .containsExactly(dunes.picture());
        assertThat(Description.of(item))
                .contains(
                        DUNE_PHOTO + " · Lens & Light · CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/)",
                        "commons.example/wiki/File:");
        assertThat(collections.requests(".*"))
                .allMatch(asked -> asked.header("User-Agent").endsWith("(owner@example.org)"));
    }

    @Test
    void aCountdownsPlaceGetsAPhotoUnderItsNumberAndItsOpeningNone() {
        collections.onCommons(DUNE_PHOTO, "CC0", collections.photo());
        Item plain = Fixtures.as(Category.COUNTDOWN, rig.explainer("Sahara", DUNES, DUNES));
        var place = new Drawing.Countdown(1, 1, null);
        Scene scene = plain.storyboard().scenes().getFirst();
        List<Scene> scenes = List.of(scene.withDrawing(new Drawing.Countdown(0, 1, null)), scene.withDrawing(place));

        Item item = rig.through(
                step(), plain.with(plain.produced().with(plain.storyboard().withScenes(scenes)), List.of()));

        assertThat(item.storyboard().scenes())
                .extracting(Scene::shows, Scene::drawing)
                .containsExactly(tuple(null, scenes.getFirst().drawing()), tuple(DUNE_PHOTO, place));
    }

    @Test
    void onlyWorksWithClearRightsAreListed() {
        String file = collections.photo();
        for (String licence :
                List.of("CC BY-SA 4.0", "CC BY-NC 2.0", "CC BY 3.0 ND", "GFDL", "Attribution", "No restrictions", "")) {
            collections.onCommons("Dunes under " + licence, licence, file);
        }
        Map.of(
                        "Restrictions",
                        "trademarked",
                        "NonFree",
                        "true",
                        "DeletionReason",
                        "copyvio",
                        "License",
                        "cc-by-sa-4.0",
                        "Artist",
                        "Unknown author",
                        "Categories",
                        "Dunes|Nude people")
                .forEach((fact, value) -> CollectionsStandIn.state(
                        collections.onCommons("Dunes with " + fact, "CC BY 4.0", file), fact, value));
        collections.onCommons("Dunes as a drawing", "CC0", file).put("mime", "image/svg+xml");
        collections.onCommons("Dunes in small", "CC0", file).put("width", 300).put("height", 200);
        collections.onCommons("Dunes on Commons", "CC BY 2.5 es", file);
        collections.atNasa("Dunes by another").put("photographer", "A studio");
        collections.atNasa("Dunes by a partner").put("secondary_creator", "ESA/DLR/FU Berlin");
        collections.atNasa("Dunes with a notice").put("description", "Copyright 2019 by a university.");
        collections.atNasa("Dunes with a credit").put("description", "Seen at dawn. Image credit: JAXA");
        collections.atNasa("Dunes at NASA").put("description", "Seen at dawn. Credit: NASA/JPL-Caltech. More follows.");
        for (String licence : List.of("by-sa", "by-nc", "by-nd", "sampling+")) {
            collections.onOpenverse("Dunes under " + licence, licence, file);
        }
        collections.onOpenverse("Dunes for adults", "cc0", file).put("mature", true);
        collections.onOpenverse("Dunes by nobody", "by", file).putNull("creator");
        collections
                .onOpenverse("Dunes with a script for a page", "cc0", file)
                .put("foreign_landing_url", "javascript:alert(1)");
        collections.onOpenverse("Dunes on Openverse", "by", file);

        Searcher searcher = rig.means().searcher(rig.calls);
        assertThat(catalogues().stream()
                        .flatMap(catalogue -> searcher.search(catalogue, "dunes").stream())
                        .map(Searcher.Hit::work))
                .extracting(
                        work -> work.caption().title(),
                        Listed::author,
                        work -> work.licence().name())
                .containsExactly(
                        tuple("Dunes on Commons", "Lens & Light", "CC BY 2.5 ES"),
                        tuple("Dunes at NASA", "NASA/JPL-Caltech", "Public domain"),
                        tuple("Dunes on Openverse", "Field Recorder", "CC BY 2.0"));
    }

    @Test
    void aFileThatCannotBeUsedGivesWayToTheNextWithANote() {
        byte[] whole = StockRig.photo(900, 600, 1);
        List<byte[]> bad = List.of(
                new byte[0], "<html>Moved</html>".getBytes(StandardCharsets.UTF_8), StockRig.photo(300, 200, 1));
        bad.forEach(bytes -> collections.onCommons(
                DUNE_PHOTO + " (%d00000)".formatted(bytes.length + 1), "CC0", collections.serve(bytes)));
        collections.atNasa(DUNE_PHOTO);
        String caravan = "Camel caravan with salt in the Sahara";
        collections.onOpenverse(caravan, "cc0", collections.serve(Arrays.copyOf(whole, whole.length / 2)));
        collections.onOpenverse(caravan, "cc0", collections.serve(new byte[25_000_001]));
        collections.onOpenverse(
                caravan, "cc0", "http://localhost:" + collections.url().getPort() + "/elsewhere.jpg");
        collections.onOpenverse(caravan, "cc0", collections.photo());

        Item item = rig.through(step(), rig.explainer("Sahara", DUNES, CAMELS));

        assertThat(item.provenance().credits()).extracting(Credit::author).containsExactly("NASA", "Field Recorder");
        assertThat(item.notes()).hasSize(6).allMatch(note -> note.contains("was passed over"));
        assertThat(String.join(" ", item.notes()))
                .contains("empty", "not a JPEG", "300 by 200", "damaged", "25 MB", "BOWERBIRD_OFFLINE");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            commons   | 200 | {"error": {"code": "cirrussearch-too-busy-error"}} | too-busy
            commons   | 429 | Too many requests                                  | commons
            commons   | 200 | <html>Sign in to this network</html>               | other than a list
            nasa      | 400 | {"reason": "Expected 'q' text search parameter"}   | nasa
            nasa      | 503 | ''                                                 | nasa
            openverse | 400 | {"error": "InputError", "detail": "Invalid input"} | openverse
            openverse | 401 | {"detail": "Credentials were not provided."}       | openverse
            """)
    void aCollectionThatFailsIsAskedOnceAndTheScenesStayDrawn(String source, int status, String body, String said)
            throws IOException {
        rig.set("footage: " + source);
        collections.next(StrictService.Answer.json(status, body));
        Item written = rig.explainer("Sahara", DUNES, CAMELS);

        Item item = rig.through(step(), written);

        assertThat(item.storyboard()).isEqualTo(written.storyboard());
        assertThat(item.notes().getFirst()).contains("left out", said);
        assertThat(collections.requests(".*")).hasSize(1);
    }

    @Test
    void aCollectionThatNeverAnswersIsGivenUpWhenPatienceEnds() {
        Calls silent = new Calls() {
            @Override
            public Uni<ServiceReply> send(Service service, ServiceRequest request) {
                return Uni.createFrom().nothing();
            }

            @Override
            public Uni<Download> download(Service service, String address, int mostMegabytes) {
                return Uni.createFrom().nothing();
            }
        };
        Searcher searcher = new Searcher(rig.means(), silent, Duration.ofMillis(50));

        assertThat(catalogues())
                .allSatisfy(catalogue ->
                        assertThat(searcher.search(catalogue, "dunes")).isEmpty());
        assertThat(searcher.notes()).hasSize(3).allMatch(note -> note.contains("did not answer"));
    }

    @Test
    void noPictureComesTwiceInAVideoOrInTheChannelsOtherVideos() {
        String file = collections.photo();
        collections.onCommons(DUNE_PHOTO, "CC0", file);
        collections.onCommons(DUNE_PHOTO + ", a copy", "CC0", file);
        StockFootage step = step();
        Item written = rig.explainer("Sahara", DUNES, DUNES);

        Item first = rig.through(step, written);

        assertThat(first.storyboard().scenes())
                .filteredOn(scene -> scene.picture() != null)
                .hasSize(1);
        assertThat(rig.through(step, rig.explainer("Sahara", DUNES))
                        .storyboard()
                        .media())
                .as("made at the same time")
                .isEmpty();
        assertThat(rig.through(step(), rig.explainer("Sahara", DUNES), first)
                        .storyboard()
                        .media())
                .as("made later")
                .isEmpty();
        assertThat(rig.through(step, written).storyboard())
                .as("its own next revision")
                .isEqualTo(first.storyboard());
    }

    @Test
    void picturesDiagramsAndWarningsStayAndACounterGetsAPictureBehindIt() {
        collections.onCommons(DUNE_PHOTO, "CC0", collections.photo());
        Item written = rig.explainer("Sahara", DUNES);
        Scene plain = written.storyboard().scenes().getFirst();
        Drawing counter = new Drawing.Counter(180, 0, null, "metres", null);
        List<Scene> scenes = List.of(
                plain.withPicture("own.jpg"),
                plain.withDrawing(new Drawing.Radiant(null)),
                plain.withOverlays(List.of(new Overlay.Warning("Take water"))),
                plain.withDrawing(counter));

        Item item = rig.through(
                step(),
                written.with(written.produced().with(written.storyboard().withScenes(scenes)), List.of()));

        assertThat(item.storyboard().scenes()).startsWith(scenes.get(0), scenes.get(1), scenes.get(2));
        assertThat(item.storyboard().scenes().getLast())
                .matches(scene -> scene.picture() != null && counter.equals(scene.drawing()));
    }

    @Test
    void searchesAreKeptForAWeekAndFilesForAMonth() throws IOException {
        rig.set("footage: [Commons]");
        collections.onCommons(DUNE_PHOTO, "CC0", collections.photo());
        Item written = rig.explainer("Sahara", DUNES);
        List<List<Integer>> asked = new ArrayList<>();

        for (int days : List.of(0, 6, 2, 23)) {
            rig.clock.pass(Duration.ofDays(days));
            rig.through(step(), written);
            asked.add(List.of(
                    collections.requests("GET /w/.*").size(),
                    collections.requests("GET /files/.*").size()));
        }

        assertThat(asked).containsExactly(List.of(1, 1), List.of(1, 1), List.of(2, 1), List.of(3, 2));
    }

    @Test
    void aFullCacheDropsItsOldest() throws IOException {
        StockCache cache = new StockCache(rig.studio, rig.clock, 250);
        for (String address : List.of("a", "b", "c")) {
            rig.clock.pass(Duration.ofMinutes(1));
            cache.keepFile(address, new byte[100]);
        }

        assertThat(List.of("a", "b", "c"))
                .filteredOn(address -> cache.file(address).isPresent())
                .containsExactly("b", "c");
    }

    @Test
    void aDaysRationOutlastsTheProcessAndThenReturns() throws IOException {
        rig.set("footage: openverse");
        Files.createDirectories(rig.studio.data().resolve("stock/searches"));
        Files.writeString(
                rig.studio.data().resolve("stock/searches/openverse"),
                (Fixtures.NOW.getEpochSecond() + "\n").repeat(179));

        assertThat(rig.through(step(), rig.explainer("Sahara", DUNES, CAMELS))
                        .notes()
                        .getFirst())
                .contains("no more searches");
        assertThat(collections.requests(".*")).hasSize(1);
        rig.clock.pass(Duration.ofDays(1));
        assertThat(rig.through(step(), rig.explainer("Sahara", DUNES, CAMELS)).notes())
                .hasSize(1);
    }

    @Test
    void pexelsGivesAClipInTheVideosShapeAndItsKeyGoesNowhereElse() throws IOException {
        Path clip = Fixtures.ffmpeg(
                "-f lavfi -i color=tan:size=540x960:rate=1:duration=4 -preset ultrafast", folder.resolve("a.mp4"));
        try (StrictService pexels = new StrictService("Authorization", "pexels-key")) {
            String videos = """
                    {"videos": [{"url": "https://pexels.example/video/sand-dunes-in-the-sahara-desert-123/", "duration": 9,
                      "user": {"name": "Drone Pilot"}, "video_files": [
                        {"file_type": "video/mp4", "width": null, "height": null, "link": "hls"},
                        {"file_type": "video/mp4", "width": 2160, "height": 3840, "link": "huge"},
                        {"file_type": "video/mp4", "width": 1080, "height": 1920, "link": "%s"}]}]}
                    """.formatted(pexels.file("/clip", "video/mp4", Files.readAllBytes(clip)));
            String photos = """
                    {"photos": [{"url": "https://pexels.example/photo/456/", "alt": "A camel caravan with salt in the Sahara",
                      "photographer": "Traveller", "src": {"original": "%s"}}]}
                    """.formatted(pexels.file("/photo", "image/jpeg", StockRig.photo(600, 900, 1)));
            pexels.on("GET /v1(/videos)?/search", asked -> {
                assertThat(asked.query())
                        .containsOnlyKeys("query", "orientation", "per_page")
                        .containsEntry("orientation", "portrait");
                assertThat(Integer.parseInt(asked.query().get("per_page"))).isBetween(1, 80);
                return StrictService.Answer.json(200, asked.path().contains("videos") ? videos : photos);
            });
            rig.environment.putAll(
                    Map.of("BOWERBIRD_PEXELS_URL", pexels.url().toString(), "BOWERBIRD_PEXELS_KEY", "pexels-key"));

            Item item = rig.through(step(), rig.explainer("Sahara", DUNES, CAMELS));

            assertThat(item.storyboard().scenes())
                    .extracting(
                            scene -> scene.picture().replaceFirst(".*\\.", ""),
                            scene -> scene.overlays().getFirst())
                    .containsExactly(
                            tuple("mp4", new Overlay.Credit("Clip: Drone Pilot on Pexels")),
                            tuple("jpg", new Overlay.Credit("Photo: Traveller on Pexels")));
            pexels.next(StrictService.Answer.json(401, "{\"error\": \"pexels-key is not valid\"}"));
            assertThat(rig.through(step(), rig.explainer("Tides", "Waves reach the beach."))
                            .notes()
                            .getFirst())
                    .contains("pexels")
                    .doesNotContain("pexels-key");
        }
    }

    @Test
    void aScriptInAnotherLanguageIsSearchedOnlyInEnglish() {
        collections.onCommons(DUNE_PHOTO, "CC0", collections.photo());
        Item written = rig.explainer("Sahara", "Der Wind türmt Dünen auf.");
        Item german = written.with(written.produced().with(written.storyboard().withVoice(null, "de")), List.of());

        assertThat(rig.through(step(), german).notes())
                .singleElement()
                .asString()
                .contains("could not be put into English");
        assertThat(collections.requests(".*")).isEmpty();

        rig.english = Json.write(new Gloss("Sahara", List.of(DUNES)));
        assertThat(rig.through(step(), german).storyboard().media()).hasSize(1);
    }

    @Test
    void offlineOnlyACollectionWhoseAddressTheOwnerGaveIsAsked() throws IOException {
        rig.environment.keySet().removeIf(name -> name.matches(".*(COMMONS|OPENVERSE).*"));
        rig.environment.put("BOWERBIRD_PEXELS_KEY", "pexels-key");
        assertThat(catalogues())
                .extracting(catalogue -> catalogue.service().url())
                .containsExactly(collections.url());

        rig.environment.remove("BOWERBIRD_OFFLINE");
        assertThat(catalogues())
                .extracting(
                        catalogue -> catalogue.service().name(),
                        catalogue -> catalogue.service().perMinute())
                .containsExactly(tuple("commons", 10), tuple("nasa", 60), tuple("openverse", 20), tuple("pexels", 60));

        rig.set("footage: off");
        assertThat(catalogues()).isEmpty();
        rig.set("footage: [flickr]");
        assertThatThrownBy(this::catalogues)
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("commons, nasa");
    }

    private List<Catalogue> catalogues() {
        return new FootageSettings(rig.settings(), rig.settings().channel(null)).catalogues(Aspect.UPRIGHT);
    }

    private StockFootage step() {
        return new StockFootage(rig.settings(), rig.means(), (_, _) -> rig.calls);
    }
}
