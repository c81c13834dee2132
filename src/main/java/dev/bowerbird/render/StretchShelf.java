package dev.bowerbird.render;

import dev.bowerbird.core.Json;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.WorkFailedException;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The encoded stretches of one render, in its scratch folder and in the cache. */
final class StretchShelf {

    /**
     * What is kept beside a stretch.
     *
     * @param video the checksum of its file, as is {@code lastFrame} of the frame that a transition starts from
     */
    @RegisterForReflection
    record Slip(String video, @Nullable String lastFrame, List<String> notes) {}

    private final RenderCache cache;
    private final Scratch scratch;

    StretchShelf(RenderCache cache, Scratch scratch) {
        this.cache = cache;
        this.scratch = scratch;
    }

    Path video(String key) {
        return scratch.resolve(key + ".mp4");
    }

    Path lastFrame(String key) {
        return scratch.resolve(key + ".yuv");
    }

    /** Whether the cache seems to have it. Only {@link #fetch} tells whether it is whole. */
    boolean holds(String key) {
        return cache.holds(slip(key).getFileName().toString());
    }

    /** Brings a stretch into the scratch folder. Empty when any part of it is missing or damaged. */
    Optional<Slip> fetch(String key) {
        if (!fetch(slip(key))) {
            return Optional.empty();
        }
        try {
            return Optional.ofNullable(Json.mapper().readValue(slip(key).toFile(), Slip.class))
                    .filter(slip -> intact(video(key), slip.video()))
                    .filter(slip -> slip.lastFrame() == null || intact(lastFrame(key), slip.lastFrame()));
        } catch (IOException damaged) {
            return Optional.empty();
        }
    }

    /** For a stretch that is whole in the scratch folder. */
    void keep(String key, List<String> notes) {
        boolean withFrame = Files.exists(lastFrame(key));
        Slip slip = new Slip(Checksums.of(video(key)), withFrame ? Checksums.of(lastFrame(key)) : null, notes);
        if (withFrame) {
            keep(lastFrame(key));
        }
        keep(video(key));
        try {
            keep(Files.writeString(slip(key), Json.write(slip)));
        } catch (IOException e) {
            throw new WorkFailedException("A temporary file could not be written: " + e.getMessage(), e);
        }
    }

    private Path slip(String key) {
        return scratch.resolve(key + ".json");
    }

    private boolean intact(Path file, String checksum) {
        return fetch(file) && Checksums.of(file).equals(checksum);
    }

    private boolean fetch(Path file) {
        return cache.fetch(file.getFileName().toString(), file);
    }

    private void keep(Path file) {
        cache.keep(file.getFileName().toString(), file);
    }
}
