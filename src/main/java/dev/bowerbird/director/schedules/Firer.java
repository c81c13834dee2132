package dev.bowerbird.director.schedules;

import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.Outage;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.events.EventLog;
import dev.bowerbird.core.events.Happening;
import dev.bowerbird.core.events.Importance;
import dev.bowerbird.core.lease.LeaseLostException;
import dev.bowerbird.core.lease.Leases;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.KillSwitch;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Fires the schedules that are due, one after another. A time is taken in the database before its prompt is given, so
 * no replica or restart gives it twice.
 */
@Singleton
final class Firer {

    private static final String LEASE = "director/schedules";

    private final Schedules schedules;
    private final Recipients recipients;
    private final Leases leases;
    private final KillSwitch killSwitch;
    private final EventLog events;
    private final Clock clock;

    Firer(
            Schedules schedules,
            Recipients recipients,
            Leases leases,
            KillSwitch killSwitch,
            EventLog events,
            Clock clock) {
        this.schedules = schedules;
        this.recipients = recipients;
        this.leases = leases;
        this.killSwitch = killSwitch;
        this.events = events;
        this.clock = clock;
    }

    /** Writes nothing while none is due. */
    Uni<Void> fireDue() {
        return needingWork()
                .call(found -> found.isEmpty()
                        ? Uni.createFrom().voidItem()
                        : leases.taken(LEASE)
                                .call(taken -> taken
                                        ? Uni.createFrom().voidItem()
                                        : leases.holding(
                                                LEASE,
                                                () -> {},
                                                _ -> Joins.inTurn(
                                                        found,
                                                        seen -> closeAbandoned(seen)
                                                                .chain(() -> fire(seen))))))
                .replaceWithVoid();
    }

    private Uni<List<CronSchedule>> needingWork() {
        return ScheduleStore.all()
                .chain(all -> Workers.blocking(() -> all.stream()
                        .filter(schedule -> schedule.running().isPresent()
                                || schedule.due(schedules.zoneOf(schedule), clock.instant())
                                        .isPresent())
                        .toList()));
    }

    /** Whoever holds the lease knows that nobody else is at it. It is not run again, as its tools may have acted. */
    private Uni<?> closeAbandoned(CronSchedule seen) {
        return record(
                seen,
                stored -> stored.running()
                        .map(firing -> firing.ended(Firing.Result.STOPPED, "The studio stopped in the middle of it.")));
    }

    private Uni<Void> fire(CronSchedule seen) {
        return Workers.blocking(() -> schedules.zoneOf(seen))
                .chain(zone -> ScheduleStore.change(seen.agent(), seen.name(), stored -> {
                    Instant now = clock.instant();
                    return stored.due(zone, now)
                            .map(due -> stored.fired(new Firing(due, now, Firing.Result.RUNNING, "", null)));
                }))
                .call(taken -> taken.isEmpty() ? Uni.createFrom().voidItem() : run(taken.get()))
                .replaceWithVoid();
    }

    private Uni<?> run(CronSchedule schedule) {
        Firing begun = schedule.running().orElseThrow();
        return killSwitch
                .find(Family.DIRECTOR)
                .chain(halt -> halt.map(
                                found -> Uni.createFrom().item(begun.ended(Firing.Result.SKIPPED, found.sentence())))
                        .orElseGet(() -> recipients.prompt(schedule, begun)))
                .onFailure(failure -> !Outage.caused(failure) && !(failure instanceof LeaseLostException))
                .recoverWithItem(failure -> begun.ended(Firing.Result.STOPPED, Failures.describe(failure)))
                .chain(ended -> record(schedule, stored -> stored.running().map(_ -> ended)));
    }

    private Uni<?> record(CronSchedule schedule, Function<CronSchedule, Optional<Firing>> outcome) {
        return ScheduleStore.change(
                        schedule.agent(),
                        schedule.name(),
                        stored -> outcome.apply(stored).map(stored::with))
                .call(changed -> changed.map(CronSchedule::last)
                        .map(firing -> events.publish(told(schedule, firing)))
                        .orElseGet(() -> Uni.createFrom().voidItem()));
    }

    private static Happening told(CronSchedule schedule, Firing firing) {
        String outcome = firing.outcome().label();
        return Happening.of(
                        "schedule." + outcome,
                        Importance.NOTABLE,
                        "The schedule %s came due: %s.".formatted(schedule.name(), outcome))
                .about(schedule.name())
                .in(schedule.channel())
                .by(schedule.agent())
                .detailed(firing.detail());
    }
}
