package dev.bowerbird.render;

import dev.bowerbird.core.Tools;
import dev.bowerbird.core.WholeFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Encoded scenes and spoken sentences, named by all that went into them. It only ever saves time: whatever cannot be read
 * from it is made again, and a failure to write to it is ignored. Several processes may share it.
 */
public final class RenderCache {

    public static final RenderCache NONE = new RenderCache(null, 0);

    public static final String VARIABLE = "BOWERBIRD_RENDER_CACHE";
    private static final long USUAL_BYTES = 2L << 30;

    private record Kept(Path file, FileTime used, long bytes) {}

    private final @Nullable Path folder;
    private final long mostBytes;

    RenderCache(@Nullable Path folder, long mostBytes) {
        this.folder = folder;
        this.mostBytes = mostBytes;
    }

    /** Where the environment puts it, unless that turns it off. */
    public static RenderCache of(Tools tools) {
        Optional<String> named = tools.variable(VARIABLE);
        return named.filter("off"::equalsIgnoreCase).isPresent()
                ? NONE
                : in(named.map(Path::of).orElseGet(tools::cache));
    }

    /** In a folder of its own inside the given one, so that pruning never meets another's files. */
    public static RenderCache in(Path parent) {
        return new RenderCache(parent.toAbsolutePath().resolve("rendered-scenes"), USUAL_BYTES);
    }

    @Nullable
    Path folder() {
        return folder;
    }

    boolean holds(String name) {
        return folder != null && Files.exists(folder.resolve(name));
    }

    /** Copies a kept file out, where no other process can prune it. False when there is none. */
    boolean fetch(String name, Path target) {
        if (folder == null) {
            return false;
        }
        try {
            Files.copy(folder.resolve(name), target, StandardCopyOption.REPLACE_EXISTING);
            Files.setLastModifiedTime(folder.resolve(name), FileTime.from(Instant.now()));
            return true;
        } catch (IOException absent) {
            return false;
        }
    }

    void keep(String name, Path file) {
        if (folder == null) {
            return;
        }
        try {
            WholeFiles.copy(file, folder.resolve(name));
        } catch (IOException fullOrReadOnly) {
            // The scene will be rendered again.
        }
    }

    /** Removes what has gone unused longest, until the rest fits. */
    void prune() {
        if (folder == null) {
            return;
        }
        try (Stream<Path> files = Files.list(folder)) {
            List<Kept> newestFirst = files.flatMap(RenderCache::kept)
                    .sorted(Comparator.comparing(Kept::used).reversed())
                    .toList();
            long bytes = 0;
            for (Kept kept : newestFirst) {
                bytes += kept.bytes();
                if (bytes > mostBytes) {
                    Files.deleteIfExists(kept.file());
                }
            }
        } catch (IOException absentOrReadOnly) {
            // Then it does not grow either.
        }
    }

    private static Stream<Kept> kept(Path file) {
        try {
            BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
            return Stream.of(new Kept(file, facts.lastModifiedTime(), facts.size()));
        } catch (IOException prunedByAnother) {
            return Stream.empty();
        }
    }
}
