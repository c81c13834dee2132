package dev.bowerbird.harness.refresh;

import dev.bowerbird.publishing.youtube.Analytics;
import dev.bowerbird.publishing.youtube.Analytics.Days;
import io.smallrye.mutiny.Uni;
import java.time.Instant;
import java.time.LocalDate;

/**
 * How far YouTube's figures reach. They lag by two or three days, and a range that goes further is trimmed in silence.
 *
 * @param today in Pacific time
 * @param finished the last day that has figures
 */
record Horizon(LocalDate today, LocalDate finished) {
    /** A channel that nobody watched has no days to show. After this long, they are taken as finished. */
    private static final int DAYS_TO_WAIT = 30;

    /** The newest days may still be corrected. */
    private static final int DAYS_TO_SETTLE = 2;

    static Uni<Horizon> read(Analytics analytics, Instant now) {
        LocalDate today = LocalDate.ofInstant(now, Analytics.ZONE);
        LocalDate longAgo = today.minusDays(DAYS_TO_WAIT);
        return analytics
                .lastFinished(new Days(longAgo, today.minusDays(1)))
                .map(last -> new Horizon(today, last.orElse(longAgo)));
    }

    boolean covers(Days days) {
        return days.last().isBefore(today) && !days.last().isAfter(finished);
    }

    /** No figures may be a fault of YouTube's, so they are asked for much longer. */
    boolean settles(Days days, boolean hasFigures) {
        return !days.last().plusDays(DAYS_TO_WAIT).isAfter(today)
                || (hasFigures && !days.last().plusDays(DAYS_TO_SETTLE).isAfter(finished));
    }

    Days latest(int days) {
        return new Days(finished.minusDays(days - 1L), finished);
    }
}
