package dev.bowerbird.harness;

import dev.bowerbird.core.database.Bodies;
import io.quarkus.mongodb.panache.common.MongoEntity;
import io.quarkus.mongodb.panache.reactive.ReactivePanacheMongoEntityBase;
import org.bson.Document;
import org.bson.codecs.pojo.annotations.BsonId;

@MongoEntity(collection = "channel_closures")
public class ClosureEntity extends ReactivePanacheMongoEntityBase {
    static final int FORMAT = 1;

    @BsonId
    public String channel = "";

    public int format = FORMAT;
    public Document body = new Document();

    static ClosureEntity of(String channel, Closure closure) {
        ClosureEntity entity = new ClosureEntity();
        entity.channel = channel;
        entity.body = Bodies.of(closure);
        return entity;
    }

    Closure toClosure() {
        return Bodies.read(body, format, FORMAT, Closure.class);
    }
}
