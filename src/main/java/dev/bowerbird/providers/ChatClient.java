package dev.bowerbird.providers;

import dev.bowerbird.core.Workers;
import dev.bowerbird.providers.Responses.Response;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.RequestOptions;
import java.time.Clock;
import java.util.Map;
import java.util.Optional;

/**
 * Sends single requests to one provider. Every failure is a {@link CallFailure}, and cancelling hangs up.
 *
 * <p>The extension's own REST client is not used, because it holds a reply of any size in memory, and drops the cost and
 * the errors that OpenRouter puts in one.
 */
final class ChatClient {
    static final int LARGEST_REPLY_BYTES = 1 << 20;

    /** Each token of a stream has an envelope of its own. A router's list of models is as long. */
    private static final int LARGEST_STREAM_BYTES = 8 << 20;

    private final Endpoint endpoint;
    private final Responses responses;
    private final Wire wire;

    ChatClient(Endpoint endpoint, Vertx vertx, Clock clock) {
        this.endpoint = endpoint;
        this.responses = new Responses(endpoint);
        this.wire = new Wire(endpoint.url(), endpoint::redact, vertx, clock);
    }

    Uni<Completion> complete(String body) {
        return send(HttpMethod.POST, "/chat/completions", body).map(responses::completion);
    }

    /** A server that ignores the wish for a stream, or refuses the request, is read as usual. */
    Uni<Completion> stream(String body, ReplyListener listener) {
        return Uni.createFrom().deferred(() -> {
            ReplyStream stream = new ReplyStream(text -> listener.soFar(endpoint.redact(text)));
            return wire.send(
                            options(HttpMethod.POST, "/chat/completions"),
                            Buffer.buffer(body),
                            LARGEST_STREAM_BYTES,
                            stream::accept)
                    .map(received -> new Response(
                            received.status(),
                            received.retryAfter(),
                            stream.whole().orElseGet(() -> received.body().toString())))
                    .map(responses::completion);
        });
    }

    Uni<Map<String, Integer>> contexts() {
        return Uni.createFrom()
                .deferred(() -> wire.send(options(HttpMethod.GET, "/models"), Buffer.buffer(), LARGEST_STREAM_BYTES))
                .chain(received -> Workers.blocking(
                        () -> Responses.contexts(received.body().toString())));
    }

    Uni<Optional<String>> firstModel() {
        return send(HttpMethod.GET, "/models", "").map(responses::firstModel);
    }

    private Uni<Response> send(HttpMethod method, String path, String body) {
        return Uni.createFrom()
                .deferred(() -> wire.send(options(method, path), Buffer.buffer(body), LARGEST_REPLY_BYTES))
                .map(received -> new Response(
                        received.status(),
                        received.retryAfter(),
                        received.body().toString()));
    }

    private RequestOptions options(HttpMethod method, String path) {
        RequestOptions options = new RequestOptions()
                .setMethod(method)
                .setAbsoluteURI(endpoint.url() + path)
                .putHeader("Content-Type", "application/json")
                .putHeader("Accept", "application/json")
                .putHeader("User-Agent", "Bowerbird");
        return endpoint.key() == null
                ? options
                : options.putHeader("Authorization", "Bearer " + endpoint.key().secret());
    }
}
