package dev.bowerbird.studio.own;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.genome.Genes;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Overlay;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.item.Style;
import dev.bowerbird.production.Assignment;
import dev.bowerbird.production.Dossier;
import dev.bowerbird.production.formats.Format;
import dev.bowerbird.production.writing.Writer;
import dev.bowerbird.providers.Models;
import dev.bowerbird.signals.Signal;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/** Stages the owner's words as they are. It offers no ideas: such a video begins only when a script is sent. */
@Singleton
class OwnScriptFormat implements Format {
    private record Manuscript(OwnScript script, String stored) implements Dossier.Original {
        @Override
        public String subject() {
            return script.subject();
        }

        @Override
        public List<Credit> credits() {
            return List.of(new Credit(stored, "Your own script", "the channel's owner", "", "", Credit.Rights.OWN));
        }

        @Override
        public String language(Channel channel) {
            return script.language();
        }
    }

    private final MediaStore media;

    OwnScriptFormat(MediaStore media) {
        this.media = media;
    }

    @Override
    public Category category() {
        return Category.OWN_SCRIPT;
    }

    @Override
    public Optional<String> obstacle(Surroundings surroundings) {
        return Optional.of("Send yours with: bowerbird run --script FILE");
    }

    @Override
    public List<Signal.Offer> offers(Surroundings surroundings, Demand demand) {
        return List.of();
    }

    @Override
    public Dossier dossier(Item item, Surroundings surroundings, Supplier<Dossier.Text> document) {
        String stored = item.idea().source();
        return new Manuscript(OwnScript.storedIn(media, stored), stored);
    }

    @Override
    public Writer writer(Models models) {
        return (order, _) -> Uni.createFrom().item(() -> drafts(order));
    }

    private static Writer.Drafts drafts(Writer.Order order) {
        if (order.tweak() != null) {
            return new Writer.Drafts(
                    List.of(), List.of("Your own script is never rewritten. Edit its lines instead."), true);
        }
        Draft draft = scriptOf(order.assignment()).draft();
        return new Writer.Drafts(List.of(new Writer.Manuscript(draft, OwnScript.OWNER, List.of())), List.of(), true);
    }

    /** Unless a length was asked for it keeps the variant's pace, and its words are shown as on a page. */
    @Override
    public Storyboard storyboard(Storyboard usual, Draft draft, Assignment assignment) {
        // Without a title, the headline would only repeat the first line.
        boolean titled = !scriptOf(assignment).title().isEmpty()
                || !draft.title().equals(scriptOf(assignment).subject());
        List<Scene> scenes =
                usual.scenes().stream().map(scene -> dressed(scene, titled)).toList();
        // The usual rate would squeeze or stretch the script into a Short's 15 to 60 seconds.
        Style style = Objects.requireNonNull(usual.style());
        boolean fitted = usual.scenes().stream().allMatch(scene -> scene.seconds() == null);
        int rate = fitted
                ? style.ttsRate()
                : (int) Math.round(assignment.variant().genome().get(Genes.TTS_RATE));
        return usual.withScenes(scenes).withStyle(style.atRate(rate));
    }

    private static Scene dressed(Scene scene, boolean titled) {
        List<Overlay> overlays = scene.overlays().stream()
                .filter(overlay -> titled || !(overlay instanceof Overlay.Headline))
                .toList();
        Drawing drawing = scene.drawing() instanceof Drawing.Kinetic kinetic ? kinetic.onPaper() : scene.drawing();
        return scene.withSeconds(null).withOverlays(overlays).withDrawing(drawing);
    }

    private static OwnScript scriptOf(Assignment assignment) {
        return ((Manuscript) assignment.dossier()).script();
    }
}
