package dev.bowerbird.operations.pruning;

import static com.mongodb.client.model.Filters.eq;

import com.mongodb.client.model.ReplaceOptions;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.lease.FencedCollection;
import dev.bowerbird.core.lease.Leases;
import dev.bowerbird.core.storage.Stamp;
import dev.bowerbird.core.storage.Storage;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.providers.Ledger;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.bson.Document;

/** Prunes files, old drafts and events, and unused media. What is in the database is pruned by one process at a time. */
@Singleton
public class Pruner {
    private static final String LEASE = "storage/pruning";
    private static final String PRUNINGS = "prunings";
    private static final String LAST = "last";
    private static final int FORMAT = 1;
    private static final Duration BETWEEN_PRUNINGS = Duration.ofDays(1);

    private final StudioFolder studio;
    private final Storage storage;
    private final Leases leases;
    private final FilePruner files;
    private final DraftPruner drafts;
    private final MediaPruner media;
    private final LogPruner logs;
    private final Clock clock;
    private final MeterRegistry metrics;

    Pruner(
            StudioFolder studio,
            Storage storage,
            Leases leases,
            Tools tools,
            ItemStore items,
            Ledger ledger,
            MediaStore store,
            LogPruner logs,
            MeterRegistry metrics,
            Clock clock) {
        this.studio = studio;
        this.storage = storage;
        this.leases = leases;
        this.files = new FilePruner(studio, tools, clock);
        this.drafts = new DraftPruner(items, ledger, clock);
        this.media = new MediaPruner(storage.database(), store, clock);
        this.logs = logs;
        this.clock = clock;
        this.metrics = metrics;
        Stream.of(Heap.Kind.values()).forEach(this::prunedBytes);
    }

    /** A dry run writes nothing. */
    public Uni<List<Heap>> prune(Rule rule, boolean dryRun) {
        Uni<List<Heap>> stored =
                dryRun ? records(rule, true) : leases.holding(LEASE, () -> {}, _ -> records(rule, false));
        return files(rule, dryRun)
                .chain(first -> stored.map(
                        then -> Stream.concat(first.stream(), then.stream()).toList()));
    }

    Uni<List<Heap>> files(Rule rule, boolean dryRun) {
        return Workers.blocking(() -> files.prune(rule, dryRun)).invoke(heaps -> count(heaps, dryRun));
    }

    /** Nothing, if any replica has begun within a day. */
    Uni<List<Heap>> recordsIfDue() {
        Uni<List<Heap>> nothing = Uni.createFrom().item(List.of());
        return due().chain(due -> !due
                ? nothing
                : leases.holding(
                        LEASE,
                        () -> {},
                        _ -> due().chain(still -> still ? begin().chain(() -> records(Rule.USUAL, false)) : nothing)));
    }

    private Uni<List<Heap>> records(Rule rule, boolean dryRun) {
        return Uni.createFrom()
                .deferred(() -> drafts.prune(dryRun))
                .chain(thinned -> storage.belongsToTheFolder()
                        .chain(own -> own
                                ? media.prune(rule, dryRun)
                                : Uni.createFrom().item(ofAnotherDatabase()))
                        .chain(unused -> logs.prune(dryRun)
                                .map(old -> Stream.concat(Stream.of(thinned, unused), old.stream())
                                        .toList())))
                .invoke(heaps -> count(heaps, dryRun));
    }

    private void count(List<Heap> heaps, boolean dryRun) {
        if (!dryRun) {
            heaps.forEach(heap -> prunedBytes(heap.kind()).increment((double) heap.bytes()));
        }
    }

    private Counter prunedBytes(Heap.Kind kind) {
        return metrics.counter("bowerbird.pruned.bytes", "kind", kind.label());
    }

    private Heap ofAnotherDatabase() {
        return Heap.of(
                Heap.Kind.MEDIA,
                List.of(),
                "The folder was first used with another database, so its media are left alone. If this one is the right one, delete %s."
                        .formatted(Stamp.file(studio)));
    }

    private Uni<Boolean> due() {
        return prunings()
                .find(eq("_id", LAST))
                .toUni()
                .map(last -> last == null
                        || Duration.between(Instant.parse(last.getString("at")), clock.instant())
                                        .abs()
                                        .compareTo(BETWEEN_PRUNINGS)
                                >= 0);
    }

    /** Noted first, so that one which fails does not read the whole database again each hour. */
    private Uni<?> begin() {
        Document last =
                new Document("format", FORMAT).append("at", clock.instant().toString());
        return prunings().replaceOne(eq("_id", LAST), last, new ReplaceOptions().upsert(true));
    }

    private ReactiveMongoCollection<Document> prunings() {
        return FencedCollection.of(storage.database().getCollection(PRUNINGS));
    }
}
