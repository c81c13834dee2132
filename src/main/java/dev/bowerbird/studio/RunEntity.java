package dev.bowerbird.studio;

import dev.bowerbird.core.database.Bodies;
import io.quarkus.mongodb.panache.common.MongoEntity;
import io.quarkus.mongodb.panache.reactive.ReactivePanacheMongoEntityBase;
import org.bson.Document;
import org.bson.codecs.pojo.annotations.BsonId;

/** A {@link Run} as it is stored. */
@MongoEntity(collection = "runs")
public class RunEntity extends ReactivePanacheMongoEntityBase {
    static final int FORMAT = 1;

    @BsonId
    public String id = "";

    public int format = FORMAT;
    public String channel = "";
    public boolean over;
    public long fence;
    public Document body = new Document();

    static RunEntity of(Run run) {
        RunEntity entity = new RunEntity();
        entity.id = run.id();
        entity.channel = run.request().channel();
        entity.over = run.over();
        entity.body = Bodies.of(run);
        return entity;
    }

    Run toRun() {
        return Bodies.read(body, format, FORMAT, Run.class);
    }
}
