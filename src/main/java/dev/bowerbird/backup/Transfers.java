package dev.bowerbird.backup;

import dev.bowerbird.core.WorkFailedException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Runs a few transfers at once, since remote storage is slow to answer each. One thread starts them all. */
final class Transfers implements AutoCloseable {
    private static final int AT_ONCE = 6;

    interface Transfer {
        void run() throws IOException;
    }

    private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
    private final Deque<Future<?>> underWay = new ArrayDeque<>();

    /** Waits for room, and throws what an earlier transfer threw. */
    void start(Transfer transfer) throws IOException {
        if (underWay.size() == AT_ONCE) {
            awaitOldest();
        }
        underWay.add(threads.submit(() -> {
            transfer.run();
            return true;
        }));
    }

    void awaitAll() throws IOException {
        while (!underWay.isEmpty()) {
            awaitOldest();
        }
    }

    @Override
    public void close() {
        threads.close();
    }

    private void awaitOldest() throws IOException {
        try {
            underWay.remove().get();
        } catch (ExecutionException e) {
            switch (e.getCause()) {
                case IOException cause -> throw cause;
                case RuntimeException cause -> throw cause;
                case null, default -> throw new IllegalStateException(e);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new WorkFailedException("The transfer was interrupted.", e);
        }
    }
}
