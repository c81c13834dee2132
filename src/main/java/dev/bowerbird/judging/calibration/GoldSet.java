package dev.bowerbird.judging.calibration;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;

import com.mongodb.client.model.ReplaceOptions;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.database.WriteFailures;
import dev.bowerbird.core.lease.FencedCollection;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.item.JudgedItems;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.bson.conversions.Bson;

/** The videos that the owner has rated. The judges are measured against it, so nobody else may change it. */
@Singleton
public class GoldSet {
    private final ItemStore items;
    private final JudgedItems judged;
    private final Clock clock;

    GoldSet(ItemStore items, JudgedItems judged, Clock clock) {
        this.items = items;
        this.judged = judged;
        this.clock = clock;
    }

    /** Newest first, by when they were judged. */
    public Uni<List<GoldItem>> of(String channel) {
        Comparator<GoldItem> oldestFirst =
                Comparator.comparing(GoldItem::released).thenComparing(GoldItem::item);
        return collection()
                .find(eq("channel", channel))
                .map(GoldEntity::toGoldItem)
                .collect()
                .asList()
                .map(all -> all.stream().sorted(oldestFirst.reversed()).toList());
    }

    public Uni<Optional<GoldItem>> find(String item) {
        return stored(item).map(found -> found.map(GoldEntity::toGoldItem));
    }

    /** The reviewed videos that are not in it, newest first. Their drafts come without lines. */
    public Uni<List<Revision>> candidates(String channel) {
        return collection()
                .distinct("_id", eq("channel", channel), String.class)
                .collect()
                .with(Collectors.toSet())
                .chain(rated -> judged.decided(channel)
                        .map(decided -> decided.stream()
                                .filter(item -> !rated.contains(item.id()))
                                .flatMap(item -> Revision.lastReviewed(item).stream())
                                .toList()));
    }

    /**
     * Promotes a revision with its rating, or rates it again. An item is in the set once, since its revisions are too
     * alike to count as separate evidence. Safe to repeat. Fails with {@link RefusedException}.
     */
    public Uni<GoldItem> rate(String id, int revision, Rating rating, String by) {
        return requireOwner(by)
                .chain(() -> items.get(id))
                .chain(item -> stored(item.id()).chain(before -> {
                    GoldItem gold = before.map(entity -> ratedAgain(entity.toGoldItem(), revision, rating))
                            .orElseGet(() -> promoted(item, revision, rating));
                    return write(gold, before.map(entity -> entity.version).orElse(0L))
                            .chain(won -> won ? Uni.createFrom().item(gold) : rate(id, revision, rating, by));
                }));
    }

    /** Gives whether it was there. Safe to repeat. */
    public Uni<Boolean> remove(String item, String by) {
        return requireOwner(by)
                .chain(() -> collection().deleteOne(eq("_id", item)))
                .map(result -> result.getDeletedCount() == 1);
    }

    private GoldItem promoted(Item item, int number, Rating rating) {
        Revision revision = Revision.of(item).stream()
                .filter(found -> found.number() == number && found.reviewed())
                .findFirst()
                .orElseThrow(() -> new RefusedException(
                        "Version %d of %s has not been through review with the judges' scores. Decide on it first."
                                .formatted(number, item.id())));
        return GoldItem.of(item.slot().channel(), revision, rating, clock.instant());
    }

    private GoldItem ratedAgain(GoldItem gold, int revision, Rating rating) {
        if (gold.revision() != revision) {
            throw new RefusedException("The gold set holds version %d of %s. Remove it before you rate version %d."
                    .formatted(gold.revision(), gold.item(), revision));
        }
        return gold.ratedAgain(rating, clock.instant());
    }

    private static Uni<Void> requireOwner(String by) {
        return by.equals(Decision.OWNER)
                ? Uni.createFrom().voidItem()
                : Uni.createFrom()
                        .failure(new RefusedException("Only the owner may change the gold set, on the desk."));
    }

    /** False when someone else wrote first. */
    private static Uni<Boolean> write(GoldItem gold, long seen) {
        Bson unchanged = and(eq("_id", gold.item()), eq("version", seen));
        return collection()
                .replaceOne(unchanged, GoldEntity.of(gold, seen + 1), new ReplaceOptions().upsert(true))
                .replaceWith(true)
                .onFailure(WriteFailures::duplicateKey)
                .recoverWithItem(false);
    }

    private static Uni<Optional<GoldEntity>> stored(String item) {
        return collection().find(eq("_id", item)).toUni().map(Optional::ofNullable);
    }

    private static ReactiveMongoCollection<GoldEntity> collection() {
        return FencedCollection.of(GoldEntity.mongoCollection());
    }
}
