package dev.bowerbird.studio.batch;

import dev.bowerbird.core.database.Bodies;
import io.quarkus.mongodb.panache.common.MongoEntity;
import io.quarkus.mongodb.panache.reactive.ReactivePanacheMongoEntityBase;
import org.bson.Document;
import org.bson.codecs.pojo.annotations.BsonId;

@MongoEntity(collection = "topics")
public class TopicEntity extends ReactivePanacheMongoEntityBase {
    static final int FORMAT = 1;

    /** The channel and the row's key. */
    @BsonId
    public String id = "";

    public int format = FORMAT;
    public String channel = "";
    public long position;
    public Document body = new Document();

    KeptTopic toKept() {
        return Bodies.read(body, format, FORMAT, KeptTopic.class);
    }
}
