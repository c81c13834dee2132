package dev.bowerbird.studio.driver;

import dev.bowerbird.backup.BackupStatus;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.review.ReviewQueue;
import dev.bowerbird.studio.driver.ProgressStore.Stored;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** Says what the driver will do, and changes nothing. */
@Singleton
public class Timetable {
    /** Several ticks. */
    private static final Duration LATELY = Duration.ofSeconds(90);

    private final Settings settings;
    private final ProgressStore store;
    private final KillSwitch killSwitch;
    private final ReviewQueue queue;
    private final StudioFolder studio;
    private final Clock clock;

    Timetable(
            Settings settings,
            ProgressStore store,
            KillSwitch killSwitch,
            ReviewQueue queue,
            StudioFolder studio,
            Clock clock) {
        this.settings = settings;
        this.store = store;
        this.killSwitch = killSwitch;
        this.queue = queue;
        this.studio = studio;
        this.clock = clock;
    }

    /** Fails with a {@code BadInputException} when the channel's schedule cannot be read. */
    public Uni<Outlook> outlook(Channel channel) {
        return Uni.combine()
                .all()
                .unis(
                        Workers.blocking(() -> ScheduleSettings.read(settings, channel)),
                        store.find(channel.id()),
                        killSwitch.find(Family.CREATION).map(Optional::isPresent))
                .with(this::foresee);
    }

    public Uni<Status> status(Channel channel) {
        return Uni.combine()
                .all()
                .unis(queue.waiting(channel), killSwitch.halts(), outlook(channel), backup())
                .with((waiting, halts, outlook, backup) ->
                        new Status(channel.id(), waiting.size(), halts, outlook, backup));
    }

    public Uni<BackupStatus> backup() {
        return Workers.blocking(() -> BackupStatus.read(studio));
    }

    private Outlook foresee(Schedule schedule, Optional<Stored> stored, boolean halted) {
        Instant now = clock.instant();
        Progress progress = stored.map(Stored::progress).orElseGet(() -> Progress.firstSeen(now));
        boolean driven =
                stored.filter(seen -> seen.visited().plus(LATELY).isAfter(now)).isPresent();
        return new Outlook(schedule, schedule.on() && !halted ? progress.next(schedule, now) : null, driven, now);
    }
}
