package dev.bowerbird.operations;

import dev.bowerbird.core.lease.Leases;
import dev.bowerbird.core.process.Children;
import dev.bowerbird.core.process.Exit;
import io.quarkus.runtime.LaunchMode;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.annotation.PreDestroy;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.interceptor.Interceptor;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;

/**
 * Stops the work before its tools. It is cancelled first, so an item does not fail of its ffmpeg being killed: it stays
 * as it was last stored, and the next start or another replica goes on from there.
 */
@Singleton
class Shutdown {
    private static final Logger LOG = Logger.getLogger(Shutdown.class);

    /** The embedded database waits this long for the services, of which the last backup is the slowest. */
    private static final Duration FOR_SERVICES = Duration.ofSeconds(30);

    private static final Duration FOR_LEASES = Duration.ofSeconds(3);

    private final Leases leases;
    private final CountDownLatch stopped = new CountDownLatch(1);

    Shutdown(Leases leases) {
        this.leases = leases;
    }

    void start(@Observes @Priority(Interceptor.Priority.PLATFORM_AFTER) StartupEvent event) {
        if (endsWithTheProcess()) {
            Exit.at(Exit.Stage.SERVICES, () -> stopped.await(FOR_SERVICES.toSeconds(), TimeUnit.SECONDS));
        }
    }

    /** After the other observers, which may need a lease. */
    void stop(@Observes @Priority(Interceptor.Priority.PLATFORM_AFTER) ShutdownEvent event) {
        if (!endsWithTheProcess()) {
            return;
        }
        // Cancelled steps fail as their tools go, and nobody is left to tell.
        Infrastructure.setDroppedExceptionHandler(_ -> {});
        try {
            leases.giveAllBack().await().atMost(FOR_LEASES);
        } catch (RuntimeException unreachable) {
            LOG.warn("The database did not take the leases back. They run out within a minute.");
        } finally {
            Children.stopAll();
            stopped.countDown();
        }
    }

    /** A start that fails may send no event. */
    @PreDestroy
    void end() {
        stopped.countDown();
    }

    /** Tests and live reload stop Quarkus, and go on. */
    private static boolean endsWithTheProcess() {
        return LaunchMode.current() == LaunchMode.NORMAL;
    }
}
