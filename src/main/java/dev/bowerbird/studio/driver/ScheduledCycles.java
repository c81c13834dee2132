package dev.bowerbird.studio.driver;

import dev.bowerbird.alerts.Alert;
import dev.bowerbird.alerts.Alerts;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.Halt;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.studio.BackgroundRuns;
import dev.bowerbird.studio.Run;
import dev.bowerbird.studio.RunReport;
import dev.bowerbird.studio.RunRequest;
import dev.bowerbird.studio.driver.ProgressStore.Stored;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/** Starts a channel's cycle when it is due, and sees how it ends. */
@Singleton
class ScheduledCycles {
    private record Reminder(List<Halt> halts, Instant minute) {}

    private final ProgressStore store;
    private final BackgroundRuns runs;
    private final KillSwitch killSwitch;
    private final Alerts alerts;
    private final Clock clock;
    private final AtomicReference<Reminder> reminded = new AtomicReference<>();

    ScheduledCycles(ProgressStore store, BackgroundRuns runs, KillSwitch killSwitch, Alerts alerts, Clock clock) {
        this.store = store;
        this.runs = runs;
        this.killSwitch = killSwitch;
        this.alerts = alerts;
        this.clock = clock;
    }

    /** Does not wait for the cycle. */
    Uni<Void> advance(Channel channel, Schedule schedule) {
        return killSwitch
                .halts()
                .chain(halts -> store.visit(channel.id(), clock.instant()).chain(seen -> {
                    if (!seen.progress().due(schedule, clock.instant())) {
                        return follow(channel, seen, stopsCreation(halts));
                    }
                    // A halt leaves the time due, so that one cycle follows the resume.
                    if (stopsCreation(halts)) {
                        return remindOf(halts);
                    }
                    return runs.hasRoomForRoutine() ? claim(channel, schedule, seen) : nothing();
                }));
    }

    /** The alert goes to every channel, so one of those that are due raises it for the rest. */
    private Uni<Void> remindOf(List<Halt> halts) {
        Reminder now = new Reminder(halts, clock.instant().truncatedTo(ChronoUnit.MINUTES));
        return now.equals(reminded.getAndSet(now)) ? nothing() : alerts.raiseForAll(new Alert.Halted(halts));
    }

    private Uni<Void> claim(Channel channel, Schedule schedule, Stored seen) {
        return store.replace(seen, seen.progress().claimed(clock.instant()))
                .chain(claim ->
                        claim.map(mine -> start(channel, schedule, mine)).orElseGet(ScheduledCycles::nothing));
    }

    /** If the run cannot be recorded, the claim lapses and the time is due again. */
    private Uni<Void> start(Channel channel, Schedule schedule, Stored claim) {
        return runs.start(RunRequest.of(channel, clock, null, null, null, null))
                .map(recorded -> recorded.chain(run ->
                                store.replace(claim, claim.progress().started(run.id(), schedule, clock.instant())))
                        .replaceWithVoid())
                .orElseGet(ScheduledCycles::nothing);
    }

    private Uni<Void> follow(Channel channel, Stored seen, boolean halted) {
        String id = seen.progress().run();
        if (id == null || seen.progress().claimedUntil().isAfter(clock.instant())) {
            return nothing();
        }
        return runs.report(id)
                .chain(found -> found.filter(
                                run -> run.state() == Run.State.FINISHED || run.state() == Run.State.FAILED)
                        .map(run -> settle(channel, seen, run, halted))
                        .orElseGet(ScheduledCycles::nothing));
    }

    private Uni<Void> settle(Channel channel, Stored seen, RunReport run, boolean halted) {
        Progress progress = seen.progress();
        if (halted) {
            return store.replace(seen, progress.interrupted(clock.instant())).replaceWithVoid();
        }
        Optional<String> fault = fault(run);
        Progress next = fault.isEmpty() ? progress.succeeded() : progress.failed(clock.instant());
        return store.replace(seen, next)
                .chain(written -> written.isPresent() && fault.isPresent() && next.retryAt() == null
                        ? alerts.raise(channel, new Alert.CycleFailed(fault.get()))
                        : nothing());
    }

    /** A parked or blocked video is no fault here, since another cycle would not mend it. */
    private static Optional<String> fault(RunReport run) {
        return Optional.ofNullable(run.error())
                .or(() -> run.items().stream()
                        .filter(item -> item.disposition() == Disposition.PRODUCTION_FAILED)
                        .map(item -> "%s: %s".formatted(item.id(), String.join(" ", item.reasons())))
                        .findFirst());
    }

    private static boolean stopsCreation(List<Halt> halts) {
        return halts.stream().anyMatch(halt -> halt.family() == Family.CREATION);
    }

    private static Uni<Void> nothing() {
        return Uni.createFrom().voidItem();
    }
}
