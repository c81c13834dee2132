package dev.bowerbird.studio.generated;

import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Generation;
import dev.bowerbird.item.Overlay;
import dev.bowerbird.item.Production;
import dev.bowerbird.item.Provenance;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Storyboard;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts what was generated into its scenes, each with its label, its credit and its record. */
final class Placing {
    private static final String SOURCE_CREDIT = "Source:";

    private Placing() {}

    static Production of(Production before, List<Delivery.Usable> made, String label) {
        if (made.isEmpty()) {
            return before;
        }
        List<Scene> scenes = new ArrayList<>(before.storyboard().scenes());
        made.forEach(each ->
                scenes.set(each.want().scene(), showing(scenes.get(each.want().scene()), each, label)));
        Storyboard storyboard = before.storyboard().withScenes(scenes).withComment(comment(before.storyboard(), made));
        Stream<Provenance.Media> kept = before.provenance().media().stream()
                .filter(media -> storyboard.media().contains(media.stored())
                        || !before.storyboard().media().contains(media.stored()));
        List<Provenance.Media> media = Stream.concat(kept, made.stream().map(Placing::record))
                .distinct()
                .toList();
        return before.with(storyboard).with(before.provenance().withMedia(media));
    }

    private static Scene showing(Scene scene, Delivery.Usable made, String label) {
        // A picture's credit and callouts go with it; the credit of the script's source stays.
        Stream<Overlay> kept = scene.overlays().stream()
                .filter(overlay -> !(overlay instanceof Overlay.Callout))
                .filter(overlay -> scene.picture() == null
                        || !(overlay instanceof Overlay.Credit(String text))
                        || text.startsWith(SOURCE_CREDIT));
        return scene.withPicture(made.file())
                .withDrawing(scene.drawing() instanceof Drawing.Countdown place ? place : null)
                .withFocus(null)
                .withOverlays(Stream.concat(kept, Stream.of(new Overlay.Disclosure(label)))
                        .toList())
                .showing("An AI-generated %s, made from the words “%s”"
                        .formatted(
                                made.generation().medium().noun(), made.want().subject()));
    }

    private static Provenance.Media record(Delivery.Usable made) {
        Generation generation = made.generation();
        Credit credit = new Credit(
                "generated/" + generation.job(),
                "AI-generated " + generation.medium().noun(),
                "%s (%s)".formatted(generation.service(), generation.model()),
                "under the service's terms",
                "",
                Credit.Rights.CLEARED);
        return new Provenance.Media(made.file(), credit, generation);
    }

    private static String comment(Storyboard storyboard, List<Delivery.Usable> made) {
        String parts = made.stream()
                .map(each -> "scene %d, %s"
                        .formatted(each.want().scene() + 1, each.generation().inWords()))
                .collect(Collectors.joining("; "));
        return "%s AI-generated: %s. Digital source type: %s."
                .formatted(Objects.requireNonNullElse(storyboard.comment(), ""), parts, Provenance.GENERATED_MARK)
                .strip();
    }
}
