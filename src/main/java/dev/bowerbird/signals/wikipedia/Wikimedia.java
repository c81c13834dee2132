package dev.bowerbird.signals.wikipedia;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.Workers;
import dev.bowerbird.providers.web.Download;
import dev.bowerbird.providers.web.Fetcher;
import dev.bowerbird.providers.web.StatusException;
import dev.bowerbird.providers.web.Trust;
import dev.bowerbird.signals.text.PlainText;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Calls Wikimedia's services as they ask: one request at a time, named, and pausing when told to. */
@Singleton
public class Wikimedia {
    private static final int MOST_MEGABYTES = 10;
    private static final Duration TIME_LIMIT = Duration.ofSeconds(10);
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(5);
    private static final Duration PAUSE = Duration.ofMinutes(1);

    private record Pause(Instant until, String reason) {}

    private final Fetcher fetcher;
    private final Clock clock;
    private final Map<URI, Pause> pauses = new ConcurrentHashMap<>();
    private CompletableFuture<?> line = CompletableFuture.completedFuture(true);

    public Wikimedia(Fetcher fetcher, Clock clock) {
        this.fetcher = fetcher;
        this.clock = clock;
    }

    /** The {@code query} part of the action API's answer. Values in the parameters must be encoded already. */
    Uni<JsonNode> query(Edition edition, String parameters) {
        return get(edition, edition.site(), "/w/api.php?action=query&format=json&formatversion=2&" + parameters)
                .map(reply -> {
                    // The action API reports its errors with a status of 200.
                    if (reply.has("error")) {
                        throw new WorkFailedException("it refused the request (%s). Try again later."
                                .formatted(
                                        PlainText.topic(reply.at("/error/code").asText())));
                    }
                    return reply.path("query");
                });
    }

    Uni<JsonNode> get(Edition edition, Edition.Base base, String path) {
        if (edition.offline() && !base.configured()) {
            return Uni.createFrom().failure(new WorkFailedException("it is not asked while BOWERBIRD_OFFLINE is set."));
        }
        Fetcher.Request request =
                new Fetcher.Request(base.with(path), Trust.OWNER, MOST_MEGABYTES, TIME_LIMIT, edition.userAgent());
        return inTurn(() -> unlessPaused(base.address(), request)).chain(reply -> Workers.blocking(() -> json(reply)));
    }

    static boolean isNotFound(Throwable failure) {
        return failure instanceof StatusException refusal && refusal.status() == 404;
    }

    private Uni<Download> inTurn(Supplier<Uni<Download>> call) {
        return Uni.createFrom().deferred(() -> {
            CompletableFuture<Boolean> done = new CompletableFuture<>();
            // Waiting on a copy, since a Uni that is cancelled cancels its future.
            return Uni.createFrom()
                    .completionStage(joinLine(done).copy())
                    .chain(call::get)
                    .onTermination()
                    .invoke(() -> done.complete(true));
        });
    }

    /** The next in line waits for all ahead of it, so one who gives up waiting lets nobody go early. */
    private synchronized CompletableFuture<?> joinLine(CompletableFuture<?> done) {
        CompletableFuture<?> ahead = line;
        line = CompletableFuture.allOf(ahead, done);
        return ahead;
    }

    private Uni<Download> unlessPaused(URI base, Fetcher.Request request) {
        Pause pause = pauses.get(base);
        if (pause != null && clock.instant().isBefore(pause.until())) {
            return Uni.createFrom().failure(new WorkFailedException(pause.reason()));
        }
        return fetcher.fetch(request)
                .onFailure(failure -> askedWait(failure)
                        .filter(wait -> wait.compareTo(LONGEST_WAIT) <= 0)
                        .isPresent())
                .recoverWithUni(failure -> Uni.createFrom()
                        .voidItem()
                        .onItem()
                        .delayIt()
                        .by(askedWait(failure).orElseThrow().plusMillis(1))
                        .chain(() -> fetcher.fetch(request)))
                .onFailure(WorkFailedException.class)
                .transform(failure -> noted(base, failure));
    }

    private Optional<Duration> askedWait(Throwable failure) {
        return failure instanceof StatusException refusal && (refusal.status() == 429 || refusal.status() == 503)
                ? Optional.of(refusal.retryAfter(clock.instant()).orElse(PAUSE))
                : Optional.empty();
    }

    /** After an outage too there is a pause, so that those in line do not each wait out the time limit. */
    private Throwable noted(URI base, Throwable failure) {
        Optional<Duration> asked = askedWait(failure);
        if (failure instanceof StatusException && asked.isEmpty()) {
            return failure;
        }
        String reason = asked.isPresent()
                ? "it asks for a pause. Try again later; it allows more requests when the contact setting is filled in."
                : Failures.describe(failure);
        pauses.put(base, new Pause(clock.instant().plus(asked.orElse(PAUSE)), reason));
        return new WorkFailedException(reason, failure);
    }

    private static JsonNode json(Download reply) {
        String fault = "its answer is not what Wikipedia sends. Check the base address and the network.";
        try {
            JsonNode tree = Json.mapper().readTree(reply.bytes());
            if (!tree.isObject()) {
                throw new WorkFailedException(fault);
            }
            return tree;
        } catch (IOException e) {
            throw new WorkFailedException(fault, e);
        }
    }
}
