package dev.bowerbird.item;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A rendered video and its captions, by their names in the media store.
 *
 * @param scenes when each begins; empty where that was not recorded
 * @param probes the stored file that says where its captions' letters are; null where that was not recorded
 * @param accessibility null until the release gate has played it
 */
@RegisterForReflection
public record Video(
        String file,
        String captions,
        double seconds,
        List<Start> scenes,
        @Nullable String probes,
        @Nullable Accessibility accessibility) {

    /** A scene of the storyboard, counted from 1, and the second at which it begins. */
    public record Start(int scene, double seconds) {}

    public Video {
        scenes = scenes == null ? List.of() : List.copyOf(scenes);
    }

    public Video(String file, String captions, double seconds) {
        this(file, captions, seconds, List.of(), null, null);
    }

    public Video with(@Nullable Accessibility measured) {
        return new Video(file, captions, seconds, scenes, probes, measured);
    }
}
