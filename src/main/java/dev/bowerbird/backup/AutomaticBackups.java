package dev.bowerbird.backup;

import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Keeps a server's studio backed up to S3 storage. Without that, or outside a server, it does nothing. */
@Singleton
public class AutomaticBackups {
    private static final Logger LOG = Logger.getLogger(AutomaticBackups.class);
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(15);

    private final Backups backups;
    private volatile @Nullable BackupLoop loop;

    AutomaticBackups(Backups backups) {
        this.backups = backups;
    }

    public void start() {
        if (backups.automatic()) {
            BackupLoop started = new BackupLoop(backups::backUpUnattended, BackupLoop.Pace.USUAL);
            started.start();
            loop = started;
        }
    }

    /** Something may have changed. Returns at once. */
    public void changed() {
        BackupLoop running = loop;
        if (running != null) {
            running.changed();
        }
    }

    void stop(@Observes ShutdownEvent event) throws InterruptedException {
        BackupLoop running = loop;
        if (running != null && !running.stop(TIME_TO_STOP)) {
            LOG.warnf("The last backup was not over in %d s, and is dropped.", TIME_TO_STOP.toSeconds());
        }
    }
}
