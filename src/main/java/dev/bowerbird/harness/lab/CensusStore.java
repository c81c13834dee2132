package dev.bowerbird.harness.lab;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;

import com.mongodb.client.model.ReplaceOptions;
import dev.bowerbird.core.database.WriteFailures;
import dev.bowerbird.core.lease.FencedCollection;
import dev.bowerbird.harness.dispatch.Roster;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.LocalDate;

/** The roster in the database. It is one document, so the cap holds whoever writes. */
@Singleton
class CensusStore {
    record Stored(Census census, long version) {}

    Uni<Stored> read() {
        return collection()
                .find(eq("_id", CensusEntity.ID))
                .collect()
                .first()
                .map(found -> found == null
                        ? new Stored(new Census(Roster.EMPTY, LocalDate.EPOCH), 0)
                        : new Stored(found.toCensus(), found.version));
    }

    /** False when someone else wrote first. */
    Uni<Boolean> replace(Stored seen, Census next) {
        if (next.equals(seen.census())) {
            return Uni.createFrom().item(true);
        }
        return collection()
                .replaceOne(
                        and(eq("_id", CensusEntity.ID), eq("version", seen.version())),
                        CensusEntity.of(next, seen.version() + 1),
                        new ReplaceOptions().upsert(true))
                .replaceWith(true)
                .onFailure(WriteFailures::duplicateKey)
                .recoverWithItem(false);
    }

    private static ReactiveMongoCollection<CensusEntity> collection() {
        return FencedCollection.of(CensusEntity.mongoCollection());
    }
}
