package dev.bowerbird.release;

import dev.bowerbird.core.Tools;
import dev.bowerbird.item.Accessibility;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Video;
import dev.bowerbird.render.text.CaptionProbe;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What came of checking a video.
 *
 * @param accessibility null when the file does not play
 */
public record Inspection(List<Finding> findings, @Nullable Accessibility accessibility) {

    /** Plays a file that no item holds. Empty when it does not play. Blocks. */
    public static Optional<Accessibility> measure(Tools tools, Path video, List<CaptionProbe> probes)
            throws IOException {
        return Optional.ofNullable(new FileCheck(tools).accessibility(video, probes));
    }

    static Inspection unplayable(Finding why) {
        return new Inspection(List.of(why), null);
    }

    /** The item, with what was measured kept beside its video. */
    public Item recordedOn(Item item) {
        Video video = item.video();
        return video == null ? item : item.rendered(video.with(accessibility), item.provenance(), List.of());
    }
}
