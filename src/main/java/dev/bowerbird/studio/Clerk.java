package dev.bowerbird.studio;

import dev.bowerbird.core.lease.Lease;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.providers.Ledger;
import io.smallrye.mutiny.Uni;
import java.time.Clock;
import java.util.List;

/** Moves and stores the items that are being written, each with what it has cost so far. */
record Clerk(ItemStore items, Ledger ledger, Lease lease, RunObserver observer, Clock clock) {
    Uni<Item> store(Item item) {
        return ledger.spentBy(List.of(item.id()))
                .chain(spend -> items.update(item.with(item.work().costing(spend)), lease))
                .invoke(observer::judged);
    }

    Uni<Item> end(Item item, Disposition disposition, List<String> reasons) {
        return store(item.moved(disposition, reasons, clock.instant()));
    }

    Item producing(Item item) {
        return item.disposition() == Disposition.PRODUCING
                ? item
                : item.moved(Disposition.PRODUCING, List.of(), clock.instant());
    }

    Item broken(Item item, Throwable failure) {
        return Breakdown.of(item, failure, clock.instant());
    }
}
