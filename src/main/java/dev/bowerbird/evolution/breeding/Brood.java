package dev.bowerbird.evolution.breeding;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One attempt to breed.
 *
 * @param endedAt null while it is under way, or if it was cut short
 * @param proposal the id of what it handed in, red or not
 * @param reason why no sound proposal came of it; null when one did
 * @param notes the mutator's, on what it tried
 * @param misses the attempts in a row that have given no sound proposal, with this one until it has
 */
@RegisterForReflection
public record Brood(
        Instant startedAt,
        @Nullable Instant endedAt,
        @Nullable String proposal,
        @Nullable String reason,
        List<String> notes,
        int misses) {
    private static final Duration FIRST_PAUSE = Duration.ofHours(1);
    private static final int MOST_DOUBLINGS = 5;

    public Brood {
        notes = List.copyOf(notes);
    }

    /** It counts as a miss from the start, so that a crash is waited out like any failure. */
    static Brood begun(@Nullable Brood before, Instant now) {
        return new Brood(now, null, null, null, List.of(), before == null ? 1 : before.misses + 1);
    }

    Brood succeeded(String id, List<String> said, Instant now) {
        return new Brood(startedAt, now, id, null, said, 0);
    }

    Brood missed(@Nullable String id, String why, List<String> said, Instant now) {
        return new Brood(startedAt, now, id, why, said, misses);
    }

    /** An hour after a miss, doubling to 32 hours. */
    Instant retryAt() {
        return misses == 0
                ? startedAt
                : startedAt.plus(FIRST_PAUSE.multipliedBy(1L << Math.min(misses - 1, MOST_DOUBLINGS)));
    }
}
