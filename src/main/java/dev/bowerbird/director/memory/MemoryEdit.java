package dev.bowerbird.director.memory;

import org.jspecify.annotations.Nullable;

/**
 * What becomes of one file.
 *
 * @param content null to remove it
 */
public record MemoryEdit(String path, @Nullable String content) {

    public static MemoryEdit write(MemoryNote note) {
        return new MemoryEdit(note.path(), note.markdown());
    }

    public static MemoryEdit remove(String path) {
        return new MemoryEdit(path, null);
    }
}
