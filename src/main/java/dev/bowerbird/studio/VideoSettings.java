package dev.bowerbird.studio;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Settings;
import dev.bowerbird.item.VideoSpec;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a channel's {@code video}: the shape and length of its videos, unless a run asks for others. */
public final class VideoSettings {
    @RegisterForReflection
    record Entry(
            @Nullable String aspect,
            @Nullable String seconds,
            @Nullable String resolution) {}

    private VideoSettings() {}

    /** Blocks. */
    public static VideoSpec of(Settings settings, Channel channel) {
        Optional<Entry> entry = settings.section(channel, Settings.Section.VIDEO, Entry.class);
        try {
            return entry.map(given ->
                            VideoSpec.parse(given.aspect(), given.seconds()).at(given.resolution()))
                    .orElse(VideoSpec.USUAL);
        } catch (BadInputException e) {
            throw new BadInputException("In studio.yaml, under video: " + e.getMessage(), e);
        }
    }
}
