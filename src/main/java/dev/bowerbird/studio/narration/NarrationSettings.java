package dev.bowerbird.studio.narration;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.item.Pronunciation;
import dev.bowerbird.providers.ServiceSettings;
import dev.bowerbird.providers.services.Service;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A channel's {@code narration} section.
 *
 * @param service "piper", "elevenlabs", or a provider of language models that also speaks
 * @param dubVoice the service's voice for dubs; without one, dubs are spoken locally
 * @param instructions how an OpenAI voice should read
 * @param timings the transcription model that times the words, or "off"
 * @param price in dollars for a thousand characters
 * @param timeoutSeconds for one line
 * @param fallback whether the local voice speaks when the service does not
 * @param pronunciations a file, relative to the studio folder
 */
@RegisterForReflection
public record NarrationSettings(
        @Nullable String service,
        @Nullable String model,
        @Nullable String voice,
        @JsonProperty("dub_voice") @Nullable String dubVoice,
        @Nullable String instructions,
        @Nullable String timings,
        @Nullable Double price,
        @JsonProperty("timeout_seconds") @Nullable Integer timeoutSeconds,
        @Nullable Boolean fallback,
        @Nullable String pronunciations) {

    private static final String PIPER = "piper";
    private static final int USUAL_SECONDS = 40;
    private static final int LONGEST_SECONDS = 300;

    /** For {@code narration: openai}. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static NarrationSettings only(String service) {
        return new NarrationSettings(service, null, null, null, null, null, null, null, null, null);
    }

    /** Blocks. */
    public static NarrationSettings of(Settings settings, Channel channel) {
        NarrationSettings read = settings.section(channel, Settings.Section.NARRATION, NarrationSettings.class)
                .orElseGet(() -> only(PIPER));
        if (read.price != null && !(read.price >= 0)) {
            throw new BadInputException(
                    "narration.price is %s. Give dollars for a thousand characters.".formatted(read.price));
        }
        if (read.patience().toSeconds() < 1 || read.patience().toSeconds() > LONGEST_SECONDS) {
            throw new BadInputException(
                    "narration.timeout_seconds is %d. Give 1 to %d.".formatted(read.timeoutSeconds, LONGEST_SECONDS));
        }
        return read;
    }

    /** In a sentence, for the checkup. Throws {@link BadInputException} for what would stop a video. Blocks. */
    public String describe(Settings settings, StudioFolder studio) {
        String speaker = speaker(settings, voice).map(Speaker::name).orElse(voice == null ? "Piper" : voice);
        return "%s speaks; pronunciations listed: %s."
                .formatted(speaker, pronunciationList(studio).size());
    }

    boolean local() {
        return serviceName().equals(PIPER);
    }

    List<Pronunciation> pronunciationList(StudioFolder studio) {
        return pronunciations == null
                ? List.of()
                : PronunciationFile.read(studio.root().resolve(pronunciations));
    }

    /** Empty when the renderer speaks. Blocks. */
    Optional<Speaker> speaker(Settings settings, @Nullable String chosenVoice) {
        return switch (serviceName()) {
            case PIPER -> Optional.empty();
            case ElevenLabsSpeaker.NAME ->
                Optional.of(new ElevenLabsSpeaker(
                        ElevenLabsSpeaker.service(settings).withTimeout(patience()),
                        Objects.requireNonNullElse(model, ElevenLabsSpeaker.USUAL_MODEL),
                        required(chosenVoice, "voice", "the id of one of your ElevenLabs voices"),
                        price));
            default -> Optional.of(compatible(settings, chosenVoice));
        };
    }

    /** Only OpenAI itself has known models and voices, and is known to transcribe. */
    private Speaker compatible(Settings settings, @Nullable String chosenVoice) {
        Service server = ServiceSettings.modelProvider(settings, serviceName())
                .orElseThrow(
                        () -> new BadInputException(("narration.service is \"%s\", which is not a provider with a key. "
                                        + "Give piper, elevenlabs, openai, openrouter or a name under models.providers, and set its key.")
                                .formatted(serviceName())));
        boolean openAi = serviceName().equals("openai");
        String transcriber = timings == null && openAi ? "whisper-1" : timings;
        return new OpenAiSpeaker(
                server.withTimeout(patience()),
                required(
                        model == null && openAi ? "gpt-4o-mini-tts" : model, "model", "a speech model of that service"),
                required(chosenVoice == null && openAi ? "alloy" : chosenVoice, "voice", "a voice of that model"),
                serviceName().equals("openrouter") ? null : instructions,
                transcriber == null || transcriber.matches("(?i)off|false|no") ? null : transcriber,
                price);
    }

    private Duration patience() {
        return Duration.ofSeconds(Objects.requireNonNullElse(timeoutSeconds, USUAL_SECONDS));
    }

    private String serviceName() {
        String name = Objects.requireNonNullElse(service, PIPER).strip().toLowerCase(Locale.ROOT);
        return name.matches("eleven[ _-]?labs") ? ElevenLabsSpeaker.NAME : name;
    }

    private static String required(@Nullable String value, String setting, String what) {
        if (value == null || value.isBlank()) {
            throw new BadInputException("narration.%s is missing in studio.yaml. Give %s.".formatted(setting, what));
        }
        return value.strip();
    }
}
