package dev.bowerbird.operations.pruning;

import static com.mongodb.client.model.Filters.in;

import dev.bowerbird.core.Joins;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.Trees;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.lease.FencedCollection;
import io.quarkus.mongodb.FindOptions;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.quarkus.mongodb.reactive.ReactiveMongoDatabase;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import org.bson.Document;
import org.bson.RawBsonDocument;
import org.jspecify.annotations.Nullable;

/**
 * Deletes the media that no record names, such as the video of a revision that was replaced. A file is marked when it is
 * first found unused, and deleted if every pruning since has found it so. The wait covers a backup that is being made,
 * and a name that moves from one record to another while they are read.
 */
final class MediaPruner {
    private static final String MARKS = "unused_media";
    private static final int FORMAT = 1;
    private static final int BATCH = 100;
    private static final Pattern STORED = Pattern.compile("[0-9a-f]{%d}\\..*".formatted(Mentions.DIGITS));

    /** The ledger is large, and holds only what models wrote. */
    private static final Set<String> UNREAD = Set.of(MARKS, "model_requests");

    private record Stored(String name, long bytes, Instant stored) {
        String hash() {
            return name.substring(0, Mentions.DIGITS);
        }
    }

    private final ReactiveMongoDatabase database;
    private final MediaStore media;
    private final Clock clock;

    MediaPruner(ReactiveMongoDatabase database, MediaStore media, Clock clock) {
        this.database = database;
        this.media = media;
        this.clock = clock;
    }

    Uni<Heap> prune(Rule rule, boolean dryRun) {
        Instant now = clock.instant();
        Instant marked = now.minus(rule.media());
        Instant stored = Collections.min(List.of(marked, now.minus(Rule.IN_USE)));
        return unused().chain(unused -> marks().call(marks -> dryRun ? nothing() : remark(unused, marks, now))
                .chain(marks -> {
                    List<Stored> due = unused.stream()
                            .filter(file -> file.stored().isBefore(stored))
                            .filter(file ->
                                    !marks.getOrDefault(file.name(), now).isAfter(marked))
                            .toList();
                    return Workers.blocking(() -> Heap.of(
                            Heap.Kind.MEDIA, discard(due, stored, dryRun), waiting(unused.size() - due.size())));
                }));
    }

    private Uni<List<Stored>> unused() {
        return Workers.blocking(this::files).chain(files -> {
            Set<String> unnamed = ConcurrentHashMap.newKeySet();
            files.forEach(file -> unnamed.add(file.hash()));
            return database.listCollectionNames()
                    .filter(name -> !UNREAD.contains(name) && !name.startsWith("system."))
                    .collect()
                    .asList()
                    .chain(names -> Joins.inTurn(names, name -> strikeOut(name, unnamed)))
                    .chain(() -> Workers.blocking(() -> withoutThoseInScripts(files, unnamed)));
        });
    }

    private Uni<Void> strikeOut(String collection, Set<String> unnamed) {
        return unnamed.isEmpty()
                ? nothing()
                : database.getCollection(collection, RawBsonDocument.class)
                        .find(new FindOptions().batchSize(BATCH))
                        .emitOn(Infrastructure.getDefaultWorkerPool())
                        .invoke(record -> Mentions.in(record.getByteBuffer().asNIO(), unnamed::remove))
                        .onItem()
                        .ignoreAsUni();
    }

    /** An owner's script is kept as a file of the store, and may name others. */
    private List<Stored> withoutThoseInScripts(List<Stored> files, Set<String> unnamed) throws IOException {
        for (Stored file : files) {
            if (!unnamed.isEmpty() && file.name().endsWith(".json") && !unnamed.contains(file.hash())) {
                Mentions.in(ByteBuffer.wrap(Files.readAllBytes(media.path(file.name()))), unnamed::remove);
            }
        }
        return files.stream().filter(file -> unnamed.contains(file.hash())).toList();
    }

    private List<Stored> files() throws IOException {
        List<Stored> files = new ArrayList<>();
        if (Files.isDirectory(media.folder())) {
            Path folder = media.folder().toRealPath();
            Trees.walk(folder, (path, facts) -> {
                String name = String.valueOf(path.getFileName());
                if (facts.isRegularFile() && STORED.matcher(name).matches()) {
                    files.add(new Stored(
                            name, facts.size(), facts.lastModifiedTime().toInstant()));
                }
                return path.equals(folder);
            });
        }
        return files;
    }

    private Uni<Map<String, Instant>> marks() {
        return database.getCollection(MARKS)
                .find()
                .collect()
                .asMap(mark -> mark.getString("_id"), mark -> Instant.parse(mark.getString("since")));
    }

    private Uni<?> remark(List<Stored> unused, Map<String, Instant> marks, Instant now) {
        Set<String> names = unused.stream().map(Stored::name).collect(Collectors.toSet());
        List<String> lapsed =
                marks.keySet().stream().filter(name -> !names.contains(name)).toList();
        List<Document> fresh = names.stream()
                .filter(name -> !marks.containsKey(name))
                .map(name -> new Document("_id", name).append("format", FORMAT).append("since", now.toString()))
                .toList();
        ReactiveMongoCollection<Document> collection = FencedCollection.of(database.getCollection(MARKS));
        return Joins.inTurn(
                        lapsed.stream().gather(Gatherers.windowFixed(BATCH)).toList(),
                        some -> collection.deleteMany(in("_id", some)))
                .call(() -> fresh.isEmpty() ? nothing() : collection.insertMany(fresh));
    }

    private List<Heap.Piece> discard(List<Stored> due, Instant storedBefore, boolean dryRun) throws IOException {
        List<Heap.Piece> discarded = new ArrayList<>();
        for (Stored file : due) {
            if (dryRun || media.discard(file.name(), storedBefore)) {
                discarded.add(new Heap.Piece(media.path(file.name()).toString(), file.bytes()));
            }
        }
        return discarded;
    }

    private static @Nullable String waiting(int files) {
        return files == 0 ? null : "Unused, but not for long enough: %,d more.".formatted(files);
    }

    private static Uni<Void> nothing() {
        return Uni.createFrom().voidItem();
    }
}
