package dev.bowerbird.publishing;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Filters.gte;
import static com.mongodb.client.model.Filters.in;
import static com.mongodb.client.model.Filters.lt;
import static com.mongodb.client.model.Filters.lte;
import static com.mongodb.client.model.Filters.type;

import com.mongodb.client.model.ReplaceOptions;
import com.mongodb.client.model.Sorts;
import com.mongodb.client.model.Updates;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.database.WriteFailures;
import dev.bowerbird.core.lease.FencedCollection;
import dev.bowerbird.core.lease.Lease;
import dev.bowerbird.core.lease.LeaseLostException;
import dev.bowerbird.core.storage.DatabaseIndexes;
import io.quarkus.mongodb.FindOptions;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.bson.BsonType;
import org.bson.conversions.Bson;

/** Postings in the database. Only the holder of a channel's publishing lease writes them. */
@Singleton
class PostingStore {
    private static final int MOST_DUE = 50;

    private static final List<String> UNDER_WAY = Stream.of(Publication.State.values())
            .filter(state -> state != Publication.State.PUBLISHED && state != Publication.State.WITHDRAWN)
            .map(Labelled::label)
            .toList();

    /** Shuts earlier holders out of what is under way, so that a write of theirs that is still on its way is refused. */
    Uni<Void> takeOver(String channel, Lease lease) {
        return collection()
                .updateMany(and(eq("channel", channel), in("state", UNDER_WAY)), Updates.max("fence", lease.fence()))
                .replaceWithVoid();
    }

    /** Fails with {@link LeaseLostException} after a later holder, or {@link RefusedException} if the video is taken. */
    Uni<Posting> save(Posting posting, Lease lease) {
        return collection()
                .replaceOne(mine(posting, lease), PostingEntity.of(posting, lease), new ReplaceOptions().upsert(true))
                .onFailure(WriteFailures::duplicateKey)
                .transform(failure -> String.valueOf(failure.getMessage()).contains(DatabaseIndexes.ONE_ITEM_A_VIDEO)
                        ? new RefusedException("That video is linked to another item. Check the address.")
                        : new LeaseLostException(lease))
                .replaceWith(posting);
    }

    Uni<Optional<Posting>> find(Posting.Key key) {
        return list(eq("_id", key.id()), "_id").map(found -> found.stream().findFirst());
    }

    /** Oldest revision first. */
    Uni<List<Posting>> ofItems(Collection<String> items) {
        return list(in("item", items), "body.key.revision");
    }

    Uni<List<Posting>> ofVideo(String video) {
        return list(and(eq("video", video), type("video", BsonType.STRING)), "_id");
    }

    Uni<List<Posting>> ofChannel(String channel) {
        return list(eq("channel", channel), "_id");
    }

    /** Those that are neither published nor withdrawn. */
    Uni<List<Posting>> underWay(String channel) {
        return list(and(eq("channel", channel), in("state", UNDER_WAY)), "postAt");
    }

    /** The latest to fall due. After a long disconnection, all that was ever published is. */
    Uni<List<Posting>> due(String channel, Instant now) {
        return list(
                and(eq("channel", channel), lte("dueAt", now)),
                new FindOptions().sort(Sorts.descending("dueAt")).limit(MOST_DUE));
    }

    Uni<List<Posting>> withManualSteps(String channel) {
        return list(and(eq("channel", channel), eq("manual", true)), "postAt");
    }

    Uni<List<Posting>> from(String channel, Instant first) {
        return list(and(eq("channel", channel), gte("postAt", first)), "postAt");
    }

    Uni<List<Posting>> between(String channel, Instant first, Instant end) {
        return list(and(eq("channel", channel), gte("postAt", first), lt("postAt", end)), "postAt");
    }

    private static Bson mine(Posting posting, Lease lease) {
        return and(eq("_id", posting.key().id()), lte("fence", lease.fence()));
    }

    private static Uni<List<Posting>> list(Bson filter, String order) {
        return list(filter, new FindOptions().sort(Sorts.ascending(order)));
    }

    private static Uni<List<Posting>> list(Bson filter, FindOptions options) {
        return collection()
                .find(filter, options)
                .map(PostingEntity::toPosting)
                .collect()
                .asList();
    }

    private static ReactiveMongoCollection<PostingEntity> collection() {
        return FencedCollection.of(PostingEntity.mongoCollection());
    }
}
