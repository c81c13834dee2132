package dev.bowerbird.render;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.bowerbird.Fixtures;
import dev.bowerbird.core.Json;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.item.Style;
import dev.bowerbird.judging.rules.Promise;
import dev.bowerbird.render.script.Cue;
import dev.bowerbird.render.script.Word;
import dev.bowerbird.render.speech.Narrator;
import dev.bowerbird.render.text.Phrase;
import dev.bowerbird.render.text.Typeface;
import dev.bowerbird.render.tool.Ffmpeg;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules of docs/craft.md that span speech, text and picture.  */
class CraftTest {
    private static final String LONG_LINE =
            "Snow piles up on the mountain, and its own weight presses it into ice that creeps along the valley.";

    @TempDir
    Path folder;

    private Timeline timeline;
    private Film film;

    @ParameterizedTest
    @ValueSource(strings = {"", ", \"picture\": \"photo.jpg\"", ", \"drawing\": {\"type\": \"radiant\"}"})
    void theHookHasPictureMotionTextAndVoiceAtOnce(String visual) throws IOException {
        Fixtures.photo(folder.resolve("photo.jpg"));
        prepare("\"voice\": \"espeak\"", "{\"say\": \"Ice can flow.\"%s}".formatted(visual));
        TimedScene hook = timeline.scenes().getFirst();
        TimedScene wordless = new TimedScene(1, hook.scene(), 0, hook.frames(), List.of());

        byte[] first = luma(wordless, 0);

        assertThat(IntStream.range(0, first.length)
                        .map(i -> first[i])
                        .distinct()
                        .count())
                .as("shades")
                .isGreaterThan(16);
        assertThat(luma(wordless, 1)).as("the next frame").isNotEqualTo(first);
        assertThat(Playback.change(luma(hook, 0), first)).as("the caption").isGreaterThan(0.003);
        byte[] speech = Files.readAllBytes(timeline.narration().pcm());
        int tenthOfASecond = timeline.narration().sampleRate() / 10;
        assertThat(IntStream.range(0, tenthOfASecond)
                        .map(i -> Math.abs(speech[2 * i + 1]))
                        .max()
                        .orElseThrow())
                .as("the voice")
                .isGreaterThan(4);
    }

    @ParameterizedTest
    @EnumSource
    void somethingChangesEveryThreeSecondsAndCutsFallWhereTheWordsChange(Style.CaptionStyle captions)
            throws IOException {
        String scene = "{\"say\": \"%s\"}".formatted(LONG_LINE);
        prepare(
                "\"voice\": \"none\", \"style\": {\"captions\": \"%s\"}".formatted(captions.label()),
                scene + "," + scene);
        TimedScene second = timeline.scenes().getLast();

        assertThat(second.firstFrame()).isEqualTo(timeline.scenes().getFirst().frames());
        assertThat(Word.join(second.cues().stream().map(Cue::word).toList())).isEqualTo(LONG_LINE);
        assertThat(second.phrases())
                .allSatisfy(phrase -> assertThat(phrase.end() - phrase.start()).isLessThanOrEqualTo(3));
        assertThat(second.cuts(4))
                .isNotEmpty()
                .isSubsetOf(second.phrases().stream().map(Phrase::start).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Only one moon has a magnetic field of its own.                              | Only  | false
            The heart of an octopus never rests for long.                               | never | false
            The glaciers that wind through the mountain valleys never stop.                 | never | true
            In 1969, 384,400 kilometers from home, they never slept.                    | 1969, | false
            The water along the bottom of the northern lakes is 4 degrees.                  | 4     | true
            """)
    void thePromiseIsCalledLateWhenItIsHeardAfterTwoSeconds(String hook, String promise, boolean late)
            throws IOException {
        prepare("\"voice\": \"espeak\"", "{\"say\": \"%s\"}".formatted(hook));

        double heard = timeline.scenes().getFirst().words().stream()
                .filter(word -> word.text().equals(promise))
                .findFirst()
                .orElseThrow()
                .start();
        assertThat(heard > 2).as("heard at %.2f s", heard).isEqualTo(late);
        assertThat(Promise.comesLate(hook)).isEqualTo(late);
    }

    /** Every stage of a render takes part, so work that grows with the square of the scenes shows in any of them. */
    @Test
    void tenTimesTheScenesAreAtMostElevenTimesTheWork() throws IOException {
        Fixtures.ffmpeg("-f lavfi -i testsrc2=size=120x200 -frames:v 1", folder.resolve("photo.png"));
        Fixtures.music(folder.resolve("tone.wav"), 440);

        // The long one is first, so that what is loaded only once counts against it.
        long forty = allocatedToRender(40);
        long four = allocatedToRender(4);

        assertThat(forty).isBetween(2 * four, 11 * four);
    }

    private long allocatedToRender(int scenes) throws IOException {
        String scene = "{\"say\": \"\", \"seconds\": 0.5, \"picture\": \"photo.png\"}";
        Storyboard board = Json.read(
                "{\"size\": \"72x128\", \"voice\": \"none\", \"music\": \"tone.wav\", \"scenes\": [%s]}"
                        .formatted(String.join(",", Collections.nCopies(scenes, scene))),
                Storyboard.class);
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getTotalThreadAllocatedBytes();
        new Renderer(Fixtures.TOOLS).render(board, folder, folder.resolve("video.mp4"), RenderOptions.DEFAULT, _ -> {});
        return threads.getTotalThreadAllocatedBytes() - before;
    }

    /** Time and memory vary with the machine, so what is allocated and what is held stand for them. */
    @Test
    void theFortiethSceneCostsNoMoreThanTheFourthAndNothingPilesUp() throws Exception {
        Path photo = Fixtures.ffmpeg("-f lavfi -i testsrc2=size=240x400 -frames:v 1", folder.resolve("photo.png"));
        List<String> scenes = new ArrayList<>();
        for (int number = 1; number <= 40; number++) {
            Files.copy(photo, folder.resolve(number + ".png"));
            scenes.add("{\"say\": \"Look.\", \"picture\": \"%d.png\"}".formatted(number));
        }
        prepare("\"voice\": \"none\"", String.join(",", scenes));
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        List<Long> allocated = new ArrayList<>();
        List<Long> held = new ArrayList<>();

        for (TimedScene scene : timeline.scenes()) {
            long before = threads.getCurrentThreadAllocatedBytes();
            luma(scene, 0);
            allocated.add(threads.getCurrentThreadAllocatedBytes() - before);
            held.add(samplesHeldBy(film, Collections.newSetFromMap(new IdentityHashMap<>())));
        }

        assertThat(allocated.get(39)).isLessThan(allocated.get(3) * 5 / 4);
        assertThat(held.get(39)).isPositive().isEqualTo(held.get(3));
    }

    /** The elements of all the primitive arrays and images that the studio's own objects lead to. */
    private static long samplesHeldBy(Object holder, Set<Object> seen) throws IllegalAccessException {
        if (holder == null || !seen.add(holder)) {
            return 0;
        }
        List<Object> parts = new ArrayList<>();
        switch (holder) {
            case BufferedImage image -> {
                return (long) image.getWidth() * image.getHeight();
            }
            case Object[] array -> parts.addAll(Arrays.asList(array));
            case Collection<?> collection -> parts.addAll(collection);
            case Map<?, ?> map -> parts.addAll(map.values());
            case Optional<?> optional -> optional.ifPresent(parts::add);
            case Object array
            when array.getClass().isArray() -> {
                return Array.getLength(array);
            }
            case Object own
            when own.getClass().getName().startsWith("dev.bowerbird.render") -> {
                for (Field field : own.getClass().getDeclaredFields()) {
                    field.setAccessible(true);
                    parts.add(field.get(own));
                }
            }
            default -> {}
        }
        long samples = 0;
        for (Object part : parts) {
            samples += samplesHeldBy(part, seen);
        }
        return samples;
    }

    private void prepare(String fields, String scenes) throws IOException {
        String json = "{\"size\": \"216x384\", %s, \"scenes\": [%s]}".formatted(fields, scenes);
        Narrator narrator = new Narrator(Fixtures.TOOLS);
        Plan plan =
                Plan.of(StoryboardFile.read(Files.writeString(folder.resolve("board.json"), json)), folder, narrator);
        Typeface typeface = Branding.typeface(plan, Fixtures.TOOLS.fonts(), _ -> {});
        timeline = Timeline.narrate(plan, narrator, typeface, folder.resolve("voice.raw"), _ -> {}, _ -> {});
        film = new Film(
                plan,
                new Ffmpeg(Fixtures.TOOLS),
                typeface,
                note -> assertThat(note).isNull());
    }

    private byte[] luma(TimedScene scene, int frame) {
        List<byte[]> painted = new ArrayList<>();
        film.play(
                scene,
                index -> index == frame,
                each -> painted.add(each.plane(0).samples().clone()));
        return painted.getFirst();
    }
}
