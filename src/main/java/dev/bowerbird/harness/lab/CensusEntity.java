package dev.bowerbird.harness.lab;

import dev.bowerbird.core.database.Bodies;
import io.quarkus.mongodb.panache.common.MongoEntity;
import io.quarkus.mongodb.panache.reactive.ReactivePanacheMongoEntityBase;
import org.bson.Document;
import org.bson.codecs.pojo.annotations.BsonId;

@MongoEntity(collection = "roster")
public class CensusEntity extends ReactivePanacheMongoEntityBase {
    static final int FORMAT = 1;
    static final String ID = "lab";

    @BsonId
    public String id = ID;

    public int format = FORMAT;
    public long version;
    public Document body = new Document();

    static CensusEntity of(Census census, long version) {
        CensusEntity entity = new CensusEntity();
        entity.version = version;
        entity.body = Bodies.of(census);
        return entity;
    }

    Census toCensus() {
        return Bodies.read(body, format, FORMAT, Census.class);
    }
}
