package dev.bowerbird.director.turns;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Filters.gt;

import com.mongodb.client.model.Sorts;
import dev.bowerbird.core.database.WriteFailures;
import dev.bowerbird.core.lease.FencedCollection;
import dev.bowerbird.director.conversation.Conversation;
import dev.bowerbird.director.conversation.Message;
import dev.bowerbird.director.conversation.Remark;
import io.quarkus.mongodb.FindOptions;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import org.bson.conversions.Bson;

/** Turns in the database. */
@Singleton
public class Turns {

    /** Zero before the first. */
    public Uni<Long> count(String agent) {
        return list(eq("agent", agent), Sorts.descending("number"), 1)
                .map(last -> last.isEmpty() ? 0 : last.getFirst().number());
    }

    /** The first turns after a number, in order. One that is still running may be among them. */
    public Uni<List<Turn>> after(String agent, long number, int most) {
        return list(and(eq("agent", agent), gt("number", number)), Sorts.ascending("number"), most);
    }

    /** The last turns that the owner began, newest first, with one that is running. */
    public Uni<List<Turn>> byOwner(String agent, int most) {
        return list(and(eq("agent", agent), eq("byOwner", true)), Sorts.descending("number"), most);
    }

    /** Of every agent. */
    public Uni<List<Turn>> running() {
        return list(eq("over", false), Sorts.ascending("number"), Integer.MAX_VALUE);
    }

    Uni<Turn> begin(Conversation conversation, Message opening) {
        return Uni.createFrom()
                .deferred(() -> count(conversation.agent()))
                .map(last -> new Turn(
                        conversation.agent(),
                        last + 1,
                        conversation.id(),
                        conversation.channel(),
                        opening.content() instanceof Remark.Owner,
                        opening.at(),
                        opening.number(),
                        0,
                        Turn.State.RUNNING))
                .call(turn -> collection().insertOne(TurnEntity.of(turn)))
                .onFailure(WriteFailures::duplicateKey)
                .retry()
                .indefinitely();
    }

    /** False when it was over already. */
    Uni<Boolean> end(Turn ended) {
        return collection()
                .replaceOne(and(eq("_id", ended.id()), eq("over", false)), TurnEntity.of(ended))
                .map(result -> result.getMatchedCount() == 1);
    }

    private static Uni<List<Turn>> list(Bson filter, Bson order, int most) {
        return collection()
                .find(filter, new FindOptions().sort(order).limit(most))
                .map(TurnEntity::toTurn)
                .collect()
                .asList();
    }

    private static ReactiveMongoCollection<TurnEntity> collection() {
        return FencedCollection.of(TurnEntity.mongoCollection());
    }
}
