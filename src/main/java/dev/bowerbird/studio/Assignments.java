package dev.bowerbird.studio;

import dev.bowerbird.core.Failures;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.Workers;
import dev.bowerbird.genome.Variant;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Idea;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.Library;
import dev.bowerbird.library.Passage;
import dev.bowerbird.library.Shelf;
import dev.bowerbird.production.Assignment;
import dev.bowerbird.production.Dossier;
import dev.bowerbird.production.explainer.ExplainerWriter;
import dev.bowerbird.production.formats.Formats;
import dev.bowerbird.production.writing.Dossiers;
import dev.bowerbird.signals.research.Research;
import dev.bowerbird.signals.research.Source;
import dev.bowerbird.sky.SkyCalendar;
import dev.bowerbird.sky.SkyEvent;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gathers what each unwritten item is to be written from. */
@Singleton
class Assignments {
    private static final Duration AROUND_THE_EVENT = Duration.ofMinutes(1);

    /** An item's assignment, or why its source is gone. */
    record Opened(Item item, @Nullable Assignment assignment, String whyNot) {}

    /** The assignments, and the library's media as they stood at that moment. */
    record Batch(List<Opened> opened, MediaShelf media) {}

    private final ItemStore store;
    private final Library library;
    private final Research research;
    private final ExplainerWriter explainers;
    private final Formats formats;

    Assignments(ItemStore store, Library library, Research research, ExplainerWriter explainers, Formats formats) {
        this.formats = formats;
        this.store = store;
        this.library = library;
        this.research = research;
        this.explainers = explainers;
    }

    Uni<Batch> open(List<Item> items, Day day) {
        return store.barred()
                .chain(barred -> Workers.blocking(() -> library.consult(shelf -> {
                    MediaShelf media = MediaShelf.of(shelf);
                    return new Batch(
                            items.stream()
                                    .map(item -> open(item, day, shelf, media, barred))
                                    .toList(),
                            media);
                })));
    }

    private Opened open(Item item, Day day, Shelf shelf, MediaShelf media, Set<String> barred) {
        Variant variant = day.lineup().variant(item.commission().variant());
        try {
            Dossier dossier = dossier(item, day, shelf, barred);
            long seed = item.commission().seed();
            return new Opened(
                    item,
                    new Assignment(
                            item.idea(),
                            dossier,
                            day.channel(),
                            steering(item, day),
                            variant,
                            seed,
                            media.pictures(),
                            day.lessons()),
                    "");
        } catch (RuntimeException failure) {
            return new Opened(item, null, Failures.describe(failure));
        }
    }

    private Dossier dossier(Item item, Day day, Shelf shelf, Set<String> barred) {
        Category category = item.idea().category();
        Supplier<Dossier.Text> document = () -> text(item, day, shelf, barred);
        return formats.of(category)
                .map(format -> format.dossier(item, day.surroundings(shelf), document))
                .orElseGet(() -> category == Category.SKY_BRIEF ? sky(item, day) : document.get());
    }

    /** The owner's tweaks stay in force for the item, so that neither the critic nor a later tweak undoes them. */
    private static String steering(Item item, Day day) {
        return item.decisions().stream()
                .filter(decision -> decision.kind() == Decision.Kind.TWEAK && decision.fromAPerson())
                .map(tweak -> "\n\nFor this video: " + tweak.note())
                .reduce(day.steering(), String::concat)
                .strip();
    }

    /** A brief that is finished late says "tomorrow" of the day on which it can be posted. */
    private static Dossier sky(Item item, Day day) {
        Instant moment = Objects.requireNonNull(item.idea().expires());
        SkyEvent event = SkyCalendar.between(moment.minus(AROUND_THE_EVENT), moment.plus(AROUND_THE_EVENT)).stream()
                .filter(candidate -> item.idea().covers().contains(candidate.key()))
                .findFirst()
                .orElseThrow(() -> new WorkFailedException(
                        "The sky has no event \"%s\".".formatted(item.idea().topic())));
        LocalDate date = day.wordingDay(item.slot(), moment);
        return day.modelWrites()
                ? Dossiers.of(event, date, day.channel(), item.commission().seed())
                : new Dossier.Sky(event, date, List.of());
    }

    private Dossier.Text text(Item item, Day day, Shelf shelf, Set<String> barred) {
        Idea idea = item.idea();
        Source source = shelf.documents().contains(idea.source())
                ? new Source(shelf.article(idea.source()), shelf.credit(idea.source()))
                : research.stored(idea.source()).orElseThrow(() -> gone(idea));
        List<Passage> sound = source.article().passages().stream()
                .filter(passage -> !barred.contains(passage.id()))
                .toList();
        Article article = new Article(
                source.article().file(),
                source.article().title(),
                sound,
                source.article().tables());
        // An edit brings its own words, and may be there to remove what cites a passage that is gone.
        if (EditRoom.pending(item).isEmpty()
                && sound.stream().noneMatch(passage -> idea.passages().contains(passage.id()))) {
            throw gone(idea);
        }
        return day.modelWrites()
                ? Dossiers.of(article, explainers.quotable(article), source.credit())
                : new Dossier.Text(article, source.credit(), List.of());
    }

    private static WorkFailedException gone(Idea idea) {
        return new WorkFailedException(
                "The passages of %s that it was to be written from are gone or barred. Put them back and run again, or reject it."
                        .formatted(idea.source()));
    }
}
