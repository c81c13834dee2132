package dev.bowerbird.operations;

import dev.bowerbird.alerts.Alert;
import dev.bowerbird.alerts.Alerts;
import dev.bowerbird.core.Outage;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.storage.Disks;
import dev.bowerbird.core.storage.Storage;
import dev.bowerbird.studio.driver.Chores;
import io.quarkus.scheduler.Scheduled;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Looks at the database and the disks, and tells the log and the owner when an outage begins and when it ends. */
@Singleton
class Watchdog {
    private static final Logger LOG = Logger.getLogger(Watchdog.class);

    /** A failover or a restart of the database is over sooner, and needs nobody. */
    static final Duration BEFORE_ALERT = Duration.ofSeconds(30);

    private static final Duration BETWEEN_ALERTS = Duration.ofMinutes(1);

    /** @param tellAt null once the owner has been told */
    private record Spell(@Nullable Instant tellAt) {}

    private final Storage storage;
    private final Disks disks;
    private final Alerts alerts;
    private final Clock clock;
    private final Chores chores = new Chores(LOG, "The studio");
    private final Map<Outage, Spell> spells = new ConcurrentHashMap<>();

    Watchdog(Storage storage, Disks disks, Alerts alerts, Clock clock) {
        this.storage = storage;
        this.disks = disks;
        this.alerts = alerts;
        this.clock = clock;
    }

    /** Never fails. */
    @Scheduled(identity = "watchdog", every = "5s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    Uni<Void> tick() {
        return chores.alone(
                        "look at the disks",
                        () -> Workers.blocking(disks::shortage).chain(why -> note(Outage.DISK_FULL, why)))
                .chain(() -> chores.alone(
                        "look at the database", () -> storage.look().chain(this::noteTheDatabase)));
    }

    private Uni<Void> noteTheDatabase(Storage.State state) {
        if (state == Storage.State.OPENING) {
            return Uni.createFrom().voidItem();
        }
        // What comes back may be a restored or an empty one.
        boolean back = state == Storage.State.USABLE && spells.containsKey(Outage.DATABASE_LOST);
        return (back ? storage.open() : Uni.createFrom().voidItem())
                .chain(() -> note(Outage.DATABASE_LOST, state.obstacle()));
    }

    Uni<Void> note(Outage outage, Optional<String> trouble) {
        return trouble.map(why -> lasts(outage, why)).orElseGet(() -> isOver(outage));
    }

    private Uni<Void> lasts(Outage outage, String why) {
        Instant now = clock.instant();
        Instant tellAt = spells.computeIfAbsent(outage, _ -> {
                    LOG.error(why);
                    return new Spell(now.plus(BEFORE_ALERT));
                })
                .tellAt();
        if (tellAt == null || now.isBefore(tellAt)) {
            return Uni.createFrom().voidItem();
        }
        return alerts.sendUnrecorded(new Alert.OutageBegan(outage, why))
                .invoke(told -> spells.put(outage, new Spell(told ? null : now.plus(BETWEEN_ALERTS))))
                .replaceWithVoid();
    }

    private Uni<Void> isOver(Outage outage) {
        Spell ended = spells.remove(outage);
        if (ended == null) {
            return Uni.createFrom().voidItem();
        }
        LOG.info(outage.ending() + ". The studio goes on.");
        return ended.tellAt() == null
                ? alerts.sendUnrecorded(new Alert.OutageEnded(outage)).replaceWithVoid()
                : Uni.createFrom().voidItem();
    }
}
