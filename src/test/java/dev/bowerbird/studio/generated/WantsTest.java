package dev.bowerbird.studio.generated;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.bowerbird.Fixtures;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Edit;
import dev.bowerbird.item.Generation;
import dev.bowerbird.item.Generation.Medium;
import dev.bowerbird.item.Generation.Screening;
import dev.bowerbird.item.Idea;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Line;
import dev.bowerbird.item.Overlay;
import dev.bowerbird.item.Production;
import dev.bowerbird.item.Provenance;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Slot;
import dev.bowerbird.providers.generators.GeneratorSettings;
import dev.bowerbird.providers.generators.MediaGenerator;
import dev.bowerbird.providers.services.Service;
import dev.bowerbird.release.Description;
import java.net.URI;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WantsTest {
    private static final Scene PHOTO =
            new Scene("A photo.", "photo.jpg", null, null, null, List.of(new Overlay.Credit("Photo: NASA")));
    private static final Scene DIAGRAM = bare("A diagram.").withDrawing(new Drawing.Tides(0, null));

    @Test
    void onlyBareScenesAreFilledAndNoMoreThanTheLimits() {
        Item item = item(
                Category.EXPLAINER,
                List.of(),
                PHOTO,
                bare("One."),
                DIAGRAM,
                bare("Two."),
                bare("Three."),
                bare("Four."),
                bare("Five."));

        List<Want> wants =
                Wants.of(item, bound(generator(Medium.CLIP, 1), generator(Medium.ILLUSTRATION, 2)), Set.of());

        assertThat(wants).extracting(Want::subject).containsExactly("One.", "Three.", "Five.");
        assertThat(wants)
                .extracting(want -> want.generator().medium())
                .containsExactly(Medium.CLIP, Medium.ILLUSTRATION, Medium.ILLUSTRATION);
    }

    @Test
    void removingOrRewordingAnotherLineOrdersNothingNew() {
        GeneratorSettings bound = bound(generator(Medium.ILLUSTRATION, 2));
        Item before = item(Category.EXPLAINER, List.of(), bare("One."), bare("Two."), bare("Three."), bare("Four."));
        Item after = item(Category.EXPLAINER, List.of(), bare("One."), bare("Three."), bare("Four, reworded."));
        Set<String> paid = jobs(before, Wants.of(before, bound, Set.of()));

        assertThat(jobs(after, Wants.of(after, bound, paid))).isEqualTo(paid);
    }

    @Test
    void aWishComesOnTopOfTheLimitAndAModelLeavesAPaidPictureItsScene() {
        GeneratorSettings bound = bound(generator(Medium.MODEL, 1), generator(Medium.ILLUSTRATION, 1));
        Item before = item(
                Category.EXPLAINER,
                List.of(),
                bare("One."),
                bare("Two."),
                bare("Three."),
                bare("Four."),
                bare("Five."));
        var wish = new Edit.Picture(3, "", new Edit.Wish(Medium.ILLUSTRATION, "A heron"));
        Item after = item(Category.EXPLAINER, List.of(wish), bare("Three."), bare("Four."), bare("Five."));
        Set<String> paid = jobs(before, Wants.of(before, bound, Set.of()));

        assertThat(jobs(after, Wants.of(after, bound, paid))).containsAll(paid).hasSize(3);
    }

    @Test
    void aSkyBriefGetsOnlyWhatTheOwnerAsksFor() {
        var wish = new Edit.Picture(2, "", new Edit.Wish(Medium.ILLUSTRATION, "A heron"));
        Item item = item(Category.SKY_BRIEF, List.of(wish), bare("One."), PHOTO);

        assertThat(Wants.of(item, bound(generator(Medium.ILLUSTRATION, 2)), Set.of()))
                .extracting(Want::scene, want -> want.commission().prompt())
                .containsExactly(tuple(1, "A heron"));
    }

    @Test
    void aWishOutlivesLaterEditsUntilItIsTakenBack() {
        var wish = new Edit.Wish(Medium.MODEL, "");
        List<Edit.Picture> chosen = List.of(new Edit.Picture(3, "", wish));

        assertThat(new Edit(null, List.of(new Edit.Wording(1, "")), List.of()).picturesAfter(chosen))
                .containsExactly(new Edit.Picture(2, "", wish));
        assertThat(new Edit(null, List.of(), List.of(new Edit.Picture(3, ""))).picturesAfter(chosen))
                .isEmpty();
    }

    @Test
    void whatIsPlacedIsLabelledAndDeclaredAndTheReplacedPhotoLosesItsCredit() {
        var wish = new Edit.Picture(1, "", new Edit.Wish(Medium.ILLUSTRATION, "A heron"));
        Item item = item(Category.EXPLAINER, List.of(wish), PHOTO);
        Want want = Wants.of(item, bound(generator(Medium.ILLUSTRATION, 0)), Set.of())
                .getFirst();
        var generation = new Generation(
                Medium.ILLUSTRATION, "painter", "m", "A heron", "job", new Screening(Screening.Result.PASSED, "x", ""));

        Production placed =
                Placing.of(item.produced(), List.of(new Delivery.Usable(want, "made.png", generation)), "KI-generiert");

        Scene scene = placed.storyboard().scenes().getFirst();
        assertThat(scene.overlays()).containsExactly(new Overlay.Disclosure("KI-generiert"));
        assertThat(scene.shows()).contains("AI-generated illustration", "A heron");
        assertThat(placed.storyboard().comment())
                .contains("scene 1, illustration by painter (m)", Provenance.GENERATED_MARK);
        assertThat(placed.provenance().media())
                .extracting(Provenance.Media::stored)
                .containsExactly("made.png");
        assertThat(Description.of(item.with(placed, List.of()))).contains("AI-generated illustration · painter (m)");
    }

    @Test
    void aWishOnACountdownKeepsItsNumber() {
        var place = new Drawing.Countdown(2, 3, "Herons");
        var wish = new Edit.Picture(1, "", new Edit.Wish(Medium.ILLUSTRATION, "A heron"));
        Item item = item(Category.COUNTDOWN, List.of(wish), bare("Herons fish.").withDrawing(place));
        Want want = Wants.of(item, bound(generator(Medium.ILLUSTRATION, 0)), Set.of())
                .getFirst();
        var generation = new Generation(
                Medium.ILLUSTRATION, "painter", "m", "A heron", "job", new Screening(Screening.Result.PASSED, "x", ""));

        Production placed =
                Placing.of(item.produced(), List.of(new Delivery.Usable(want, "made.png", generation)), "AI");

        assertThat(placed.storyboard().scenes())
                .extracting(Scene::picture, Scene::drawing)
                .containsExactly(tuple("made.png", place));
    }

    private static Set<String> jobs(Item item, List<Want> wants) {
        return wants.stream().map(want -> want.order(item).id()).collect(Collectors.toSet());
    }

    private static Scene bare(String say) {
        return new Scene(say, null, null, null, new Drawing.Kinetic(List.of()), List.of());
    }

    private static MediaGenerator generator(Medium medium, int perVideo) {
        return new MediaGenerator(
                medium,
                MediaGenerator.Api.OPENAI,
                Service.at("painter", URI.create("http://127.0.0.1")),
                "m",
                null,
                perVideo,
                0);
    }

    private static GeneratorSettings bound(MediaGenerator... generators) {
        return new GeneratorSettings(List.of(generators), null, "Ink", "AI", Duration.ZERO, Duration.ZERO, List.of());
    }

    private static Item item(Category category, List<Edit.Picture> chosen, Scene... scenes) {
        Item sample = Fixtures.item(new Slot("main", LocalDate.of(2027, 3, 1), 1));
        Idea base = sample.idea();
        Idea idea = new Idea(
                "Herons",
                category,
                base.angle(),
                base.signal(),
                base.source(),
                base.passages(),
                base.covers(),
                base.standing(),
                null,
                null);
        Draft draft = new Draft(
                "Herons",
                "test",
                Stream.of(scenes)
                        .map(scene -> new Line(Line.Role.BEAT, scene.say(), List.of(), null))
                        .toList());
        Provenance provenance =
                sample.provenance().withMedia(List.of(new Provenance.Media("photo.jpg", Credit.own("photo.jpg"))));
        return Item.begin(sample.slot(), sample.commission(), idea, Fixtures.NOW)
                .with(
                        new Production(
                                draft, sample.storyboard().withScenes(List.of(scenes)), provenance, null, chosen),
                        List.of());
    }
}
