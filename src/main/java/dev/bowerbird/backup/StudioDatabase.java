package dev.bowerbird.backup;

import com.mongodb.ConnectionString;
import com.mongodb.MongoClientSettings;
import com.mongodb.ReadPreference;
import com.mongodb.WriteConcern;
import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import com.mongodb.client.MongoCollection;
import com.mongodb.client.MongoCursor;
import com.mongodb.client.MongoDatabase;
import com.mongodb.client.model.Filters;
import com.mongodb.client.model.ReplaceOptions;
import com.mongodb.client.model.Sorts;
import com.mongodb.client.model.Updates;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.database.EmbeddedDatabase;
import dev.bowerbird.core.database.MongoUrl;
import dev.bowerbird.core.storage.SignOfLife;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.bson.BsonDocument;
import org.bson.ByteBuf;
import org.bson.Document;
import org.bson.RawBsonDocument;
import org.jspecify.annotations.Nullable;

/** A connection of its own to a studio's database, which copies whole collections out and in. Blocking. */
final class StudioDatabase implements Closeable {
    static final String LEASES = "leases";
    private static final String SCHEDULES = "schedules";

    private static final String EVENTS = "events";

    /** They change while nothing happens, or only tell of what changed elsewhere. */
    static final Set<String> HEARTBEATS = Set.of(LEASES, SCHEDULES, EVENTS);

    private static final String WRITER = "backup_writer";
    private static final Set<String> LEFT_OUT = Set.of(SignOfLife.COLLECTION, WRITER, "unused_media", "prunings");
    /** A server fills these merely by starting. */
    private static final Set<String> BOOKKEEPING = Set.of(LEASES, SCHEDULES, EVENTS, "formats");

    private static final String USUAL_NAME = "bowerbird";

    /** A server looks at its schedule three times in this. */
    private static final Duration SIGN_OF_LIFE = Duration.ofMinutes(1);

    private static final int PAGE_BYTES = 256 << 10;
    private static final int BATCH_BYTES = 4 << 20;
    private static final int BATCH_DOCUMENTS = 500;

    private final MongoClient client;
    private final MongoDatabase database;
    private final @Nullable EmbeddedDatabase embedded;

    private StudioDatabase(String url, String name, @Nullable EmbeddedDatabase embedded) {
        this.client = MongoClients.create(MongoClientSettings.builder()
                .applyToClusterSettings(cluster -> cluster.serverSelectionTimeout(10, TimeUnit.SECONDS))
                .applyToSocketSettings(socket -> socket.readTimeout(10, TimeUnit.MINUTES))
                .applyConnectionString(new ConnectionString(url))
                .readPreference(ReadPreference.primary())
                .build());
        this.database = client.getDatabase(name);
        this.embedded = embedded;
    }

    static StudioDatabase at(String url, String name) {
        return new StudioDatabase(url, name, null);
    }

    /** The one at MONGO_URL, or else the embedded one, which this process must not have joined yet. */
    static StudioDatabase of(StudioFolder studio, Tools tools) throws IOException {
        Optional<ConnectionString> url = MongoUrl.of(tools);
        if (url.isPresent()) {
            return at(
                    url.get().getConnectionString(),
                    Objects.requireNonNullElse(url.get().getDatabase(), USUAL_NAME));
        }
        EmbeddedDatabase embedded = EmbeddedDatabase.join(studio, tools);
        return new StudioDatabase(embedded.connectionString(), USUAL_NAME, embedded);
    }

    /** Tells one database from another, and holds no password. */
    static String address(Tools tools) {
        return MongoUrl.of(tools)
                .map(url -> url.getHosts() + "/" + url.getDatabase())
                .orElse("embedded");
    }

    /** Those that a backup holds, by name. */
    List<String> collections() {
        return all().stream().filter(name -> !LEFT_OUT.contains(name)).toList();
    }

    boolean isEmpty() {
        return collections().stream()
                .filter(name -> !BOOKKEEPING.contains(name))
                .allMatch(name -> database.getCollection(name).find().first() == null);
    }

    /** Whether a lease is held or a server is running. */
    boolean showsLife(Instant now) {
        return raw(LEASES).countDocuments(Filters.gt("until", now)) > 0
                || raw(SignOfLife.COLLECTION).countDocuments(Filters.gt(SignOfLife.FIELD, now.minus(SIGN_OF_LIFE))) > 0;
    }

    Contents.Table copy(String name, PieceWriter pieces, MediaNames media) throws IOException {
        PageWriter pages = new PageWriter(pieces, PAGE_BYTES);
        long count = 0;
        try (MongoCursor<RawBsonDocument> documents = raw(name)
                .find()
                .sort(Sorts.ascending("_id"))
                .batchSize(BATCH_DOCUMENTS)
                .cursor()) {
            while (documents.hasNext()) {
                RawBsonDocument document = documents.next();
                ByteBuf buffer = document.getByteBuffer();
                byte[] bytes = new byte[buffer.remaining()];
                buffer.get(bytes);
                media.namedIn(bytes);
                pages.add(String.valueOf(document.get("_id")), bytes);
                count++;
            }
        }
        return new Contents.Table(name, count, indexesOf(name), pages.finish());
    }

    void dropAll() {
        all().forEach(name -> database.getCollection(name).drop());
    }

    /** From BSON documents that follow one another. */
    void load(Contents.Table table, InputStream documents) throws IOException {
        for (List<RawBsonDocument> batch = batch(documents); !batch.isEmpty(); batch = batch(documents)) {
            raw(table.name()).insertMany(batch);
        }
        if (!table.indexes().isEmpty()) {
            List<BsonDocument> indexes =
                    table.indexes().stream().map(BsonDocument::parse).toList();
            database.runCommand(new Document("createIndexes", table.name()).append("indexes", indexes));
        }
    }

    /** Their holders are gone. The fences stay, since stored records carry them. */
    void freeLeases() {
        raw(LEASES)
                .updateMany(
                        Filters.empty(),
                        Updates.combine(Updates.set("until", Instant.EPOCH), Updates.inc("fence", 1L)));
    }

    /** For {@link Restores}. */
    void noteRestore(Instant backupAt, Instant now) {
        MongoCollection<Document> restores = database.getCollection(RestoreEntity.COLLECTION);
        Document last = restores.find().sort(Sorts.descending("_id")).first();
        restores.insertOne(new Document("_id", last == null ? 1L : last.getLong("_id") + 1)
                .append("format", RestoreEntity.FORMAT)
                .append("backupAt", backupAt)
                .append("at", now));
    }

    /** The database's half of the studio's {@link Lineage}. */
    Optional<String> writer() {
        return Optional.ofNullable(database.getCollection(WRITER).find().first())
                .map(found -> found.getString("writer"));
    }

    /** Once this returns, all that was written before is in the journal too. */
    void keepWriter(String writer) {
        database.getCollection(WRITER)
                .withWriteConcern(WriteConcern.MAJORITY.withJournal(true))
                .replaceOne(
                        Filters.eq("_id", "studio"),
                        new Document("format", Archive.FORMAT).append("writer", writer),
                        new ReplaceOptions().upsert(true));
    }

    @Override
    public void close() throws IOException {
        try (embedded) {
            client.close();
        }
    }

    private List<String> all() {
        return database.listCollections().filter(Filters.eq("type", "collection")).into(new ArrayList<>()).stream()
                .map(collection -> collection.getString("name"))
                .filter(name -> !name.startsWith("system."))
                .sorted()
                .toList();
    }

    private List<String> indexesOf(String name) {
        return raw(name).listIndexes(BsonDocument.class).into(new ArrayList<>()).stream()
                .filter(index -> !index.getString("name").getValue().equals("_id_"))
                .map(BsonDocument::toJson)
                .sorted()
                .toList();
    }

    private MongoCollection<RawBsonDocument> raw(String name) {
        return database.getCollection(name, RawBsonDocument.class);
    }

    private static List<RawBsonDocument> batch(InputStream documents) throws IOException {
        List<RawBsonDocument> batch = new ArrayList<>();
        int bytes = 0;
        while (bytes < BATCH_BYTES) {
            // A document begins with its own length.
            byte[] start = documents.readNBytes(Integer.BYTES);
            if (start.length == 0) {
                break;
            }
            byte[] document = Arrays.copyOf(
                    start, ByteBuffer.wrap(start).order(ByteOrder.LITTLE_ENDIAN).getInt());
            new DataInputStream(documents).readFully(document, start.length, document.length - start.length);
            batch.add(new RawBsonDocument(document));
            bytes += document.length;
        }
        return batch;
    }
}
