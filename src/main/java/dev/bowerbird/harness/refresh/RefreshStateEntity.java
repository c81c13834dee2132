package dev.bowerbird.harness.refresh;

import dev.bowerbird.core.database.Bodies;
import io.quarkus.mongodb.panache.common.MongoEntity;
import io.quarkus.mongodb.panache.reactive.ReactivePanacheMongoEntityBase;
import org.bson.Document;
import org.bson.codecs.pojo.annotations.BsonId;

@MongoEntity(collection = "fitness_refreshes")
public class RefreshStateEntity extends ReactivePanacheMongoEntityBase {
    static final int FORMAT = 1;

    @BsonId
    public String channel = "";

    public int format = FORMAT;
    public Document body = new Document();

    static RefreshStateEntity of(String channel, RefreshState state) {
        RefreshStateEntity entity = new RefreshStateEntity();
        entity.channel = channel;
        entity.body = Bodies.of(state);
        return entity;
    }

    RefreshState toRefreshState() {
        return Bodies.read(body, format, FORMAT, RefreshState.class);
    }
}
