package dev.bowerbird.studio.driver;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.lease.Leases;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.studio.BackgroundRuns;
import dev.bowerbird.studio.RunRequest;
import dev.bowerbird.studio.dub.Dubs;
import dev.bowerbird.studio.generated.JobDesk;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes up the tweaks, edits, remakes and dubs that an outage, a halt or a restart left undone, and what waited for a job. */
@Singleton
class PendingChanges {
    /** Long, since each attempt may be paid for. */
    private static final Duration LONGEST_PAUSE = Duration.ofHours(6);

    private record Change(String item, int revision) {}

    private record Tried(Set<Change> changes, Backoff backoff) {}

    private final ItemStore items;
    private final Dubs dubs;
    private final JobDesk jobs;
    private final BackgroundRuns runs;
    private final KillSwitch killSwitch;
    private final Leases leases;
    private final Clock clock;
    private final Map<String, Tried> tried = new ConcurrentHashMap<>();

    PendingChanges(
            ItemStore items,
            Dubs dubs,
            JobDesk jobs,
            BackgroundRuns runs,
            KillSwitch killSwitch,
            Leases leases,
            Clock clock) {
        this.items = items;
        this.dubs = dubs;
        this.jobs = jobs;
        this.runs = runs;
        this.killSwitch = killSwitch;
        this.leases = leases;
        this.clock = clock;
    }

    /** Does not wait for the run. */
    Uni<Void> takeUp(Channel channel) {
        return mustWait(channel)
                .chain(wait -> wait
                        ? Uni.createFrom().voidItem()
                        : dubs.beginThoseDue(channel)
                                .chain(() -> pending(channel))
                                .chain(changes -> attempt(channel, changes)));
    }

    /** A run that is under way may be at the very same changes. */
    private Uni<Boolean> mustWait(Channel channel) {
        return killSwitch
                .find(Family.CREATION)
                .chain(halt -> halt.isPresent() ? Uni.createFrom().item(true) : leases.taken(channel.id()));
    }

    private Uni<Set<Change>> pending(Channel channel) {
        return items.withDisposition(channel.id(), Disposition.PRODUCING, Disposition.PRODUCTION_FAILED)
                .chain(unfinished -> Uni.combine()
                        .all()
                        .unis(items.toRemake(channel.id()), jobs.resumable(unfinished))
                        .with((retracted, resumable) -> Stream.concat(
                                        changes(unfinished, retracted),
                                        resumable.stream().map(name -> new Change(name, 0)))
                                .collect(Collectors.toSet())));
    }

    private static Stream<Change> changes(List<Item> unfinished, List<Item> retracted) {
        return Stream.concat(
                        unfinished.stream()
                                .filter(item -> item.revision() > 1
                                        || item.idea().isRemake()
                                        || item.dub().isPresent()),
                        retracted.stream())
                .map(item -> new Change(item.id(), item.revision()));
    }

    private Uni<Void> attempt(Channel channel, Set<Change> changes) {
        Tried before = tried.get(channel.id());
        // What the owner has just said does not wait for what failed earlier.
        Backoff backoff = before != null && before.changes().containsAll(changes) ? before.backoff() : Backoff.NONE;
        if (changes.isEmpty() || !backoff.over(clock.instant()) || !runs.hasRoomForRoutine()) {
            return Uni.createFrom().voidItem();
        }
        tried.put(channel.id(), new Tried(changes, backoff.longer(clock.instant(), LONGEST_PAUSE)));
        return runs.start(RunRequest.forChanges(channel, clock))
                .map(Uni::replaceWithVoid)
                .orElseGet(() -> Uni.createFrom().voidItem());
    }
}
