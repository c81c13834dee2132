package dev.bowerbird.backup;

import dev.bowerbird.core.StudioFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Set;

/** Changes a studio's files for those of a backup. Each half is safe to repeat, and no file is written through a link. */
final class Swap {
    /** They hold the database and its password, which stay. So they stay too, even as links to another disk. */
    private static final Set<String> FIXED = Set.of("data", "data/keys");

    private Swap() {}

    /** Moves all that a backup would hold to the other folder. */
    static void clear(StudioFolder studio, Path aside) throws IOException {
        clear(studio.root(), "", aside);
    }

    static void place(Path staged, Path target) throws IOException {
        Folders.inOrder(staged, entry -> {
            Path there = target.resolve(entry.getFileName());
            if (Files.isDirectory(entry) && Files.isDirectory(there)) {
                place(entry, there);
            } else if (Files.isDirectory(entry)) {
                // Not moved whole, as it may be bound for another disk.
                Files.setPosixFilePermissions(Files.createDirectory(there), Files.getPosixFilePermissions(entry));
                place(entry, there);
            } else {
                Files.move(entry, there, StandardCopyOption.REPLACE_EXISTING);
            }
        });
    }

    private static void clear(Path folder, String prefix, Path aside) throws IOException {
        Folders.inOrder(folder, entry -> {
            String path = prefix + entry.getFileName();
            // A lock of git's that stayed would stop every merge.
            if (Coverage.leavesOut(path) && !path.startsWith("variants/")) {
                return;
            }
            Path there = aside.resolve(entry.getFileName());
            if (FIXED.contains(path)) {
                clear(entry, path + "/", there);
            } else if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                clear(entry, path + "/", there);
                // It stays if it is a mount point, or holds what is left out.
                var _ = entry.toFile().delete();
            } else {
                Folders.createPrivate(aside);
                Files.move(entry, there, StandardCopyOption.REPLACE_EXISTING);
            }
        });
    }
}
