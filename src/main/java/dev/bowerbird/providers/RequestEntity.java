package dev.bowerbird.providers;

import io.quarkus.mongodb.panache.common.MongoEntity;
import io.quarkus.mongodb.panache.reactive.ReactivePanacheMongoEntityBase;
import java.time.Instant;
import java.time.LocalDate;
import org.bson.codecs.pojo.annotations.BsonId;
import org.bson.types.ObjectId;
import org.jspecify.annotations.Nullable;

/** An {@link Entry} as it is stored. Tokens or a cost that are not known are left out. */
@MongoEntity(collection = "model_requests")
public class RequestEntity extends ReactivePanacheMongoEntityBase {
    static final int FORMAT = 1;

    @BsonId
    public ObjectId id = new ObjectId();

    public int format = FORMAT;
    public String channel = "";
    public String account = "";
    public String step = "";
    public String role = "";
    public String promptHash = "";
    public boolean repair;
    public String provider = "";
    public String model = "";
    public String day = "";
    public Instant at = Instant.EPOCH;
    public String outcome = "";
    public String detail = "";
    public @Nullable Long inputTokens;
    public @Nullable Long outputTokens;
    public @Nullable Long costMicros;
    public @Nullable String reply;

    static RequestEntity of(Entry entry, LocalDate day) {
        RequestEntity entity = new RequestEntity();
        entity.channel = entry.purpose().channel();
        entity.account = entry.purpose().account();
        entity.step = entry.purpose().step();
        entity.role = entry.purpose().role();
        entity.promptHash = entry.purpose().promptHash();
        entity.repair = entry.purpose().repair();
        entity.provider = entry.provider();
        entity.model = entry.model();
        entity.day = day.toString();
        entity.at = entry.at();
        entity.outcome = entry.outcome().label();
        entity.detail = entry.detail();
        entity.inputTokens = entry.bill().inputTokens();
        entity.outputTokens = entry.bill().outputTokens();
        entity.costMicros = entry.bill().costMicros();
        entity.reply = entry.reply();
        return entity;
    }
}
