package dev.bowerbird.core;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;

/** Keeps pictures, music and videos under the hash of their content, so that a stored name never goes stale. */
public final class MediaStore {
    private final Path folder;

    public MediaStore(StudioFolder studio) {
        this.folder = studio.data().resolve("media");
    }

    public Path folder() {
        return folder;
    }

    public Path path(String name) {
        return folder.resolve(name);
    }

    /** Copies the file in, and returns its stored name: the hash and the file's extension. */
    public String put(Path file) throws IOException {
        String name = Hashes.of(file) + "." + extension(file);
        if (!Files.exists(path(name))) {
            WholeFiles.copy(file, path(name));
        }
        return name;
    }

    /** Stores the bytes, and returns their stored name. The extension is in lower case, without the dot. */
    public String put(byte[] bytes, String extension) throws IOException {
        Fence.ofThisThread().check();
        Path part = Files.createTempFile(Files.createDirectories(folder), ".", ".part");
        try {
            String name = Hashes.of(Files.write(part, bytes)) + "." + extension;
            Files.move(part, path(name), StandardCopyOption.ATOMIC_MOVE);
            return name;
        } finally {
            Files.deleteIfExists(part);
        }
    }

    /** In lower case, without the dot. */
    public static String extension(Path file) {
        String name = file.getFileName().toString();
        return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }
}
