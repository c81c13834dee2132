package dev.bowerbird.web.access;

import dev.bowerbird.core.Workers;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.core.Response.Status;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Decides whether a request carries what its {@link Door} asks for. */
final class Admission {
    private static final String BEARER = "Bearer ";
    private static final Refusal NO_TRIGGER =
            Refusal.of(Status.UNAUTHORIZED, "Send the studio's TRIGGER_TOKEN in the X-Trigger-Token header.");
    private static final Refusal NO_TOKEN = new Refusal(
            Status.UNAUTHORIZED,
            "Sign in, or send the studio's BOWERBIRD_TOKEN in the header \"Authorization: Bearer …\".",
            Map.of("WWW-Authenticate", "Bearer"));
    private static final Refusal NO_MUTATOR_TOKEN = new Refusal(
            Status.UNAUTHORIZED,
            "Send the studio's BOWERBIRD_MUTATOR_TOKEN in the header \"Authorization: Bearer …\".",
            Map.of("WWW-Authenticate", "Bearer"));
    private static final Refusal NO_METRICS_TOKEN = new Refusal(
            Status.UNAUTHORIZED,
            "Send the studio's BOWERBIRD_METRICS_TOKEN in the header \"Authorization: Bearer …\".",
            Map.of("WWW-Authenticate", "Bearer"));
    private static final Refusal OPEN_BEHIND_PROXY = Refusal.of(
            Status.FORBIDDEN,
            "The studio has no password, so it does not answer through a proxy. Set one with: bowerbird password");

    private final AccessSettings settings;
    private final PasswordFile passwords;
    private final Sessions sessions;
    private final Attempts atToken;
    private final Attempts atTrigger;

    Admission(AccessSettings settings, PasswordFile passwords, Sessions sessions, Clock clock) {
        this.settings = settings;
        this.passwords = passwords;
        this.sessions = sessions;
        this.atToken = new Attempts(clock);
        this.atTrigger = new Attempts(clock);
    }

    /** Empty when it may pass. */
    Uni<Optional<Refusal>> check(HttpServerRequest request, Door door) {
        if (door == Door.PUBLIC) {
            return Uni.createFrom().item(Optional.empty());
        }
        String offered = request.getHeader("X-Trigger-Token");
        Secret trigger = door == Door.TRIGGER ? settings.trigger() : null;
        if (trigger != null && offered != null) {
            return Uni.createFrom().item(atTrigger.check(Clients.of(request), trigger, offered, NO_TRIGGER));
        }
        Secret mutator = door == Door.MUTATOR ? settings.mutator() : null;
        Optional<String> bearer = bearer(request);
        if (mutator != null && bearer.isPresent()) {
            // The owner's token opens this door too, so guesses here count against the same limit.
            List<Secret> either = Stream.of(mutator, settings.token())
                    .filter(Objects::nonNull)
                    .toList();
            return Uni.createFrom().item(atToken.check(Clients.of(request), either, bearer.get(), NO_MUTATOR_TOKEN));
        }
        if (scrapes(request, door)) {
            List<Secret> either = Stream.of(settings.metrics(), settings.token())
                    .filter(Objects::nonNull)
                    .toList();
            return Uni.createFrom()
                    .item(atToken.check(Clients.of(request), either, bearer.orElseThrow(), NO_METRICS_TOKEN));
        }
        Optional<Refusal> missingToken = Optional.ofNullable(trigger)
                .map(_ -> NO_TRIGGER)
                .or(() -> Optional.ofNullable(mutator).map(_ -> NO_MUTATOR_TOKEN));
        return Workers.blocking(() -> Lock.read(settings, passwords)).chain(lock -> {
            if (lock.open()) {
                return Uni.createFrom().item(missingToken.or(() -> whileOpen(request)));
            }
            // Before any limit is consulted, so that no flood of guesses shuts a signed-in browser out.
            return sessions.signedIn(request, lock)
                    .map(signedIn -> signedIn
                            ? Optional.empty()
                            : withoutSession(request, missingToken.orElseGet(() -> askToSignIn(request))));
        });
    }

    /** Whether only a token can let this request at the metrics. */
    boolean scrapes(HttpServerRequest request, Door door) {
        return door == Door.METRICS
                && settings.metrics() != null
                && bearer(request).isPresent();
    }

    private static Optional<Refusal> whileOpen(HttpServerRequest request) {
        return Clients.proxied(request) ? Optional.of(OPEN_BEHIND_PROXY) : Optional.empty();
    }

    private Optional<Refusal> withoutSession(HttpServerRequest request, Refusal withoutToken) {
        Secret token = settings.token();
        Optional<String> bearer = bearer(request);
        return token != null && bearer.isPresent()
                ? atToken.check(Clients.of(request), token, bearer.get(), NO_TOKEN)
                : Optional.of(withoutToken);
    }

    private static Optional<String> bearer(HttpServerRequest request) {
        return Optional.ofNullable(request.getHeader("Authorization"))
                .filter(header -> header.regionMatches(true, 0, BEARER, 0, BEARER.length()))
                .map(header -> header.substring(BEARER.length()).strip());
    }

    private static Refusal askToSignIn(HttpServerRequest request) {
        if (request.headers().contains("HX-Request")) {
            // Loading the whole page again leads to the sign-in page and back.
            return new Refusal(Status.UNAUTHORIZED, NO_TOKEN.detail(), Map.of("HX-Refresh", "true"));
        }
        if (!String.valueOf(request.getHeader("Accept")).contains("text/html")) {
            return NO_TOKEN;
        }
        String next = request.method().equals(HttpMethod.GET) && !request.uri().equals("/")
                ? "?next=" + URLEncoder.encode(request.uri(), StandardCharsets.UTF_8)
                : "";
        return new Refusal(Status.SEE_OTHER, "Sign in first.", Map.of("Location", "/sign-in" + next));
    }
}
