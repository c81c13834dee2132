package dev.bowerbird.operations.pruning;

import dev.bowerbird.core.Joins;
import dev.bowerbird.core.Json;
import dev.bowerbird.item.Attempt;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.item.Work;
import dev.bowerbird.providers.Ledger;
import io.smallrye.mutiny.Uni;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Drops the drafts that lost, from items that ended long ago. */
final class DraftPruner {
    static final String NOTE =
            "The drafts that lost were deleted %d days after its last step.".formatted(Rule.DRAFTS.toDays());

    private final ItemStore items;
    private final Ledger ledger;
    private final Clock clock;

    DraftPruner(ItemStore items, Ledger ledger, Clock clock) {
        this.items = items;
        this.ledger = ledger;
        this.clock = clock;
    }

    Uni<Heap> prune(boolean dryRun) {
        Instant before = clock.instant().minus(Rule.DRAFTS);
        return items.endedWithRivals(LocalDate.ofInstant(before, ZoneOffset.UTC))
                .chain(ids -> Joins.inTurn(ids, id -> items.get(id).chain(item -> prune(item, before, dryRun))))
                .map(pieces -> Heap.of(
                        Heap.Kind.DRAFTS,
                        pieces.stream().flatMap(Optional::stream).toList(),
                        null));
    }

    /** The replies go first, since afterwards nothing would lead to them. A decision that comes between is kept. */
    private Uni<Optional<Heap.Piece>> prune(Item item, Instant before, boolean dryRun) {
        Item thin = thinned(item, before);
        if (thin.equals(item)) {
            return Uni.createFrom().item(Optional.empty());
        }
        var piece = new Heap.Piece(item.id(), Math.max(0, size(item) - size(thin)));
        return dryRun
                ? Uni.createFrom().item(Optional.of(piece))
                : ledger.forgetReplies(item.id())
                        .chain(() -> items.change(item.id(), current -> thinned(current, before)))
                        .replaceWith(Optional.of(piece));
    }

    static Item thinned(Item item, Instant before) {
        Work work = item.work();
        List<Attempt> kept =
                work.attempts().stream().map(attempt -> thinned(attempt, item)).toList();
        if (!item.disposition().ended()
                || !item.history().getLast().at().isBefore(before)
                || kept.equals(work.attempts())) {
            return item;
        }
        List<String> notes =
                Stream.concat(work.notes().stream(), Stream.of(NOTE)).toList();
        return item.with(
                new Work(work.plan(), work.artifacts(), kept, notes, work.spend(), work.translation(), work.lessons()));
    }

    /** Calibration needs each revision's winner, and the item's page its script or else its best draft. */
    private static Attempt thinned(Attempt attempt, Item item) {
        Optional<Attempt.Entry> best =
                attempt.winner().or(() -> attempt.entries().stream().findFirst());
        List<Attempt.Entry> kept = attempt.entries().stream()
                .filter(entry -> best.equals(Optional.of(entry))
                        || entry.writer().equals(Decision.OWNER)
                        || (item.written() && entry.draft().equals(item.draft())))
                .toList();
        return kept.size() == attempt.entries().size()
                ? attempt
                : new Attempt(attempt.revision(), kept, List.of(), attempt.failures());
    }

    private static long size(Item item) {
        return Json.mapper().valueToTree(item).toString().length();
    }
}
