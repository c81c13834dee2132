package dev.bowerbird.director.subagents;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;

import com.mongodb.client.model.Filters;
import com.mongodb.client.model.Sorts;
import dev.bowerbird.core.MissingException;
import dev.bowerbird.core.lease.FencedCollection;
import io.quarkus.mongodb.FindOptions;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.bson.conversions.Bson;

/** Subagents in the database. */
@Singleton
class SubagentStore {

    Uni<Subagent> add(Subagent subagent) {
        return collection().insertOne(SubagentEntity.of(subagent, 0)).replaceWith(subagent);
    }

    /** Fails with {@link MissingException}. */
    Uni<Subagent> get(String id) {
        return entity(id).map(SubagentEntity::toSubagent);
    }

    /** Those that are open, or whose end is still to be told. Oldest first. */
    Uni<List<Subagent>> unreported() {
        return list(eq("reported", false), new FindOptions().sort(Sorts.ascending("created")));
    }

    /** Newest first. */
    Uni<List<Subagent>> of(String agent, int most) {
        return list(
                eq("agent", agent),
                new FindOptions().sort(Sorts.descending("created")).limit(most));
    }

    /** It and all below it, parents before their children. */
    Uni<List<Subagent>> tree(String id) {
        return list(eq("lineage", id), new FindOptions().sort(Sorts.ascending("created")))
                .map(all -> all.stream()
                        .sorted(Comparator.comparingInt(
                                each -> each.assignment().depth()))
                        .toList());
    }

    /** On it as it is stored, and again if someone else wrote first. Empty when that changed nothing. */
    Uni<Optional<Subagent>> change(String id, UnaryOperator<Subagent> change) {
        return entity(id).chain(stored -> {
            Subagent before = stored.toSubagent();
            Subagent after = change.apply(before);
            if (after.equals(before)) {
                return Uni.createFrom().item(Optional.empty());
            }
            return collection()
                    .replaceOne(
                            and(eq("_id", id), eq("version", stored.version)),
                            SubagentEntity.of(after, stored.version + 1))
                    .chain(result -> result.getMatchedCount() == 1
                            ? Uni.createFrom().item(Optional.of(after))
                            : change(id, change));
        });
    }

    Uni<Void> forgetBefore(String agent, Instant moment) {
        return collection()
                .deleteMany(and(eq("agent", agent), Filters.lt("created", moment), eq("reported", true)))
                .replaceWithVoid();
    }

    static MissingException missing() {
        return new MissingException("There is no such subagent. List the agent's to see their ids.");
    }

    private static Uni<SubagentEntity> entity(String id) {
        return collection().find(eq("_id", id)).toUni().onItem().ifNull().failWith(SubagentStore::missing);
    }

    private static Uni<List<Subagent>> list(Bson filter, FindOptions options) {
        return collection()
                .find(filter, options)
                .map(SubagentEntity::toSubagent)
                .collect()
                .asList();
    }

    private static ReactiveMongoCollection<SubagentEntity> collection() {
        return FencedCollection.of(SubagentEntity.mongoCollection());
    }
}
