package dev.bowerbird.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.Fixtures;
import dev.bowerbird.core.Json;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.item.Style;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each part of a style shows in the finished video. The first scene has frames 0 to 59, and the second 60 to 74. */
class StyleTest {
    private static final double CUT = 0.2;

    @TempDir
    static Path folder;

    private static List<byte[]> plain;

    @BeforeAll
    static void renderThePlainStyle() throws IOException {
        Fixtures.photo(folder.resolve("photo.jpg"));
        plain = frames("");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "captions": "boxed"  | 10 | 0.005
            "captions": "phrase" | 10 | 0.005
            "palette": "ember"   | 70 | 0.5
            "seed": 4            | 70 | 0.05
            "secondsPerImage": 1 | 45 | 0.1
            """)
    void theLookChanges(String style, int frame, double leastChange) throws IOException {
        assertThat(Playback.change(frames(style).get(frame), plain.get(frame))).isGreaterThan(leastChange);
    }

    @Test
    void transitionsDifferAndAreOverInAThirdOfASecond() throws IOException {
        List<byte[]> fade = frames("\"transition\": \"fade\"");
        List<byte[]> slide = frames("\"transition\": \"slide\"");

        assertThat(changed(fade)).contains(60, 63).allMatch(frame -> frame >= 60 && frame < 70);
        assertThat(changed(slide)).contains(60, 63).allMatch(frame -> frame >= 60 && frame < 70);
        assertThat(Playback.change(fade.get(61), slide.get(61))).isGreaterThan(0.2);
    }

    @Test
    void theFlashIsOneFrameAtHalfASecond() throws IOException {
        assertThat(changed(frames("\"flashFrame\": true"))).containsExactly(15);
    }

    @Test
    void aDrawnSceneCutsAtThePaceOnlyWhenItsStyleSaysSo() throws IOException {
        String scene = """
                {"say": "Bees fly far.", "seconds": 3, "drawing": {"type": "counter", "value": 5, "unit": "km"}}""";

        assertThat(cuts(frames("\"secondsPerImage\": 1, \"cutDrawings\": true", scene)))
                .containsExactly(30, 60);
        assertThat(cuts(frames("\"secondsPerImage\": 1", scene))).isEmpty();
    }

    @Test
    void aStyleThatWasStoredWithoutCutsInDrawingsIsWrittenBackAsItWas() {
        String stored = Json.write(Style.PLAIN);

        assertThat(stored).doesNotContain("cutDrawings");
        assertThat(Json.read(stored, Style.class).cutDrawings()).isFalse();
    }

    private static List<Integer> cuts(List<byte[]> frames) {
        return IntStream.range(1, frames.size())
                .filter(i -> Playback.change(frames.get(i), frames.get(i - 1)) > CUT)
                .boxed()
                .toList();
    }

    private static List<Integer> changed(List<byte[]> frames) {
        return IntStream.range(0, plain.size())
                .filter(i -> Playback.change(frames.get(i), plain.get(i)) > 0.03)
                .boxed()
                .toList();
    }

    private static List<byte[]> frames(String style) throws IOException {
        return frames(style, """
                  {"say": "Glaciers carry boulders for many miles.", "picture": "photo.jpg", "seconds": 2},
                {"say": "Then they melt.", "seconds": 0.5}""");
    }

    private static List<byte[]> frames(String style, String scenes) throws IOException {
        Storyboard storyboard =
                StoryboardFile.read(Files.writeString(folder.resolve("board.json"), """
                {"voice": "none", "size": "216x384", "style": {%s}, "scenes": [%s]}""".formatted(style, scenes)));
        Path video = folder.resolve("video.mp4");
        new Renderer(Fixtures.TOOLS).render(storyboard, folder, video, RenderOptions.DEFAULT, share -> {});
        return new Playback(video).frames();
    }
}
