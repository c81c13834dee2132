package dev.bowerbird.director.schedules;

import dev.bowerbird.core.database.Bodies;
import io.quarkus.mongodb.panache.common.MongoEntity;
import io.quarkus.mongodb.panache.reactive.ReactivePanacheMongoEntityBase;
import org.bson.Document;
import org.bson.codecs.pojo.annotations.BsonId;

@MongoEntity(collection = "director_schedules")
public class CronScheduleEntity extends ReactivePanacheMongoEntityBase {
    static final int FORMAT = 1;

    @BsonId
    public String id = "";

    public int format = FORMAT;
    public String agent = "";
    public String channel = "";
    public long version;
    public Document body = new Document();

    static String idOf(String agent, String name) {
        return agent + "/" + name;
    }

    static CronScheduleEntity of(CronSchedule schedule, long version) {
        CronScheduleEntity entity = new CronScheduleEntity();
        entity.id = idOf(schedule.agent(), schedule.name());
        entity.agent = schedule.agent();
        entity.channel = schedule.channel();
        entity.version = version;
        entity.body = Bodies.of(schedule);
        return entity;
    }

    CronSchedule toSchedule() {
        return Bodies.read(body, format, FORMAT, CronSchedule.class);
    }
}
