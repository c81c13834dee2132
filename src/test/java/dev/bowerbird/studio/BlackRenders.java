package dev.bowerbird.studio;

import dev.bowerbird.Fixtures;
import dev.bowerbird.cluster.Cluster;
import dev.bowerbird.core.MediaStore;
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
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;

/** Real renders that the release gate must refuse, since they are a few seconds of darkness. */
public final class BlackRenders extends Camera {
    private final MediaStore media;

    private BlackRenders(MediaStore media) {
        super(
                media,
                Fixtures.TOOLS,
                CDI.current().select(StudioFolder.class).get(),
                CDI.current().select(Cluster.class).get());
        this.media = media;
    }

    /** Lasts for the test that calls it. */
    public static void install() {
        QuarkusMock.installMockForType(
                new BlackRenders(CDI.current().select(MediaStore.class).get()), Camera.class);
    }

    @Override
    Rendered render(Storyboard full, RenderOptions options, Path video, DoubleConsumer progress) {
        try {
            String clip = media.put(Fixtures.ffmpeg(
                    "-f lavfi -i color=black:size=72x128:duration=5", video.resolveSibling("black.mp4")));
            Scene scene = new Scene("Dark.", clip, null, 4.0, null, List.of());
            Storyboard dark = new Storyboard(1, "espeak", "en", null, null, "72x128", Style.PLAIN, List.of(scene));
            return super.render(dark, new RenderOptions("ultrafast", 28), video, progress);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
