package dev.bowerbird.studio.narration;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.item.Voiceover;
import dev.bowerbird.providers.jobs.Maker;
import dev.bowerbird.providers.services.Body;
import dev.bowerbird.providers.services.Cost;
import dev.bowerbird.providers.services.Service;
import dev.bowerbird.providers.services.ServiceException;
import dev.bowerbird.providers.services.ServiceRequest;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Speech from OpenAI, or from a server with the same API. None of them gives times, but a transcription does.
 *
 * @param transcriber the model that times the words; null when they are to be estimated
 * @param price in dollars for a thousand characters; null when it is not known
 */
record OpenAiSpeaker(
        Service service,
        String model,
        String voice,
        @Nullable String instructions,
        @Nullable String transcriber,
        @Nullable Double price)
        implements Speaker {

    private static final int LONGEST_INPUT = 4096;

    // Held against the daily cap while the true prices are not known.
    private static final double MOST_DOLLARS_A_THOUSAND = 0.1;
    private static final double MOST_DOLLARS_A_TRANSCRIPTION = 0.01;

    /** The file is named by its content. */
    @RegisterForReflection
    record Transcription(String service, String model, String file, String language) {}

    @Override
    public String name() {
        return "%s %s, voice %s".formatted(service.name(), model, voice);
    }

    @Override
    public Request request(String text, double pace) {
        if (text.length() > LONGEST_INPUT) {
            throw new BadInputException("A line has %d characters once it is written out, and %s takes %d. Split it."
                    .formatted(text.length(), service.name(), LONGEST_INPUT));
        }
        return new Request(service.name(), model, voice, instructions, pace, text);
    }

    @Override
    public Maker maker(Request request) {
        // OpenRouter would send bare samples unless it is asked for MP3.
        Map<String, Object> body = new TreeMap<>(Map.of(
                "model",
                model,
                "voice",
                voice,
                "input",
                request.text(),
                "response_format",
                "mp3",
                "speed",
                request.speed()));
        if (instructions != null) {
            body.put("instructions", instructions);
        }
        ServiceRequest post = ServiceRequest.post("/audio/speech", Body.json(body))
                .header("Accept", "*/*")
                .upTo(MOST_MEGABYTES)
                .paid(
                        PURPOSE,
                        model,
                        Cost.priced(
                                price, MOST_DOLLARS_A_THOUSAND, request.text().length() / 1000.0));
        return (calls, _) -> calls.send(service, post)
                .map(reply -> new Maker.Step.Made(reply.bytes(), Speaker.requireSound(service, reply.bytes())));
    }

    Optional<Transcription> transcription(String file, Locale language) {
        return Optional.ofNullable(transcriber)
                .map(name -> new Transcription(service.name(), name, file, language.getLanguage()));
    }

    Maker maker(Transcription request, byte[] sound) {
        String extension = MediaStore.extension(Path.of(request.file()));
        Body form = Body.multipart(List.of(
                Body.Part.file(
                        "file", "line." + extension, extension.equals("mp3") ? "audio/mpeg" : "audio/wav", sound),
                Body.Part.text("model", request.model()),
                Body.Part.text("language", request.language()),
                Body.Part.text("response_format", "verbose_json"),
                Body.Part.text("timestamp_granularities[]", "word")));
        ServiceRequest post = ServiceRequest.post("/audio/transcriptions", form)
                .paid("transcription", request.model(), Cost.unknown(MOST_DOLLARS_A_TRANSCRIPTION));
        return (calls, _) -> calls.send(service, post)
                .map(reply ->
                        new Maker.Step.Made(reply.bytes(), "json", Map.of(TIMES, Json.write(words(reply.json())))));
    }

    private List<Voiceover.Said> words(JsonNode transcription) {
        List<Voiceover.Said> words = transcription
                .path("words")
                .valueStream()
                .filter(word ->
                        word.path("start").isNumber() && word.path("end").isNumber())
                .map(word -> new Voiceover.Said(
                        word.path("word").asText(),
                        word.path("start").asDouble(),
                        word.path("end").asDouble()))
                .toList();
        if (words.isEmpty()) {
            throw ServiceException.refused(service, "sent a transcription without the times of its words");
        }
        return words;
    }
}
