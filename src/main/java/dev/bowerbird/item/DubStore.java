package dev.bowerbird.item;

import com.mongodb.client.model.Filters;
import com.mongodb.client.model.Sorts;
import dev.bowerbird.core.database.WriteFailures;
import dev.bowerbird.core.events.EventLog;
import dev.bowerbird.core.lease.FencedCollection;
import dev.bowerbird.core.lease.Lease;
import io.quarkus.mongodb.FindOptions;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.bson.conversions.Bson;
import org.jspecify.annotations.Nullable;

/** Finds and stores the items that are dubs. */
@Singleton
public class DubStore {
    static final String ORIGINAL = "body.commission.dub.original";

    private final EventLog events;

    DubStore(EventLog events) {
        this.events = events;
    }

    /** Oldest first. */
    public Uni<List<Item>> of(List<String> originals) {
        return list(Filters.in(ORIGINAL, originals));
    }

    /** Of every original of that day, oldest first. */
    public Uni<List<Item>> on(String channel, LocalDate date) {
        return list(Filters.and(
                Filters.eq("channel", channel), Filters.eq("date", date.toString()), Filters.exists(ORIGINAL)));
    }

    /** In that channel or, with null, in any. */
    public Uni<List<Item>> withDisposition(Collection<Disposition> dispositions, @Nullable String channel) {
        List<String> labels = dispositions.stream().map(Disposition::label).toList();
        return list(Filters.and(dubsIn(channel), Filters.in("disposition", labels)));
    }

    /** The dubs of the videos that were retracted, in that channel or with null in any. */
    public Uni<List<Item>> ofRetracted(@Nullable String channel) {
        Bson retracted = Filters.and(
                Filters.in("disposition", Disposition.RETRACTED.label(), Disposition.ARCHIVED.label()),
                Filters.eq("body.decisions.kind", Decision.Kind.RETRACT.label()));
        return collection()
                .distinct(ORIGINAL, dubsIn(channel), String.class)
                .collect()
                .asList()
                .chain(dubbed -> dubbed.isEmpty()
                        ? Uni.createFrom().item(List.of())
                        : collection()
                                .distinct("_id", Filters.and(Filters.in("_id", dubbed), retracted), String.class)
                                .collect()
                                .asList()
                                .chain(this::of));
    }

    /** The channel's own videos that were approved since then, and are out or on their way. */
    public Uni<List<Item>> approvedSince(String channel, Instant since) {
        List<String> onward = Stream.of(Disposition.APPROVED, Disposition.SCHEDULED, Disposition.PUBLISHED)
                .map(Disposition::label)
                .toList();
        Bson approval =
                Filters.and(Filters.eq("kind", Decision.Kind.APPROVE.label()), Filters.gte("at", since.toString()));
        return list(Filters.and(
                originalsOf(channel),
                Filters.in("disposition", onward),
                Filters.elemMatch("body.decisions", approval)));
    }

    /** False when the slot is taken. Needs no lease, since the key decides. */
    public Uni<Boolean> add(Item dub) {
        return collection()
                .insertOne(ItemEntity.of(dub, new Lease(dub.slot().channel(), 0)))
                .invoke(() -> ItemEvents.since(0, dub).forEach(events::post))
                .replaceWith(true)
                .onFailure(WriteFailures::duplicateKey)
                .recoverWithItem(false);
    }

    /** For every query that counts, compares or learns from a channel's videos. */
    static Bson originalsOf(String channel) {
        return Filters.and(Filters.eq("channel", channel), Filters.lt("index", Dub.FIRST_INDEX));
    }

    static Bson within(@Nullable String channel, Bson filter) {
        return channel == null ? filter : Filters.and(Filters.eq("channel", channel), filter);
    }

    /** Their numbers are named too, since those are in the channel's indexes. */
    private static Bson dubsIn(@Nullable String channel) {
        return within(channel, Filters.and(Filters.exists(ORIGINAL), Filters.gte("index", Dub.FIRST_INDEX)));
    }

    private static Uni<List<Item>> list(Bson filter) {
        return collection()
                .find(filter, new FindOptions().sort(Sorts.ascending("date", "index")))
                .map(ItemEntity::toItem)
                .collect()
                .asList();
    }

    private static ReactiveMongoCollection<ItemEntity> collection() {
        return FencedCollection.of(ItemEntity.mongoCollection());
    }
}
