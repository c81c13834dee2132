package dev.bowerbird.core;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A file that is parsed again only when it has changed, so that a read takes no longer for a large one. */
final class ParsedFile<T> {
    /** File times are coarse: within this long of one edit, another can leave the time as it is. */
    private static final Duration SETTLING = Duration.ofSeconds(3);

    interface Parser<T> {
        /** A missing file has no bytes. */
        T parse(byte[] content) throws IOException;
    }

    private record Stamp(
            FileTime changed, long bytes, @Nullable Object identity) {}

    private final Path file;
    private final Parser<T> parser;
    private byte[] content = {};
    private @Nullable T parsed;
    private @Nullable Stamp settled;

    ParsedFile(Path file, Parser<T> parser) {
        this.file = file;
        this.parser = parser;
    }

    synchronized T read() throws IOException {
        Instant now = Instant.now();
        Stamp stamp = stamp();
        if (parsed != null && stamp != null && stamp.equals(settled)) {
            return parsed;
        }
        byte[] found = stamp == null ? new byte[0] : Files.readAllBytes(file);
        if (parsed == null || !Arrays.equals(found, content)) {
            parsed = parser.parse(found);
            content = found;
        }
        settled = stamp != null && stamp.changed().toInstant().plus(SETTLING).isBefore(now) ? stamp : null;
        return parsed;
    }

    private @Nullable Stamp stamp() throws IOException {
        if (!Files.exists(file)) {
            return null;
        }
        BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
        return new Stamp(facts.lastModifiedTime(), facts.size(), facts.fileKey());
    }
}
