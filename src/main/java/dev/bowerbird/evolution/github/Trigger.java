package dev.bowerbird.evolution.github;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.evolution.remote.Addresses;
import dev.bowerbird.evolution.remote.Service;
import io.smallrye.mutiny.Uni;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Asks a studio on another machine to work. Both requests are safe to repeat. Blocking. */
public final class Trigger {
    public static final String URL = "BOWERBIRD_STUDIO_URL";

    /** Half a minute apart, they outlast the half hour that a Space may take to start. */
    private static final int ATTEMPTS = 70;
    /** What a host's own pages may answer to a POST while the studio starts. */
    private static final Set<Integer> NOT_YET = Set.of(405, 408, 425, 429);

    private static final int UNAVAILABLE = 503;
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    /** Nothing came from the studio itself: it is down, or its host is still waking it. */
    private static final class AsleepException extends WorkFailedException {
        AsleepException(String message) {
            super(message);
        }
    }

    private final Service studio;
    private final Duration pause;

    /** The pause is between attempts. */
    public Trigger(Settings settings, Duration pause) {
        String address = Addresses.web(Variables.required(settings, URL), URL);
        String token = Variables.token(settings, "TRIGGER_TOKEN");
        this.studio = new Service(address, token, Map.of("X-Trigger-Token", token), PATIENCE);
        this.pause = pause;
    }

    /** Gives the run's id and date as soon as it has begun. */
    public JsonNode daily(@Nullable String channel) {
        return post("/run/daily", channel, "id");
    }

    /** Gives the refresh's report when it is done. */
    public JsonNode fitness(@Nullable String channel) {
        return post("/fitness/refresh", channel, "rows");
    }

    private JsonNode post(String route, @Nullable String channel, String expected) {
        String path =
                channel == null ? route : route + "?channel=" + URLEncoder.encode(channel, StandardCharsets.UTF_8);
        return Uni.createFrom()
                .item(() -> ask(path, expected))
                .onFailure(AsleepException.class)
                .retry()
                .withBackOff(pause, pause)
                .atMost(ATTEMPTS - 1)
                .await()
                .indefinitely();
    }

    private JsonNode ask(String path, String expected) {
        Service.Reply reply = send("POST", path);
        try {
            return answer(reply, expected);
        } catch (AsleepException e) {
            // A Space is documented to wake at a visit, and may not count a POST as one.
            send("GET", "/");
            throw e;
        }
    }

    private Service.Reply send(String method, String path) {
        try {
            return studio.send(method, path, null);
        } catch (WorkFailedException e) {
            throw asleep(String.valueOf(e.getMessage()));
        }
    }

    private static JsonNode answer(Service.Reply reply, String expected) {
        if (reply.succeeded() && reply.body().has(expected)) {
            return reply.body();
        }
        if (reply.body().has("detail")) {
            String said = "The studio answered %d. %s"
                    .formatted(reply.status(), reply.body().path("detail").asText());
            throw reply.status() == UNAVAILABLE ? asleep(said) : new WorkFailedException(said);
        }
        String stranger = "The answer, with status %d, was not a studio's.".formatted(reply.status());
        if (reply.succeeded() || reply.status() >= 500 || NOT_YET.contains(reply.status())) {
            throw asleep(stranger);
        }
        throw new WorkFailedException(
                "%s Check %s. A Space must be public, and be named by its own address at hf.space."
                        .formatted(stranger, URL));
    }

    private static AsleepException asleep(String why) {
        return new AsleepException(
                "%s It was tried %d times. Check %s, and that the studio is serving.".formatted(why, ATTEMPTS, URL));
    }
}
