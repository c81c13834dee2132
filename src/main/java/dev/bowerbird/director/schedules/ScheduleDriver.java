package dev.bowerbird.director.schedules;

import dev.bowerbird.core.storage.Storage;
import dev.bowerbird.director.turns.Director;
import dev.bowerbird.studio.driver.Chores;
import io.quarkus.scheduler.Scheduled;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import org.jboss.logging.Logger;

/** A server's ticks for the director. They are apart, since a schedule's turn can take minutes. Neither fails. */
@Singleton
class ScheduleDriver {

    private static final Logger LOG = Logger.getLogger(ScheduleDriver.class);

    private final Firer firer;
    private final Director director;
    private final Storage storage;
    private final Chores chores = new Chores(LOG, "The director");

    ScheduleDriver(Firer firer, Director director, Storage storage) {
        this.firer = firer;
        this.director = director;
        this.storage = storage;
    }

    @Scheduled(
            identity = "director-schedules",
            every = "20s",
            delayed = "15s",
            concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    Uni<Void> fire() {
        return storage.usable()
                ? chores.alone("fire its schedules", firer::fireDue)
                : Uni.createFrom().voidItem();
    }

    @Scheduled(
            identity = "abandoned-turns",
            every = "1m",
            delayed = "15s",
            concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    Uni<Void> closeAbandoned() {
        return storage.usable()
                ? chores.alone("close abandoned turns", director::closeAbandoned)
                : Uni.createFrom().voidItem();
    }
}
