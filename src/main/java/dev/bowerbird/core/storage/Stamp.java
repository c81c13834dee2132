package dev.bowerbird.core.storage;

import dev.bowerbird.core.Json;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.core.WorkFailedException;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the database and the folder each say of themselves. Data without one is in the first format.
 *
 * @param database a random name that a database gets on first use, and that its folder remembers
 */
@RegisterForReflection
public record Stamp(int format, @Nullable String database) {
    /** Blocks. */
    public static Optional<Stamp> of(StudioFolder studio) {
        Path file = file(studio);
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try {
            return Optional.of(Optional.ofNullable(Json.mapper().readValue(file.toFile(), Stamp.class))
                    .filter(stamp -> stamp.format() >= Migration.FIRST_FORMAT)
                    .orElseThrow(() -> new IOException("It names no format.")));
        } catch (IOException e) {
            throw new WorkFailedException(
                    "%s cannot be read, so the folder's format is unknown. Restore that file, or delete it if no newer Bowerbird has used the folder."
                            .formatted(file),
                    e);
        }
    }

    /** Blocks. Throws {@link WorkFailedException} for a folder that a newer program has written. */
    public static StudioFolder requireKnown(StudioFolder studio) {
        of(studio)
                .ifPresent(stamp -> stamp.requireAtMost(
                        Migration.formatAfter(Migration.ALL), studio.root().toString()));
        return studio;
    }

    public static Path file(StudioFolder studio) {
        return studio.data().resolve("format.json");
    }

    void requireAtMost(int known, String subject) {
        if (format > known) {
            throw new WorkFailedException(
                    "%s was written by a newer Bowerbird: it has format %d, and this one knows up to %d. Upgrade to open it."
                            .formatted(subject, format, known));
        }
    }

    Stamp saveIn(StudioFolder studio) throws IOException {
        WholeFiles.write(file(studio), Json.write(this) + "\n");
        return this;
    }
}
