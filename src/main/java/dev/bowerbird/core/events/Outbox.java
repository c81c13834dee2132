package dev.bowerbird.core.events;

import io.smallrye.mutiny.Uni;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Writes events one after another while their senders go on with their work. */
final class Outbox {

    /** Only a database that does not answer lets so many gather. Later ones are dropped. */
    private static final int MOST_WAITING = 2000;

    private final Queue<Supplier<Uni<Void>>> waiting = new ArrayDeque<>();
    private CompletableFuture<Void> emptied = CompletableFuture.completedFuture(null);

    void add(Supplier<Uni<Void>> write) {
        if (enqueue(write)) {
            writeFirst();
        }
    }

    synchronized Uni<Void> emptied() {
        return Uni.createFrom().completionStage(emptied.copy());
    }

    /** True when nothing is being written. */
    private synchronized boolean enqueue(Supplier<Uni<Void>> write) {
        if (waiting.size() >= MOST_WAITING) {
            return false;
        }
        waiting.add(write);
        if (waiting.size() > 1) {
            return false;
        }
        emptied = new CompletableFuture<>();
        return true;
    }

    private void writeFirst() {
        Uni.createFrom().deferred(() -> first().get()).subscribe().with(_ -> written(), _ -> written());
    }

    private synchronized Supplier<Uni<Void>> first() {
        return waiting.element();
    }

    private void written() {
        CompletableFuture<Void> done;
        synchronized (this) {
            waiting.remove();
            done = waiting.isEmpty() ? emptied : null;
        }
        if (done == null) {
            writeFirst();
        } else {
            done.complete(null);
        }
    }
}
