package dev.bowerbird.core;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Locale;
import java.util.UUID;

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
        if (!renew(path(name))) {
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

    /** Deletes the file, unless it has been stored again since that moment, even during this call. */
    public boolean discard(String name, Instant since) throws IOException {
        Fence.ofThisThread().check();
        Path aside = folder.resolve(".%s.part".formatted(UUID.randomUUID()));
        try {
            if (!storedBefore(path(name), since)) {
                return false;
            }
            Files.move(path(name), aside, StandardCopyOption.ATOMIC_MOVE);
            if (storedBefore(aside, since)) {
                return Files.deleteIfExists(aside);
            }
            Files.move(aside, path(name), StandardCopyOption.ATOMIC_MOVE);
            return false;
        } catch (NoSuchFileException gone) {
            return false;
        }
    }

    private static boolean storedBefore(Path file, Instant moment) throws IOException {
        return Files.getLastModifiedTime(file).toInstant().isBefore(moment);
    }

    /** Tells pruning that the file is wanted again, before any record names it. False when it must be written. */
    private static boolean renew(Path file) {
        try {
            Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
            return Files.exists(file);
        } catch (IOException absentOrAnothers) {
            return false;
        }
    }

    /** In lower case, without the dot. */
    public static String extension(Path file) {
        String name = file.getFileName().toString();
        return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }
}
