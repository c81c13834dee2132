package dev.bowerbird.director.inner.progress;

import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Updates.combine;
import static com.mongodb.client.model.Updates.max;
import static com.mongodb.client.model.Updates.set;
import static com.mongodb.client.model.Updates.setOnInsert;

import com.mongodb.client.model.FindOneAndUpdateOptions;
import com.mongodb.client.model.ReturnDocument;
import dev.bowerbird.core.lease.FencedCollection;
import dev.bowerbird.director.agents.Agent;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.bson.conversions.Bson;

/** Cursors that move at every turn, and so are in the database rather than in commits. Each part writes its own fields. */
@Singleton
public class ProgressStore {
    private final Clock clock;

    ProgressStore(Clock clock) {
        this.clock = clock;
    }

    /** The wait for the first reflection begins with the first look. */
    public Uni<Progress> of(Agent agent) {
        Bson first =
                combine(setOnInsert("format", ProgressEntity.FORMAT), setOnInsert("reflectionAt", clock.instant()));
        var upsert = new FindOneAndUpdateOptions().upsert(true).returnDocument(ReturnDocument.AFTER);
        return collection()
                .findOneAndUpdate(eq("_id", agent.id()), first, upsert)
                .map(ProgressEntity::toProgress);
    }

    public Uni<Void> passed(Agent agent, long turn) {
        return update(agent, max("passedTurn", turn));
    }

    public Uni<Void> acting(Agent agent, long turn) {
        return update(agent, max("actedTurn", turn));
    }

    public Uni<Void> journaled(Agent agent, long turn) {
        return update(agent, max("journaledTurn", turn));
    }

    public Uni<Void> guarded(Agent agent, String commit, List<String> unchecked, Instant recheckAt) {
        return update(
                agent, combine(set("guardedCommit", commit), set("unchecked", unchecked), set("recheckAt", recheckAt)));
    }

    public Uni<Void> reflected(Agent agent, long turn, boolean unfinished) {
        return ran(agent, "reflection", turn, unfinished);
    }

    public Uni<Void> archived(Agent agent, long turn, boolean unfinished) {
        return ran(agent, "archivist", turn, unfinished);
    }

    private Uni<Void> ran(Agent agent, String part, long turn, boolean unfinished) {
        return update(
                agent,
                combine(
                        set(part + "Turn", turn),
                        set(part + "At", clock.instant()),
                        set(part + "Unfinished", unfinished)));
    }

    private static Uni<Void> update(Agent agent, Bson change) {
        return collection().updateOne(eq("_id", agent.id()), change).replaceWithVoid();
    }

    private static ReactiveMongoCollection<ProgressEntity> collection() {
        return FencedCollection.of(ProgressEntity.mongoCollection());
    }
}
