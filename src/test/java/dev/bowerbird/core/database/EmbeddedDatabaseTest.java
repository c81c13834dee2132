package dev.bowerbird.core.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.mongodb.ConnectionString;
import com.mongodb.MongoCommandException;
import com.mongodb.WriteConcern;
import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import com.mongodb.client.MongoCollection;
import dev.bowerbird.Fixtures;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Tools;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.bson.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddedDatabaseTest {
    @TempDir
    Path folder;

    private StudioFolder studio;

    @BeforeEach
    void makeStudio() {
        studio = new StudioFolder(folder.resolve("Bob's studio: 第1")).create();
    }

    private ProcessHandle mongod() throws IOException {
        return ProcessHandle.of(Long.parseLong(Files.readString(studio.data().resolve("mongodb/mongod.lock"))
                        .strip()))
                .orElseThrow();
    }

    private static MongoCollection<Document> notes(MongoClient client) {
        return client.getDatabase("bowerbird").getCollection("notes").withWriteConcern(WriteConcern.JOURNALED);
    }

    @Test
    void refusesAStrangerKeepsItsPasswordPrivateAndStopsWithItsLastUser() throws IOException {
        ProcessHandle mongod;
        try (EmbeddedDatabase database = EmbeddedDatabase.join(studio, Fixtures.TOOLS)) {
            mongod = mongod();
            ConnectionString url = new ConnectionString(database.connectionString());
            try (MongoClient stranger =
                    MongoClients.create("mongodb://" + url.getHosts().getFirst())) {
                assertThatThrownBy(() -> notes(stranger).find().first())
                        .isInstanceOfSatisfying(
                                MongoCommandException.class,
                                refusal -> assertThat(refusal.getErrorCode()).isEqualTo(13));
            }
            assertThat(mongod.info().arguments().orElseThrow()).containsSequence("--bind_ip", "127.0.0.1");
            assertThat(mongod.info().commandLine().orElseThrow()).doesNotContain(new String(url.getPassword()));
            assertThat(Files.getPosixFilePermissions(studio.data().resolve("keys/database-password")))
                    .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        }
        await().until(() -> !mongod.isAlive());
    }

    @Test
    void aKilledDatabaseComesBackAtTheSameAddressWithItsData() throws IOException {
        String url;
        try (EmbeddedDatabase database = EmbeddedDatabase.join(studio, Fixtures.TOOLS);
                MongoClient client = MongoClients.create(database.connectionString())) {
            url = database.connectionString();
            notes(client).insertOne(new Document("text", "kept"));
            ProcessHandle mongod = mongod();
            mongod.destroyForcibly();
            mongod.onExit().join();
        }
        // As a mongod does while it dies.
        ServerSocket lingering = new ServerSocket(URI.create(url).getPort(), 1, InetAddress.ofLiteral(Mongod.HOST));
        CompletableFuture.delayedExecutor(300, TimeUnit.MILLISECONDS)
                .execute(() -> assertThatCode(lingering::close).doesNotThrowAnyException());
        try (EmbeddedDatabase database = EmbeddedDatabase.join(studio, Fixtures.TOOLS);
                MongoClient client = MongoClients.create(database.connectionString())) {
            assertThat(database.connectionString()).isEqualTo(url);
            assertThat(notes(client).find().first()).containsEntry("text", "kept");
        }
    }

    @Test
    void aDatabaseThatDiesUnderItsUserIsStartedAgain() throws IOException {
        try (EmbeddedDatabase database = EmbeddedDatabase.join(studio, Fixtures.TOOLS);
                MongoClient client = MongoClients.create(database.connectionString())) {
            database.keepAlive();
            notes(client).insertOne(new Document("text", "kept"));

            ProcessHandle first = mongod();
            first.destroyForcibly();
            first.onExit().join();

            await().atMost(Duration.ofMinutes(2))
                    .ignoreExceptions()
                    .untilAsserted(
                            () -> assertThat(notes(client).find().first()).containsEntry("text", "kept"));
        }
        assertThat(studio.data().resolve("mongodb/mongod.lock")).isEmptyFile();
    }

    @Test
    void aMissingMongodIsNamedWithTheRemedy() {
        Tools bare = new Tools(Map.of("BOWERBIRD_CACHE", folder.toString()));

        assertThatThrownBy(() -> EmbeddedDatabase.join(studio, bare))
                .hasMessageContaining("mongod was not found")
                .hasMessageContaining("setup");
    }
}
