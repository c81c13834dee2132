package dev.bowerbird.item;

import dev.bowerbird.core.database.Bodies;
import dev.bowerbird.core.lease.Lease;
import io.quarkus.mongodb.panache.common.MongoEntity;
import io.quarkus.mongodb.panache.reactive.ReactivePanacheMongoEntityBase;
import org.bson.Document;
import org.bson.codecs.pojo.annotations.BsonId;

/** An {@link Item} as it is stored: the fields that queries need, and the whole record as the body. */
@MongoEntity(collection = "items")
public class ItemEntity extends ReactivePanacheMongoEntityBase {
    static final int FORMAT = 1;

    @BsonId
    public String id = "";

    public int format = FORMAT;
    public String channel = "";
    public String date = "";
    public int index;
    public String disposition = "";
    public long version;
    public long fence;
    public Document body = new Document();

    static ItemEntity of(Item item, Lease lease) {
        ItemEntity entity = new ItemEntity();
        entity.id = item.id();
        entity.channel = item.slot().channel();
        entity.date = item.slot().date().toString();
        entity.index = item.slot().index();
        entity.disposition = item.disposition().label();
        entity.version = item.version();
        entity.fence = lease.fence();
        entity.body = Bodies.of(item);
        return entity;
    }

    int steps() {
        return body.getList("history", Document.class).size();
    }

    Item toItem() {
        return Bodies.read(body, format, FORMAT, Item.class);
    }
}
