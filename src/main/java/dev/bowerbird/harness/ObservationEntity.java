package dev.bowerbird.harness;

import dev.bowerbird.core.database.Bodies;
import io.quarkus.mongodb.panache.common.MongoEntity;
import io.quarkus.mongodb.panache.reactive.ReactivePanacheMongoEntityBase;
import org.bson.Document;
import org.bson.codecs.pojo.annotations.BsonId;

@MongoEntity(collection = "observations")
public class ObservationEntity extends ReactivePanacheMongoEntityBase {
    static final int FORMAT = 1;

    @BsonId
    public String id = "";

    public int format = FORMAT;
    public String channel = "";
    public long version;
    public Document body = new Document();

    static String idOf(String channel, String videoId) {
        return channel + "/" + videoId;
    }

    static ObservationEntity of(Observation observation, long version) {
        ObservationEntity entity = new ObservationEntity();
        entity.id = idOf(observation.channel(), observation.videoId());
        entity.channel = observation.channel();
        entity.version = version;
        entity.body = Bodies.of(observation);
        return entity;
    }

    Observation toObservation() {
        return Bodies.read(body, format, FORMAT, Observation.class);
    }
}
