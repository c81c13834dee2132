package dev.bowerbird.studio.driver;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Updates.combine;
import static com.mongodb.client.model.Updates.inc;
import static com.mongodb.client.model.Updates.set;
import static com.mongodb.client.model.Updates.setOnInsert;

import com.mongodb.client.model.FindOneAndUpdateOptions;
import com.mongodb.client.model.ReturnDocument;
import dev.bowerbird.core.database.Bodies;
import dev.bowerbird.core.lease.FencedCollection;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Optional;
import org.bson.conversions.Bson;

/** Each channel's {@link Progress} in the database, where all servers share it. */
@Singleton
class ProgressStore {
    record Stored(String channel, long version, Instant visited, Progress progress) {}

    /** Begins the channel's progress at the first visit. */
    Uni<Stored> visit(String channel, Instant now) {
        Bson visit = combine(
                set("visited", now),
                setOnInsert("format", ProgressEntity.FORMAT),
                setOnInsert("version", 0L),
                setOnInsert("body", Bodies.of(Progress.firstSeen(now))));
        return collection()
                .findOneAndUpdate(eq("_id", channel), visit, givingTheResult().upsert(true))
                .map(ProgressEntity::toStored);
    }

    Uni<Optional<Stored>> find(String channel) {
        return collection().find(eq("_id", channel)).toUni().map(ProgressStore::found);
    }

    /** Empty when another server wrote first. */
    Uni<Optional<Stored>> replace(Stored seen, Progress next) {
        return collection()
                .findOneAndUpdate(
                        and(eq("_id", seen.channel()), eq("version", seen.version())),
                        combine(set("body", Bodies.of(next)), inc("version", 1L)),
                        givingTheResult())
                .map(ProgressStore::found);
    }

    private static Optional<Stored> found(ProgressEntity entity) {
        return Optional.ofNullable(entity).map(ProgressEntity::toStored);
    }

    private static FindOneAndUpdateOptions givingTheResult() {
        return new FindOneAndUpdateOptions().returnDocument(ReturnDocument.AFTER);
    }

    private static ReactiveMongoCollection<ProgressEntity> collection() {
        return FencedCollection.of(ProgressEntity.mongoCollection());
    }
}
