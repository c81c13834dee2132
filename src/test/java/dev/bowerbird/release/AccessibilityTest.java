package dev.bowerbird.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bowerbird.Fixtures;
import dev.bowerbird.core.Json;
import dev.bowerbird.item.Accessibility;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.render.RenderOptions;
import dev.bowerbird.render.Rendered;
import dev.bowerbird.render.Renderer;
import dev.bowerbird.render.StoryboardFile;
import dev.bowerbird.render.text.CaptionProbe;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Measures real renders, as they are and after ffmpeg has spoiled them in a known way. */
class AccessibilityTest {
    @TempDir
    Path folder;

    @Test
    void captionsMeetTheStandardUntilThePictureIsWashedOut() throws IOException {
        Rendered rendered = render("360x640", "boxed");
        List<CaptionProbe> probes =
                List.of(Json.read(Json.write(rendered.contents().probes()), CaptionProbe[].class));
        // Video luma 16 to 235 becomes 144 to 235. By WCAG's formula, white on grey 149 is 3.0:1.
        Path pale = spoiled(rendered, "lutyuv=y=144+(val-16)*91/219:u=128:v=128");

        Accessibility sound = measure(rendered.video(), probes);
        Accessibility washedOut = measure(pale, probes);

        assertThat(sound.contrast().words()).isEqualTo(5);
        assertThat(sound.contrast().lowest()).isGreaterThan(4.5);
        assertThat(sound.sentences())
                .satisfiesExactly(
                        contrast -> assertThat(contrast).contains("meets 4.5:1"),
                        flashes -> assertThat(flashes).contains("at most 0.0", "within"));
        assertThat(washedOut.contrast().median()).isCloseTo(2.9, within(0.3));
        assertThat(washedOut.sentences().getFirst()).contains("misses 4.5:1");
    }

    @Test
    void flashesAreCountedAndWhatCannotBeMeasuredStaysUnknown() throws IOException {
        Rendered rendered = render("72x128", "karaoke");
        Path strobe = spoiled(rendered, "lutyuv=y=235:u=128:v=128:enable='lt(mod(n,6),3)'");

        Accessibility measured = measure(strobe, rendered.contents().probes());

        assertThat(measured.contrast()).isNull();
        assertThat(measured.sentences())
                .containsExactly(
                        "Caption contrast: unknown, as the letters are too small to measure.",
                        "Flashes: at most 4.5 in one second, over the limit of 3.");
        assertThat(measure(strobe, null).contrastUnknown()).contains("no record");
    }

    private Rendered render(String size, String captions) throws IOException {
        String board = """
            {"voice": "none", "size": "%s", "style": {"captions": "%s"},
             "scenes": [{"say": "Quietly going by, jumping up", "seconds": 1}]}""".formatted(size, captions);
        Storyboard storyboard = StoryboardFile.read(Files.writeString(folder.resolve("board.json"), board));
        return new Renderer(Fixtures.TOOLS)
                .render(storyboard, folder, folder.resolve("video.mp4"), new RenderOptions("ultrafast", 23), _ -> {});
    }

    private Path spoiled(Rendered rendered, String filter) throws IOException {
        return Fixtures.ffmpeg(
                "-i %s -vf %s -preset ultrafast -c:a copy".formatted(rendered.video(), filter),
                folder.resolve("spoiled.mp4"));
    }

    private static Accessibility measure(Path video, List<CaptionProbe> probes) throws IOException {
        return new FileCheck(Fixtures.TOOLS).accessibility(video, probes);
    }
}
