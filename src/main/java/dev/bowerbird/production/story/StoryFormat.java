package dev.bowerbird.production.story;

import dev.bowerbird.core.Similarity;
import dev.bowerbird.item.Angle;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Edit;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.library.Prospect;
import dev.bowerbird.production.Assignment;
import dev.bowerbird.production.Dossier;
import dev.bowerbird.production.formats.Format;
import dev.bowerbird.production.writing.Writer;
import dev.bowerbird.providers.Models;
import dev.bowerbird.signals.Signal;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A series of fiction, one episode at a time. */
@Singleton
public class StoryFormat implements Format {
    public static final String NEEDS_A_MODEL = "Its prose needs a language model, and none is set. See docs/models.md.";

    /** Viewers wait for the next episode. */
    private static final double STRENGTH = 1;

    private final Stories stories;

    StoryFormat(Stories stories) {
        this.stories = stories;
    }

    @Override
    public Category category() {
        return Category.STORY;
    }

    @Override
    public Optional<String> obstacle(Surroundings surroundings) {
        Series.Next next = stories.of(surroundings.channel()).next();
        if (!surroundings.modelWrites()) {
            return Optional.of(NEEDS_A_MODEL);
        }
        return next instanceof Series.Next.Write ? Optional.empty() : Optional.of(next.sentence());
    }

    @Override
    public List<Signal.Offer> offers(Surroundings surroundings, Demand demand) {
        Series series = stories.of(surroundings.channel());
        String title = series.canon().title();
        boolean wanted =
                demand.topic() == null || Similarity.words(title).containsAll(Similarity.words(demand.topic()));
        if (!wanted || !(series.next() instanceof Series.Next.Write(Instalment place))) {
            return List.of();
        }
        String topic = "%s, %s%s".formatted(title, place.inWords(), place.take() > 1 ? ", take " + place.take() : "");
        Prospect prospect = new Prospect(topic, Angle.DEEP_DIVE, List.of(), List.of(place.key()), STRENGTH);
        return List.of(new Signal.Offer(Category.STORY, stories.source(surroundings.channel()), prospect));
    }

    @Override
    public Dossier dossier(Item item, Surroundings surroundings, Supplier<Dossier.Text> document) {
        return stories.open(surroundings.channel(), Instalment.of(item).orElseThrow());
    }

    @Override
    public Writer writer(Models models) {
        return new StoryWriter(models);
    }

    @Override
    public Storyboard storyboard(Storyboard usual, Draft draft, Assignment assignment) {
        return StoryLook.of(
                usual,
                draft,
                (Episode) assignment.dossier(),
                assignment.channel().inEnglish());
    }

    @Override
    public Optional<String> refusal(Edit edit, Draft before) {
        return edit.pictures().stream().anyMatch(picture -> !picture.file().isEmpty())
                ? Optional.of("A story is drawn, and takes no pictures. Tweak it to have a scene set elsewhere.")
                : Optional.empty();
    }
}
