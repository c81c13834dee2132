package dev.bowerbird.evolution.breeding;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SeasonTest {
    private static final Instant START = Instant.parse("2027-03-01T04:00:00Z");

    private static Instant hour(long hours) {
        return START.plus(Duration.ofHours(hours));
    }

    /** The hours at which it breeds in a fortnight, with new results so often. Each proposal takes ten minutes. */
    private static List<Integer> bredAt(int hoursBetweenResults, boolean refreshed) {
        List<Integer> bred = new ArrayList<>();
        List<Instant> readings = new ArrayList<>();
        for (int now = 0; now < 14 * 24; now++) {
            if (now % hoursBetweenResults == 0) {
                readings.add(hour(now));
            }
            Instant last = bred.isEmpty() ? null : hour(bred.getLast()).plus(Duration.ofMinutes(10));
            Instant moment = hour(now);
            if (new Season(last, readings, refreshed ? readings.getLast() : null, null)
                    .dueAt()
                    .filter(due -> !due.isAfter(moment))
                    .isPresent()) {
                bred.add(now);
            }
        }
        return bred;
    }

    @Test
    void itBreedsSixHoursAfterEveryThirdDailyRefresh() {
        assertThat(bredAt(24, true)).containsExactly(6, 78, 150, 222, 294);
        assertThat(bredAt(72, true)).containsExactly(6, 78, 150, 222, 294);
    }

    @Test
    void withAWeeklyImportItBreedsOnceAfterEach() {
        assertThat(bredAt(7 * 24, false)).containsExactly(6, 174);
    }

    @Test
    void hourlyRefreshesDoNotPutItOffForEver() {
        assertThat(bredAt(1, true)).containsExactly(24, 120, 216, 312);
    }

    @Test
    void refreshesWithoutResultsBreedNothing() {
        assertThat(new Season(null, List.of(), START, null).dueAt()).isEmpty();
    }

    @Test
    void theWaitAfterAMissDoublesUpToALimit() {
        List<Long> waits = Stream.iterate(Brood.begun(null, START), before -> Brood.begun(before, START))
                .limit(8)
                .map(brood -> Duration.between(START, brood.retryAt()).toHours())
                .toList();

        assertThat(waits).containsExactly(1L, 2L, 4L, 8L, 16L, 32L, 32L, 32L);
    }
}
