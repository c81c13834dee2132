package dev.bowerbird.harness.refresh;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How a channel's refreshes stand.
 *
 * @param scoring whether the owner has turned API scoring on
 * @param told whether they have been told of YouTube's terms
 * @param startedAt of the last attempt; null when one is wanted at once
 * @param finishedAt of the last refresh that worked
 * @param failure why the last attempt did not; null when it did
 */
@RegisterForReflection
public record RefreshState(
        boolean scoring,
        boolean told,
        @Nullable Instant startedAt,
        @Nullable Instant finishedAt,
        @Nullable String failure) {

    static final RefreshState NEW = new RefreshState(false, false, null, null, null);

    private static final Duration INTERVAL = Duration.ofDays(1);
    private static final Duration RETRY = Duration.ofHours(1);

    /** A day after one that worked, and an hour after one that failed or was cut short. */
    boolean dueAt(Instant now) {
        if (startedAt == null) {
            return true;
        }
        boolean worked = failure == null && finishedAt != null && !finishedAt.isBefore(startedAt);
        return !now.isBefore(startedAt.plus(worked ? INTERVAL : RETRY));
    }

    RefreshState withScoring(boolean on) {
        return new RefreshState(on, told || on, on && !scoring ? null : startedAt, finishedAt, failure);
    }

    RefreshState started(Instant now) {
        return new RefreshState(scoring, told, now, finishedAt, failure);
    }

    RefreshState finished(Instant now) {
        return new RefreshState(scoring, told, startedAt, now, null);
    }

    RefreshState failed(@Nullable String why) {
        return new RefreshState(scoring, told, startedAt, finishedAt, why);
    }
}
