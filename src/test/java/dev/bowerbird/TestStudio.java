package dev.bowerbird;

import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.database.EmbeddedDatabase;
import dev.bowerbird.studio.StudioParts;
import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.Map;

/** Gives the tests that start Quarkus a temporary studio folder with its own mongod. */
public class TestStudio implements QuarkusTestResourceLifecycleManager {
    public static final String TOKEN = "let-me-in";
    public static final String MUTATOR_TOKEN = "only-for-the-mutator";

    private Scratch scratch;
    private EmbeddedDatabase database;

    @Override
    public Map<String, String> start() {
        try {
            scratch = Scratch.create();
            StudioFolder studio = new StudioFolder(scratch.folder()).create();
            Files.writeString(
                    studio.settings(),
                    "channels: [{id: main, zone: UTC}, {id: leftovers, zone: UTC}, {id: busy, zone: UTC}]");
            database = EmbeddedDatabase.join(studio, Fixtures.TOOLS);
            return Map.of(
                    StudioParts.FOLDER,
                    studio.root().toString(),
                    "quarkus.mongodb.connection-string",
                    database.connectionString(),
                    "trigger.token",
                    TOKEN,
                    "bowerbird.mutator.token",
                    MUTATOR_TOKEN);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void stop() {
        try {
            database.close();
            scratch.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
