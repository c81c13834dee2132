package dev.bowerbird.evolution.proposals;

import dev.bowerbird.core.Joins;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.lease.Leases;
import dev.bowerbird.item.ItemStore;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.nio.file.Files;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Deletes the sample videos of proposals that were decided long ago. */
@Singleton
class Samples {
    private final ProposalStore store;
    private final ItemStore items;
    private final MediaStore media;
    private final Leases leases;
    private final Clock clock;

    Samples(ProposalStore store, ItemStore items, MediaStore media, Leases leases, Clock clock) {
        this.store = store;
        this.items = items;
        this.media = media;
        this.leases = leases;
        this.clock = clock;
    }

    /** Safe to repeat. It holds the examiner's lease, so that no sample goes just as a new proposal takes it up. */
    Uni<Void> prune() {
        return store.withSamples()
                .chain(all -> all.stream().anyMatch(this::expired)
                        ? leases.holding(
                                Examiner.LEASE,
                                () -> {},
                                _ -> store.withSamples().chain(this::dropExpired))
                        : Uni.createFrom().voidItem());
    }

    /** The files go first, since after a crash only the proposal knows their names. */
    private Uni<Void> dropExpired(List<StoredProposal> all) {
        Map<Boolean, List<StoredProposal>> byExpiry = all.stream().collect(Collectors.partitioningBy(this::expired));
        List<StoredProposal> expired = byExpiry.getOrDefault(true, List.of());
        Set<String> unused = files(expired);
        unused.removeAll(files(byExpiry.getOrDefault(false, List.of())));
        return Joins.inTurn(List.copyOf(unused), this::delete)
                .chain(() -> Joins.inTurn(
                        expired, old -> store.change(old.id(), now -> now.screened(now.genes(), null, null))))
                .replaceWithVoid();
    }

    /** Media is named by its content, so an item could have the very same file. */
    private Uni<Boolean> delete(String file) {
        return items.shows(file)
                .chain(shown -> Workers.blocking(() -> !shown && Files.deleteIfExists(media.path(file))));
    }

    private boolean expired(StoredProposal stored) {
        Instant decided = stored.history().getLast().at();
        return !stored.stage().open()
                && decided.plus(Duration.ofDays(Proposals.DAYS_OF_SAMPLES)).isBefore(clock.instant());
    }

    private static Set<String> files(List<StoredProposal> proposals) {
        return proposals.stream()
                .flatMap(stored -> Stream.of(stored.sample(), stored.parentSample()))
                .filter(Objects::nonNull)
                .flatMap(sample -> Stream.of(
                        sample.video().file(),
                        sample.video().captions(),
                        sample.video().probes()))
                .filter(Objects::nonNull)
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
