package dev.bowerbird.backup;

import dev.bowerbird.core.Json;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * A file or a folder in a backup.
 *
 * @param path below the studio folder, with slashes
 * @param mode such as {@code rw-r--r--}
 * @param modified in nanoseconds since 1970; 0 for a folder
 */
@RegisterForReflection
record FileEntry(String path, boolean folder, String mode, long size, long modified, List<String> pieces) {
    /** The order in which a walk meets paths. */
    static final Comparator<String> WALK = Comparator.comparing(path -> path.replace('/', '\0'));

    static FileEntry of(String path, PosixFileAttributes file) {
        String mode = PosixFilePermissions.toString(file.permissions());
        return file.isDirectory()
                ? new FileEntry(path, true, mode, 0, 0, List.of())
                : new FileEntry(
                        path, false, mode, file.size(), file.lastModifiedTime().to(TimeUnit.NANOSECONDS), List.of());
    }

    static FileEntry parse(byte[] record) throws IOException {
        return Json.mapper().readValue(record, FileEntry.class);
    }

    FileEntry holding(long bytes, List<String> names) {
        return new FileEntry(path, folder, mode, bytes, modified, List.copyOf(names));
    }

    boolean looksLike(FileEntry other) {
        return path.equals(other.path) && folder == other.folder && size == other.size && modified == other.modified;
    }

    FileTime time() {
        return FileTime.from(modified, TimeUnit.NANOSECONDS);
    }
}
