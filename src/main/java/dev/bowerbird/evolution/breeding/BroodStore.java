package dev.bowerbird.evolution.breeding;

import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import java.util.Optional;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import dev.bowerbird.core.lease.Lease;
import com.mongodb.client.model.ReplaceOptions;
import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Filters.lte;

/** The latest attempt to breed. */
@Singleton
class BroodStore {
    Uni<Optional<Brood>> latest() {
        return collection().find(eq("_id", BroodEntity.ID)).map(BroodEntity::toBrood).toUni().map(Optional::ofNullable);
    }

    /** Fails if a later holder of the lease has written. */
    Uni<Brood> put(Brood brood, Lease lease) {
        return collection()
                .replaceOne(and(eq("_id", BroodEntity.ID), lte("fence", lease.fence())), BroodEntity.of(brood, lease), new ReplaceOptions().upsert(true))
                .replaceWith(brood);
    }

    private static ReactiveMongoCollection<BroodEntity> collection() {
        return BroodEntity.mongoCollection();
    }
}
