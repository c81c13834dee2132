package dev.bowerbird.backup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.Fixtures;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PruningTest {
    @Test
    void ofABackupEveryTenMinutesTheNewestTheHourlyAndTheDailyAreKept() {
        Instant now = Instant.parse("2027-03-01T23:55:00Z");
        List<BackupId> kept = new ArrayList<>();
        for (int age = 0; age < 40 * 144; age++) {
            kept.add(new BackupId(10_000 - age, now.minus(Duration.ofMinutes(10L * age))));
        }

        kept.removeAll(new HashSet<>(Pruning.surplus(kept, now)));

        // The newest ten cover two of the day's hours.
        assertThat(kept).hasSize(10 + 22 + 27);
        assertThat(kept.getLast().at()).isEqualTo(now.minus(Duration.ofDays(27)));
    }

    @Test
    void noAgeTakesTheNewestTen() {
        List<BackupId> old = IntStream.range(0, 10)
                .mapToObj(age -> new BackupId(10 - age, Instant.EPOCH))
                .toList();

        assertThat(Pruning.surplus(old, Fixtures.NOW)).isEmpty();
    }
}
