package dev.bowerbird.core;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Files and folders that others may be changing meanwhile. No link is followed. */
public final class Trees {
    /** With the latest change of anything in it. */
    public record Measure(long bytes, Instant changed) {}

    private Trees() {}

    public static Measure measure(Path root) throws IOException {
        long[] bytes = {0};
        Instant[] changed = {Instant.EPOCH};
        walk(root, (_, facts) -> {
            bytes[0] += facts.isRegularFile() ? facts.size() : 0;
            changed[0] =
                    Collections.max(List.of(changed[0], facts.lastModifiedTime().toInstant()));
            return true;
        });
        return new Measure(bytes[0], changed[0]);
    }

    /** With all that it holds, in memory that does not grow with the tree. */
    public static void delete(Path root) throws IOException {
        Files.walkFileTree(root, new Lenient() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes facts) throws IOException {
                Files.deleteIfExists(file);
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult postVisitDirectory(Path folder, @Nullable IOException failure) throws IOException {
                if (failure != null) {
                    throw failure;
                }
                Files.deleteIfExists(folder);
                return FileVisitResult.CONTINUE;
            }
        });
    }

    /** A folder comes before what it holds, and is entered if the visitor says so. What cannot be read is passed over. */
    public static void walk(Path root, BiPredicate<Path, BasicFileAttributes> visitor) throws IOException {
        Files.walkFileTree(root, new Lenient() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes facts) {
                return visitor.test(folder, facts) ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes facts) {
                var _ = visitor.test(file, facts);
                return FileVisitResult.CONTINUE;
            }
        });
    }

    private static class Lenient extends SimpleFileVisitor<Path> {
        @Override
        public FileVisitResult visitFileFailed(Path file, IOException goneOrClosed) {
            return FileVisitResult.CONTINUE;
        }
    }
}
