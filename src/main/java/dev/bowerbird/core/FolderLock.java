package dev.bowerbird.core;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Lets one process at a time read, change and write back a file of the studio folder. The system lets go of it when its
 * holder dies. It is not reentrant.
 */
public final class FolderLock implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Duration RETRY = Duration.ofMillis(20);

    /** Closing a second channel to a file would drop this process's lock on it, so none is opened. */
    private static final Set<Path> TAKEN_HERE = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel channel;

    private FolderLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /** Blocks. Throws {@link WorkFailedException} when another holds it for too long. */
    public static FolderLock take(StudioFolder studio, String name) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        try {
            Path file = Files.createDirectories(studio.data().resolve("locks"))
                    .toRealPath()
                    .resolve(name);
            while (System.nanoTime() - deadline < 0) {
                Optional<FolderLock> lock = attempt(file);
                if (lock.isPresent()) {
                    return lock.get();
                }
                Thread.sleep(RETRY);
            }
            throw new WorkFailedException("Another process is changing the %s. Try again in a minute.".formatted(name));
        } catch (IOException e) {
            throw new WorkFailedException("The %s cannot be locked in %s: %s".formatted(name, studio.data(), e), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new WorkFailedException("The wait for the %s was interrupted.".formatted(name), e);
        }
    }

    /** Held by whoever writes, or copies, the memory in that folder of agents/. */
    public static FolderLock ofMemory(StudioFolder studio, String folder) {
        return take(studio, "memory-" + folder);
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw new WorkFailedException("%s could not be unlocked: %s".formatted(file, e), e);
        } finally {
            TAKEN_HERE.remove(file);
        }
    }

    private static Optional<FolderLock> attempt(Path file) throws IOException {
        if (!TAKEN_HERE.add(file)) {
            return Optional.empty();
        }
        FolderLock lock;
        try {
            lock = new FolderLock(file, FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE));
        } catch (IOException e) {
            TAKEN_HERE.remove(file);
            throw e;
        }
        boolean held = false;
        try {
            held = lock.channel.tryLock() != null;
            return held ? Optional.of(lock) : Optional.empty();
        } finally {
            if (!held) {
                lock.close();
            }
        }
    }
}
