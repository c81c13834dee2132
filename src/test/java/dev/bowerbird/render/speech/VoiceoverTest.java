package dev.bowerbird.render.speech;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bowerbird.Fixtures;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.item.Voiceover;
import dev.bowerbird.render.script.Cue;
import dev.bowerbird.render.script.Script;
import dev.bowerbird.render.script.Word;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One Piper voice stands for the reader, so that the true times are known, and the other is the guide. */
class VoiceoverTest {
    private static final List<String> SCRIPT =
            List.of("Bees dance to share a route.", "The angle points at the flowers.", "Longer means farther away.");

    @TempDir
    static Path folder;

    private static Narrator narrator;
    private static Narration reading;
    private static Path recording;

    private final List<String> notes = new ArrayList<>();

    @BeforeAll
    static void read() throws IOException {
        narrator = new Narrator(Fixtures.TOOLS, folder.resolve("cache"));
        List<Narration.Line> lines = words(SCRIPT).stream()
                .map(words -> new Narration.Line(words, 2.5))
                .toList();
        Delivery reader = new Delivery("en_US-ljspeech-medium", Locale.ENGLISH, 0, 0);
        reading = narrator.narrate(lines, reader, folder.resolve("reading.raw"), _ -> {}, _ -> {});
        recording = Fixtures.ffmpeg(
                "-f s16le -ar 22050 -i " + reading.pcm() + " -af adelay=700 -ar 44100 -ac 2",
                folder.resolve("take 1.mp3"));
    }

    @Test
    void aRecordingIsCutIntoItsLinesAndEachWordIsFound() throws IOException {
        List<Voiceover> voiceovers = narrator.split(recording, words(SCRIPT), Locale.ENGLISH, folder, true);
        List<Narration.Line> lines = IntStream.range(0, 3)
                .mapToObj(i -> new Narration.Line(words(SCRIPT).get(i), null, voiceovers.get(i)))
                .toList();

        Narration played = narrate(lines, null);

        assertThat(played.voice()).isEqualTo(Narration.VOICEOVER);
        assertThat(notes).isEmpty();
        for (int line = 0; line < 3; line++) {
            assertInStep(played.takes().get(line), reading.takes().get(line));
        }
    }

    @Test
    void aRecordingOfSomethingElseIsRefused() throws IOException {
        List<String> reordered = List.of(SCRIPT.get(2), SCRIPT.get(0), SCRIPT.get(1));
        List<String> longer = List.of(SCRIPT.get(0), SCRIPT.get(2), SCRIPT.get(1), SCRIPT.get(2));
        for (List<String> other : List.of(reordered, longer, SCRIPT.subList(0, 1))) {
            assertRefused(recording, other, "does not seem to be this script");
        }
        assertThat(narrator.split(recording, words(SCRIPT.subList(0, 1)), Locale.ENGLISH, folder, false))
                .hasSize(1);
        assertRefused(Fixtures.music(folder.resolve("tone.wav"), 220), SCRIPT, "does not seem to be this script");
        assertRefused(Fixtures.ffmpeg("-f lavfi -i anullsrc -t 1", folder.resolve("hush.wav")), SCRIPT, "it is silent");
        assertRefused(Files.writeString(folder.resolve("notes.mp3"), "no sound"), SCRIPT, "damaged");
        assertRefused(folder.resolve("absent.wav"), SCRIPT, "no such file");
    }

    @Test
    void aVoiceoverStandsAmongSpokenLinesAndTimesThatDoNotFitAreEstimated() throws IOException {
        Path first = Fixtures.ffmpeg("-f s16le -ar 22050 -i " + reading.pcm() + " -t 2.4", folder.resolve("first.wav"));
        Voiceover mistimed = new Voiceover(first.toString(), List.of(new Voiceover.Said("Hello", 0, 1)));
        List<List<Word>> words = words(SCRIPT);

        Narration mixed = narrate(
                List.of(new Narration.Line(words.get(1), null), new Narration.Line(words.get(0), null, mistimed)),
                "en_US-ljspeech-medium");

        assertThat(mixed.voice()).isEqualTo("en_US-ljspeech-medium");
        assertThat(notes).singleElement().asString().contains("first.wav", "estimated");
        assertThat(mixed.takes().get(0).cues()).isEqualTo(reading.takes().get(1).cues());
        assertInStep(mixed.takes().get(1), reading.takes().get(0));
        double seconds = Files.size(mixed.pcm()) / 2.0 / mixed.sampleRate();
        assertThat(seconds)
                .isCloseTo(
                        mixed.takes().get(0).frames() / 30.0
                                + mixed.takes().get(1).cues().getLast().end(),
                        within(0.25));
    }

    @Test
    void givenTimesMoveWithTheSoundWhenItsSilenceIsTrimmed() throws IOException {
        Path tone = Fixtures.ffmpeg("-f lavfi -i sine=duration=1 -af adelay=2000", folder.resolve("late.wav"));
        Voiceover timed = new Voiceover(
                tone.toString(), List.of(new Voiceover.Said("look", 2, 2.4), new Voiceover.Said("up", 2.6, 3)));
        List<Word> line = Script.words("Look up.", Locale.ENGLISH);

        Narration played = narrate(
                List.of(new Narration.Line(line, 1.0), new Narration.Line(line, null, timed)), Delivery.NO_VOICE);

        assertThat(played.takes().get(1).cues()).map(Cue::start).containsExactly(0.02, 0.62);
        assertThat(Files.size(played.pcm()) / 2.0 / played.sampleRate()).isCloseTo(2.02, within(0.01));
        assertThatThrownBy(() ->
                        narrate(List.of(new Narration.Line(line, null, new Voiceover("gone.wav", List.of()))), null))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("gone.wav", "no such file");
    }

    private static void assertInStep(Narration.Take heard, Narration.Take truth) {
        assertThat(heard.cues()).zipSatisfy(truth.cues(), (found, real) -> {
            assertThat(found.word()).isEqualTo(real.word());
            assertThat(found.start()).as(real.word().shown()).isCloseTo(real.start(), within(0.1));
        });
    }

    private static void assertRefused(Path sound, List<String> script, String why) {
        assertThatThrownBy(() -> narrator.split(sound, words(script), Locale.ENGLISH, folder, true), "%s", script)
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(why);
    }

    private Narration narrate(List<Narration.Line> lines, String voice) throws IOException {
        return narrator.narrate(
                lines, new Delivery(voice, Locale.ENGLISH, 0, 0), folder.resolve("out.raw"), notes::add, _ -> {});
    }

    private static List<List<Word>> words(List<String> script) {
        return script.stream().map(line -> Script.words(line, Locale.ENGLISH)).toList();
    }
}
