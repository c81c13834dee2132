package dev.bowerbird.core.events;

import dev.bowerbird.core.database.Bodies;
import io.quarkus.mongodb.panache.common.MongoEntity;
import io.quarkus.mongodb.panache.reactive.ReactivePanacheMongoEntityBase;
import java.time.Instant;
import org.bson.Document;
import org.bson.codecs.pojo.annotations.BsonId;

@MongoEntity(collection = "events")
public class EventEntity extends ReactivePanacheMongoEntityBase {
    static final int FORMAT = 1;

    @BsonId
    public long number;

    public int format = FORMAT;
    public Instant at = Instant.EPOCH;
    public Document body = new Document();

    static EventEntity of(LoggedEvent event) {
        EventEntity entity = new EventEntity();
        entity.number = event.id();
        entity.at = event.at();
        entity.body = Bodies.of(event.what());
        return entity;
    }

    LoggedEvent toEvent() {
        return new LoggedEvent(number, at, Bodies.read(body, format, FORMAT, Happening.class));
    }
}
