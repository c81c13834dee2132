package dev.bowerbird.studio;

import dev.bowerbird.core.lease.Lease;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.judging.grounding.Archive;
import dev.bowerbird.production.Assignment;
import dev.bowerbird.production.explainer.ExplainerWriter;
import dev.bowerbird.production.formats.Formats;
import dev.bowerbird.providers.Ledger;
import dev.bowerbird.providers.Models;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;

/**
 * Takes unwritten and tweaked items to a script, in rounds. The items of a round are written and judged side by side. Then they are
 * settled in slot order, so that each is held against those before it. Those that fail make the next round, once.
 */
@Singleton
class WritersRoom {
    private final Assignments assignments;
    private final Archives archives;
    private final Staging staging;
    private final EditRoom edits;
    private final DubRoom dubs;
    private final ExplainerWriter explainers;
    private final Formats formats;
    private final ItemStore items;
    private final Ledger ledger;
    private final Clock clock;

    WritersRoom(
            Assignments assignments,
            Archives archives,
            Staging staging,
            EditRoom edits,
            DubRoom dubs,
            ExplainerWriter explainers,
            Formats formats,
            ItemStore items,
            Ledger ledger,
            Clock clock) {
        this.assignments = assignments;
        this.archives = archives;
        this.staging = staging;
        this.edits = edits;
        this.dubs = dubs;
        this.explainers = explainers;
        this.formats = formats;
        this.items = items;
        this.ledger = ledger;
        this.clock = clock;
    }

    /** An item's failure is recorded on it. Only the kill switch, the database or a lost lease fails the result. */
    Uni<Void> write(List<Item> unwritten, Day day, RecentScripts recent, Lease lease, RunObserver observer) {
        if (unwritten.isEmpty()) {
            return Uni.createFrom().voidItem();
        }
        observer.writing(unwritten.size());
        Clerk clerk = new Clerk(items, ledger, lease, observer, clock);
        List<Item> dubbed =
                unwritten.stream().filter(item -> item.dub().isPresent()).toList();
        return assignments
                .open(unwritten.stream().filter(item -> item.dub().isEmpty()).toList(), day)
                .chain(batch -> new Sitting(day, batch.media(), recent, clerk, staging, edits)
                        .begin(batch.opened(), (item, assignment) -> contest(item, assignment, day)))
                .chain(() -> dubs.write(dubbed, day, clerk));
    }

    private Contest contest(Item item, Assignment assignment, Day day) {
        Contest.Terms terms = day.terms(item.idea().category());
        Models models = day.models(item.id());
        List<Archive> further = archives.of(day.channel());
        return formats.of(item.idea().category())
                .map(format -> new Contest(assignment, terms, models, format.writer(models), further))
                .orElseGet(() -> new Contest(assignment, terms, models, explainers, further));
    }
}
