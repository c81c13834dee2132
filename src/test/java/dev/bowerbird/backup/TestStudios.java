package dev.bowerbird.backup;

import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import com.mongodb.client.MongoDatabase;
import com.mongodb.client.model.Sorts;
import dev.bowerbird.Fixtures;
import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.Vault;
import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.core.database.EmbeddedDatabase;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.bson.Document;
import org.jspecify.annotations.Nullable;

/** Small studios, each with a folder and a database of its own, on one real mongod. */
final class TestStudios implements Closeable {
    static final String KEY = "a passphrase for the tests";
    static final Turns ALONE = new Turns() {
        @Override
        public <T> T take(String lease, Work<T> work) throws IOException {
            return work.run(() -> {});
        }
    };

    private final Scratch scratch = Scratch.create();
    private final EmbeddedDatabase mongod =
            EmbeddedDatabase.join(new StudioFolder(scratch.resolve("mongod")).create(), Fixtures.TOOLS);
    private final MongoClient client = MongoClients.create(mongod.connectionString());
    private int count;

    TestStudios() throws IOException {}

    Studio empty(Clock clock, Map<String, String> environment) {
        String name = "studio" + ++count;
        Map<String, String> all = new HashMap<>(Map.of(Vault.KEY_VARIABLE, KEY));
        all.put("MONGO_URL", mongod.connectionString().replace("/?", "/" + name + "?"));
        all.putAll(environment);
        return new Studio(new StudioFolder(scratch.resolve(name)), client.getDatabase(name), all, clock);
    }

    Studio inUse(Clock clock, Map<String, String> environment) throws IOException {
        Studio studio = empty(clock, environment);
        studio.folder().create();
        studio.write("studio.yaml", "channels: [{id: main}]");
        studio.write("library/notes/the Moon.md", "The Moon is a secret of this library.");
        studio.write("agents/director/memory.md", "The owner likes tides.");
        studio.addItem("first");
        return studio;
    }

    @Override
    public void close() throws IOException {
        try (scratch;
                mongod) {
            client.close();
        }
    }

    record Studio(StudioFolder folder, MongoDatabase database, Map<String, String> environment, Clock clock) {
        BackupSettings settings() {
            return new BackupSettings(new Tools(environment), 1);
        }

        Studio with(String variable, String value) {
            Map<String, String> changed = new HashMap<>(environment);
            changed.put(variable, value);
            return new Studio(folder, database, changed, clock);
        }

        Path file(String path) {
            return folder.root().resolve(path);
        }

        void write(String path, String text) throws IOException {
            WholeFiles.write(file(path), text);
        }

        /** Gives its video's name. */
        String addItem(String id) throws IOException {
            String video = new MediaStore(folder).put(("The video of " + id).getBytes(StandardCharsets.UTF_8), "mp4");
            database.getCollection("items").insertOne(new Document("_id", id).append("video", video));
            return video;
        }

        BackupReport backUp(@Nullable Path to) throws IOException {
            return backUp(to, ALONE, UnaryOperator.identity(), false);
        }

        BackupReport backUp(@Nullable Path to, Turns turns, UnaryOperator<Storage> wrap, boolean takeOver)
                throws IOException {
            try (Storage storage = settings().storageOutside(folder, to);
                    StudioDatabase connection = StudioDatabase.of(folder, new Tools(environment))) {
                return new Backup(folder, connection, turns, clock)
                        .to(wrap.apply(storage), to, settings().passphrase(), takeOver);
            }
        }

        Restore restore() {
            return new Restore(folder, settings(), clock);
        }

        /** As any command does. Gives what it said. */
        List<String> start() throws IOException {
            List<String> told = new ArrayList<>();
            restore().enter(told::add).close();
            return told;
        }

        /** Every file by its hash, but for the state of the backups. */
        Map<String, String> files() throws IOException {
            Map<String, String> files = new TreeMap<>();
            try (Stream<Path> all = Files.walk(folder.root())) {
                for (Path file : all.filter(Files::isRegularFile).toList()) {
                    if (!file.startsWith(file("data/backups"))) {
                        files.put(folder.root().relativize(file).toString(), Hashes.of(file));
                    }
                }
            }
            return files;
        }

        List<Document> documents(String collection) {
            return database.getCollection(collection)
                    .find()
                    .sort(Sorts.ascending("_id"))
                    .into(new ArrayList<>());
        }
    }

    /** Tells of each key before it is written. */
    record Watched(Storage storage, Visitor<String> beforePut) implements Storage {
        @Override
        public void put(String key, byte[] bytes) throws IOException {
            beforePut.visit(key);
            storage.put(key, bytes);
        }

        @Override
        public Optional<byte[]> get(String key) throws IOException {
            return storage.get(key);
        }

        @Override
        public void each(String folder, Visitor<Stored> visitor) throws IOException {
            storage.each(folder, visitor);
        }

        @Override
        public void delete(String key) throws IOException {
            storage.delete(key);
        }

        @Override
        public void close() {}
    }
}
