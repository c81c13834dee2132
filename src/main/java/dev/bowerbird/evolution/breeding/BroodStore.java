package dev.bowerbird.evolution.breeding;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Filters.lte;

import com.mongodb.client.model.ReplaceOptions;
import dev.bowerbird.core.lease.FencedCollection;
import dev.bowerbird.core.lease.Lease;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Optional;

/** The latest attempt to breed. */
@Singleton
class BroodStore {
    Uni<Optional<Brood>> latest() {
        return collection()
                .find(eq("_id", BroodEntity.ID))
                .map(BroodEntity::toBrood)
                .toUni()
                .map(Optional::ofNullable);
    }

    /** Fails if a later holder of the lease has written. */
    Uni<Brood> put(Brood brood, Lease lease) {
        return collection()
                .replaceOne(
                        and(eq("_id", BroodEntity.ID), lte("fence", lease.fence())),
                        BroodEntity.of(brood, lease),
                        new ReplaceOptions().upsert(true))
                .replaceWith(brood);
    }

    private static ReactiveMongoCollection<BroodEntity> collection() {
        return FencedCollection.of(BroodEntity.mongoCollection());
    }
}
