package dev.bowerbird.providers;

import dev.bowerbird.providers.Responses.Response;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.RequestOptions;
import java.time.Clock;
import java.util.Optional;

/**
 * Sends single requests to one provider. Every failure is a {@link CallFailure}, and cancelling hangs up.
 *
 * <p>The extension's own REST client is not used, because it holds a reply of any size in memory, and drops the cost and
 * the errors that OpenRouter puts in one.
 */
final class ChatClient {
    static final int LARGEST_REPLY_BYTES = 1 << 20;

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
