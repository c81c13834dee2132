package dev.bowerbird.publishing.youtube;

import dev.bowerbird.core.Fence;
import dev.bowerbird.core.Workers;
import io.smallrye.mutiny.Uni;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Sends one request to Google, once. */
@Singleton
public class Http {
    private static final Duration CONNECTING = Duration.ofSeconds(15);
    private static final Duration USUAL_LIMIT = Duration.ofSeconds(45);
    private static final long LARGEST_REPLY = 4 << 20;

    private @Nullable HttpClient client;

    /** Any status is a reply. No reply is a {@link YouTubeException}. */
    Uni<Reply> send(HttpRequest request) {
        return Workers.blocking(this::client).chain(http -> Fence.before(() -> exchange(http, request)));
    }

    private static Uni<Reply> exchange(HttpClient http, HttpRequest request) {
        return Uni.createFrom()
                .completionStage(
                        () -> http.sendAsync(request, BodyHandlers.limiting(BodyHandlers.ofString(), LARGEST_REPLY)))
                .ifNoItem()
                .after(request.timeout().orElse(USUAL_LIMIT))
                .fail()
                .map(response -> new Reply(response.statusCode(), response.headers(), response.body()))
                .onFailure()
                // Only the failure's class is told: its message may quote the address of an upload session.
                .transform(failure -> new YouTubeException(
                        YouTubeException.Kind.OUTAGE,
                        "%s did not answer (%s)."
                                .formatted(
                                        request.uri().getHost(),
                                        failure.getClass().getSimpleName())));
    }

    /** Names and values in turn, as a query or a form. */
    static String encode(String... pairs) {
        StringJoiner encoded = new StringJoiner("&");
        for (int index = 0; index < pairs.length; index += 2) {
            encoded.add(pairs[index] + "=" + URLEncoder.encode(pairs[index + 1], StandardCharsets.UTF_8));
        }
        return encoded.toString();
    }

    private synchronized HttpClient client() {
        if (client == null) {
            // An upload's 308 means "go on", and is no redirect.
            client = HttpClient.newBuilder()
                    .version(HttpClient.Version.HTTP_1_1)
                    .followRedirects(HttpClient.Redirect.NEVER)
                    .connectTimeout(CONNECTING)
                    .build();
        }
        return client;
    }

    @PreDestroy
    synchronized void close() {
        if (client != null) {
            client.shutdownNow();
        }
    }
}
