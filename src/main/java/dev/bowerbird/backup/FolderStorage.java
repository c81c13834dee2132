package dev.bowerbird.backup;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;

record FolderStorage(Path root) implements Storage {
    /** Synced, so that a manifest never reaches the disk before what it names. */
    @Override
    public void put(String key, byte[] bytes) throws IOException {
        Path part = root.resolve(key + ".part");
        Files.createDirectories(Objects.requireNonNull(part.getParent()));
        Files.deleteIfExists(part);
        Files.write(part, bytes, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
        Files.move(part, root.resolve(key), StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public Optional<byte[]> get(String key) throws IOException {
        try (InputStream content = Files.newInputStream(root.resolve(key))) {
            return Optional.of(content.readNBytes(Archive.LARGEST_OBJECT));
        } catch (NoSuchFileException absent) {
            return Optional.empty();
        }
    }

    @Override
    public void each(String folder, Visitor<Stored> visitor) throws IOException {
        each(root.resolve(folder), visitor);
    }

    private static void each(Path folder, Visitor<Stored> visitor) throws IOException {
        Folders.inOrder(folder, entry -> {
            if (Files.isDirectory(entry)) {
                each(entry, visitor);
            } else {
                Instant written = Files.getLastModifiedTime(entry).toInstant();
                visitor.visit(new Stored(entry.getFileName().toString(), written));
            }
        });
    }

    @Override
    public void delete(String key) throws IOException {
        Files.deleteIfExists(root.resolve(key));
    }

    @Override
    public void close() {}

    @Override
    public String toString() {
        return root.toString();
    }
}
