package dev.bowerbird.operations.pruning;

import io.smallrye.mutiny.Uni;
import java.time.Instant;

/** A bean of a later feature with records that are worth nothing once they are old. */
public interface Expiring {

    Heap.Kind kind();

    /** Gives how many there were. */
    Uni<Long> dropBefore(Instant moment, boolean dryRun);
}
