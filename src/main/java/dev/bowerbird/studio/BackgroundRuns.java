package dev.bowerbird.studio;

import dev.bowerbird.backup.AutomaticBackups;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.ItemLog;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.Outage;
import dev.bowerbird.core.lease.Leases;
import dev.bowerbird.item.Item;
import io.quarkus.scheduler.Scheduled;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jboss.logging.Logger;

/** Runs that go on in the server while nobody waits for them. */
@Singleton
public class BackgroundRuns {
    public static final int MOST_AT_ONCE = 8;
    public static final String TOO_MANY = MOST_AT_ONCE + " runs are already waiting. Try again when one has finished.";

    private static final Logger LOG = Logger.getLogger(BackgroundRuns.class);
    private static final ItemLog ITEMS = ItemLog.of(BackgroundRuns.class);

    /** A process that has just recorded a run is about to take the lease for it. */
    private static final Duration TIME_TO_BEGIN = Duration.ofSeconds(15);

    private final Cycle cycle;
    private final RunStore runs;
    private final Leases leases;
    private final AutomaticBackups backups;
    private final Clock clock;
    private final Postponements postponements;
    private final Set<String> performing = ConcurrentHashMap.newKeySet();
    private final Map<RunRequest, Uni<Run>> active = new HashMap<>();
    private final Map<String, RunReport.Rendering> rendering = new ConcurrentHashMap<>();

    BackgroundRuns(
            Cycle cycle,
            RunStore runs,
            Leases leases,
            AutomaticBackups backups,
            Postponements postponements,
            Clock clock) {
        this.cycle = cycle;
        this.runs = runs;
        this.leases = leases;
        this.backups = backups;
        this.clock = clock;
        this.postponements = postponements;
    }

    /** Joins an equal request that is under way. Empty when too many runs are waiting. */
    public synchronized Optional<Uni<RunReport>> start(RunRequest request) {
        if (!active.containsKey(request) && active.size() >= MOST_AT_ONCE) {
            return Optional.empty();
        }
        Uni<Run> started = active.computeIfAbsent(
                request,
                _ -> cycle.record(request)
                        .invoke(run -> perform(run, () -> forget(request)))
                        .onFailure()
                        .invoke(() -> forget(request))
                        .memoize()
                        .indefinitely());
        return Optional.of(started.chain(run -> report(run.id())).map(Optional::orElseThrow));
    }

    /** Whether the driver may start one more. Half of the places are kept for what the owner asks. */
    public synchronized boolean hasRoomForRoutine() {
        return active.size() < MOST_AT_ONCE / 2;
    }

    /** Takes up the runs that a crash or a stop cut short. */
    public Uni<Void> resume() {
        return runs.unfinished()
                .invoke(unfinished -> unfinished.forEach(this::takeUp))
                .replaceWithVoid();
    }

    /** Takes up the runs that nobody is at: their process has died, or has lost its lease or its database. Never fails. */
    @Scheduled(
            identity = "runs",
            every = "10s",
            delayed = "10s",
            concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    Uni<Void> takeUpAbandoned() {
        if (postponements.outageLasts()) {
            return Uni.createFrom().voidItem();
        }
        return runs.unfinished()
                .chain(unfinished -> Joins.inTurn(unfinished, this::takeUpIfAbandoned))
                .replaceWithVoid()
                .onFailure()
                .invoke(failure -> LOG.debugf(failure, "Could not look for abandoned runs."))
                .onFailure()
                .recoverWithNull();
    }

    public Uni<Optional<RunReport>> report(String id) {
        return runs.find(id)
                .chain(found -> found.map(
                                run -> cycle.report(run, rendering.get(id)).map(Optional::of))
                        .orElseGet(() -> Uni.createFrom().item(Optional.empty())));
    }

    /** Known only for this process's runs. */
    Optional<RunReport.Rendering> rendering(Run run) {
        return Optional.ofNullable(rendering.get(run.id()));
    }

    synchronized boolean performs(Run run) {
        return active.containsKey(run.request()) || performing.contains(run.id());
    }

    private Uni<?> takeUpIfAbandoned(Run run) {
        boolean fresh = run.state() == Run.State.WAITING
                && run.error() == null
                && run.requestedAt().plus(TIME_TO_BEGIN).isAfter(clock.instant());
        return fresh || performing.contains(run.id()) || postponements.rests(run)
                ? Uni.createFrom().voidItem()
                : leases.taken(run.request().channel()).invoke(taken -> {
                    if (!taken) {
                        takeUp(run);
                    }
                });
    }

    /** If two processes do so at once, the second to get the lease finds the run over. */
    private void takeUp(Run run) {
        if (!performing.contains(run.id())) {
            perform(run, () -> {});
        }
    }

    private void perform(Run run, Runnable afterwards) {
        performing.add(run.id());
        cycle.perform(run, observer(run))
                .onFailure()
                .call(failure -> postponements.note(run, failure))
                .eventually(() -> {
                    performing.remove(run.id());
                    rendering.remove(run.id());
                    afterwards.run();
                    backups.changed();
                })
                .subscribe()
                .with(
                        ended -> LOG.infof(
                                "The run of %s for %s has %s.",
                                run.request().channel(),
                                run.request().date(),
                                ended.state().label()),
                        failure -> LOG.errorf(
                                "The run of %s for %s %s: %s",
                                run.request().channel(),
                                run.request().date(),
                                Outage.caused(failure) ? "must wait" : "failed",
                                Failures.describe(failure)));
    }

    private synchronized void forget(RunRequest request) {
        active.remove(request);
    }

    private RunObserver observer(Run run) {
        return new RunObserver() {
            @Override
            public void judged(Item item) {
                ITEMS.info(
                        item.id(),
                        "%s %s. %s"
                                .formatted(
                                        item.id(),
                                        item.awaitsWriting() ? "has no script yet" : "has its script",
                                        String.join(" ", item.reasons())));
            }

            @Override
            public void rendering(Item item, double fraction) {
                rendering.put(run.id(), new RunReport.Rendering(item.id(), (int) (100 * fraction)));
            }

            @Override
            public void settled(Item item) {
                rendering.computeIfPresent(
                        run.id(), (_, current) -> current.item().equals(item.id()) ? null : current);
                ITEMS.info(
                        item.id(),
                        "%s is %s. %s"
                                .formatted(item.id(), item.disposition().label(), String.join(" ", item.reasons())));
            }
        };
    }
}
