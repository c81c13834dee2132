package dev.bowerbird.backup;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** Runs backups one after another, on a thread of its own. A change that comes during one is followed by another. */
final class BackupLoop {
    /**
     * @param settle lets a burst of changes share one backup
     * @param retry after a failure; it doubles, up to the interval
     * @param interval the longest time between two looks for changes
     */
    record Pace(Duration settle, Duration retry, Duration interval) {
        static final Pace USUAL = new Pace(Duration.ofSeconds(1), Duration.ofSeconds(15), Duration.ofMinutes(5));

        Duration waitAfter(int failures) {
            return failures == 0
                    ? interval
                    : Collections.min(List.of(interval, retry.multipliedBy(1L << Math.min(failures - 1, 16))));
        }
    }

    private final BooleanSupplier backUp;
    private final Pace pace;
    private final Semaphore changes = new Semaphore(0);
    private final CountDownLatch stop = new CountDownLatch(1);
    private final Thread thread = Thread.ofPlatform().name("backups").daemon().unstarted(this::run);

    /** The supplier says whether the backup worked. */
    BackupLoop(BooleanSupplier backUp, Pace pace) {
        this.backUp = backUp;
        this.pace = pace;
    }

    /** It begins with a backup, of whatever changed while no server ran. */
    void start() {
        changed();
        thread.start();
    }

    void changed() {
        changes.release();
    }

    /** Ends with one more backup. False when that is not over in time. */
    boolean stop(Duration patience) throws InterruptedException {
        stop.countDown();
        changed();
        return thread.getState() == Thread.State.NEW || thread.join(patience);
    }

    private void run() {
        int failures = 0;
        boolean last = false;
        try {
            while (!last) {
                if (changes.tryAcquire(pace.waitAfter(failures).toMillis(), TimeUnit.MILLISECONDS)) {
                    var _ = stop.await(pace.settle().toMillis(), TimeUnit.MILLISECONDS);
                }
                changes.drainPermits();
                last = stop.getCount() == 0;
                failures = backUp.getAsBoolean() ? 0 : failures + 1;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
