package dev.bowerbird.cli;

import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Trees;
import dev.bowerbird.core.process.TemporaryFolder;
import dev.bowerbird.core.storage.Leftovers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/** Removes at the start what killed processes left. A failure here is no reason not to start: pruning tries again. */
final class Tidying {
    private Tidying() {}

    /** Beside the start, since a large temporary folder is slow to list. */
    static void ofTheTemporaryFolder() {
        Thread.ofPlatform().name("tidying").daemon().start(() -> {
            try {
                delete(TemporaryFolder.abandonedIn(TemporaryFolder.ofTheSystem()));
            } catch (IOException | UncheckedIOException leftToPruning) {
                // It runs within the hour.
            }
        });
    }

    /** Only while no other process can be at work in the studio. */
    static void afterACrash(StudioFolder studio) {
        try {
            delete(Leftovers.in(studio.root(), Instant.now()));
            delete(Leftovers.ofRenders(studio, Instant.now()));
        } catch (IOException | UncheckedIOException leftToPruning) {
            // It runs within the hour.
        }
    }

    private static void delete(List<Path> paths) throws IOException {
        for (Path path : paths) {
            Trees.delete(path);
        }
    }
}
