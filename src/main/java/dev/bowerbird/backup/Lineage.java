package dev.bowerbird.backup;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Whose backups a studio may follow with its own. Otherwise an empty studio, or a stale copy, would bury the good ones.
 *
 * @param writer is kept in both the folder and the database, so a studio that has lost either is a stranger
 * @param descent null unless it was restored
 */
@RegisterForReflection
record Lineage(String studio, String writer, @Nullable Descent descent) {
    /** A host may keep the old container running for a while beside the one that takes its place. */
    private static final Duration HANDOVER = Duration.ofHours(1);

    /** The writer and time of the newest backup that there was at the restore, and when that was. */
    @RegisterForReflection
    record Descent(String writer, Instant newest, Instant at) {}

    enum Right {
        FOLLOWS,
        /** The studio that this one replaced made one more backup. */
        PASSES_OVER,
        NONE
    }

    static Lineage begin() {
        return new Lineage(UUID.randomUUID().toString(), UUID.randomUUID().toString(), null);
    }

    static Lineage restored(Manifest newest, Instant now) {
        return new Lineage(
                newest.studio(), UUID.randomUUID().toString(), new Descent(newest.writer(), newest.at(), now));
    }

    Right after(Manifest newest) {
        if (newest.writer().equals(writer)) {
            return Right.FOLLOWS;
        }
        if (descent == null || !newest.studio().equals(studio)) {
            return Right.NONE;
        }
        if (!newest.at().isAfter(descent.newest())) {
            return Right.FOLLOWS;
        }
        boolean handedOver = newest.writer().equals(descent.writer())
                && Duration.between(descent.at(), newest.at()).abs().compareTo(HANDOVER) <= 0;
        return handedOver ? Right.PASSES_OVER : Right.NONE;
    }
}
