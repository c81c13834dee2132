package dev.bowerbird.production.music;

import dev.bowerbird.core.Settings;
import dev.bowerbird.providers.ServiceSettings;
import dev.bowerbird.providers.jobs.Maker;
import dev.bowerbird.providers.services.Body;
import dev.bowerbird.providers.services.Calls;
import dev.bowerbird.providers.services.Cost;
import dev.bowerbird.providers.services.Service;
import dev.bowerbird.providers.services.ServiceException;
import dev.bowerbird.providers.services.ServiceRequest;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Has ElevenLabs compose one track. */
record ElevenMusic(Service service, Piece piece, @Nullable Double dollarsAMinute) implements Maker {
    static final String CREDITED = "elevenlabs:";

    private static final String KEY = "BOWERBIRD_ELEVENLABS_KEY";
    private static final String URL = "BOWERBIRD_ELEVENLABS_URL";
    private static final String MODEL = "music_v1";
    private static final Duration TIME_LIMIT = Duration.ofMinutes(3);
    private static final double MOST_DOLLARS_A_MINUTE = 1;
    private static final int MOST_MEGABYTES = 20;
    private static final int SHORTEST_SECONDS = 10;
    private static final int LONGEST_SECONDS = 300;

    /** @param item makes each video's track a job of its own, though the words are the same */
    @RegisterForReflection
    record Piece(String item, String prompt, int seconds) {
        static Piece of(String item, String style, double seconds) {
            return new Piece(
                    item,
                    "Instrumental only, no vocals: %s. It stays in the background under a narrator, and starts at once."
                            .formatted(style),
                    Math.clamp((long) Math.ceil(seconds), SHORTEST_SECONDS, LONGEST_SECONDS));
        }
    }

    static Optional<String> obstacle(Settings settings) {
        if (settings.variable(KEY).isEmpty()) {
            return Optional.of("needs " + KEY);
        }
        return settings.offline() && settings.variable(URL).isEmpty()
                ? Optional.of("not asked offline")
                : Optional.empty();
    }

    /** Only when there is no {@link #obstacle}. */
    static Service service(Settings settings) {
        return Service.at("elevenlabs", ServiceSettings.url(settings, URL, "https://api.elevenlabs.io"))
                .withKey("xi-api-key", "", ServiceSettings.key(settings, KEY).orElseThrow())
                .withTimeout(TIME_LIMIT)
                .withPace(2, Integer.MAX_VALUE);
    }

    @Override
    public Uni<Step> submit(Calls calls, Map<String, String> handle) {
        Body body = Body.json(Map.of(
                "prompt",
                piece.prompt(),
                "music_length_ms",
                1000 * piece.seconds(),
                "model_id",
                MODEL,
                "force_instrumental",
                true));
        ServiceRequest request = ServiceRequest.post("/v1/music", body)
                .query("output_format", "mp3_44100_128")
                .header("Accept", "audio/mpeg")
                .upTo(MOST_MEGABYTES)
                .paid("music", MODEL, Cost.priced(dollarsAMinute, MOST_DOLLARS_A_MINUTE, piece.seconds() / 60.0));
        return calls.send(service, request).map(reply -> {
            if (!isMp3(reply.bytes())) {
                throw ServiceException.refused(service, "sent no music");
            }
            return new Step.Made(reply.bytes(), "mp3");
        });
    }

    /** It begins with a tag or with a frame's sync bits. */
    private static boolean isMp3(byte[] bytes) {
        return bytes.length > 3
                && (new String(bytes, 0, 3, StandardCharsets.ISO_8859_1).equals("ID3")
                        || (bytes[0] == (byte) 0xFF && (bytes[1] & 0xE0) == 0xE0));
    }
}
