package dev.bowerbird.judging.calibration;

import dev.bowerbird.core.database.Bodies;
import io.quarkus.mongodb.panache.common.MongoEntity;
import io.quarkus.mongodb.panache.reactive.ReactivePanacheMongoEntityBase;
import org.bson.Document;
import org.bson.codecs.pojo.annotations.BsonId;

/** A {@link GoldItem} as it is stored, under its item's id. */
@MongoEntity(collection = "gold")
public class GoldEntity extends ReactivePanacheMongoEntityBase {
    static final int FORMAT = 1;

    @BsonId
    public String id = "";

    public int format = FORMAT;
    public String channel = "";
    public long version;
    public Document body = new Document();

    static GoldEntity of(GoldItem gold, long version) {
        GoldEntity entity = new GoldEntity();
        entity.id = gold.item();
        entity.channel = gold.channel();
        entity.version = version;
        entity.body = Bodies.of(gold);
        return entity;
    }

    GoldItem toGoldItem() {
        return Bodies.read(body, format, FORMAT, GoldItem.class);
    }
}
