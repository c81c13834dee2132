package dev.bowerbird.render.bench;

import dev.bowerbird.core.Json;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.Tools;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.render.RawVideo;
import dev.bowerbird.render.RenderCache;
import dev.bowerbird.render.RenderOptions;
import dev.bowerbird.render.StoryboardFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Times the program as a user starts it, with a cache that is empty unless the measure is about the cache. */
public final class RenderBench {

    public static final RenderOptions SETTING = new RenderOptions("veryfast", 23);

    private static final double MOST_OF_THE_FLOOR = 1.3;
    private static final double MOST_OF_THE_PEER = 1 / 7.0;
    private static final double MOST_FOR_ONE_LINE = 1 / 3.0;
    private static final int SCALE = 10;
    private static final double MOST_AT_SCALE = 11;

    /** Two readings of one process differ by a few percent. */
    private static final double SAME_MEMORY = 1.1;

    private static final String SECONDS = "s";

    private final Tools tools;
    private final List<String> program;
    private final Path file;
    private final Storyboard storyboard;
    private final Scratch scratch;
    private final Consumer<String> progress;
    private int caches;

    /** What the first renders gave, each the median of its runs. */
    public record Baseline(double seconds, @Nullable Long peakMegabytes, List<Ratio> ratios) {}

    /** @param program how to start this program */
    public RenderBench(Tools tools, List<String> program, Path file, Scratch scratch, Consumer<String> progress) {
        this.tools = tools;
        this.program = List.copyOf(program);
        this.file = file.toAbsolutePath();
        this.storyboard = StoryboardFile.read(this.file)
                .withMedia(name -> this.file.resolveSibling(name).toString());
        this.scratch = scratch;
        this.progress = progress;
    }

    /** The floor, the render and the render of one changed line, in turns, so that a busy spell falls on all alike. */
    public Baseline againstTheFloor(int runs) throws IOException {
        List<Double> floors = new ArrayList<>();
        List<Stopwatch.Lap> wholes = new ArrayList<>();
        List<Double> changes = new ArrayList<>();
        try (Scratch frames = Scratch.create()) {
            progress.accept("Making the finished frames.");
            RawVideo raw = RawVideo.of(storyboard, scratch.folder(), tools, RenderCache.NONE, frames);
            for (int run = 1; run <= runs; run++) {
                progress.accept("Run %d of %d: the floor, the render, and one changed line.".formatted(run, runs));
                floors.add(Floor.seconds(raw, SETTING, tools, frames.resolve("floor.mp4")));
                Path cache = emptyCache();
                wholes.add(render(storyboard, cache));
                changes.add(render(withOneLineChanged(), cache).seconds());
            }
        }
        double whole = median(wholes.stream().map(Stopwatch.Lap::seconds).toList());
        return new Baseline(
                whole,
                wholes.stream()
                        .flatMap(lap -> Stream.ofNullable(lap.peakMegabytes()))
                        .max(Long::compare)
                        .orElse(null),
                List.of(
                        Ratio.of("The render", whole, "x264 alone", median(floors), SECONDS, MOST_OF_THE_FLOOR),
                        Ratio.of(
                                "One changed line", median(changes), "the render", whole, SECONDS, MOST_FOR_ONE_LINE)));
    }

    /** The peer gets our ffmpeg, so that both have the same x264. */
    public Ratio againstMoviePy(Baseline ours, Path python, Path script) throws IOException {
        progress.accept("Rendering with MoviePy, which takes minutes.");
        List<String> command = List.of(
                python.toString(),
                script.toAbsolutePath().toString(),
                file.toString(),
                scratch.resolve("peer.mp4").toString(),
                tools.fonts().resolve("Inter-ExtraBold.ttf").toString(),
                SETTING.preset(),
                String.valueOf(SETTING.crf()));
        String ffmpeg = tools.ffmpeg().orElseThrow(Tools.missing("ffmpeg")).toString();
        double peer = Stopwatch.time(command, Map.of("FFMPEG_BINARY", ffmpeg)).seconds();
        return Ratio.of("The render", ours.seconds(), "MoviePy", peer, SECONDS, MOST_OF_THE_PEER);
    }

    /** A scene's number is part of its name in the cache, so the copies are all rendered. */
    public List<Ratio> atScale(Baseline once) throws IOException {
        progress.accept("Rendering ten times the scenes.");
        List<Scene> scenes = Collections.nCopies(SCALE, storyboard.scenes()).stream()
                .flatMap(List::stream)
                .toList();
        Stopwatch.Lap lap = render(storyboard.withScenes(scenes), emptyCache());
        String what = "Ten times the scenes";
        Ratio time = Ratio.of(what, lap.seconds(), "the render", once.seconds(), SECONDS, MOST_AT_SCALE);
        return lap.peakMegabytes() == null || once.peakMegabytes() == null
                ? List.of(time)
                : List.of(
                        time,
                        Ratio.of(what, lap.peakMegabytes(), "the render", once.peakMegabytes(), "MB", SAME_MEMORY));
    }

    private Storyboard withOneLineChanged() {
        List<Scene> scenes = new ArrayList<>(storyboard.scenes());
        int middle = (scenes.size() - 1) / 2;
        scenes.set(
                middle, scenes.get(middle).saying("Yes. " + scenes.get(middle).say()));
        return storyboard.withScenes(scenes);
    }

    private Path emptyCache() {
        return scratch.resolve("cache-" + ++caches);
    }

    private Stopwatch.Lap render(Storyboard board, Path cache) throws IOException {
        Path written = Files.writeString(scratch.resolve("storyboard.json"), Json.write(board));
        List<String> command = new ArrayList<>(program);
        command.addAll(List.of(
                "render", written.toString(), "-o", scratch.resolve("ours.mp4").toString()));
        command.addAll(
                List.of("--preset", SETTING.preset(), "--crf", String.valueOf(SETTING.crf()), "--encoder", "x264"));
        return Stopwatch.time(command, Map.of(RenderCache.VARIABLE, cache.toString()));
    }

    private static double median(List<Double> values) {
        List<Double> sorted = values.stream().sorted().toList();
        return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }
}
