package dev.bowerbird.core.database;

import dev.bowerbird.core.Failures;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.process.Exit;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.jboss.logging.Logger;

/**
 * A share in the studio's own mongod. The first process to need it starts it, others join it, and the last to leave
 * stops it. Shares are file locks, which the system drops when a process is killed, so none is ever left dangling.
 */
public final class EmbeddedDatabase implements Closeable {
    private static final Logger LOG = Logger.getLogger(EmbeddedDatabase.class);

    // Two regions of one file: the door admits one process at a time, and every user holds the room.
    private static final long DOOR = 0;
    private static final long ROOM = 1;

    private static final Duration BETWEEN_LOOKS = Duration.ofSeconds(1);
    private static final Duration AFTER_A_FAILURE = Duration.ofSeconds(5);

    private final FileChannel locks;
    private final FileLock share;
    private final Mongod mongod;
    private final String connectionString;

    private EmbeddedDatabase(FileChannel locks, FileLock share, Mongod mongod, String connectionString) {
        this.locks = locks;
        this.share = share;
        this.mongod = mongod;
        this.connectionString = connectionString;
    }

    public static EmbeddedDatabase join(StudioFolder studio, Tools tools) throws IOException {
        return join(studio, tools, () -> {});
    }

    /** Runs the task if the last users were killed, while no other process is in the studio or can enter. */
    public static EmbeddedDatabase join(StudioFolder studio, Tools tools, Runnable afterACrash) throws IOException {
        FileChannel locks = FileChannel.open(
                studio.data().resolve("database.lock"),
                StandardOpenOption.CREATE,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE);
        try (var _ = locks.lock(DOOR, 1, false)) {
            Mongod mongod = new Mongod(studio.data(), tools, false);
            if (mongod.notStopped() && isEmpty(locks)) {
                afterACrash.run();
            }
            String connectionString = DatabaseAccount.in(studio.data()).signIn(mongod.findOrStart());
            return new EmbeddedDatabase(locks, locks.lock(ROOM, 1, true), mongod, connectionString);
        } catch (IOException | RuntimeException e) {
            locks.close();
            throw e;
        }
    }

    /** For a scratch studio, which no later process would join: its mongod dies with this one. Gives the address. */
    public static String disposable(StudioFolder studio, Tools tools) throws IOException {
        return DatabaseAccount.in(studio.data()).signIn(new Mongod(studio.data(), tools, true).findOrStart());
    }

    /** Starts the mongod again whenever it has died, until this share is closed. */
    public void keepAlive() {
        Thread.ofPlatform().name("database-keeper").daemon().start(() -> {
            Duration pause = BETWEEN_LOOKS;
            while (locks.isOpen()) {
                LockSupport.parkNanos(pause.toNanos());
                pause = revive(pause.equals(BETWEEN_LOOKS)) ? BETWEEN_LOOKS : AFTER_A_FAILURE;
            }
        });
    }

    private synchronized boolean revive(boolean news) {
        try {
            if (!locks.isOpen() || Exit.underWay() || mongod.isRunning()) {
                mongod.trimLog();
                return true;
            }
            if (news) {
                LOG.warn("The embedded database has died, and is being started again. See data/mongodb.log.");
            }
            try (var _ = locks.lock(DOOR, 1, false)) {
                if (!connectionString.contains(":" + mongod.findOrStart() + "/")) {
                    LOG.error("Another program has taken the embedded database's port. Start the studio again.");
                }
            }
            return true;
        } catch (IOException | RuntimeException e) {
            if (news) {
                LOG.error(Failures.describe(e));
            }
            return false;
        }
    }

    private static boolean isEmpty(FileChannel locks) throws IOException {
        try (FileLock room = locks.tryLock(ROOM, 1, false)) {
            return room != null;
        }
    }

    /** Holds the password: never log it. */
    public String connectionString() {
        return connectionString;
    }

    @Override
    public synchronized void close() throws IOException {
        if (!locks.isOpen()) {
            return;
        }
        try (locks;
                var _ = locks.lock(DOOR, 1, false)) {
            share.release();
            if (locks.tryLock(ROOM, 1, false) != null) {
                mongod.stop();
            }
        }
    }
}
