package dev.bowerbird.backup;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collections;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Goes through folders of any size in bounded memory. */
final class Folders {
    private static final int AT_ONCE = 20_000;

    private Folders() {}

    /** By name. The visitor may move or delete the entry. A folder that is not there has none. */
    static void inOrder(Path folder, Visitor<Path> visitor) throws IOException {
        inOrder(folder, AT_ONCE, visitor);
    }

    static void inOrder(Path folder, int atOnce, Visitor<Path> visitor) throws IOException {
        Path last = null;
        NavigableSet<Path> batch;
        do {
            batch = firstAfter(folder, last, atOnce);
            for (Path entry : batch) {
                visitor.visit(entry);
                last = entry;
            }
        } while (batch.size() == atOnce);
    }

    /** Makes a folder that only its owner can enter. */
    static Path createPrivate(Path folder) throws IOException {
        Files.createDirectories(Objects.requireNonNull(folder.getParent()));
        return Files.createDirectories(
                folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    }

    private static NavigableSet<Path> firstAfter(Path folder, @Nullable Path last, int most) throws IOException {
        NavigableSet<Path> first = new TreeSet<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                if ((last == null || entry.compareTo(last) > 0) && first.add(entry) && first.size() > most) {
                    first.removeLast();
                }
            }
            return first;
        } catch (NoSuchFileException gone) {
            return Collections.emptyNavigableSet();
        }
    }
}
