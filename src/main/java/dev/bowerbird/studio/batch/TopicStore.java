package dev.bowerbird.studio.batch;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Filters.ne;
import static com.mongodb.client.model.Updates.combine;
import static com.mongodb.client.model.Updates.set;
import static com.mongodb.client.model.Updates.setOnInsert;

import com.mongodb.client.model.Sorts;
import com.mongodb.client.model.UpdateOptions;
import com.mongodb.client.result.DeleteResult;
import com.mongodb.client.result.UpdateResult;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.database.Bodies;
import dev.bowerbird.core.lease.FencedCollection;
import io.quarkus.mongodb.FindOptions;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.bson.conversions.Bson;

/** Each channel's listed topics. Those that are begun stay, so that a list can be sent again. */
@Singleton
public class TopicStore {
    private static final String STATE = "body.state";

    /** In the order in which they were first listed. */
    public Uni<List<KeptTopic>> of(String channel) {
        return collection()
                .find(eq("channel", channel), new FindOptions().sort(Sorts.ascending("position")))
                .map(TopicEntity::toKept)
                .collect()
                .asList();
    }

    /**
     * Adds the rows, and renews those that have no video. Gives how many have one. Rows that may be listed already need the
     * channel's lease.
     */
    public Uni<Long> add(String channel, List<ListedTopic> rows, LocalDate day) {
        return collection()
                .find(eq("channel", channel))
                .collect()
                .asMap(entity -> entity.id)
                .chain(known -> {
                    long next = known.values().stream()
                                    .mapToLong(entity -> entity.position)
                                    .max()
                                    .orElse(0)
                            + 1;
                    List<ListedTopic> open = rows.stream()
                            .filter(row -> Optional.ofNullable(known.get(id(channel, row)))
                                    .filter(entity -> entity.toKept().state() == KeptTopic.State.BEGUN)
                                    .isEmpty())
                            .toList();
                    return Joins.inTurn(open, row -> put(channel, row, day, next + open.indexOf(row)))
                            .replaceWith((long) rows.size() - open.size());
                });
    }

    /** Does nothing to one that the owner has dropped meanwhile. */
    public Uni<Void> update(String channel, KeptTopic topic) {
        return collection()
                .updateOne(eq("_id", id(channel, topic.row())), set("body", Bodies.of(topic)))
                .replaceWithVoid();
    }

    /** Drops those that have no video, and gives how many. */
    public Uni<Long> clear(String channel) {
        return collection()
                .deleteMany(and(eq("channel", channel), ne(STATE, KeptTopic.State.BEGUN.label())))
                .map(DeleteResult::getDeletedCount);
    }

    /** False when its video has been begun. */
    public Uni<Boolean> drop(String channel, ListedTopic row) {
        return collection()
                .deleteOne(and(eq("_id", id(channel, row)), ne(STATE, KeptTopic.State.BEGUN.label())))
                .map(result -> result.getDeletedCount() == 1);
    }

    private static Uni<UpdateResult> put(String channel, ListedTopic row, LocalDate day, long position) {
        Bson waiting = combine(
                set("body", Bodies.of(new KeptTopic(row, day, KeptTopic.State.WAITING, null, null))),
                set("format", TopicEntity.FORMAT),
                setOnInsert("channel", channel),
                setOnInsert("position", position));
        return collection().updateOne(eq("_id", id(channel, row)), waiting, new UpdateOptions().upsert(true));
    }

    private static String id(String channel, ListedTopic row) {
        return channel + "/" + row.key();
    }

    private static ReactiveMongoCollection<TopicEntity> collection() {
        return FencedCollection.of(TopicEntity.mongoCollection());
    }
}
