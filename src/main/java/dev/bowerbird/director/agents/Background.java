package dev.bowerbird.director.agents;

import dev.bowerbird.core.Failures;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jboss.logging.Logger;

/** The director's work that goes on while nobody waits for it. */
@Singleton
public class Background {

    private static final Logger LOG = Logger.getLogger(Background.class);

    private final Map<UUID, CompletableFuture<Void>> running = new ConcurrentHashMap<>();

    /** Begins at once, outside the caller's lease. A failure is logged. */
    public void start(String what, Supplier<Uni<?>> work) {
        CompletableFuture<Void> ended = new CompletableFuture<>();
        UUID id = UUID.randomUUID();
        running.put(id, ended);
        Uni.createFrom()
                .<Object>deferred(work)
                .onTermination()
                .invoke(() -> {
                    running.remove(id);
                    ended.complete(null);
                })
                .subscribe()
                .with(_ -> {}, failure -> report(what, failure));
    }

    /** Ends when nothing is running in this process, work that other work began included. */
    public Uni<Void> idle() {
        return Uni.createFrom()
                .deferred(() -> running.isEmpty()
                        ? Uni.createFrom().voidItem()
                        : Uni.createFrom()
                                .completionStage(
                                        CompletableFuture.allOf(running.values().toArray(CompletableFuture<?>[]::new)))
                                .chain(this::idle));
    }

    private static void report(String what, Throwable failure) {
        LOG.warnf(Failures.expected(failure) ? null : failure, "%s failed: %s", what, Failures.describe(failure));
    }
}
