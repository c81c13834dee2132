package dev.bowerbird.core;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The folder that holds one installation's settings, library, variants, videos and database. */
public record StudioFolder(Path root) {
    public StudioFolder {
        root = root.toAbsolutePath().normalize();
    }

    public Path settings() {
        return root.resolve("studio.yaml");
    }

    public Path library() {
        return root.resolve("library");
    }

    public Path variants() {
        return root.resolve("variants");
    }

    public Path agents() {
        return root.resolve("agents");
    }

    public Path out() {
        return root.resolve("out");
    }

    public Path data() {
        return root.resolve("data");
    }

    /**
     * For the library's index and renders under way. A replica names a disk of its own in BOWERBIRD_LOCAL_DIR, where no
     * other can hold it up.
     */
    public Path local() {
        String own = System.getenv().getOrDefault("BOWERBIRD_LOCAL_DIR", "").strip();
        return own.isEmpty()
                ? data()
                : Path.of(own)
                        .toAbsolutePath()
                        .resolve(Hashes.of(root.toString()).substring(0, 12));
    }

    /** Adds what is missing and leaves the rest alone. */
    public StudioFolder create() {
        try {
            for (Path folder : List.of(library(), out(), data())) {
                if (!Files.isDirectory(folder)) {
                    Files.createDirectories(folder);
                }
            }
            for (String name : List.of("studio.yaml", "steering.md")) {
                if (!Files.exists(root.resolve(name))) {
                    WholeFiles.write(root.resolve(name), Resources.text("studio/" + name));
                }
            }
            return this;
        } catch (IOException e) {
            throw unusable(e);
        }
    }

    public BadInputException unusable(IOException cause) {
        return new BadInputException(
                "%s cannot be used as the studio folder (%s). Name a writable folder with --studio."
                        .formatted(root, cause),
                cause);
    }
}
