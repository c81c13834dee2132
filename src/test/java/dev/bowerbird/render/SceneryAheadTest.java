package dev.bowerbird.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.Fixtures;
import dev.bowerbird.render.drawing.DrawnScenes;
import dev.bowerbird.render.look.Look;
import dev.bowerbird.render.picture.Pictures;
import dev.bowerbird.render.speech.Narrator;
import dev.bowerbird.render.text.Typeface;
import dev.bowerbird.render.tool.Ffmpeg;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A scene's pictures are composed while the one before is filmed, and nothing in the video shows it. */
class SceneryAheadTest {

    private static final String BOARD = """
            {"voice": "none", "size": "72x128",
             "style": {"secondsPerImage": 1, "cutDrawings": true, "transition": "fade"},
             "scenes": [{"say": "Cut twice.", "picture": "a.jpg", "seconds": 3},
                        {"say": "One shot.", "picture": "a.jpg", "seconds": 0.5},
                        {"say": "Behind.", "picture": "a.jpg", "seconds": 2,
                         "drawing": {"type": "kinetic", "stress": []}},
                        {"say": "Two backdrops.", "seconds": 2},
                        {"say": "Absent.", "picture": "gone.jpg", "seconds": 0.5},
                        {"say": "Damaged.", "picture": "broken.jpg", "seconds": 0.5},
                        {"say": "Large.", "picture": "large.jpg", "seconds": 0.5},
                        {"say": "A clip.", "picture": "short.mp4", "seconds": 1}]}""";

    private final Ffmpeg ffmpeg = new Ffmpeg(Fixtures.TOOLS);

    @TempDir
    Path folder;

    private Plan plan;
    private Typeface typeface;
    private List<TimedScene> scenes;

    private record Filmed(List<Integer> frames, List<String> notes) {}

    @BeforeEach
    void storyboard() throws IOException {
        Path photo = Fixtures.ffmpeg("-f lavfi -i testsrc2=size=640x360 -frames:v 1", folder.resolve("a.jpg"));
        Files.write(folder.resolve("broken.jpg"), Arrays.copyOf(Files.readAllBytes(photo), 2000));
        Fixtures.ffmpeg("-f lavfi -i testsrc2=size=72x128:duration=0.4", folder.resolve("short.mp4"));
        Fixtures.ffmpeg("-f lavfi -i color=size=3000x2700 -frames:v 1", folder.resolve("large.jpg"));
        Narrator narrator = new Narrator(Fixtures.TOOLS);
        plan = Plan.of(StoryboardFile.read(Files.writeString(folder.resolve("board.json"), BOARD)), folder, narrator);
        typeface = Branding.typeface(plan, Fixtures.TOOLS.fonts(), _ -> {});
        scenes = Timeline.narrate(plan, narrator, typeface, folder.resolve("voice.raw"), _ -> {}, _ -> {})
                .scenes();
    }

    @Test
    void framesAndNotesAreTheSameWhicheverSceneWasExpected() {
        Filmed unprepared = film(null);

        assertThat(unprepared.notes()).hasSize(3);
        assertThat(film(1)).as("the next scene").isEqualTo(unprepared);
        assertThat(film(2)).as("another scene").isEqualTo(unprepared);
    }

    @Test
    void onlyOrdinaryPhotosAndBackdropsAreComposedAhead() {
        Look look = Look.of(plan.style());
        Scenery scenery = new Scenery(plan, new Pictures(ffmpeg, plan.layout(), look), new DrawnScenes(look, typeface));

        assertThat(scenes.stream().map(scene -> scenery.composed(scene).isPresent()))
                .containsExactly(true, true, true, true, false, false, false, false);
    }

    /** While each scene plays, the one so many places later is expected. */
    private Filmed film(Integer ahead) {
        Filmed filmed = new Filmed(new ArrayList<>(), new ArrayList<>());
        Film film = new Film(plan, ffmpeg, typeface, filmed.notes()::add);
        for (TimedScene scene : scenes) {
            film.play(scene, frame -> {
                if (ahead != null && filmed.frames().size() == scene.firstFrame()) {
                    film.expect(scenes.get((scene.number() - 1 + ahead) % scenes.size()));
                }
                filmed.frames()
                        .add(Arrays.deepHashCode(frame.planes().stream()
                                .map(plane -> plane.samples())
                                .toArray()));
            });
        }
        return filmed;
    }
}
