package dev.bowerbird.studio;

import dev.bowerbird.core.Failures;
import dev.bowerbird.core.lease.Lease;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.providers.Ledger;
import io.smallrye.mutiny.Uni;
import java.time.Clock;
import java.util.List;
import org.jboss.logging.Logger;

/** Moves and stores the items that are being written, each with what it has cost so far. */
record Clerk(ItemStore items, Ledger ledger, Lease lease, RunObserver observer, Clock clock) {
    private static final Logger LOG = Logger.getLogger(Clerk.class);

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
        if (!Failures.expected(failure)) {
            LOG.errorf(failure, "Item %s failed.", item.id());
        }
        return item.moved(Disposition.PRODUCTION_FAILED, List.of(Failures.describe(failure)), clock.instant());
    }
}
