package dev.bowerbird.director.tools;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;

import com.mongodb.client.model.Filters;
import com.mongodb.client.result.DeleteResult;
import dev.bowerbird.core.MissingException;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.lease.FencedCollection;
import dev.bowerbird.operations.pruning.Expiring;
import dev.bowerbird.operations.pruning.Heap;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import org.bson.conversions.Bson;

/** Confirmations in the database. */
@Singleton
public class ConfirmationStore implements Expiring {

    /** Oldest first. */
    public Uni<List<Confirmation>> waiting() {
        return collection()
                .find(eq("state", Confirmation.State.WAITING.label()))
                .map(ConfirmationEntity::toConfirmation)
                .collect()
                .asList()
                .map(all -> all.stream()
                        .sorted(Comparator.comparing(Confirmation::asked))
                        .toList());
    }

    /** Fails with {@link MissingException}. */
    public Uni<Confirmation> get(String id) {
        return collection()
                .find(eq("_id", id))
                .toUni()
                .onItem()
                .ifNull()
                .failWith(() -> new MissingException("There is no such confirmation."))
                .map(ConfirmationEntity::toConfirmation);
    }

    @Override
    public Heap.Kind kind() {
        return Heap.Kind.CONFIRMATIONS;
    }

    /** One that waits stays, however old it is. */
    @Override
    public Uni<Long> dropBefore(Instant moment, boolean dryRun) {
        Bson old = and(
                Filters.ne("state", Confirmation.State.WAITING.label()), Filters.lt("body.asked", moment.toString()));
        return dryRun
                ? collection().countDocuments(old)
                : collection().deleteMany(old).map(DeleteResult::getDeletedCount);
    }

    /** Those that are confirmed, and whose call has not ended. */
    Uni<List<Confirmation>> withoutResult() {
        return collection()
                .find(and(eq("state", Confirmation.State.CONFIRMED.label()), eq("body.result", null)))
                .map(ConfirmationEntity::toConfirmation)
                .collect()
                .asList();
    }

    Uni<Confirmation> add(Confirmation confirmation) {
        return collection().insertOne(ConfirmationEntity.of(confirmation)).replaceWith(confirmation);
    }

    /** Fails with {@link RefusedException} unless it is still in that state, so that only one answer counts. */
    Uni<Confirmation> move(Confirmation.State from, Confirmation to) {
        return collection()
                .replaceOne(and(eq("_id", to.id()), eq("state", from.label())), ConfirmationEntity.of(to))
                .map(result -> {
                    if (result.getMatchedCount() == 0) {
                        throw new RefusedException("That has been answered already.");
                    }
                    return to;
                });
    }

    private static ReactiveMongoCollection<ConfirmationEntity> collection() {
        return FencedCollection.of(ConfirmationEntity.mongoCollection());
    }
}
