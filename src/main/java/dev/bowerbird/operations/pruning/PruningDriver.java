package dev.bowerbird.operations.pruning;

import dev.bowerbird.core.storage.Storage;
import dev.bowerbird.studio.driver.Chores;
import io.quarkus.scheduler.Scheduled;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import org.jboss.logging.Logger;

/** Prunes for a server. It is apart from the studio's driver, whose ticks must not wait for it. */
@Singleton
class PruningDriver {
    private static final Logger LOG = Logger.getLogger(PruningDriver.class);

    private final Pruner pruner;
    private final Storage storage;

    private final Chores chores = new Chores(LOG, "The studio");

    PruningDriver(Pruner pruner, Storage storage) {
        this.pruner = pruner;
        this.storage = storage;
    }

    /** Files are each replica's own business, since it has a temporary folder of its own. Never fails. */
    @Scheduled(
            identity = "pruning",
            every = "1h",
            delayed = "2m",
            concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    Uni<Void> tick() {
        if (!storage.opened()) {
            return Uni.createFrom().voidItem();
        }
        return chores.alone("prune files", () -> pruner.files(Rule.USUAL, false).invoke(this::report))
                .chain(() -> storage.usable()
                        ? chores.alone(
                                "prune drafts and media",
                                () -> pruner.recordsIfDue().invoke(this::report))
                        : Uni.createFrom().voidItem());
    }

    private void report(List<Heap> heaps) {
        for (Heap heap : heaps) {

            if (heap.count() > 0 || heap.note() != null) {
                LOG.info("Pruned " + heap.inWords());
            }
        }
    }
}
