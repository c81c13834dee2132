package dev.bowerbird.backup;

import com.mongodb.MongoException;
import dev.bowerbird.alerts.Alert;
import dev.bowerbird.alerts.Alerts;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.lease.Leases;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Backs the studio up, with one process at a time doing so. Blocking. */
@Singleton
public class Backups {
    private static final Logger LOG = Logger.getLogger(Backups.class);

    private final StudioFolder studio;
    private final BackupSettings settings;
    private final Leases leases;
    private final Alerts alerts;
    private final Clock clock;
    private final String url;
    private final String databaseName;

    @Inject
    Backups(
            StudioFolder studio,
            Tools tools,
            Leases leases,
            Alerts alerts,
            Clock clock,
            @ConfigProperty(name = "quarkus.mongodb.connection-string") String url,
            @ConfigProperty(name = "quarkus.mongodb.database") String databaseName) {
        this(studio, new BackupSettings(tools), leases, alerts, clock, url, databaseName);
    }

    Backups(
            StudioFolder studio,
            BackupSettings settings,
            Leases leases,
            Alerts alerts,
            Clock clock,
            String url,
            String databaseName) {
        this.studio = studio;
        this.settings = settings;
        this.leases = leases;
        this.alerts = alerts;
        this.clock = clock;
        this.url = url;
        this.databaseName = databaseName;
    }

    public boolean automatic() {
        return settings.automatic();
    }

    /** To the folder, or without one to the bucket. It writes nothing when nothing has changed. */
    public BackupReport backUp(@Nullable Path folder, boolean takeOver) throws IOException {
        try (Storage storage = settings.storageOutside(studio, folder);
                StudioDatabase database = StudioDatabase.at(url, databaseName)) {
            return new Backup(studio, database, this::underLease, clock)
                    .to(storage, folder, settings.passphrase(), takeOver);
        }
    }

    /** To the bucket, when nobody asked. False when it failed, which is logged, kept for the status, and alerted. */
    public boolean backUpUnattended() {
        try {
            List<String> notes = backUp(null, false).notes();
            if (!notes.isEmpty()) {
                tell(new Alert.BackupNeedsYou(notes), String.join(" ", notes));
            }
            return true;
        } catch (IOException | RuntimeException e) {
            // The driver's own messages differ from one attempt to the next, and each would be a new alert.
            String why = e instanceof MongoException ? "The database failed or does not answer." : Failures.describe(e);
            keepFailure(why);
            tell(new Alert.BackupFailed(why), "The studio was not backed up. " + why);
            return false;
        }
    }

    private void keepFailure(String why) {
        BackupFiles files = new BackupFiles(studio);
        try {
            BackupStatus.read(files, null).failed(why).write(files, null);
        } catch (IOException e) {
            LOG.warnf("The failure of a backup could not be noted: %s", e);
        }
    }

    private void tell(Alert alert, String logged) {
        LOG.warn(logged);
        alerts.raiseForAll(alert).await().indefinitely();
    }

    private <T> T underLease(String name, Turns.Work<T> work) throws IOException {
        try {
            return leases.holding(
                            name,
                            () -> {},
                            lease -> Workers.blocking(() -> {
                                try {
                                    return work.run(
                                            () -> leases.confirm(lease).await().indefinitely());
                                } catch (IOException e) {
                                    throw new UncheckedIOException(e);
                                }
                            }))
                    .await()
                    .indefinitely();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }
}
