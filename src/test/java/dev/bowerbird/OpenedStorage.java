package dev.bowerbird;

import dev.bowerbird.core.storage.Storage;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Does for the tests that start Quarkus what every command does first. */
@Singleton
public class OpenedStorage {
    void open(@Observes StartupEvent event, Storage storage) {
        storage.open().await().indefinitely();
    }
}
