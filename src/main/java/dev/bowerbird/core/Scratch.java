package dev.bowerbird.core;

import dev.bowerbird.core.process.TemporaryFolder;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.stream.Stream;

/** A temporary folder that is deleted, with all that it holds, on close. */
public final class Scratch implements Closeable {
    private final Path folder;

    private Scratch(Path folder) {
        this.folder = folder;
    }

    public static Scratch create() throws IOException {
        return new Scratch(Files.createTempDirectory(TemporaryFolder.get(), "bowerbird-"));
    }

    /** Uses the given folder, emptied of whatever an interrupted run left there. */
    public static Scratch at(Path folder) throws IOException {
        Trees.delete(folder);
        return new Scratch(Files.createDirectories(folder));
    }

    /**
     * A new folder in the parent, for work that one holder of a lease does at a time. What earlier holders left under this
     * name is deleted, and one of them that wakes up late cannot delete this one.
     */
    public static Scratch succeeding(Path parent, String name) throws IOException {
        String prefix = name + "~";
        try (Stream<Path> entries = Files.list(Files.createDirectories(parent))) {
            for (Path entry : entries.toList()) {
                String found = entry.getFileName().toString();
                if (found.equals(name) || found.startsWith(prefix)) {
                    Fence.ofThisThread().check();
                    Trees.delete(entry);
                }
            }
        }
        return new Scratch(Files.createDirectory(parent.resolve(prefix + UUID.randomUUID())));
    }

    public Path folder() {
        return folder;
    }

    public Path resolve(String name) {
        return folder.resolve(name);
    }

    @Override
    public void close() throws IOException {
        Trees.delete(folder);
    }
}
