package dev.bowerbird.render.speech;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bowerbird.Fixtures;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.render.script.Cue;
import dev.bowerbird.render.script.Script;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NarratorTest {
    private static final String JOHN = "en_US-john-medium";
    private static final String LJ = "en_US-ljspeech-medium";

    /** 88 words, which is what thirty seconds hold at the normal pace. */
    private static final List<String> THIRTY_SECONDS = List.of(
            "A glacier looks frozen in place, but it never stops moving.",
            "Snow piles up on the mountain, and its own weight presses it into ice.",
            "Deep down, that ice bends like warm toffee. It creeps along the valley.",
            "On the way it picks up boulders and drags them across the rock below.",
            "Those scratches can still be seen thousands of years after the ice has gone.",
            "So when you find a lonely boulder in a field, look closer. A river of ice probably left it there for you.");

    private final Narrator narrator = new Narrator(Fixtures.TOOLS);
    private final List<String> notes = new ArrayList<>();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {JOHN, LJ})
    void thirtySecondsOfWordsLastThirtySecondsWithNoDeadAir(String voice) throws IOException {
        Narration narration = narrate(narrator, english(voice, 0), THIRTY_SECONDS);

        assertThat(narration.voice()).isEqualTo(voice);
        assertThat(notes).isEmpty();
        assertThat(seconds(narration)).isBetween(27.0, 33.0);
        String heard = heard(narration);
        assertThat(heard.indexOf('#')).as("hundredths before the voice").isLessThan(10);
        assertThat(heard).doesNotContain(".".repeat(50));
    }

    @Test
    void theLastOfTwentyFastScenesIsAsWellTimedAsTheFirst() throws IOException {
        Narration narration = narrate(narrator, english(JOHN, 40), Collections.nCopies(20, "Look up. Now."));

        String heard = heard(narration);
        double sceneStart = 0;
        for (Narration.Take take : narration.takes()) {
            for (Cue cue : List.of(take.cues().getFirst(), take.cues().getLast())) {
                int pause = Math.max(0, (int) Math.round(100 * (sceneStart + cue.start())) - 8);
                assertThat(heard.indexOf('#', pause) / 100.0).isCloseTo(sceneStart + cue.start(), within(0.06));
            }
            sceneStart += take.frames() / 30.0;
        }
    }

    @Test
    void theRateAndTheVoiceChangeTheSpeech() throws IOException {
        List<String> line = THIRTY_SECONDS.subList(1, 2);

        Narration normal = narrate(narrator, english(JOHN, 0), line);
        Narration fast = narrate(narrator, english(JOHN, 30), line);
        Narration other = narrate(narrator, english(LJ, 0), line);

        assertThat(seconds(normal) / seconds(fast)).isBetween(1.15, 1.4);
        assertThat(heard(other)).isNotEqualTo(heard(normal));
    }

    @Test
    void captionsStayInStepWithNumbersThatAreSaidInFull() throws IOException {
        List<Cue> cues = narrate(narrator, english(null, 0), List.of("It is 384,400 km away 🌙[1] now."))
                .takes()
                .getFirst()
                .cues();

        assertThat(cues)
                .extracting(cue -> cue.word().shown())
                .containsExactly("It", "is", "384,400", "km", "away", "now.");
        assertThat(cues).extracting(Cue::start).isSorted();
        assertThat(cues.get(2).end() - cues.get(2).start()).isGreaterThan(1.25);
        assertThat(cues.get(4).end() - cues.get(4).start()).isBetween(0.1, 0.6);
    }

    @Test
    void anEditSpeaksOnlyItsOwnLineAndLeavesTheOthersAsTheyWere() throws IOException {
        Path cache = folder.resolve("lines");
        Narrator cached = new Narrator(Fixtures.TOOLS, cache);
        List<String> edited = List.of("Look down.", "Now.");
        narrate(cached, english(JOHN, 0), List.of("Look up at it.", "Now."));
        Narration second = narrate(cached, english(JOHN, 0), edited);
        Narration fresh = narrate(narrator, english(JOHN, 0), edited);
        Narrator withoutPiper = new Narrator(tools(Map.of("BOWERBIRD_PYTHON", "/usr/bin/false")), cache);
        Narration replayed = narrate(withoutPiper, english(JOHN, 0), edited);

        assertThat(cache.toFile().list()).hasSize(3);
        assertThat(notes).isEmpty();
        for (Narration narration : List.of(second, replayed)) {
            assertThat(narration.takes()).isEqualTo(fresh.takes());
            assertThat(narration.pcm()).hasSameBinaryContentAs(fresh.pcm());
        }
        assertThat(List.of(english(JOHN, 10), english(LJ, 0), new Delivery(JOHN, Locale.ENGLISH, 0, 1)))
                .allSatisfy(other ->
                        assertThat(narrate(withoutPiper, other, edited).voice()).isEqualTo("espeak"));
    }

    @Test
    void aVoiceOfTheWrongLanguageIsRefusedByName() {
        assertThatThrownBy(() -> narrate(narrator, new Delivery(JOHN, Locale.GERMAN, 0, 0), List.of("Guten Tag.")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(JOHN, "English", "German");
        assertThatThrownBy(() -> narrate(narrator, english(JOHN, 0), List.of("Hello.", "चंद्रमा दूर है।")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(JOHN, "चंद्रमा");
    }

    @Test
    void anUnknownVoiceIsRefusedWithTheChoices() {
        assertThatThrownBy(() -> narrate(narrator, english("en_US-nobody", 0), List.of("Hello.")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("en_US-nobody", JOHN, "espeak", "none");
    }

    @Test
    void espeakIsAnnouncedForALanguageWithoutANeuralVoice() throws IOException {
        Narration narration = narrate(narrator, new Delivery(null, Locale.CHINESE, 0, 0), List.of("月球远离地球。"));

        assertThat(narration.voice()).isEqualTo("espeak");
        assertThat(heard(narration)).contains("#");
        assertThat(notes).singleElement().asString().contains("no Piper voice for Chinese", "espeak-ng spoke");
    }

    @Test
    void kanjiThatNoVoiceCanReadAreOnlyCaptioned() throws IOException {
        Narration narration = narrate(narrator, new Delivery(null, Locale.JAPANESE, 0, 0), List.of("月は遠い。"));

        assertThat(narration.voice()).isEqualTo("none");
        assertThat(narration.takes().getFirst().cues()).isNotEmpty();
        assertThat(notes).singleElement().asString().contains("kanji", "captions alone");
    }

    @Test
    void aVoiceThatHangsIsStoppedAndNamed() throws IOException {
        Path hanging = Files.writeString(folder.resolve("python"), "#!/bin/sh\nexec sleep 600\n");
        Files.setPosixFilePermissions(hanging, PosixFilePermissions.fromString("rwx------"));
        Narrator impatient =
                new Narrator(tools(Map.of("BOWERBIRD_PYTHON", hanging.toString())), null, Duration.ofSeconds(3));

        Narration narration = narrate(impatient, english(JOHN, 0), List.of("Hello."));

        assertThat(narration.voice()).isEqualTo("espeak");
        assertThat(notes).singleElement().asString().contains(JOHN, "did nothing for 3 seconds", "espeak-ng spoke");
        assertThat(ProcessHandle.current().descendants())
                .noneMatch(child -> child.info().commandLine().orElse("").endsWith("sleep 600"));
    }

    @Test
    void withNoVoiceAtAllTheErrorSaysWhatToDo() {
        String absent = folder.resolve("absent").toString();
        Narrator mute = new Narrator(tools(Map.of("BOWERBIRD_VOICES", absent, "BOWERBIRD_ESPEAK", absent)));

        assertThat(mute.neuralVoiceProblem())
                .hasValueSatisfying(problem -> assertThat(problem).contains(absent));
        assertThatThrownBy(() -> narrate(mute, english(null, 0), List.of("Hello.")))
                .isInstanceOf(WorkFailedException.class)
                .hasMessageContainingAll("no Piper voice", "espeak-ng", "doctor");
    }

    @Test
    void wordsAreFoundAmongPhonemesThatRunTogether() {
        List<List<String>> alone = List.of(phonemes("ɒv"), phonemes("ðiː"), phonemes(""), phonemes("muːn."));

        assertThat(PhonemeAlignment.align(alone, phonemes("əvðə muːn.")))
                .extracting(range -> "əvðə muːn.".substring(range.from(), range.to()))
                .containsExactly("əv", "ðə", "", "muːn");
    }

    private static List<String> phonemes(String text) {
        return text.codePoints().mapToObj(Character::toString).toList();
    }

    private static Tools tools(Map<String, String> settings) {
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.putAll(settings);
        return new Tools(environment);
    }

    private static Delivery english(String voice, int rate) {
        return new Delivery(voice, Locale.ENGLISH, rate, 0);
    }

    private Narration narrate(Narrator speaker, Delivery delivery, List<String> script) throws IOException {
        List<Narration.Line> lines = script.stream()
                .map(line -> new Narration.Line(Script.words(line, delivery.language()), null))
                .toList();
        return speaker.narrate(lines, delivery, Files.createTempFile(folder, "voice", ".raw"), notes::add, share -> {});
    }

    private static double seconds(Narration narration) {
        return narration.takes().stream().mapToInt(Narration.Take::frames).sum() / 30.0;
    }

    /** A character for each hundredth of a second: "#" for sound and "." for silence. */
    private static String heard(Narration narration) throws IOException {
        short[] samples = Utterance.samplesOf(Files.readAllBytes(narration.pcm()));
        int rate = narration.sampleRate();
        StringBuilder heard = new StringBuilder();
        for (int step = 0; (step + 1) * rate / 100 <= samples.length; step++) {
            boolean loud = IntStream.range(step * rate / 100, (step + 1) * rate / 100)
                    .anyMatch(i -> Math.abs(samples[i]) > 400);
            heard.append(loud ? '#' : '.');
        }
        return heard.toString();
    }
}
