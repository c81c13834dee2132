package dev.bowerbird.studio.narration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.item.Voiceover;
import dev.bowerbird.providers.DirectCalls;
import dev.bowerbird.providers.jobs.Maker;
import dev.bowerbird.providers.services.ServiceException;
import dev.bowerbird.providers.services.StrictService;
import dev.bowerbird.providers.services.StrictService.Answer;
import dev.bowerbird.render.script.GivenTimes;
import dev.bowerbird.render.script.Script;
import dev.bowerbird.render.script.Word;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpeakersTest {
    private static final List<Word> LINE = Script.words("Go 3 km.", Locale.ENGLISH);
    private static final List<Voiceover.Said> TIMES = List.of(
            new Voiceover.Said("Go", 0, 0.2), new Voiceover.Said("3", 0.3, 0.8), new Voiceover.Said("km.", 0.9, 1.9));

    private final DirectCalls calls = new DirectCalls();

    @TempDir
    Path folder;

    @Test
    void openAiSpeaksTheWordsInFullAndItsTranscriptionTimesThem() throws IOException {
        try (StrictService server = SpeechStandIns.openAi()) {
            var speaker = (OpenAiSpeaker) speaker(server, "{service: OpenAI, instructions: Calmly., price: 0.02}");

            Maker.Step.Made speech = speak(speaker);
            var transcription = speaker.transcription("a.mp3", Locale.UK).orElseThrow();

            assertThat(speech.bytes()).isEqualTo(SpeechStandIns.sound("Go three kilometres."));
            assertThat(times(make(speaker.maker(transcription, speech.bytes()))))
                    .isEqualTo(TIMES);
            assertThat(speaker.name()).isEqualTo("openai gpt-4o-mini-tts, voice alloy");
            assertThat(calls.charges()).map(charge -> charge.cost().known()).containsExactly(true, false);
            assertThat(calls.charges().getFirst().cost().micros()).isEqualTo(400);
        }
    }

    @Test
    void openRouterIsAskedForMp3AndNotForWhatItLacks() throws IOException {
        try (StrictService server = SpeechStandIns.openRouter()) {
            var speaker = (OpenAiSpeaker)
                    speaker(server, "{service: openrouter, model: a/b, voice: c, instructions: Calmly.}");

            assertThat(speak(speaker).extension()).isEqualTo("mp3");
            assertThat(speaker.transcription("a.mp3", Locale.UK)).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"alignment", "normalized_alignment", "neither"})
    void elevenLabsTimesTheWordsByWhicheverAlignmentItGives(String given) throws IOException {
        try (StrictService server = SpeechStandIns.elevenLabs(given)) {
            assertThat(times(speak(speaker(server, "{service: elevenlabs, voice: abc123}"))))
                    .isEqualTo(given.equals("neither") ? List.of() : TIMES);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            openai     | 429 | {"error": {"type": "insufficient_quota", "message": "Quota"}}    | OUT_OF_CREDIT
            openai     | 429 | {"error": {"code": "rate_limit_exceeded", "message": "Slow"}}    | UNAVAILABLE
            openai     | 400 | {"error": {"param": "voice", "message": "Invalid voice"}}        | REFUSED
            openrouter | 402 | {"error": {"code": 402, "message": "Insufficient credits"}}      | OUT_OF_CREDIT
            openrouter | 200 | {"error": {"code": 503, "message": "No provider"}}               | UNAVAILABLE
            openrouter | 200 | <html>Sign in</html>                                             | REFUSED
            elevenlabs | 401 | {"detail": {"status": "quota_exceeded", "message": "0 left"}}    | OUT_OF_CREDIT
            elevenlabs | 401 | {"detail": {"status": "invalid_api_key"}}                        | MISCONFIGURED
            elevenlabs | 429 | {"detail": {"status": "too_many_concurrent_requests"}}           | UNAVAILABLE
            elevenlabs | 422 | {"detail": [{"loc": ["body"], "msg": "Bad", "type": "missing"}]} | REFUSED
            elevenlabs | 200 | {"audio_base64": null}                                           | REFUSED
            elevenlabs | 200 | {"audio_base64": "?"}                                            | REFUSED
            """)
    void eachErrorIsNamedForWhatItIs(String service, int status, String body, ServiceException.Kind kind)
            throws IOException {
        try (StrictService server =
                service.equals("elevenlabs") ? SpeechStandIns.elevenLabs() : SpeechStandIns.openAi()) {
            Speaker speaker = speaker(server, "{service: %s, model: m, voice: v}".formatted(service));
            server.next(Answer.json(status, body));

            assertThatThrownBy(() -> speak(speaker))
                    .hasMessageStartingWith(service)
                    .hasMessageNotContaining(SpeechStandIns.KEY)
                    .isInstanceOfSatisfying(
                            ServiceException.class,
                            failure -> assertThat(failure.kind()).isEqualTo(kind));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            elevenlabs                         | narration.voice is missing
            {service: elevenlabs, voice: ../x} | by its id
            openrouter                         | narration.model is missing
            polly                              | not a provider with a key
            {service: openai, price: -1}       | narration.price
            {servise: openai}                  | unknown setting
            """)
    void aSettingThatCannotWorkIsNamed(String narration, String why) {
        try (StrictService server = new StrictService()) {
            assertThatThrownBy(() -> speaker(server, narration))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining(why);
        }
    }

    private Speaker speaker(StrictService server, String narration) throws IOException {
        Files.writeString(folder.resolve("studio.yaml"), """
                models:
                  providers:
                    openai: {base_url: "%1$s", key_variable: SPEECH_KEY}
                    openrouter: {base_url: "%1$s", key_variable: SPEECH_KEY}
                channels:
                  - narration: %2$s
                """.formatted(server.url(), narration));
        Settings settings = new Settings(
                new StudioFolder(folder),
                Map.of(
                        "SPEECH_KEY", SpeechStandIns.KEY,
                        "BOWERBIRD_ELEVENLABS_KEY", SpeechStandIns.KEY,
                        "BOWERBIRD_ELEVENLABS_URL", server.url().toString()));
        NarrationSettings read = NarrationSettings.of(settings, settings.channel(null));
        return read.speaker(settings, read.voice()).orElseThrow();
    }

    private Maker.Step.Made speak(Speaker speaker) {
        return make(speaker.maker(speaker.request(Word.joinSpoken(LINE), 1.4)));
    }

    private Maker.Step.Made make(Maker maker) {
        return (Maker.Step.Made) maker.submit(calls, Map.of()).await().atMost(Duration.ofSeconds(30));
    }

    private static List<Voiceover.Said> times(Maker.Step.Made made) {
        return GivenTimes.ofWords(LINE, List.of(Json.read(made.facts().get(Speaker.TIMES), Voiceover.Said[].class)));
    }
}
