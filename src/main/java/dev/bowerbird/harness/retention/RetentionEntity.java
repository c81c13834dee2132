package dev.bowerbird.harness.retention;

import dev.bowerbird.core.database.Bodies;
import io.quarkus.mongodb.panache.common.MongoEntity;
import io.quarkus.mongodb.panache.reactive.ReactivePanacheMongoEntityBase;
import org.bson.Document;
import org.bson.codecs.pojo.annotations.BsonId;

@MongoEntity(collection = "retention")
public class RetentionEntity extends ReactivePanacheMongoEntityBase {
    static final int FORMAT = 1;

    @BsonId
    public String id = "";

    public int format = FORMAT;
    public String channel = "";
    public Document body = new Document();

    static String idOf(String channel, String videoId) {
        return channel + "/" + videoId;
    }

    static RetentionEntity of(String channel, Retention retention) {
        RetentionEntity entity = new RetentionEntity();
        entity.id = idOf(channel, retention.videoId());
        entity.channel = channel;
        entity.body = Bodies.of(retention);
        return entity;
    }

    Retention toRetention() {
        return Bodies.read(body, format, FORMAT, Retention.class);
    }
}
