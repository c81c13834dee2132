package dev.bowerbird.cli;

import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Outage;
import io.quarkus.runtime.QuarkusApplication;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jboss.logging.Logger;

/** Runs a command inside Quarkus. */
@Singleton
class StudioApplication implements QuarkusApplication {
    private static final Duration BETWEEN_TRIES = Duration.ofSeconds(2);
    private static final Logger LOG = Logger.getLogger(StudioApplication.class);

    private final Services services;

    StudioApplication(Services services) {
        this.services = services;
    }

    @Override
    public int run(String... args) {
        Invocation invocation = Invocation.parse(args);
        Action.InStudio action = (Action.InStudio) invocation.action();
        int opened = ExitCodes.of(() -> {
            openStorage(action.serves());
            return ExitCodes.SUCCESS;
        });
        if (opened != ExitCodes.SUCCESS) {
            return opened;
        }
        int code = ExitCodes.of(() -> action.run(invocation.options(), services));
        if (action.wantsBackupAfter() && !action.serves() && !action.usesScratchStudio()) {
            services.memoryUpkeep().run().await().indefinitely();
        }
        services.events().flushed().await().indefinitely();
        BackupAfterCommand.inStudio(action, services.backups());
        return code;
    }

    /** A server may be started before its database is, and waits for it. */
    private void openStorage(boolean patiently) {
        AtomicBoolean told = new AtomicBoolean();
        Uni.createFrom()
                .deferred(() -> services.storage().open())
                .onFailure(failure -> patiently && Outage.caused(failure))
                .invoke(failure -> {
                    if (!told.getAndSet(true)) {
                        LOG.error(Failures.describe(failure));
                    }
                })
                .onFailure(failure -> patiently && Outage.caused(failure))
                .retry()
                .withBackOff(BETWEEN_TRIES, BETWEEN_TRIES)
                .indefinitely()
                .await()
                .indefinitely();
    }
}
