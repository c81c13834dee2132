package dev.bowerbird.backup;

import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.Trees;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import java.util.stream.Stream;

/** A whole backup, fetched and checked, in a folder beside the studio's own files. */
final class Staging {
    private final Path folder;

    Staging(BackupFiles files) {
        this.folder = files.resolve("restoring");
    }

    Path files() {
        return folder.resolve("files");
    }

    void fetch(Archive archive, Contents contents) throws IOException {
        delete();
        Folders.createPrivate(folder);
        Files.createDirectory(files());
        try (Transfers transfers = new Transfers()) {
            for (Contents.Table table : contents.tables()) {
                transfers.start(() -> fetch(archive, table));
            }
            for (Contents.Tree tree : contents.trees()) {
                new PageReader(archive::piece, tree.pages()).each(record -> {
                    FileEntry entry = FileEntry.parse(record);
                    Path target = placeOf(entry);
                    if (Coverage.leavesOut(entry.path())) {
                        return;
                    }
                    if (entry.folder()) {
                        setMode(
                                Files.createDirectories(target),
                                "rwx" + entry.mode().substring(3));
                    } else {
                        transfers.start(() -> fetch(archive, entry, target));
                    }
                });
            }
            transfers.awaitAll();
        }
    }

    InputStream documentsOf(Contents.Table table) throws IOException {
        return new BufferedInputStream(Files.newInputStream(dumpOf(table)));
    }

    void delete() throws IOException {
        Trees.delete(folder);
    }

    /** A backup holds no links, so a path of plain names cannot lead out of the folder. */
    private Path placeOf(FileEntry entry) {
        boolean plain = Stream.of(entry.path().split("/", -1))
                .noneMatch(name -> name.isEmpty() || name.equals(".") || name.equals("..") || name.contains("\0"));
        if (!plain) {
            throw new DamagedException("It holds \"%s\", which is no path inside a studio folder."
                    .formatted(Excerpts.head(entry.path(), 80)));
        }
        return files().resolve(entry.path());
    }

    private void fetch(Archive archive, Contents.Table table) throws IOException {
        try (OutputStream dump = new BufferedOutputStream(Files.newOutputStream(dumpOf(table)))) {
            new PageReader(archive::piece, table.pages()).each(dump::write);
        }
    }

    private static void fetch(Archive archive, FileEntry entry, Path target) throws IOException {
        Files.createDirectories(Objects.requireNonNull(target.getParent()));
        try (OutputStream file = Files.newOutputStream(target)) {
            for (String name : entry.pieces()) {
                file.write(archive.piece(name));
            }
        }
        Files.setLastModifiedTime(target, entry.time());
        setMode(target, "r" + entry.mode().substring(1));
    }

    private static void setMode(Path path, String mode) throws IOException {
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(mode));
    }

    private Path dumpOf(Contents.Table table) {
        return folder.resolve(Hashes.of(table.name()) + ".bson");
    }
}
