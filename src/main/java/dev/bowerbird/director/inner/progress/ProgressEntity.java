package dev.bowerbird.director.inner.progress;

import dev.bowerbird.core.WorkFailedException;
import io.quarkus.mongodb.panache.common.MongoEntity;
import io.quarkus.mongodb.panache.reactive.ReactivePanacheMongoEntityBase;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.bson.codecs.pojo.annotations.BsonId;

@MongoEntity(collection = "inner_progress")
public class ProgressEntity extends ReactivePanacheMongoEntityBase {
    static final int FORMAT = 1;

    @BsonId
    public String agent = "";

    public int format = FORMAT;
    public long passedTurn;
    public long actedTurn;
    public long journaledTurn;
    public String guardedCommit = "";
    public List<String> unchecked = new ArrayList<>();
    public Instant recheckAt = Instant.EPOCH;
    public long reflectionTurn;
    public Instant reflectionAt = Instant.EPOCH;
    public boolean reflectionUnfinished;
    public long archivistTurn;
    public Instant archivistAt = Instant.EPOCH;
    public boolean archivistUnfinished;

    Progress toProgress() {
        if (format > FORMAT) {
            throw new WorkFailedException("The database was written by a newer Bowerbird. Upgrade to open it.");
        }
        return new Progress(
                passedTurn,
                actedTurn,
                journaledTurn,
                guardedCommit,
                List.copyOf(unchecked),
                recheckAt,
                new LastRun(reflectionTurn, reflectionAt, reflectionUnfinished),
                new LastRun(archivistTurn, archivistAt, archivistUnfinished));
    }
}
