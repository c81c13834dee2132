package dev.bowerbird.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BackupLoopTest {
    private static final Duration NEVER = Duration.ofDays(1);
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private final AtomicInteger backups = new AtomicInteger();

    @Test
    void changesDuringABackupShareTheNextAndAStopEndsWithOne() throws InterruptedException {
        Semaphore mayEnd = new Semaphore(0);
        BackupLoop loop = new BackupLoop(
                () -> {
                    backups.incrementAndGet();
                    mayEnd.acquireUninterruptibly();
                    return true;
                },
                new BackupLoop.Pace(Duration.ZERO, NEVER, NEVER));
        loop.start();
        await().until(() -> backups.get() == 1);

        loop.changed();
        loop.changed();
        mayEnd.release(10);
        await().until(() -> backups.get() == 2);

        assertThat(loop.stop(PATIENCE)).isTrue();
        assertThat(backups).hasValue(3);
    }

    @Test
    void aFailureIsTriedAgainUnaskedAndEverLessOften() throws InterruptedException {
        BackupLoop loop = new BackupLoop(
                () -> backups.incrementAndGet() > 2, new BackupLoop.Pace(Duration.ZERO, Duration.ofMillis(1), NEVER));
        loop.start();

        await().until(() -> backups.get() == 3);

        assertThat(loop.stop(PATIENCE)).isTrue();
        assertThat(IntStream.of(0, 1, 2, 99)
                        .mapToObj(BackupLoop.Pace.USUAL::waitAfter)
                        .map(Duration::toSeconds))
                .containsExactly(300L, 15L, 30L, 300L);
    }
}
