package dev.bowerbird.harness.refresh;

import dev.bowerbird.core.database.Bodies;
import io.quarkus.mongodb.panache.common.MongoEntity;
import io.quarkus.mongodb.panache.reactive.ReactivePanacheMongoEntityBase;
import org.bson.Document;
import org.bson.codecs.pojo.annotations.BsonId;

@MongoEntity(collection = "youtube_data")
public class ApiDataEntity extends ReactivePanacheMongoEntityBase {
    static final int FORMAT = 1;

    @BsonId
    public String channel = "";

    public int format = FORMAT;
    public Document body = new Document();

    static ApiDataEntity of(String channel, ApiData data) {
        ApiDataEntity entity = new ApiDataEntity();
        entity.channel = channel;
        entity.body = Bodies.of(data);
        return entity;
    }

    ApiData toApiData() {
        return Bodies.read(body, format, FORMAT, ApiData.class);
    }
}
