package dev.bowerbird.studio;

import dev.bowerbird.Fixtures;
import dev.bowerbird.cluster.Cluster;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.Program;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.item.Style;
import dev.bowerbird.render.RenderOptions;
import dev.bowerbird.render.Rendered;
import io.quarkus.test.junit.QuarkusMock;
import jakarta.enterprise.inject.spi.CDI;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.DoubleConsumer;

/** Real renders at the size of a stamp, in the quick robotic voice. Each lasts for the test that installs it. */
public final class TinyRenders extends Camera {
    private static final MediaStore MEDIA =
            CDI.current().select(MediaStore.class).get();
    private static Rendered pattern;
    private static final RenderOptions QUICK = new RenderOptions("ultrafast", 28);
    private static final String SIZE = "72x128";

    private final boolean whole;

    private TinyRenders(boolean whole) {
        super(
                MEDIA,
                Fixtures.TOOLS,
                CDI.current().select(StudioFolder.class).get(),
                CDI.current().select(Cluster.class).get());
        this.whole = whole;
    }

    /** Every video is one short scene over a test pattern, rendered once. It passes the real release gate. */
    public static void install() {
        QuarkusMock.installMockForType(new TinyRenders(false), Camera.class);
    }

    /** Every video has all of its scenes, which takes several seconds. */
    public static void installWhole() {
        QuarkusMock.installMockForType(new TinyRenders(true), Camera.class);
    }

    @Override
    Rendered render(Storyboard full, RenderOptions options, Path video, DoubleConsumer progress) {
        if (whole) {
            Storyboard tiny = new Storyboard(
                    1, "espeak", full.language(), full.music(), full.musicStart(), SIZE, full.style(), full.scenes());
            return super.render(tiny, QUICK, video, progress);
        }
        progress.accept(0);
        return full.comment() == null ? pattern(progress) : commented(pattern(progress), full.comment(), video);
    }

    private static Rendered commented(Rendered plain, String comment, Path video) {
        String ffmpeg = Fixtures.TOOLS.ffmpeg().orElseThrow().toString();
        Program.run(
                Duration.ofMinutes(1),
                List.of(
                        ffmpeg,
                        "-i",
                        plain.video().toString(),
                        "-c",
                        "copy",
                        "-metadata",
                        "comment=" + comment,
                        video.toString()));
        return new Rendered(
                video,
                plain.captions(),
                plain.seconds(),
                plain.voice(),
                plain.notes(),
                plain.encoder(),
                plain.reusedSeconds(),
                plain.contents());
    }

    private Rendered pattern(DoubleConsumer progress) {
        synchronized (TinyRenders.class) {
            try {
                if (pattern == null) {
                    Path folder = Files.createDirectories(MEDIA.folder().resolveSibling("tiny-renders"));
                    String clip = MEDIA.put(Fixtures.ffmpeg(
                            "-f lavfi -i testsrc2=size=72x128:duration=16", folder.resolve("clip.mp4")));
                    Scene scene = new Scene(
                            "This is a very small video, and it says very little.", clip, null, 15.5, null, List.of());
                    Storyboard tiny = new Storyboard(1, "espeak", "en", null, null, SIZE, Style.PLAIN, List.of(scene));
                    pattern = super.render(tiny, QUICK, folder.resolve("video.mp4"), progress);
                }
                return pattern;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
