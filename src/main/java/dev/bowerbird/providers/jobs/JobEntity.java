package dev.bowerbird.providers.jobs;

import dev.bowerbird.core.database.Bodies;
import io.quarkus.mongodb.panache.common.MongoEntity;
import io.quarkus.mongodb.panache.reactive.ReactivePanacheMongoEntityBase;
import java.time.Instant;
import java.util.List;
import org.bson.Document;
import org.bson.codecs.pojo.annotations.BsonId;

/** A {@link Job} as it is stored: the fields that queries need, and the whole record as the body. */
@MongoEntity(collection = "jobs")
public class JobEntity extends ReactivePanacheMongoEntityBase {
    static final int FORMAT = 1;

    @BsonId
    public String id = "";

    public int format = FORMAT;
    public String channel = "";
    public String state = "";
    public List<String> accounts = List.of();
    public Instant created = Instant.EPOCH;
    public long version;
    public Document body = new Document();

    static JobEntity of(Job job) {
        JobEntity entity = new JobEntity();
        entity.id = job.id();
        entity.channel = job.channel();
        entity.state = job.state().label();
        entity.accounts = job.accounts();
        entity.created = job.created();
        entity.version = job.version();
        entity.body = Bodies.of(job);
        return entity;
    }

    Job toJob() {
        return Bodies.read(body, format, FORMAT, Job.class);
    }
}
