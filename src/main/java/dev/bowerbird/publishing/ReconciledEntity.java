package dev.bowerbird.publishing;

import com.mongodb.client.model.Filters;
import com.mongodb.client.model.ReplaceOptions;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.database.Bodies;
import dev.bowerbird.core.lease.FencedCollection;
import io.quarkus.mongodb.panache.common.MongoEntity;
import io.quarkus.mongodb.panache.reactive.ReactivePanacheMongoEntityBase;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Uni;
import org.bson.Document;
import org.bson.codecs.pojo.annotations.BsonId;

@MongoEntity(collection = "reconciliations")
public class ReconciledEntity extends ReactivePanacheMongoEntityBase {
    static final int FORMAT = 1;

    @BsonId
    public String id = "";

    public int format = FORMAT;
    public String channel = "";
    public Document body = new Document();

    static Uni<Reconciled> read(Channel channel, Publication.Destination destination) {
        return collection()
                .find(Filters.eq("_id", idOf(channel, destination)))
                .toUni()
                .map(found -> found == null
                        ? Reconciled.NEVER
                        : Bodies.read(found.body, found.format, FORMAT, Reconciled.class));
    }

    /** Only for the holder of the channel's publishing lease. */
    static Uni<Void> save(Channel channel, Publication.Destination destination, Reconciled reconciled) {
        ReconciledEntity entity = new ReconciledEntity();
        entity.id = idOf(channel, destination);
        entity.channel = channel.id();
        entity.body = Bodies.of(reconciled);
        return collection()
                .replaceOne(Filters.eq("_id", entity.id), entity, new ReplaceOptions().upsert(true))
                .replaceWithVoid();
    }

    private static String idOf(Channel channel, Publication.Destination destination) {
        return channel.id() + "/" + destination.label();
    }

    private static ReactiveMongoCollection<ReconciledEntity> collection() {
        return FencedCollection.of(ReconciledEntity.<ReconciledEntity>mongoCollection());
    }
}
