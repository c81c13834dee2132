package dev.bowerbird.production.stock;

import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.ideas.likeness.Likeness;
import dev.bowerbird.item.Aspect;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.MediaStage;
import dev.bowerbird.item.Overlay;
import dev.bowerbird.item.Production;
import dev.bowerbird.item.Provenance;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.library.MediaFile;
import dev.bowerbird.production.media.MediaStep;
import dev.bowerbird.production.scenes.ScreenCredit;
import dev.bowerbird.providers.Answer;
import dev.bowerbird.providers.MediaServices;
import dev.bowerbird.providers.services.Calls;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;

/** Gives a picture from the collections to each scene that has only its own words to show, where one fits the line. */
@Singleton
public final class StockFootage implements MediaStep {
    /** A sky brief is drawn to its own night, a photo could give a quiz away, and fiction has nothing to photograph. */
    private static final Set<Category> SERVED = Set.of(Category.EXPLAINER, Category.COUNTDOWN, Category.OWN_SCRIPT);

    private final Settings settings;
    private final Searcher.Means means;
    private final BiFunction<String, String, Calls> services;
    private final Claims claims = new Claims();

    @Inject
    StockFootage(Settings settings, Searcher.Means means, MediaServices services) {
        this(settings, means, services::charged);
    }

    StockFootage(Settings settings, Searcher.Means means, BiFunction<String, String, Calls> services) {
        this.settings = settings;
        this.means = means;
        this.services = services;
    }

    @Override
    public MediaStage stage() {
        return MediaStage.FOOTAGE;
    }

    @Override
    public Uni<Result> apply(Order order) {
        Storyboard storyboard = order.production().storyboard();
        if (!SERVED.contains(order.item().idea().category())
                || storyboard.scenes().stream().noneMatch(StockFootage::isOpen)) {
            return Uni.createFrom().item(order.unchanged());
        }
        return Workers.blocking(() -> new FootageSettings(settings, order.channel()).catalogues(Aspect.of(storyboard)))
                .chain(catalogues ->
                        catalogues.isEmpty() ? Uni.createFrom().item(order.unchanged()) : read(order, catalogues));
    }

    /** A picture or a diagram that is there already was chosen with more knowledge than a search has. */
    private static boolean isOpen(Scene scene) {
        boolean bare = scene.drawing() == null
                || scene.drawing() instanceof Drawing.Kinetic
                || scene.drawing() instanceof Drawing.Counter
                || (scene.drawing() instanceof Drawing.Countdown place && place.rank() > 0);
        return bare
                && scene.picture() == null
                && !scene.say().isBlank()
                && scene.overlays().stream().noneMatch(Overlay.Warning.class::isInstance);
    }

    private Uni<Result> read(Order order, List<Catalogue> catalogues) {
        Storyboard storyboard = order.production().storyboard();
        Gloss script = new Gloss(
                order.item().idea().topic(),
                storyboard.scenes().stream().map(Scene::say).toList());
        if (storyboard.inEnglish()) {
            return Workers.blocking(() -> illustrate(order, script, catalogues));
        }
        return script.inEnglish(order.models())
                .chain(answer -> Workers.blocking(() -> switch (answer) {
                    case Answer.Given<Gloss> given -> illustrate(order, given.value(), catalogues);
                    case Answer.Failed<Gloss> failed ->
                        new Result(
                                order.production(),
                                List.of("No collection was searched, as the script could not be put into English: "
                                        + failed.detail()));
                }));
    }

    private Result illustrate(Order order, Gloss script, List<Catalogue> catalogues) {
        Searcher searcher =
                means.searcher(services.apply(order.channel().id(), order.item().id()));
        PictureHunt hunt = new PictureHunt(
                catalogues, searcher, new Likeness(order.models().local()::embedder), work -> claims.take(order, work));
        List<Need> needs = Theme.of(script.title(), script.lines()).needs(script.lines());
        Production production = order.production();
        List<Scene> scenes = new ArrayList<>(production.storyboard().scenes());
        List<String> unserved = new ArrayList<>();
        for (int index = 0; index < scenes.size(); index++) {
            Scene scene = scenes.get(index);
            Optional<PictureHunt.Found> found = isOpen(scene) ? hunt.find(needs.get(index)) : Optional.empty();
            if (found.isPresent()) {
                scenes.set(index, showing(scene, found.get()));
                production = production.with(production
                        .provenance()
                        .with(new Provenance.Media(
                                found.get().stored(), found.get().work().credit())));
            } else if (isOpen(scene)) {
                unserved.add(String.valueOf(index + 1));
            }
        }
        List<String> notes = new ArrayList<>(searcher.notes());
        if (!unserved.isEmpty()) {
            notes.add("The collections gave no picture that fits scene%s %s."
                    .formatted(unserved.size() > 1 ? "s" : "", String.join(", ", unserved)));
        }
        return new Result(production.with(production.storyboard().withScenes(scenes)), notes);
    }

    /** A counter stays, over the picture. */
    private static Scene showing(Scene scene, PictureHunt.Found found) {
        Listed work = found.work();
        List<Overlay> overlays = new ArrayList<>(scene.overlays());
        if (!work.author().isEmpty()) {
            overlays.add(credit(work));
        }
        return scene.withPicture(found.stored())
                .withDrawing(scene.drawing() instanceof Drawing.Kinetic ? null : scene.drawing())
                .withOverlays(overlays)
                .showing(work.caption().title());
    }

    private static Overlay credit(Listed work) {
        String role = work.kind() == MediaFile.Kind.CLIP ? "Clip" : "Photo";
        return ScreenCredit.ofStock(
                role,
                work.author(),
                work.licence().needsAuthor() ? work.licence().name() : null);
    }
}
