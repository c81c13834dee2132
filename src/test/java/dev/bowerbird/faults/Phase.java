package dev.bowerbird.faults;

import java.time.Duration;

/** The kinds of work that the studio is killed in, with about how much there is to each. */
enum Phase {
    RUN(18, 0, Duration.ofSeconds(6)),
    REVIEW(1, 0, Duration.ofMillis(60)),
    PUBLISH(12, 5, Duration.ofMillis(60)),
    REFRESH(9, 4, Duration.ofMillis(60)),
    MERGE(6, 0, Duration.ofMillis(200));

    final int writes;
    final int calls;

    /** Between two writes: rendering, or the work of git. */
    final Duration longestStretch;

    Phase(int writes, int calls, Duration longestStretch) {
        this.writes = writes;
        this.calls = calls;
        this.longestStretch = longestStretch;
    }
}
