package dev.bowerbird.render.speech;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.Resources;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.render.script.Cue;
import dev.bowerbird.render.script.Word;
import dev.bowerbird.render.tool.Child;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A neural voice. Piper is under the GPL, so it runs as a separate program, which is asked one sentence at a time. */
final class PiperVoice implements Voice {
    private static final String SCRIPT = "speech/speak.py";

    /** A sound is heard this many seconds before the model's own time for it, as measured on words that begin with "s". */
    private static final double ANTICIPATION = 0.065;

    private final String name;
    private final Duration patience;
    private final List<String> command;
    private @Nullable Child piper;

    /**
     * The program starts with the first sentence.
     *
     * @param preparedFolder where it keeps models in a form that loads quickly
     */
    PiperVoice(Path python, VoiceModel model, Path preparedFolder, Delivery delivery, Duration patience) {
        this.name = "The voice " + model.name();
        this.patience = patience;
        this.command = List.of(
                python.toString(),
                "-c",
                script(),
                model.file().toString(),
                preparedFolder.toString(),
                Long.toUnsignedString(delivery.seed()),
                String.valueOf(delivery.wordsPerMinute()));
    }

    /** All that decides how a sentence sounds, besides its words. */
    static String identity(VoiceModel model, Delivery delivery) throws IOException {
        return String.join(
                "\n",
                script(),
                model.identity(),
                delivery.language().toLanguageTag(),
                String.valueOf(delivery.ratePercent()),
                String.valueOf(delivery.seed()));
    }

    @Override
    public Utterance speak(List<Word> sentence) {
        if (piper == null) {
            piper = new Child(name, patience, command);
        }
        try {
            String request = Json.mapper()
                    .writeValueAsString(sentence.stream().map(Word::spoken).toList());
            piper.write((request + "\n").getBytes(StandardCharsets.UTF_8));
            return utterance(sentence, Json.mapper().readTree(piper.readLine()));
        } catch (IOException | IllegalArgumentException e) {
            throw new WorkFailedException(name + " gave an answer that could not be read.", e);
        }
    }

    @Override
    public void close() {
        if (piper != null) {
            piper.close();
        }
    }

    private static Utterance utterance(List<Word> sentence, JsonNode reply) throws IOException {
        int sampleRate = reply.required("sampleRate").asInt();
        JsonNode starts = reply.required("starts");
        List<PhonemeAlignment.Range> ranges = PhonemeAlignment.align(
                reply.required("words").valueStream().map(PiperVoice::texts).toList(),
                texts(reply.required("phonemes")));
        List<Cue> cues = IntStream.range(0, sentence.size())
                .mapToObj(i -> new Cue(
                        sentence.get(i),
                        starts.required(ranges.get(i).from()).asDouble() / sampleRate - ANTICIPATION,
                        starts.required(ranges.get(i).to()).asDouble() / sampleRate - ANTICIPATION))
                .toList();
        return new Utterance(Utterance.samplesOf(reply.required("pcm").binaryValue()), sampleRate, cues).tightened();
    }

    private static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asText).toList();
    }

    private static String script() {
        try {
            return Resources.text(SCRIPT);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
