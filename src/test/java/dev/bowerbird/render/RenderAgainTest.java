package dev.bowerbird.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.Fixtures;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.Program;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.render.tool.Ffmpeg;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the cache spares a second render, and that the video shows no sign of it. */
class RenderAgainTest {

    private static final String BOARD = """
            {"voice": "espeak", "size": "72x128", "music": "tune.wav", "style": {"transition": "%s"},
             "comment": "a=b; -i \\"c\\"\\nd",
             "scenes": [{"say": "One.", "picture": "a.jpg", "seconds": 1},
                        {"say": "%s", "drawing": {"type": "kinetic", "stress": []}},
                        {"say": "Three.", "picture": "gone.jpg", "seconds": 2}]}""";

    private static final String SILENT = """
            {"voice": "none", "size": "72x128", "scenes": [{"say": "Look.", "picture": "a.jpg", "seconds": 0.5}]}""";

    @TempDir
    Path folder;

    private Renderer keeping;

    @BeforeEach
    void media() throws IOException {
        Fixtures.ffmpeg("-f lavfi -i testsrc2=size=90x160 -frames:v 1", folder.resolve("a.jpg"));
        keeping = new Renderer(Fixtures.TOOLS, RenderCache.in(folder));
    }

    @ParameterizedTest
    @CsvSource({"cut, 0", "fade, 8"})
    void aChangedLineIsAllThatIsMadeAgainAndLeavesNoSeam(String transition, int framesOfTransition) throws IOException {
        Fixtures.music(folder.resolve("tune.wav"), 330);
        render(keeping, BOARD.formatted(transition, "Two."), "first.mp4");
        String changed = BOARD.formatted(transition, "Two is longer now.");

        Rendered again = render(keeping, changed, "again.mp4");
        Rendered fresh = render(new Renderer(Fixtures.TOOLS), changed, "fresh.mp4");

        assertThat(again.reusedSeconds()).isCloseTo(3 - framesOfTransition / 30.0, within(1e-9));
        assertThat(again.video()).hasSameBinaryContentAs(fresh.video());
        assertThat(again.notes()).isEqualTo(fresh.notes()).anyMatch(note -> note.contains("gone.jpg"));
        assertThat(times(again.video()))
                .as("every frame follows the one before by a thirtieth of a second")
                .isEqualTo(IntStream.range(0, (int) Math.round(again.seconds() * 30))
                        .boxed()
                        .toList());
        assertThat(new Ffmpeg(Fixtures.TOOLS)
                        .probe(again.video(), "V")
                        .at("/format/tags/comment")
                        .asText())
                .isEqualTo("a=b; -i \"c\"\nd");
    }

    @Test
    void aPictureThatChangedUnderItsNameIsSeen() throws IOException {
        render(keeping, SILENT, "first.mp4");
        assertThat(render(keeping, SILENT, "same.mp4").reusedSeconds()).isEqualTo(0.5);
        Fixtures.ffmpeg("-f lavfi -i smptebars=size=90x160 -frames:v 1", folder.resolve("a.jpg"));

        assertThat(render(keeping, SILENT, "other.mp4").reusedSeconds()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {".mp4", ".json"})
    void aDamagedSceneIsMadeAgain(String damaged) throws IOException {
        Rendered first = render(keeping, SILENT, "first.mp4");
        try (Stream<Path> kept = Files.list(RenderCache.in(folder).folder())) {
            Files.writeString(
                    kept.filter(file -> file.toString().endsWith(damaged))
                            .findFirst()
                            .orElseThrow(),
                    "{}");
        }

        Rendered again = render(keeping, SILENT, "again.mp4");

        assertThat(again.reusedSeconds()).isZero();
        assertThat(again.video()).hasSameBinaryContentAs(first.video());
    }

    @Test
    void aCacheThatCannotBeWrittenCostsOnlyTime() throws IOException {
        Renderer blocked = new Renderer(Fixtures.TOOLS, RenderCache.in(folder.resolve("a.jpg")));

        assertThat(render(blocked, SILENT, "video.mp4").video()).isNotEmptyFile();
    }

    @Test
    void whatWasUsedLeastLatelyIsPruned() throws IOException {
        Path kept = Files.createDirectory(folder.resolve("kept"));
        for (String name : List.of("1", "2", "3")) {
            Files.setLastModifiedTime(
                    Files.writeString(kept.resolve(name), "12345"), FileTime.fromMillis(1000 * Long.parseLong(name)));
        }
        RenderCache cache = new RenderCache(kept, 10);
        cache.fetch("1", folder.resolve("used"));

        cache.prune();

        assertThat(kept.toFile().list()).containsExactlyInAnyOrder("1", "3");
    }

    private Rendered render(Renderer renderer, String json, String name) throws IOException {
        Storyboard storyboard = StoryboardFile.read(Files.writeString(folder.resolve("board.json"), json));
        return renderer.render(storyboard, folder, folder.resolve(name), RenderOptions.DEFAULT, _ -> {});
    }

    /** When each frame is shown, in frames. A time between two frames, or a frame that does not decode, fails. */
    private static List<Integer> times(Path video) throws IOException {
        Program.Result probe = Program.run(
                Duration.ofMinutes(1),
                List.of(
                        Fixtures.TOOLS.ffprobe().orElseThrow().toString(),
                        "-v",
                        "warning",
                        "-select_streams",
                        "V",
                        "-show_entries",
                        "frame=pts_time",
                        "-of",
                        "json",
                        video.toString()));
        assertThat(probe.err()).isEmpty();
        List<Integer> times = new ArrayList<>();
        for (JsonNode frame : Json.mapper().readTree(probe.out()).path("frames")) {
            double frames = 30 * frame.path("pts_time").asDouble();
            assertThat(frames).isCloseTo(Math.rint(frames), within(1e-3));
            times.add((int) Math.round(frames));
        }
        return times;
    }
}
