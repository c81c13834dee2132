package dev.bowerbird.backup;

import com.mongodb.client.model.Filters;
import io.smallrye.mutiny.Uni;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The times when this studio was put back to a backup. What it had done in the world since then, it has forgotten. */
public final class Restores {
    /**
     * The time of which nothing is remembered.
     *
     * @param restore the number of the last restore that it covers
     */
    public record Gap(long restore, Instant from, Instant until) {}

    private Restores() {}

    /** One gap that covers all restores after the one with that number. The first is 1. */
    public static Uni<Optional<Gap>> after(long number) {
        return RestoreEntity.<RestoreEntity>mongoCollection()
                .find(Filters.gt("_id", number))
                .map(restore -> new Gap(restore.number, restore.backupAt, restore.at))
                .collect()
                .with(Collectors.reducing(Restores::both));
    }

    private static Gap both(Gap one, Gap other) {
        return new Gap(
                Math.max(one.restore(), other.restore()),
                Collections.min(List.of(one.from(), other.from())),
                Collections.max(List.of(one.until(), other.until())));
    }
}
