package dev.bowerbird.core.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.mongodb.client.model.Updates;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.lease.Leases;
import io.quarkus.mongodb.reactive.ReactiveMongoClient;
import io.quarkus.mongodb.reactive.ReactiveMongoDatabase;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.bson.Document;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** On a database and a folder of its own, with steps of its own. */
@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class MigratorTest {
    @Inject
    ReactiveMongoClient client;

    @Inject
    Leases leases;

    private final List<String> taken = new CopyOnWriteArrayList<>();
    private Scratch scratch;
    private StudioFolder studio;
    private ReactiveMongoDatabase database;

    @BeforeEach
    void start() throws IOException {
        scratch = Scratch.create();
        studio = new StudioFolder(scratch.folder()).create();
        database = client.getDatabase("migrated-" + UUID.randomUUID());
    }

    @AfterEach
    void stop() throws IOException {
        done(database.drop());
        scratch.close();
    }

    private static <T> T done(Uni<T> work) {
        return work.await().atMost(Duration.ofMinutes(1));
    }

    private Migrator program(Migration... steps) {
        return new Migrator(database, studio, leases, List.of(steps));
    }

    private Migration renameAField() {
        return new Migration.OfTheDatabase(
                "rename",
                records -> records.getCollection("notes")
                        .updateMany(new Document(), Updates.rename("txt", "text"))
                        .invoke(() -> taken.add("rename")));
    }

    private Migration moveAFile() {
        return new Migration.OfTheFolder("move", folder -> {
            taken.add("move");
            if (Files.exists(folder.root().resolve("old"))) {
                Files.move(folder.root().resolve("old"), folder.root().resolve("new"));
            }
        });
    }

    private List<Integer> formats() {
        return List.of(
                done(program().ofTheDatabase()).orElseThrow().format(),
                Stamp.of(studio).orElseThrow().format());
    }

    @Test
    void dataWithoutAStampTakesEachStepOnceAndInOrder() throws IOException {
        done(database.getCollection("notes").insertOne(new Document("txt", "kept")));
        Files.writeString(studio.root().resolve("old"), "kept");

        done(program(renameAField(), moveAFile()).migrate());
        done(program(renameAField(), moveAFile()).migrate());

        assertThat(taken).containsExactly("rename", "move");
        assertThat(formats()).containsExactly(3, 3);
        assertThat(done(database.getCollection("notes").find().toUni())).containsEntry("text", "kept");
        assertThat(studio.root().resolve("new")).hasContent("kept");
    }

    @Test
    void aStepThatFailsIsTheFirstOfTheNextStart() {
        Migration broken = new Migration.OfTheFolder("move", _ -> {
            throw new IOException("unplugged");
        });

        assertThatThrownBy(() -> done(program(renameAField(), broken).migrate()))
                .hasMessageContainingAll("format 3 (move)", "unplugged");
        assertThat(formats()).containsExactly(2, 2);
        done(program(renameAField(), moveAFile()).migrate());

        assertThat(taken).containsExactly("rename", "move");
    }

    @Test
    void aSecondReplicaWaitsForTheFirstAndRepeatsNothing() {
        CompletableFuture<Void> gate = new CompletableFuture<>();
        Migration slow = new Migration.OfTheDatabase("slow", _ -> {
            taken.add("slow");
            return Uni.createFrom().completionStage(gate);
        });
        CompletableFuture<Void> first = program(slow, moveAFile()).migrate().subscribeAsCompletionStage();
        await().until(() -> !taken.isEmpty());
        CompletableFuture<Void> second = program(slow, moveAFile()).migrate().subscribeAsCompletionStage();
        await().during(Duration.ofMillis(200)).until(() -> !second.isDone());

        gate.complete(null);
        CompletableFuture.allOf(first, second).join();

        assertThat(taken).containsExactly("slow", "move");
    }

    @Test
    void anOldFolderBesideAMigratedDatabaseTakesOnlyItsOwnSteps() throws IOException {
        done(program(renameAField(), moveAFile()).migrate());
        Files.delete(Stamp.file(studio));
        taken.clear();

        done(program(renameAField(), moveAFile()).migrate());

        assertThat(taken).containsExactly("move");
        assertThat(formats()).containsExactly(3, 3);
    }

    @Test
    void aNewerDatabaseOrFolderIsRefusedWithNothingWritten() throws IOException {
        done(program(renameAField()).migrate());
        String newer = Files.readString(Stamp.file(studio));
        Files.delete(Stamp.file(studio));

        assertThatThrownBy(() -> done(program().migrate()))
                .hasMessageContaining("The database was written by a newer Bowerbird: it has format 2");
        assertThat(Stamp.file(studio)).doesNotExist();

        done(database.drop());
        Files.writeString(Stamp.file(studio), newer);

        assertThatThrownBy(() -> done(program().migrate())).hasMessageContaining(studio.root() + " was written by");
        assertThat(done(database.listCollectionNames().collect().asList())).isEmpty();
    }
}
