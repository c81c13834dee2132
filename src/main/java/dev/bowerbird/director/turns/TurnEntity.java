package dev.bowerbird.director.turns;

import dev.bowerbird.core.database.Bodies;
import io.quarkus.mongodb.panache.common.MongoEntity;
import io.quarkus.mongodb.panache.reactive.ReactivePanacheMongoEntityBase;
import org.bson.Document;
import org.bson.codecs.pojo.annotations.BsonId;

@MongoEntity(collection = "turns")
public class TurnEntity extends ReactivePanacheMongoEntityBase {
    static final int FORMAT = 1;

    @BsonId
    public String id = "";

    public int format = FORMAT;
    public String agent = "";
    public String channel = "";
    public long number;
    public boolean byOwner;
    public boolean over;
    public Document body = new Document();

    static TurnEntity of(Turn turn) {
        TurnEntity entity = new TurnEntity();
        entity.id = turn.id();
        entity.agent = turn.agent();
        entity.channel = turn.channel();
        entity.number = turn.number();
        entity.byOwner = turn.byOwner();
        entity.over = turn.state() != Turn.State.RUNNING;
        entity.body = Bodies.of(turn);
        return entity;
    }

    Turn toTurn() {
        return Bodies.read(body, format, FORMAT, Turn.class);
    }
}
