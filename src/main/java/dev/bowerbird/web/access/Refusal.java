package dev.bowerbird.web.access;

import dev.bowerbird.core.Json;
import dev.bowerbird.web.Problem;
import dev.bowerbird.web.page.Pages;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.http.HttpVersion;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.Response.Status;
import java.time.Duration;
import java.util.Map;

/** Why a request goes no further. */
record Refusal(Status status, String detail, Map<String, String> headers) {
    /** Time for a client that is still sending to see the answer, which closing at once would wipe out. */
    private static final Duration LINGER = Duration.ofSeconds(2);

    static Refusal of(Status status, String detail) {
        return new Refusal(status, detail, Map.of());
    }

    static Refusal unavailable(String why) {
        return new Refusal(Status.SERVICE_UNAVAILABLE, why, Map.of("Retry-After", "5"));
    }

    static Refusal tooManyAttempts(Duration wait) {
        long seconds = wait.toSeconds() + 1;
        return new Refusal(
                Status.TOO_MANY_REQUESTS,
                "Too many wrong attempts. Try again in %d min.".formatted(Math.max(1, Math.ceilDiv(seconds - 1, 60))),
                Map.of("Retry-After", Long.toString(seconds)));
    }

    void send(RoutingContext context) {
        HttpServerResponse response = context.response().setStatusCode(status.getStatusCode());
        headers.forEach(response::putHeader);
        if (BodyLimits.hasBody(context.request())) {
            discardBody(context);
        }
        if (status == Status.SERVICE_UNAVAILABLE && Pages.wantedBy(context.request())) {
            response.putHeader("Content-Type", Pages.HTML).end(Pages.errorPage(status.getStatusCode(), detail));
            return;
        }
        response.putHeader("Content-Type", "application/problem+json")
                .end(Json.write(new Problem(status.getStatusCode(), status.getReasonPhrase(), detail)));
    }

    private static void discardBody(RoutingContext context) {
        HttpServerRequest request = context.request();
        if (request.version() != HttpVersion.HTTP_2) {
            context.response().putHeader("Connection", "close");
        }
        context.vertx().setTimer(LINGER.toMillis(), _ -> {
            if (!request.isEnded()) {
                request.connection().close();
            }
        });
        request.resume();
    }
}
