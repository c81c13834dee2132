package dev.bowerbird.studio;

import dev.bowerbird.core.Joins;
import dev.bowerbird.core.lease.Lease;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.item.Lifecycle;
import dev.bowerbird.publishing.Publisher;
import dev.bowerbird.review.Recall;
import dev.bowerbird.studio.dub.Dubs;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a cycle does first: it expires what is overtaken, and begins remakes, dubs and listed topics. */
@Singleton
class Upkeep {
    /** An item that no model could write for this long gives its topic back, so that an outage leaves no heap. */
    private static final int DAYS_TO_WRITE = 3;

    private final ItemStore items;
    private final Recall recall;
    private final Remakes remakes;
    private final Dubs dubs;
    private final ListedTopics listed;
    private final Publisher publisher;
    private final Clock clock;

    Upkeep(
            ItemStore items,
            Recall recall,
            Remakes remakes,
            Dubs dubs,
            ListedTopics listed,
            Publisher publisher,
            Clock clock) {
        this.items = items;
        this.recall = recall;
        this.remakes = remakes;
        this.dubs = dubs;
        this.listed = listed;
        this.publisher = publisher;
        this.clock = clock;
    }

    /** Gives what the owner should know. */
    Uni<List<String>> perform(Day day, Lease lease) {
        return Uni.combine()
                .all()
                .unis(recall.flagIn(day.channel().id()), expireOnceReconciled(day))
                .discardItems()
                .chain(() -> remakes.begin(day, lease))
                .chain(notes -> dubs.beginThoseDue(day.channel())
                        .map(more ->
                                Stream.concat(notes.stream(), more.stream()).toList()))
                .chain(notes -> listed.begin(day, lease)
                        .map(more ->
                                Stream.concat(notes.stream(), more.stream()).toList()));
    }

    /** After a restore, an item that seems to wait for review may have gone out in time. */
    private Uni<List<Item>> expireOnceReconciled(Day day) {
        return publisher
                .reconcile(day.channel())
                .chain(known -> known ? expire(day) : Uni.createFrom().item(List.of()));
    }

    private Uni<List<Item>> expire(Day day) {
        return items.expirable(day.channel().id())
                .map(found -> found.stream()
                        .filter(item -> whyOvertaken(item, day).isPresent())
                        .toList())
                .chain(overtaken ->
                        Joins.inTurn(overtaken, item -> items.change(item.id(), current -> expired(current, day))));
    }

    private Item expired(Item item, Day day) {
        // What is approved may be public by now, which only the publisher can tell.
        return Lifecycle.after(item.disposition()).contains(Disposition.PUBLISHED)
                        || Lifecycle.refusal(item, Disposition.EXPIRED).isPresent()
                ? item
                : whyOvertaken(item, day)
                        .map(why -> item.moved(Disposition.EXPIRED, List.of(why), clock.instant()))
                        .orElse(item);
    }

    private Optional<String> whyOvertaken(Item item, Day day) {
        LocalDate date = item.slot().date();
        Instant expires = item.idea().expires();
        if (!date.isBefore(day.date())) {
            return Optional.empty();
        }
        // A run for a day ahead takes nothing away that the owner has seen or could still post.
        boolean seen = item.released() || !item.decisions().isEmpty();
        if (expires != null && expires.isBefore(day.now()) && (!seen || expires.isBefore(clock.instant()))) {
            return Optional.of(
                    "The event passed before its video was %s.".formatted(item.released() ? "published" : "finished"));
        }
        if (day.request().routine()
                && item.pending().isEmpty()
                && item.staleAt(day.now(), day.channel().zone())) {
            return Optional.of("It was worded for a day that has passed. Its event is free for a new brief.");
        }
        return !item.written()
                        && item.dub().isEmpty()
                        && item.decisions().isEmpty()
                        && date.plusDays(DAYS_TO_WRITE).isBefore(day.date())
                ? Optional.of("No script could be had in %d days. %s"
                        .formatted(DAYS_TO_WRITE, String.join(" ", item.reasons())))
                : Optional.empty();
    }
}
