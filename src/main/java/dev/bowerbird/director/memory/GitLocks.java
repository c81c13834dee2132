package dev.bowerbird.director.memory;

import dev.bowerbird.core.WorkFailedException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;

/** Git's lock files, which outlive a process that is killed. */
final class GitLocks {

    /** Git holds one for a moment. The studio's own processes are kept out by a lock that the system lets go of. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private static final Duration RETRY = Duration.ofMillis(50);

    private GitLocks() {}

    /** Blocks until it is gone, and removes it if it stays. */
    static void outwait(Path lock) throws IOException {
        try {
            for (long tries = PATIENCE.dividedBy(RETRY); tries > 0 && isFresh(lock); tries--) {
                Thread.sleep(RETRY);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new WorkFailedException("The wait for %s was interrupted.".formatted(lock), e);
        }
        Files.deleteIfExists(lock);
    }

    private static boolean isFresh(Path lock) {
        return Instant.ofEpochMilli(lock.toFile().lastModified()).plus(PATIENCE).isAfter(Instant.now());
    }
}
