package dev.bowerbird.director.tools;

import dev.bowerbird.core.database.Bodies;
import io.quarkus.mongodb.panache.common.MongoEntity;
import io.quarkus.mongodb.panache.reactive.ReactivePanacheMongoEntityBase;
import org.bson.Document;
import org.bson.codecs.pojo.annotations.BsonId;

@MongoEntity(collection = "confirmations")
public class ConfirmationEntity extends ReactivePanacheMongoEntityBase {
    static final int FORMAT = 1;

    @BsonId
    public String id = "";

    public int format = FORMAT;
    public String state = "";
    public String channel = "";
    public Document body = new Document();

    static ConfirmationEntity of(Confirmation confirmation) {
        ConfirmationEntity entity = new ConfirmationEntity();
        entity.id = confirmation.id();
        entity.state = confirmation.state().label();
        entity.channel = confirmation.caller().channel();
        entity.body = Bodies.of(confirmation);
        return entity;
    }

    Confirmation toConfirmation() {
        return Bodies.read(body, format, FORMAT, Confirmation.class);
    }
}
