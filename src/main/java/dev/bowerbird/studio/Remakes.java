package dev.bowerbird.studio;

import dev.bowerbird.core.Joins;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.lease.Lease;
import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Commission;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Idea;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.item.Slot;
import dev.bowerbird.library.Library;
import dev.bowerbird.library.Passage;
import dev.bowerbird.library.Terms;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Begins the corrected videos that the owner has asked for in place of retracted ones. */
@Singleton
class Remakes {
    /** A paragraph that the owner has corrected is still this like the faulty one. */
    private static final double SAME_PARAGRAPH = 0.6;

    private final ItemStore items;
    private final Library library;
    private final Clock clock;

    Remakes(ItemStore items, Library library, Clock clock) {
        this.items = items;
        this.library = library;
        this.clock = clock;
    }

    /** Gives a sentence for each that cannot begin yet. */
    Uni<List<String>> begin(Day day, Lease lease) {
        return items.toRemake(day.channel().id())
                .chain(retracted -> Joins.inTurn(retracted, item -> begin(item, day, lease)))
                .map(notes -> notes.stream().flatMap(Optional::stream).toList());
    }

    private Uni<Optional<String>> begin(Item faulty, Day day, Lease lease) {
        return items.barred()
                .chain(barred -> Workers.blocking(() -> passagesFor(faulty, barred)))
                .chain(passages -> {
                    if (passages.isEmpty() && !faulty.idea().passages().isEmpty()) {
                        return Uni.createFrom()
                                .item(Optional.of(
                                        "The remake of %s waits until you correct the faulty paragraph in %s. Archive it to call the remake off."
                                                .formatted(
                                                        faulty.id(),
                                                        faulty.idea().source())));
                    }
                    return items.between(day.channel().id(), day.date(), day.date())
                            .map(all -> all.stream()
                                    .filter(item -> item.dub().isEmpty())
                                    .toList())
                            .chain(today -> items.insert(remake(faulty, passages, today, day), lease))
                            .replaceWith(Optional.<String>empty());
                });
    }

    /** The owner's correction is the new item's first tweak, so that it reaches the writer and the judges. */
    private Item remake(Item faulty, List<String> passages, List<Item> today, Day day) {
        Slot slot = new Slot(
                day.channel().id(),
                day.date(),
                today.isEmpty() ? 1 : today.getLast().slot().index() + 1);
        Commission terms = day.commissions(List.of(slot), today)
                .getFirst()
                .with(faulty.commission().spec());
        Item item = Item.begin(slot, terms, faulty.idea().remade(faulty.id(), passages), clock.instant());
        Decision asked = faulty.decision(Decision.Kind.REMAKE).orElseThrow();
        return asked.note().isEmpty() || !day.modelWrites()
                ? item
                : item.decided(Decision.of(Decision.Kind.TWEAK, asked.note(), asked.by(), clock.instant(), 1));
    }

    /** Its sound passages, and the corrected form of the faulty ones. A fetched page cannot be corrected. */
    private List<String> passagesFor(Item faulty, Set<String> barred) throws IOException {
        Idea idea = faulty.idea();
        List<String> sound =
                idea.passages().stream().filter(id -> !barred.contains(id)).toList();
        List<Citation> wrong = faulty.draft().citations().stream()
                .filter(citation -> barred.contains(citation.passage()))
                .toList();
        return library.consult(shelf -> !shelf.documents().contains(idea.source())
                ? sound
                : shelf.article(idea.source()).passages().stream()
                        .filter(passage -> !barred.contains(passage.id()))
                        .filter(passage -> sound.contains(passage.id()) || corrects(passage, wrong))
                        .map(Passage::id)
                        .toList());
    }

    /** Most of the words that were quoted from one faulty passage are in this one. */
    private static boolean corrects(Passage passage, List<Citation> wrong) {
        Set<String> words = Set.copyOf(Terms.of(passage.text()));
        return wrong.stream()
                .collect(Collectors.groupingBy(
                        Citation::passage,
                        Collectors.flatMapping(citation -> Terms.of(citation.quote()).stream(), Collectors.toSet())))
                .values()
                .stream()
                .anyMatch(quoted -> quoted.stream().filter(words::contains).count() > SAME_PARAGRAPH * quoted.size());
    }
}
