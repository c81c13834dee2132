package dev.bowerbird.item;

import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;

@RegisterForReflection
public enum Disposition implements Labelled {
    PRODUCING,
    PRODUCTION_FAILED,
    PARKED,
    BLOCKED,
    IN_REVIEW,
    APPROVED,
    PUBLISH_FAILED,
    SCHEDULED,
    PUBLISHED,
    REJECTED,
    VETOED,
    EXPIRED,
    RETRACTED,
    ARCHIVED;

    /** An item that was turned down or given up leaves its passages or its event to a later one. */
    public boolean holdsItsTopic() {
        return !turnedDown() && this != EXPIRED;
    }

    /** Whether the studio has nothing more to do with it. */
    public boolean ended() {
        return Lifecycle.after(this).isEmpty();
    }

    public boolean turnedDown() {
        return this == REJECTED || this == VETOED || this == PARKED;
    }
}
