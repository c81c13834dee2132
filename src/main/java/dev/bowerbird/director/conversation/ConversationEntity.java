package dev.bowerbird.director.conversation;

import dev.bowerbird.core.database.Bodies;
import io.quarkus.mongodb.panache.common.MongoEntity;
import io.quarkus.mongodb.panache.reactive.ReactivePanacheMongoEntityBase;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import java.util.List;
import org.bson.Document;
import org.bson.codecs.pojo.annotations.BsonId;
import org.jspecify.annotations.Nullable;

@MongoEntity(collection = "conversations")
public class ConversationEntity extends ReactivePanacheMongoEntityBase {
    static final int FORMAT = 1;

    /** What compaction has left of the messages up to a number. */
    @RegisterForReflection
    record Kept(long through, List<Remark> remarks) {}

    @BsonId
    public String id = "";

    public int format = FORMAT;
    public String agent = "";
    public String channel = "";
    public Instant updated = Instant.EPOCH;
    public Document body = new Document();
    public @Nullable Document kept;

    static ConversationEntity of(Conversation conversation) {
        ConversationEntity entity = new ConversationEntity();
        entity.id = conversation.id();
        entity.agent = conversation.agent();
        entity.channel = conversation.channel();
        entity.updated = conversation.created();
        entity.body = Bodies.of(conversation);
        return entity;
    }

    Conversation toConversation() {
        return Bodies.read(body, format, FORMAT, Conversation.class);
    }

    Kept toKept() {
        return kept == null ? new Kept(0, List.of()) : Bodies.read(kept, format, FORMAT, Kept.class);
    }
}
