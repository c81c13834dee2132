package dev.bowerbird.studio.narration;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.Settings;
import dev.bowerbird.item.Voiceover;
import dev.bowerbird.providers.Key;
import dev.bowerbird.providers.ServiceSettings;
import dev.bowerbird.providers.jobs.Maker;
import dev.bowerbird.providers.services.Body;
import dev.bowerbird.providers.services.Cost;
import dev.bowerbird.providers.services.Service;
import dev.bowerbird.providers.services.ServiceException;
import dev.bowerbird.providers.services.ServiceRequest;
import dev.bowerbird.providers.standin.Request;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Speech from ElevenLabs, which times each character.
 *
 * @param price in dollars for a thousand characters; null when it is not known
 */
record ElevenLabsSpeaker(
        Service service,
        String model,
        String voice,
        @Nullable Double price) implements Speaker {
    static final String NAME = "elevenlabs";
    static final String USUAL_MODEL = "eleven_multilingual_v2";

    private static final String KEY = "BOWERBIRD_ELEVENLABS_KEY";
    private static final double SLOWEST = 0.7;
    private static final double FASTEST = 1.2;

    /** Held against the daily cap while the true price is not known. */
    private static final double MOST_DOLLARS_A_THOUSAND = 0.3;

    ElevenLabsSpeaker {
        if (!voice.matches("[\\w-]+")) {
            throw new BadInputException(
                    "The ElevenLabs voice must be given by its id, which has only letters and digits.");
        }
    }

    /** Blocks. */
    static Service service(Settings settings) {
        Key key = ServiceSettings.key(settings, KEY)
                .orElseThrow(() -> new BadInputException(
                        "narration.service is elevenlabs, but %s is not set. Set it.".formatted(KEY)));
        return Service.at(NAME, ServiceSettings.url(settings, "BOWERBIRD_ELEVENLABS_URL", "https://api.elevenlabs.io"))
                .withKey("xi-api-key", "", key)
                .withPace(2, Integer.MAX_VALUE);
    }

    @Override
    public String name() {
        return "%s %s, voice %s".formatted(NAME, model, voice);
    }

    @Override
    public Request request(String text, double pace) {
        return new Request(NAME, model, voice, null, Math.clamp(pace, SLOWEST, FASTEST), text);
    }

    @Override
    public Maker maker(Request request) {
        Map<String, Object> body = new TreeMap<>(Map.of("text", request.text(), "model_id", model));
        if (request.speed() != 1) {
            body.put("voice_settings", Map.of("speed", request.speed()));
        }
        ServiceRequest post = ServiceRequest.post(
                        "/v1/text-to-speech/%s/with-timestamps".formatted(voice), Body.json(body))
                .query("output_format", "mp3_44100_128")
                .upTo(MOST_MEGABYTES)
                .paid(
                        PURPOSE,
                        model,
                        Cost.priced(
                                price, MOST_DOLLARS_A_THOUSAND, request.text().length() / 1000.0));
        return (calls, _) -> calls.send(service, post).map(reply -> made(reply.json()));
    }

    private Maker.Step made(JsonNode reply) {
        byte[] sound;
        try {
            sound = Base64.getDecoder().decode(reply.path("audio_base64").asText(""));
        } catch (IllegalArgumentException e) {
            throw ServiceException.refused(service, "sent audio that is not in Base64");
        }
        List<Voiceover.Said> asSent = characters(reply.path("alignment"));
        List<Voiceover.Said> times = asSent.isEmpty() ? characters(reply.path("normalized_alignment")) : asSent;
        return new Maker.Step.Made(sound, Speaker.requireSound(service, sound), Map.of(TIMES, Json.write(times)));
    }

    /** Empty when the alignment is null, or its three lists do not agree. */
    private static List<Voiceover.Said> characters(JsonNode alignment) {
        JsonNode characters = alignment.path("characters");
        JsonNode starts = alignment.path("character_start_times_seconds");
        JsonNode ends = alignment.path("character_end_times_seconds");
        if (starts.size() != characters.size() || ends.size() != characters.size()) {
            return List.of();
        }
        return IntStream.range(0, characters.size())
                .mapToObj(i -> new Voiceover.Said(
                        characters.path(i).asText(),
                        starts.path(i).asDouble(),
                        ends.path(i).asDouble()))
                .toList();
    }
}
