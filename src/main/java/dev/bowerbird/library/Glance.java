package dev.bowerbird.library;

import dev.bowerbird.library.reading.Articles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * What the library holds, told by the names of its files. Unlike a {@link Shelf}, it reads none and writes no index, so
 * it also counts files that are excluded or damaged.
 *
 * @param templates the pictures in the {@link MemeFolder}
 */
public record Glance(long documents, List<Path> templates) {
    /** Blocks. */
    public static Glance at(Path library) throws IOException {
        Set<String> files =
                Files.isDirectory(library) ? LibraryFiles.in(library).stamps().keySet() : Set.of();
        return new Glance(
                files.stream().map(library::resolve).filter(Articles::reads).count(),
                files.stream()
                        .filter(MemeFolder::holds)
                        .map(library::resolve)
                        .filter(file -> FileKind.of(file) == FileKind.PHOTO)
                        .toList());
    }
}
