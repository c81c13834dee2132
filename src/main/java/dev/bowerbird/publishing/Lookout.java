package dev.bowerbird.publishing;

import io.smallrye.mutiny.Uni;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@link Reconciliation} needs of a platform. Every platform that the studio uploads to has one. */
interface Lookout {
    /**
     * A video on the platform.
     *
     * @param state {@code UPLOADED} while it is private with no time, and else {@code SCHEDULED} or {@code PUBLISHED}
     * @param at when it went public, or when it was uploaded if it has not
     * @param turnedDown whether the platform has rejected it
     */
    record Seen(
            String id,
            String account,
            String title,
            @Nullable Marker marker,
            Publication.State state,
            Instant at,
            @Nullable Instant postAt,
            boolean turnedDown) {
        boolean letOut() {
            return state != Publication.State.UPLOADED;
        }
    }

    Publication.Destination destination();

    /** How long a new upload may be missing from the list. */
    Duration timeToAppear();

    /** At least all that were uploaded since then. It fails rather than give a part. */
    Uni<List<Seen>> since(Instant oldest);
}
