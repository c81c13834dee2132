package dev.bowerbird.studio;

import dev.bowerbird.alerts.Alert;
import dev.bowerbird.alerts.Alerts;
import dev.bowerbird.core.Outage;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.storage.Disks;
import dev.bowerbird.core.storage.Storage;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Says when runs that an outage cut short may go on. */
@Singleton
class Postponements {
    /** Each try costs a render. */
    private static final Duration REST = Duration.ofMinutes(10);

    private final Storage storage;
    private final Disks disks;
    private final Settings settings;
    private final Alerts alerts;
    private final Clock clock;
    private final Map<String, Instant> restingUntil = new ConcurrentHashMap<>();

    Postponements(Storage storage, Disks disks, Settings settings, Alerts alerts, Clock clock) {
        this.storage = storage;
        this.disks = disks;
        this.settings = settings;
        this.alerts = alerts;
        this.clock = clock;
    }

    boolean outageLasts() {
        return !storage.usable() || disks.warning() != null;
    }

    boolean rests(Run run) {
        restingUntil.values().removeIf(until -> !until.isAfter(clock.instant()));
        return restingUntil.containsKey(run.id());
    }

    /** A quota, or a video too large for the room that is left, fills a disk that looks fine. Nobody else would tell. */
    Uni<Void> note(Run run, Throwable failure) {
        if (!Outage.behind(failure).equals(Optional.of(Outage.DISK_FULL))) {
            return Uni.createFrom().voidItem();
        }
        return Workers.blocking(disks::shortage).chain(seen -> {
            if (seen.isPresent()) {
                return Uni.createFrom().voidItem();
            }
            restingUntil.put(run.id(), clock.instant().plus(REST));
            return Workers.blocking(() -> settings.channel(run.request().channel()))
                    .chain(channel -> alerts.raise(
                            channel, new Alert.OutageBegan(Outage.DISK_FULL, Outage.DISK_FULL.sentence())));
        });
    }
}
