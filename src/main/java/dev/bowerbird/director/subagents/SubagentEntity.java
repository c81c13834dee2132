package dev.bowerbird.director.subagents;

import dev.bowerbird.core.database.Bodies;
import io.quarkus.mongodb.panache.common.MongoEntity;
import io.quarkus.mongodb.panache.reactive.ReactivePanacheMongoEntityBase;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.bson.Document;
import org.bson.codecs.pojo.annotations.BsonId;

@MongoEntity(collection = "subagents")
public class SubagentEntity extends ReactivePanacheMongoEntityBase {
    static final int FORMAT = 1;

    @BsonId
    public String id = "";

    public int format = FORMAT;
    public long version;
    public String agent = "";

    /** Its ancestors and itself. */
    public List<String> lineage = List.of();

    public Instant created = Instant.EPOCH;
    public boolean reported;
    public Document body = new Document();

    static SubagentEntity of(Subagent subagent, long version) {
        SubagentEntity entity = new SubagentEntity();
        entity.id = subagent.id();
        entity.version = version;
        entity.agent = subagent.assignment().agent();
        entity.lineage = Stream.concat(subagent.assignment().ancestors().stream(), Stream.of(subagent.id()))
                .toList();
        entity.created = subagent.created();
        entity.reported = subagent.reported();
        entity.body = Bodies.of(subagent);
        return entity;
    }

    Subagent toSubagent() {
        return Bodies.read(body, format, FORMAT, Subagent.class);
    }
}
