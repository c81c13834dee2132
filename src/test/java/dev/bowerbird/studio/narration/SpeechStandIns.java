package dev.bowerbird.studio.narration;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bowerbird.core.Json;
import dev.bowerbird.item.Voiceover;
import dev.bowerbird.providers.services.StrictService;
import dev.bowerbird.providers.services.StrictService.Answer;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Strict stand-ins for the speech services, after their published specifications. Each letter takes 0.1 s. */
public final class SpeechStandIns {
    public static final String KEY = "speech-key-for-tests";
    public static final String SPEECH = "POST /audio/speech";
    public static final String TRANSCRIPTION = "POST /audio/transcriptions";

    private SpeechStandIns() {}

    /** The "sound" is an MP3 tag and the text, which its transcription reads back. */
    static StrictService openAi() {
        return openAi(new StrictService("Authorization", "Bearer " + KEY));
    }

    /** For a server that takes no key. */
    public static StrictService openAi(StrictService server) {
        return server.on(SPEECH, asked -> {
                    JsonNode body = asked.json(
                            Set.of("model", "input", "voice"),
                            Set.of("instructions", "response_format", "speed", "stream_format"));
                    assertThat(body.path("input").asText()).hasSizeBetween(1, 4096);
                    assertThat(body.path("speed").asDouble(1)).isBetween(0.25, 4.0);
                    assertThat(body.path("response_format").asText("mp3")).isEqualTo("mp3");
                    return Answer.bytes("audio/mpeg", sound(body.path("input").asText()));
                })
                .on(TRANSCRIPTION, asked -> {
                    Map<String, String> form = asked.form();
                    assertThat(form)
                            .containsOnlyKeys(
                                    "file", "model", "language", "response_format", "timestamp_granularities[]")
                            .containsEntry("response_format", "verbose_json")
                            .containsEntry("timestamp_granularities[]", "word");
                    assertThat(form.get("language")).hasSize(2);
                    List<Voiceover.Said> words = Pattern.compile("\\p{L}+")
                            .matcher(form.get("file").substring("ID3".length()))
                            .results()
                            .map(word -> new Voiceover.Said(word.group(), word.start() / 10.0, word.end() / 10.0))
                            .toList();
                    return Answer.json(200, Map.of("text", "", "language", "english", "duration", 1, "words", words));
                });
    }

    /** It sends bare samples unless MP3 is asked for, takes no instructions, and does not transcribe. */
    static StrictService openRouter() {
        return new StrictService("Authorization", "Bearer " + KEY).on(SPEECH, asked -> {
            JsonNode body =
                    asked.json(Set.of("model", "input"), Set.of("voice", "response_format", "speed", "provider"));
            String format = body.path("response_format").asText("pcm");
            assertThat(format).isIn("mp3", "pcm");
            return format.equals("mp3")
                    ? Answer.bytes("audio/mpeg", sound(body.path("input").asText()))
                    : Answer.bytes("audio/pcm", new byte[480]);
        });
    }

    /** @param alignments those of its two that are not null */
    static StrictService elevenLabs(String... alignments) {
        return new StrictService("xi-api-key", KEY).on("POST /v1/text-to-speech/\\w+/with-timestamps", asked -> {
            JsonNode body = asked.json(Set.of("text"), Set.of("model_id", "voice_settings", "language_code", "seed"));
            assertThat(asked.query()).containsOnly(Map.entry("output_format", "mp3_44100_128"));
            assertThat(body.at("/voice_settings/speed").asDouble(1)).isBetween(0.7, 1.2);
            String text = body.path("text").asText();
            ObjectNode reply =
                    Json.mapper().createObjectNode().putNull("alignment").putNull("normalized_alignment");
            reply.put("audio_base64", Base64.getEncoder().encodeToString(sound(text)));
            for (String name : alignments) {
                ObjectNode alignment = reply.putObject(name);
                for (int i = 0; i < text.length(); i++) {
                    alignment.withArray("characters").add(text.substring(i, i + 1));
                    alignment.withArray("character_start_times_seconds").add(i / 10.0);
                    alignment.withArray("character_end_times_seconds").add((i + 1) / 10.0);
                }
            }
            return Answer.json(200, reply);
        });
    }

    static byte[] sound(String text) {
        return ("ID3" + text).getBytes(StandardCharsets.UTF_8);
    }
}
