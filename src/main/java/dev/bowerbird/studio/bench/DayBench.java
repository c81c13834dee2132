package dev.bowerbird.studio.bench;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.Workers;
import dev.bowerbird.render.RawVideo;
import dev.bowerbird.render.RenderCache;
import dev.bowerbird.render.Renderer;
import dev.bowerbird.render.StoryboardFile;
import dev.bowerbird.render.bench.Floor;
import dev.bowerbird.render.bench.Ratio;
import dev.bowerbird.render.bench.RenderBench;
import dev.bowerbird.studio.RenderLine;
import io.smallrye.mutiny.Uni;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Speaks, mixes and renders the storyboards of one day as a cycle does, beside the sum of their floors. */
public final class DayBench {

    private static final double MOST_OF_THE_FLOOR = 1.5;
    private static final String SUFFIX = ".storyboard.json";

    private final Tools tools;
    private final List<Path> files;

    /** @param day a folder of the studio's {@code out} folder */
    public DayBench(Tools tools, Path day) throws IOException {
        this.tools = tools;
        try (Stream<Path> all = Files.isDirectory(day) ? Files.list(day.toAbsolutePath()) : Stream.empty()) {
            files = all.filter(file -> file.toString().endsWith(SUFFIX))
                    .sorted()
                    .toList();
        }
        if (files.isEmpty()) {
            throw new BadInputException(
                    "%s has no %s files. Give a day's folder, such as studio/out/2027-01-04.".formatted(day, SUFFIX));
        }
    }

    public Ratio measure(Consumer<String> progress) throws IOException {
        try (Scratch scratch = Scratch.create()) {
            progress.accept("Rendering the day's %d videos.".formatted(files.size()));
            RenderCache cache = RenderCache.in(scratch.folder());
            double seconds = renderAll(new Renderer(tools, cache), scratch);
            double floor = 0;
            for (Path file : files) {
                progress.accept("Timing the floor of %s.".formatted(file.getFileName()));
                try (Scratch frames = Scratch.create()) {
                    RawVideo raw = RawVideo.of(StoryboardFile.read(file), folderOf(file), tools, cache, frames);
                    floor += Floor.seconds(raw, RenderBench.SETTING, tools, frames.resolve("floor.mp4"));
                }
            }
            return Ratio.of(
                    "A day of %d".formatted(files.size()), seconds, "x264 alone", floor, "s", MOST_OF_THE_FLOOR);
        }
    }

    private double renderAll(Renderer renderer, Scratch scratch) {
        long start = System.nanoTime();
        Joins.pipelined(
                        files,
                        file -> Uni.createFrom().item(Optional.of(file)),
                        RenderLine.RENDERS_AT_ONCE,
                        file -> Workers.blocking(() -> renderer.render(
                                StoryboardFile.read(file),
                                folderOf(file),
                                scratch.resolve(files.indexOf(file) + ".mp4"),
                                RenderBench.SETTING,
                                _ -> {})))
                .await()
                .indefinitely();
        return (System.nanoTime() - start) / 1e9;
    }

    private static Path folderOf(Path file) {
        return Objects.requireNonNull(file.getParent());
    }
}
