package dev.bowerbird.harness.retention;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bowerbird.Fixtures;
import dev.bowerbird.core.Json;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.render.RenderOptions;
import dev.bowerbird.render.Rendered;
import dev.bowerbird.render.Renderer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TimingTest {
    private static final String CAPTIONS = """
            1
            00:00:00,000 --> 00:00:01,500
            Why two tides?

            2
            00:00:02,000 --> 00:00:04,000
            Dr. Darwin measured

            3
            00:00:04,000 --> 00:00:07,000
            3.5 metres.

            4
            00:00:07,000 --> 00:00:09,000
            Go. On.
            """;
    private static final Storyboard STORYBOARD =
            storyboard("Why **two** tides? 🌊", "🌙", "Dr. Darwin measured 3.5 metres. Go. On.");

    @Test
    void sentencesTakeTheirTimesFromTheCaptions() {
        assertThat(Timing.of(STORYBOARD, CAPTIONS, 10))
                .containsExactly(
                        new Sentence(1, "Why two tides?", 0, 2),
                        new Sentence(3, "Dr. Darwin measured 3.5 metres.", 2, 7),
                        new Sentence(3, "Go.", 7, 8),
                        new Sentence(3, "On.", 8, 10));
    }

    @Test
    void aRealRendersCaptionsGiveTheStartsOfItsScenes(@TempDir Path folder) throws IOException {
        Storyboard storyboard = Json.read("""
                {"voice": "none", "size": "108x192", "scenes": [
                  {"say": "Look *up*.", "seconds": 2}, {"seconds": 1, "say": ""}, {"say": "It is 3 km. Go!"}]}""", Storyboard.class);
        Rendered video = new Renderer(Fixtures.TOOLS)
                .render(storyboard, folder, folder.resolve("video.mp4"), RenderOptions.DEFAULT, _ -> {});

        List<Sentence> sentences = Timing.of(storyboard, Files.readString(video.captions()), video.seconds());

        assertThat(sentences).map(Sentence::text).containsExactly("Look up.", "It is 3 km.", "Go!");
        assertThat(sentences.get(1).start()).isEqualTo(3);
        assertThat(sentences.get(2).start()).isStrictlyBetween(3.0, video.seconds());
    }

    @Test
    void anotherScriptsCaptionsGiveNoTimes() {
        assertThat(Timing.of(storyboard("Something else."), CAPTIONS, 10)).isEmpty();
        assertThat(Timing.of(STORYBOARD, "", 10)).isEmpty();
    }

    @Test
    void theWorstSentenceIsTheOneDuringWhichMostLeft() {
        Retention.Loss worst = retention(1.2, 1.14, 1.08, 0.6).worst().orElseThrow();

        assertThat(worst.sentence().text()).isEqualTo("Go.");
        assertThat(worst.share()).isCloseTo(0.4, within(1e-9));
        assertThat(retention(1, 0.99, 0.98, 0.97).worst()).isEmpty();
    }

    private static Retention retention(double atStart, double atTwo, double atSeven, double atEight) {
        List<Retention.Point> curve = List.of(
                new Retention.Point(0.1, atStart),
                new Retention.Point(2, atTwo),
                new Retention.Point(7, atSeven),
                new Retention.Point(8, atEight));
        return new Retention("item", "video", LocalDate.EPOCH, 10, curve, Timing.of(STORYBOARD, CAPTIONS, 10));
    }

    private static Storyboard storyboard(String... lines) {
        List<Scene> scenes = Stream.of(lines)
                .map(say -> new Scene(say, null, null, null, null, List.of()))
                .toList();
        return new Storyboard(1, "none", "en", null, null, null, null, scenes);
    }
}
