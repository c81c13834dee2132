package dev.bowerbird.web.director;

import dev.bowerbird.core.Json;
import dev.bowerbird.core.events.EventLog;
import dev.bowerbird.core.events.EventPage;
import dev.bowerbird.core.events.Interest;
import dev.bowerbird.web.Problem;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * The open streams of server-sent events. Each reads its next page only once the last is written, so a slow client holds
 * one page and delays nobody.
 */
@Singleton
class EventStreams {

    static final int MOST_CLIENTS = 32;

    /** Proxies commonly drop a connection that is silent for a minute. */
    private static final Duration KEEP_ALIVE = Duration.ofSeconds(15);

    private static final Duration TO_TAKE_A_PAGE = Duration.ofSeconds(30);

    /** A client then reconnects and passes the gate again, so a stream does not outlive a sign-out for long. */
    private static final Duration LIFETIME = Duration.ofMinutes(15);

    private final EventLog log;
    private final Map<RoutingContext, CompletableFuture<Void>> open = new HashMap<>();
    private boolean stopping;

    EventStreams(EventLog log) {
        this.log = log;
    }

    /** Writes the whole response. Once that has begun, a failure only ends it, and the client resumes from its last id. */
    Uni<Void> serve(RoutingContext request, long after, Interest interest) {
        CompletableFuture<Void> over = admit(request);
        HttpServerResponse response = request.response();
        request.addEndHandler(_ -> over.complete(null));
        Uni<Void> pump = Uni.createFrom()
                .deferred(() -> begin(response, after))
                .chain(() -> log.pages(after, interest, KEEP_ALIVE)
                        .onItem()
                        .transformToUniAndConcatenate(page -> write(response, frames(page)))
                        .onItem()
                        .ignoreAsUni());
        return Uni.combine()
                .any()
                .<Void>of(pump, Uni.createFrom().completionStage(over))
                .ifNoItem()
                .after(LIFETIME)
                .fail()
                .onFailure()
                .recoverWithNull()
                .onTermination()
                .invoke(() -> end(request));
    }

    /** Comes before the server waits for its open requests. */
    void stop(@Observes ShutdownDelayInitiatedEvent event) {
        List<CompletableFuture<Void>> streams;
        synchronized (this) {
            stopping = true;
            streams = List.copyOf(open.values());
        }
        streams.forEach(over -> over.complete(null));
    }

    /** The id of a keep-alive moves a client on past the events that it did not want. */
    static String frames(EventPage page) {
        StringBuilder text = new StringBuilder();
        if (page.gap() != null) {
            text.append("event: gap\ndata: %s\n\n".formatted(Json.oneLine(page.gap())));
        }
        page.events().forEach(event -> text.append("id: %d\ndata: %s\n\n".formatted(event.id(), Json.oneLine(event))));
        return page.events().isEmpty() ? text + ": keep-alive\nid: %d\n\n".formatted(page.next()) : text.toString();
    }

    private synchronized CompletableFuture<Void> admit(RoutingContext request) {
        if (stopping || open.size() >= MOST_CLIENTS) {
            String why = stopping
                    ? "The studio is stopping. Connect again shortly."
                    : "%d clients follow the events already. Close one, or read /api/v1/events/log."
                            .formatted(MOST_CLIENTS);
            throw new WebApplicationException(Problem.response(Response.Status.SERVICE_UNAVAILABLE, why));
        }
        CompletableFuture<Void> over = new CompletableFuture<>();
        open.put(request, over);
        return over;
    }

    private void end(RoutingContext request) {
        HttpServerResponse response = request.response();
        synchronized (this) {
            open.remove(request);
        }
        if (response.closed() || response.ended()) {
            return;
        }
        if (response.writeQueueFull()) {
            response.reset();
        } else {
            response.end();
        }
    }

    private static Uni<Void> begin(HttpServerResponse response, long after) {
        response.setChunked(true)
                .putHeader("Content-Type", "text/event-stream;charset=UTF-8")
                .putHeader("Cache-Control", "no-store")
                .putHeader("X-Accel-Buffering", "no");
        return write(response, "retry: 2000\nid: %d\n\n".formatted(after));
    }

    private static Uni<Void> write(HttpServerResponse response, String text) {
        return Uni.createFrom()
                .completionStage(() -> response.write(text).toCompletionStage())
                .ifNoItem()
                .after(TO_TAKE_A_PAGE)
                .fail();
    }
}
