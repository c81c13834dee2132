package dev.bowerbird.evolution.remote;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.WorkFailedException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** Sends single JSON requests with a token, follows no redirect, and keeps the token out of what comes back. Blocking. */
public final class Service {
    private static final Duration CONNECTING = Duration.ofSeconds(15);
    private static final long LARGEST_REPLY = 16 << 20;

    /** The body is a missing node where it is not JSON. */
    public record Reply(int status, JsonNode body) {
        public boolean succeeded() {
            return status / 100 == 2;
        }
    }

    private final String base;
    private final String token;
    private final Map<String, String> headers;
    private final Duration patience;

    /** The token is as it stands in one of the headers. */
    public Service(String base, String token, Map<String, String> headers, Duration patience) {
        this.base = base;
        this.token = token;
        this.headers = Map.copyOf(headers);
        this.patience = patience;
    }

    /** Any status is a reply. No reply is a {@link WorkFailedException}. */
    public Reply send(String method, String path, @Nullable Object body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(base + path))
                .method(method, body == null ? BodyPublishers.noBody() : BodyPublishers.ofString(Json.write(body)))
                .header("User-Agent", "Bowerbird");
        headers.forEach(request::header);
        if (body != null) {
            request.header("Content-Type", "application/json");
        }
        HttpResponse<String> response = exchange(request.build());
        return new Reply(response.statusCode(), parse(response));
    }

    private HttpResponse<String> exchange(HttpRequest request) {
        HttpClient client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(CONNECTING)
                .build();
        try {
            return client.sendAsync(request, BodyHandlers.limiting(BodyHandlers.ofString(), LARGEST_REPLY))
                    .get(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException | TimeoutException e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            throw new WorkFailedException(describe(cause, request.uri().getHost()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new WorkFailedException("The request was interrupted.", e);
        } finally {
            client.shutdownNow();
        }
    }

    private static String describe(Throwable cause, String host) {
        return cause instanceof SSLException
                ? "No secure connection could be made to %s. Check that it serves https, with a certificate for that name which Java trusts."
                        .formatted(host)
                : "%s did not answer (%s).".formatted(host, cause.getClass().getSimpleName());
    }

    private JsonNode parse(HttpResponse<String> response) {
        // Only a refusal's words are ever shown.
        String text = response.statusCode() / 100 == 2
                ? response.body()
                : response.body().replace(token, "***");
        try {
            return Json.mapper().readTree(text);
        } catch (JsonProcessingException notJson) {
            return Json.mapper().missingNode();
        }
    }
}
