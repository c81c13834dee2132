package dev.bowerbird.studio;

import dev.bowerbird.core.Failures;
import dev.bowerbird.core.ItemLog;
import dev.bowerbird.core.Outage;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Item;
import java.time.Instant;
import java.util.List;

/** How a step's failure is recorded on its item. */
final class Breakdown {
    private static final ItemLog LOG = ItemLog.of(Breakdown.class);

    private Breakdown() {}

    /** The item as failed, with the reason. A bug is logged too. An outage is thrown on, and leaves the item as it is. */
    static Item of(Item item, Throwable failure, Instant now) {
        if (Outage.caused(failure)) {
            throw new WorkFailedException(Failures.describe(failure), failure);
        }
        if (!Failures.expected(failure)) {
            LOG.error(item.id(), "Item %s failed.".formatted(item.id()), failure);
        }
        return item.moved(Disposition.PRODUCTION_FAILED, List.of(Failures.describe(failure)), now);
    }
}
