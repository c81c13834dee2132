package dev.bowerbird.faults;

import java.time.Duration;
import java.util.Random;

/** A moment in the studio's work, counted from when a trap is set for it. */
sealed interface Point {

    /** The database has a write and has not answered. It then carries the write out, or drops it. */
    record AtWrite(int skipped, boolean carriedOut) implements Point {}

    /** So long after a write, which reaches the work on files. */
    record AfterWrite(int skipped, Duration pause) implements Point {}

    /** YouTube has a request and has not answered. */
    record AtCall(int skipped, boolean carriedOut) implements Point {}

    static Point in(Phase phase, Random random) {
        if (random.nextInt(phase.writes + 2 * phase.calls) >= phase.writes) {
            return new AtCall(random.nextInt(phase.calls), random.nextBoolean());
        }
        int skipped = random.nextInt(phase.writes);
        return random.nextInt(3) == 0
                ? new AfterWrite(skipped, Duration.ofMillis(random.nextLong(phase.longestStretch.toMillis())))
                : new AtWrite(skipped, random.nextBoolean());
    }
}
