package dev.bowerbird.studio.bench;

import com.mongodb.client.model.Aggregates;
import com.mongodb.client.model.Filters;
import com.mongodb.client.model.InsertManyOptions;
import dev.bowerbird.core.Workers;
import io.quarkus.mongodb.reactive.ReactiveMongoDatabase;
import io.smallrye.mutiny.Multi;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.bson.BsonDocument;
import org.bson.BsonString;
import org.bson.RawBsonDocument;
import org.bson.codecs.BsonDocumentCodec;

/** Makes many channels out of one, by copying its records with another id of the same length in their bytes. Blocks. */
final class Clones {
    private static final List<String> BULKY = List.of("items", "runs", "observations");
    private static final List<String> SMALL = List.of("schedules", "fitness_refreshes", "leases");
    private static final int WRITERS = 2;

    private final ReactiveMongoDatabase database;

    /** The first channel's records by collection, with each byte as one character. */
    private final Map<String, List<String>> originals = new LinkedHashMap<>();

    Clones(ReactiveMongoDatabase database) {
        this.database = database;
        Stream.concat(BULKY.stream(), SMALL.stream()).forEach(name -> originals.put(name, read(name)));
    }

    static String channel(int number) {
        return "ch-%05d".formatted(number);
    }

    /** The mean size of an item. */
    int itemBytes() {
        return (int) originals.getOrDefault("items", List.of()).stream()
                .mapToInt(String::length)
                .average()
                .orElseThrow();
    }

    void add(int from, int until) {
        originals.forEach((name, records) -> Multi.createFrom()
                .range(from, until)
                .filter(_ -> !records.isEmpty())
                .onItem()
                .transformToUni(number -> Workers.blocking(() -> copies(records, number))
                        .chain(copies -> database.getCollection(name, RawBsonDocument.class)
                                .insertMany(copies, new InsertManyOptions().ordered(false))))
                .merge(WRITERS)
                .onItem()
                .ignoreAsUni()
                .await()
                .indefinitely());
    }

    /** Writing out what stays is far quicker than deleting the rest, and keeps the indexes. */
    void keepFirst(int channels) {
        for (String name : BULKY) {
            database.getCollection(name)
                    .aggregate(
                            List.of(Aggregates.match(Filters.lt("channel", channel(channels))), Aggregates.out(name)))
                    .select()
                    .first()
                    .collect()
                    .asList()
                    .await()
                    .indefinitely();
        }
    }

    private List<String> read(String collection) {
        return database.getCollection(collection, RawBsonDocument.class)
                .find()
                .map(Clones::asText)
                .filter(record -> record.contains(channel(0)))
                .collect()
                .asList()
                .await()
                .indefinitely();
    }

    /** A run's id is random, so it gets the channel's name too. */
    private static String asText(RawBsonDocument stored) {
        BsonDocument record = stored.decode(new BsonDocumentCodec());
        String id = record.getString("_id").getValue();
        if (record.containsKey("channel") && !id.contains(channel(0))) {
            record.put("_id", new BsonString(record.getString("channel").getValue() + "/" + id));
        }
        ByteBuffer bytes = new RawBsonDocument(record, new BsonDocumentCodec())
                .getByteBuffer()
                .asNIO();
        return StandardCharsets.ISO_8859_1.decode(bytes).toString();
    }

    private static List<RawBsonDocument> copies(List<String> records, int number) {
        return records.stream()
                .map(record -> record.replace(channel(0), channel(number)).getBytes(StandardCharsets.ISO_8859_1))
                .map(RawBsonDocument::new)
                .toList();
    }
}
