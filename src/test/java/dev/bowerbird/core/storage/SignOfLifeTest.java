package dev.bowerbird.core.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.Fixtures;
import dev.bowerbird.TestStudio;
import io.quarkus.mongodb.reactive.ReactiveMongoClient;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.ZoneOffset;
import org.bson.Document;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class SignOfLifeTest {

    @Inject
    Storage storage;

    @Inject
    ReactiveMongoClient client;

    @Test
    void aServerLeavesTheTimeInTheDatabase() {
        storage.open().await().indefinitely();

        new SignOfLife(storage, client, "signs", Clock.fixed(Fixtures.NOW, ZoneOffset.UTC))
                .leave()
                .await()
                .indefinitely();

        Document sign = client.getDatabase("signs")
                .getCollection(SignOfLife.COLLECTION)
                .find()
                .toUni()
                .await()
                .indefinitely();
        assertThat(sign.getDate(SignOfLife.FIELD)).isEqualTo(Fixtures.NOW);
    }
}
