package dev.bowerbird.alerts;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;

import dev.bowerbird.core.database.WriteFailures;
import dev.bowerbird.core.lease.FencedCollection;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Deliveries in the database: one for each channel and kind of alert. */
@Singleton
class DeliveryStore {
    /** A delivery as it was read, and the stamp that a write must still find. */
    record Stored(Delivery delivery, String stamp) {}

    Uni<List<Stored>> of(String channel) {
        return collection()
                .find(eq("channel", channel))
                .map(entity -> new Stored(entity.toDelivery(), entity.stamp))
                .collect()
                .asList();
    }

    /** Empty when another process wrote first. */
    Uni<Optional<Stored>> replace(@Nullable Stored seen, Delivery next) {
        DeliveryEntity entity = DeliveryEntity.of(next);
        Uni<Boolean> written = seen == null
                ? collection()
                        .insertOne(entity)
                        .replaceWith(true)
                        .onFailure(WriteFailures::duplicateKey)
                        .recoverWithItem(false)
                : collection()
                        .replaceOne(and(eq("_id", entity.id), eq("stamp", seen.stamp())), entity)
                        .map(result -> result.getMatchedCount() == 1);
        return written.map(won -> won ? Optional.of(new Stored(next, entity.stamp)) : Optional.empty());
    }

    Uni<Void> deleteAll(String event) {
        return collection().deleteMany(eq("body.notice.event", event)).replaceWithVoid();
    }

    private static ReactiveMongoCollection<DeliveryEntity> collection() {
        return FencedCollection.of(DeliveryEntity.mongoCollection());
    }
}
