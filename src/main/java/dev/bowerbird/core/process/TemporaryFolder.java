package dev.bowerbird.core.process;

import dev.bowerbird.core.Trees;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/**
 * The one folder in which this process keeps its temporary files. It holds a lock in it, which the system drops however
 * the process ends, so others can tell a folder that is in use from one that a kill has left.
 */
public final class TemporaryFolder {
    private static final String PREFIX = "bowerbird-process-";
    private static final String LOCK = ".lock";

    /** Not a field, since tests and live reload load this class more than once. */
    private static final String PROPERTY = "bowerbird.temporary-folder";

    /** A folder without its lock is being made, unless it is this old. */
    private static final Duration TIME_TO_LOCK = Duration.ofMinutes(10);

    private TemporaryFolder() {}

    /** Made on first use, and again if the system's cleaner has taken it. */
    public static synchronized Path get() throws IOException {
        String known = System.getProperty(PROPERTY);
        if (known != null && Files.isDirectory(Path.of(known))) {
            return Path.of(known);
        }
        Path folder = Files.createTempDirectory(PREFIX).toAbsolutePath();
        try {
            FileChannel lock = lock(folder);
            Exit.at(Exit.Stage.FILES, () -> {
                try (lock) {
                    Trees.delete(folder);
                }
            });
        } catch (IOException e) {
            Trees.delete(folder);
            throw e;
        }
        System.setProperty(PROPERTY, folder.toString());
        return folder;
    }

    public static Path ofTheSystem() {
        return Path.of(System.getProperty("java.io.tmpdir"));
    }

    /** The folders of this user's processes that are gone. */
    public static List<Path> abandonedIn(Path temporary) throws IOException {
        List<Path> abandoned = new ArrayList<>();
        if (Files.isDirectory(temporary)) {
            try (DirectoryStream<Path> folders = Files.newDirectoryStream(temporary, PREFIX + "*")) {
                for (Path folder : folders) {
                    // Closing any channel to our own lock would release it.
                    if (!isOwn(folder) && Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS) && abandoned(folder)) {
                        abandoned.add(folder);
                    }
                }
            }
        }
        return abandoned;
    }

    /** The file gets its name once it is locked, so nobody finds it unlocked in between. */
    private static FileChannel lock(Path folder) throws IOException {
        Path unnamed = folder.resolve(LOCK + "-to-be");
        FileChannel channel = FileChannel.open(unnamed, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        channel.lock();
        Files.move(unnamed, folder.resolve(LOCK));
        return channel;
    }

    private static boolean isOwn(Path folder) {
        return System.getProperty(PROPERTY, "").endsWith(folder.getFileName().toString());
    }

    private static boolean abandoned(Path folder) {
        try {
            if (!Files.getOwner(folder).equals(Files.getOwner(get()))) {
                return false;
            }
            if (!Files.exists(folder.resolve(LOCK))) {
                return Trees.measure(folder).changed().isBefore(Instant.now().minus(TIME_TO_LOCK));
            }
            try (FileChannel channel = FileChannel.open(folder.resolve(LOCK), StandardOpenOption.WRITE)) {
                return channel.tryLock() != null;
            }
        } catch (IOException | OverlappingFileLockException goneOrInUse) {
            return false;
        }
    }
}
