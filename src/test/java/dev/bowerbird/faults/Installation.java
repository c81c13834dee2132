package dev.bowerbird.faults;

import static com.mongodb.client.model.Filters.eq;

import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import com.mongodb.client.MongoCollection;
import com.mongodb.client.MongoDatabase;
import dev.bowerbird.Fixtures;
import dev.bowerbird.ReplicaSet;
import dev.bowerbird.cli.PackagedProgram;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.database.EmbeddedDatabase;
import dev.bowerbird.evolution.FieldNotes;
import dev.bowerbird.providers.standin.StandIn;
import dev.bowerbird.publishing.standin.YouTubeStandIn;
import dev.bowerbird.studio.bench.ScriptedModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.bson.Document;

/**
 * A studio as it is deployed: one server with its embedded database, or two that share a folder and a replica set.
 * YouTube and the writer's model are stand-ins.
 */
final class Installation implements AutoCloseable {
    private static final int NOTES = 120;

    final StudioFolder folder;
    final Path temporary;
    final YouTubeStandIn youtube;
    final List<Server> servers = new ArrayList<>();

    private final Path root;
    private final StandIn model = StandIn.start(new ScriptedModel());
    private volatile Duration youTubeIsBehind = Duration.ZERO;
    private ReplicaSet replicaSet;
    private EmbeddedDatabase embedded;
    private MongoClient mongo;

    Installation(Path root) throws IOException {
        this.root = root;
        youtube = YouTubeStandIn.start(youTubesClock());
        temporary = Files.createDirectories(root.resolve("tmp"));
        folder = new StudioFolder(root.resolve("studio")).create();
        FieldNotes.addTo(folder, NOTES);
        // The driver runs, and the only cycles are those that the suite asks for.
        int farHour = LocalTime.now(ZoneOffset.UTC).plusHours(12).getHour();
        Files.writeString(folder.settings(), settings(farHour));
    }

    void startAlone() throws IOException {
        Path mongod = Files.writeString(
                root.resolve("mongod"), """
                #!/bin/sh
                exec '%s' "$@" --setParameter enableTestCommands=1
                """.formatted(Fixtures.TOOLS.mongod().orElseThrow()));
        Files.setPosixFilePermissions(mongod, PosixFilePermissions.fromString("rwx------"));
        embedded = EmbeddedDatabase.join(folder, new Tools(Map.of("BOWERBIRD_MONGOD", mongod.toString())));
        mongo = MongoClients.create(embedded.connectionString());
        servers.add(new Server("alone", program("alone").with("BOWERBIRD_MONGOD", mongod.toString())));
        servers.getFirst().start();
    }

    void startReplicas() throws IOException {
        replicaSet = ReplicaSet.start(root.resolve("database"));
        mongo = replicaSet.client();
        for (String name : List.of("first", "second")) {
            servers.add(new Server(name, program(name).with("MONGO_URL", replicaSet.url() + "&appName=" + name)));
            servers.getLast().start();
        }
    }

    /** A replica set elects another primary. The embedded database is killed, and the studio must start it again. */
    void loseTheDatabase() throws IOException {
        if (replicaSet != null) {
            replicaSet.failOver();
            return;
        }
        long pid = Long.parseLong(
                Files.readString(folder.data().resolve("mongodb/mongod.lock")).strip());
        ProcessHandle mongod = ProcessHandle.of(pid).orElseThrow();
        mongod.destroyForcibly();
    }

    Optional<String> nameInTheDatabase(Server server) {
        return replicaSet == null ? Optional.empty() : Optional.of(server.name);
    }

    MongoDatabase admin() {
        return mongo.getDatabase("admin");
    }

    MongoCollection<Document> collection(String name) {
        return mongo.getDatabase("bowerbird").getCollection(name);
    }

    <T> List<T> all(String collection, Class<T> type) {
        return collection(collection).find().map(entity -> body(entity, type)).into(new ArrayList<>());
    }

    <T> Optional<T> find(String collection, String id, Class<T> type) {
        return Optional.ofNullable(collection(collection).find(eq("_id", id)).first())
                .map(entity -> body(entity, type));
    }

    /** The studio's own clock cannot be moved, so what must be old enough to be scored is dated back on YouTube. */
    void daysAgo(int days, Runnable event) {
        youTubeIsBehind = Duration.ofDays(days);
        event.run();
        youTubeIsBehind = Duration.ZERO;
    }

    @Override
    public void close() throws IOException {
        try (youtube;
                model) {
            servers.forEach(Server::close);
            if (replicaSet != null) {
                replicaSet.close();
            }
            if (embedded != null) {
                mongo.close();
                embedded.close();
            }
        }
    }

    PackagedProgram.Outcome command(String... arguments) throws IOException, InterruptedException {
        try (PackagedProgram program = program("command")) {
            return (replicaSet == null ? program : program.with("MONGO_URL", replicaSet.url())).run(arguments);
        }
    }

    private PackagedProgram program(String name) throws IOException {
        PackagedProgram program = new PackagedProgram(Files.createDirectories(root.resolve(name)))
                .with("BOWERBIRD_STUDIO", folder.root().toString())
                .with("BOWERBIRD_RENDER_CACHE", root.resolve("cache").toString())
                .with("BOWERBIRD_LOCAL_MODELS", "off")
                .with("BOWERBIRD_YOUTUBE_DAILY_UNITS", "1000000")
                .with("JAVA_TOOL_OPTIONS", "-Djava.io.tmpdir=" + temporary);
        youtube.environment().forEach(program::with);
        return program;
    }

    private String settings(int cycleHour) {
        return """
                models:
                  thrifty: true
                  daily_cap: {requests: 2000}
                  providers: {scripted: {base_url: "%s", model: stand-in}}
                  roles: {writer: scripted, ideas: [], judges: [], mutator: []}
                channels:
                  - id: main
                    zone: UTC
                    sky: false
                    schedule: {times: ["%02d:00"]}
                    signals: {research: false}
                    writing: {drafts: 1}
                    video: {resolution: 180}
                    genes: {target_seconds: 25, ending: payoff}
                """.formatted(model.url(), cycleHour);
    }

    private static <T> T body(Document entity, Class<T> type) {
        return Json.read(entity.get("body", Document.class).toJson(), type);
    }

    private Clock youTubesClock() {
        return new Clock() {
            @Override
            public Instant instant() {
                return Instant.now().minus(youTubeIsBehind);
            }

            @Override
            public ZoneId getZone() {
                return ZoneOffset.UTC;
            }

            @Override
            public Clock withZone(ZoneId zone) {
                return Clock.fixed(instant(), zone);
            }
        };
    }
}
