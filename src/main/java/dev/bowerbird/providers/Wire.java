package dev.bowerbird.providers;

import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.core.MultiMap;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.RequestOptions;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Sends single requests to one server. Every failure is a {@link CallFailure}, and cancelling hangs up. */
final class Wire {
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);

    /** Below the five seconds after which llama.cpp and Node close an idle connection. */
    private static final int KEEP_ALIVE_SECONDS = 4;

    record Received(int status, MultiMap headers, Duration retryAfter, Buffer body) {}

    private final URI server;
    private final UnaryOperator<String> redaction;
    private final Clock clock;
    private final HttpClient http;

    Wire(URI server, UnaryOperator<String> redaction, Vertx vertx, Clock clock) {
        this.server = server;
        this.redaction = redaction;
        this.clock = clock;
        this.http = vertx.createHttpClient(
                new HttpClientOptions()
                        .setConnectTimeout((int) CONNECT_TIMEOUT.toMillis())
                        .setKeepAliveTimeout(KEEP_ALIVE_SECONDS),
                // As wide as the governor, so that no request spends its timeout waiting for a connection.
                new PoolOptions().setHttp1MaxSize(Aimd.MOST));
    }

    /** Follows no redirect. */
    Uni<Received> send(RequestOptions options, Buffer body, int mostBytes) {
        return send(options, body, mostBytes, _ -> {});
    }

    /** Also hands on each piece of the reply as it arrives. */
    Uni<Received> send(RequestOptions options, Buffer body, int mostBytes, Consumer<Buffer> pieces) {
        return Uni.createFrom().emitter(emitter -> {
            Future<HttpClientRequest> connected = http.request(options);
            Future<Received> exchanged = connected.compose(
                    request -> exchange(request, body, mostBytes, pieces),
                    cause ->
                            Future.failedFuture(failure(Outcome.UNREACHABLE, "cannot be reached at " + server, cause)));
            emitter.onTermination(() -> {
                if (!exchanged.succeeded()) {
                    connected.onSuccess(HttpClientRequest::reset);
                }
            });
            exchanged
                    .onSuccess(emitter::complete)
                    .onFailure(cause -> emitter.fail(
                            cause instanceof CallFailure
                                    ? cause
                                    : failure(Outcome.CONNECTION_LOST, "lost the connection", cause)));
        });
    }

    private Future<Received> exchange(HttpClientRequest request, Buffer body, int mostBytes, Consumer<Buffer> pieces) {
        // The same failure reaches the response. Without a handler, Vert.x would log it as well.
        request.exceptionHandler(_ -> {});
        return (body.length() == 0 ? request.send() : request.send(body))
                .compose(response -> read(response, mostBytes, pieces));
    }

    private Future<Received> read(HttpClientResponse response, int mostBytes, Consumer<Buffer> pieces) {
        Promise<Received> whole = Promise.promise();
        Buffer body = Buffer.buffer();
        Duration retryAfter =
                RetryAfter.parse(response.getHeader("Retry-After"), response.getHeader("Date"), clock.instant());
        response.exceptionHandler(whole::tryFail)
                .endHandler(_ ->
                        whole.tryComplete(new Received(response.statusCode(), response.headers(), retryAfter, body)))
                .handler(chunk -> {
                    if (body.length() + chunk.length() > mostBytes) {
                        whole.tryFail(new CallFailure(
                                Outcome.TOO_LARGE, "sent a reply of more than %d MiB".formatted(mostBytes >> 20)));
                    } else {
                        body.appendBuffer(chunk);
                        pieces.accept(chunk);
                    }
                });
        return whole.future();
    }

    private CallFailure failure(Outcome outcome, String what, Throwable cause) {
        String why = cause.getMessage() == null ? cause.getClass().getSimpleName() : cause.getMessage();
        return new CallFailure(outcome, Excerpts.line(redaction.apply(what + " (" + why + ")"), 300));
    }
}
