package dev.bowerbird.studio;

import dev.bowerbird.core.Failures;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Item;
import java.time.Instant;
import java.util.List;
import org.jboss.logging.Logger;

/** How a step's failure is recorded on its item. */
final class Breakdown {
    private static final Logger LOG = Logger.getLogger(Breakdown.class);

    private Breakdown() {}

    /** The item as failed, with the reason. A failure that is a bug is logged too. */
    static Item of(Item item, Throwable failure, Instant now) {
        if (!Failures.expected(failure)) {
            LOG.errorf(failure, "Item %s failed.", item.id());
        }
        return item.moved(Disposition.PRODUCTION_FAILED, List.of(Failures.describe(failure)), now);
    }
}
