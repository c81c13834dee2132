package dev.bowerbird.director.conversation;

import dev.bowerbird.core.database.Bodies;
import io.quarkus.mongodb.panache.common.MongoEntity;
import io.quarkus.mongodb.panache.reactive.ReactivePanacheMongoEntityBase;
import org.bson.Document;
import org.bson.codecs.pojo.annotations.BsonId;

@MongoEntity(collection = "messages")
public class MessageEntity extends ReactivePanacheMongoEntityBase {
    static final int FORMAT = 1;

    @BsonId
    public String id = "";

    public int format = FORMAT;
    public String conversation = "";
    public long number;
    public Document body = new Document();

    static MessageEntity of(Message message) {
        MessageEntity entity = new MessageEntity();
        entity.id = message.conversation() + "/" + message.number();
        entity.conversation = message.conversation();
        entity.number = message.number();
        entity.body = Bodies.of(message);
        return entity;
    }

    Message toMessage() {
        return Bodies.read(body, format, FORMAT, Message.class);
    }
}
