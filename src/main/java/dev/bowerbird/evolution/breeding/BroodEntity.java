package dev.bowerbird.evolution.breeding;

import dev.bowerbird.core.database.Bodies;
import dev.bowerbird.core.lease.Lease;
import io.quarkus.mongodb.panache.common.MongoEntity;
import io.quarkus.mongodb.panache.reactive.ReactivePanacheMongoEntityBase;
import org.bson.Document;
import org.bson.codecs.pojo.annotations.BsonId;

@MongoEntity(collection = "breeding")
public class BroodEntity extends ReactivePanacheMongoEntityBase {
    static final int FORMAT = 1;
    static final String ID = "latest";

    @BsonId
    public String id = ID;

    public int format = FORMAT;
    public long fence;
    public Document body = new Document();

    static BroodEntity of(Brood brood, Lease lease) {
        BroodEntity entity = new BroodEntity();
        entity.fence = lease.fence();
        entity.body = Bodies.of(brood);
        return entity;
    }

    Brood toBrood() {
        return Bodies.read(body, format, FORMAT, Brood.class);
    }
}
