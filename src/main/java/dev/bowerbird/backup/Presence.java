package dev.bowerbird.backup;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;

/**
 * Keeps a restore and the studio's other processes apart. They are file locks, which the system drops when a process is
 * killed: the door admits one process at a time, and every user of the studio holds the room.
 */
final class Presence implements Closeable {
    private static final long DOOR = 0;
    private static final long ROOM = 1;

    private final FileChannel locks;
    private final FileLock door;

    private Presence(FileChannel locks) throws IOException {
        this.locks = locks;
        this.door = locks.lock(DOOR, 1, false);
    }

    /** Waits for any restore to end. */
    static Presence atDoor(BackupFiles files) throws IOException {
        try {
            Files.createDirectories(files.folder());
        } catch (IOException e) {
            throw files.studio().unusable(e);
        }
        FileChannel locks = FileChannel.open(
                files.resolve("presence.lock"),
                StandardOpenOption.CREATE,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE);
        try {
            return new Presence(locks);
        } catch (IOException | RuntimeException e) {
            locks.close();
            throw e;
        }
    }

    /** Nobody else can come in until this one has entered or left. */
    boolean alone() throws IOException {
        try (FileLock room = locks.tryLock(ROOM, 1, false)) {
            return room != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        }
    }

    /** Until it is closed. */
    void enter() throws IOException {
        locks.lock(ROOM, 1, true);
        door.release();
    }

    @Override
    public void close() throws IOException {
        locks.close();
    }
}
