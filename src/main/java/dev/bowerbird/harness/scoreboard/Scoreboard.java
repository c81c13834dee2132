package dev.bowerbird.harness.scoreboard;

import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Filters.ne;
import static com.mongodb.client.model.Updates.max;
import static com.mongodb.client.model.Updates.set;

import com.mongodb.client.model.FindOneAndUpdateOptions;
import com.mongodb.client.model.ReplaceOptions;
import com.mongodb.client.model.ReturnDocument;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.database.Bodies;
import dev.bowerbird.core.lease.FencedCollection;
import io.quarkus.mongodb.reactive.ReactiveMongoClient;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.quarkus.mongodb.reactive.ReactiveMongoDatabase;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.bson.Document;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** The collection that a mutator may read. Only the harness's projection writes it. */
@Singleton
public class Scoreboard {
    public static final String COLLECTION = "fitness_scoreboard";

    /** A row has no field to spare, so the whole collection's format is kept in another. */
    private static final String FORMATS = "formats";

    private static final int FORMAT = 1;

    private final ReactiveMongoDatabase database;

    Scoreboard(ReactiveMongoClient client, @ConfigProperty(name = "quarkus.mongodb.database") String database) {
        this.database = client.getDatabase(database);
    }

    /** Oldest first. */
    public Uni<List<Row>> rows() {
        return collection()
                .find()
                .map(Scoreboard::toRow)
                .collect()
                .asList()
                .map(rows -> rows.stream()
                        .sorted(Comparator.comparing(Row::uploadDate).thenComparing(Row::videoId))
                        .toList());
    }

    public Uni<Optional<Row>> find(String videoId) {
        return collection()
                .find(eq("_id", videoId))
                .map(Scoreboard::toRow)
                .toUni()
                .map(Optional::ofNullable);
    }

    /** Safe to repeat. */
    public Uni<Void> put(Row row) {
        return claimFormat()
                .chain(() -> collection()
                        .replaceOne(eq("_id", row.videoId()), Bodies.of(row), new ReplaceOptions().upsert(true)))
                .replaceWithVoid();
    }

    public Uni<Void> remove(String videoId) {
        return collection().deleteOne(eq("_id", videoId)).replaceWithVoid();
    }

    /** In every row. */
    public Uni<Void> mark(ChannelStatus status) {
        return collection()
                .updateMany(ne("channel_status", status.label()), set("channel_status", status.label()))
                .replaceWithVoid();
    }

    private Uni<?> claimFormat() {
        var upsert = new FindOneAndUpdateOptions().upsert(true).returnDocument(ReturnDocument.AFTER);
        return database.getCollection(FORMATS)
                .findOneAndUpdate(eq("_id", COLLECTION), max("format", FORMAT), upsert)
                .invoke(stored -> {
                    if (stored.getInteger("format") > FORMAT) {
                        throw new WorkFailedException(
                                "The scoreboard was written by a newer Bowerbird. Upgrade to change it.");
                    }
                });
    }

    private static Row toRow(Document stored) {
        return Json.read(stored.toJson(), Row.class);
    }

    private ReactiveMongoCollection<Document> collection() {
        return FencedCollection.of(database.getCollection(COLLECTION));
    }
}
