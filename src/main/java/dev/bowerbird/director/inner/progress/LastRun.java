package dev.bowerbird.director.inner.progress;

import java.time.Duration;
import java.time.Instant;

/**
 * When reflection or the archivist last ran, with or without success.
 *
 * @param turn how many turns the agent had taken by then
 * @param unfinished it failed, or left entries for another run
 */
public record LastRun(long turn, Instant at, boolean unfinished) {
    private static final Duration BEFORE_RETRY = Duration.ofHours(4);

    /** With {@code every} 0, never. */
    public boolean dueByTurns(long turns, int every) {
        return every > 0 && turns - turn >= every;
    }

    /** With {@code hours} 0, never. */
    public boolean dueByTime(Instant now, int hours) {
        return hours > 0 && !now.isBefore(at.plus(Duration.ofHours(hours)));
    }

    public boolean dueAgain(Instant now) {
        return unfinished && !now.isBefore(at.plus(BEFORE_RETRY));
    }
}
