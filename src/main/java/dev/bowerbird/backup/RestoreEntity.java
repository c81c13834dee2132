package dev.bowerbird.backup;

import io.quarkus.mongodb.panache.common.MongoEntity;
import io.quarkus.mongodb.panache.reactive.ReactivePanacheMongoEntityBase;
import java.time.Instant;
import org.bson.codecs.pojo.annotations.BsonId;

/** Written by {@link StudioDatabase#noteRestore}, before Quarkus starts. */
@MongoEntity(collection = RestoreEntity.COLLECTION)
public class RestoreEntity extends ReactivePanacheMongoEntityBase {
    static final String COLLECTION = "restores";
    static final int FORMAT = 1;

    @BsonId
    public long number;

    public int format = FORMAT;
    public Instant backupAt = Instant.EPOCH;
    public Instant at = Instant.EPOCH;
}
