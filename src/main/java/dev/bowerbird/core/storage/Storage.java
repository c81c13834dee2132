package dev.bowerbird.core.storage;

import dev.bowerbird.core.Outage;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.lease.Leases;
import io.quarkus.mongodb.reactive.ReactiveMongoClient;
import io.quarkus.mongodb.reactive.ReactiveMongoDatabase;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Opens the stored data for this process, and knows whether it can be used. */
@Singleton
public class Storage {
    /** A probe must answer sooner than the driver gives up its search for a server. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    public enum State {
        /** Not migrated yet. */
        OPENING,
        USABLE,
        LOST,
        /** A newer replica has migrated it since this one started. */
        NEWER;

        public Optional<String> obstacle() {
            return switch (this) {
                case USABLE -> Optional.empty();
                case OPENING -> Optional.of("The studio is starting, and readies its stored data. Try again shortly.");
                case LOST -> Optional.of(Outage.DATABASE_LOST.sentence());
                case NEWER -> Optional.of("A newer Bowerbird has migrated the database. Upgrade this one to go on.");
            };
        }
    }

    private final ReactiveMongoDatabase database;
    private final ReactiveMongoDatabase admin;
    private final StudioFolder studio;
    private final Migrator migrator;
    private final CompletableFuture<Void> opening = new CompletableFuture<>();
    private volatile State state = State.OPENING;

    Storage(
            ReactiveMongoClient client,
            @ConfigProperty(name = "quarkus.mongodb.database") String name,
            StudioFolder studio,
            Leases leases) {
        this.database = client.getDatabase(name);
        this.admin = client.getDatabase("admin");
        this.studio = studio;
        this.migrator = new Migrator(database, studio, leases, Migration.ALL);
    }

    /** Comes before any other use of the database. Refuses newer data, migrates older, and indexes. Safe to repeat. */
    public Uni<Void> open() {
        return migrator.migrate()
                .chain(() -> DatabaseIndexes.createIn(database))
                .invoke(() -> {
                    state = State.USABLE;
                    opening.complete(null);
                });
    }

    public boolean opened() {
        return opening.isDone();
    }

    /** As it was last seen. A recurring task does nothing while this is false. */
    public boolean usable() {
        return state == State.USABLE;
    }

    /** Asks the database. Never fails. */
    public Uni<State> look() {
        return migrator.ofTheDatabase()
                .ifNoItem()
                .after(PATIENCE)
                .fail()
                .map(stamp -> stamp.filter(migrator::tooNew).isPresent()
                        ? State.NEWER
                        : opened() ? State.USABLE : State.OPENING)
                .onFailure()
                .recoverWithItem(State.LOST)
                .invoke(seen -> state = seen);
    }

    /** Why a request cannot be served. It costs nothing while all is well, and waits a little for a start. */
    public Uni<Optional<String>> obstacle() {
        return usable()
                ? Uni.createFrom().item(Optional.empty())
                : Uni.createFrom()
                        .completionStage(opening::copy)
                        .ifNoItem()
                        .after(PATIENCE.multipliedBy(2))
                        .recoverWithItem(() -> null)
                        .chain(this::look)
                        .map(State::obstacle);
    }

    /** False when the folder was first used with another database, which alone knows what its media are for. */
    public Uni<Boolean> belongsToTheFolder() {
        return migrator.ofTheDatabase()
                .chain(stored -> Workers.blocking(() -> stored.map(Stamp::database)
                        .filter(name -> Stamp.of(studio).map(Stamp::database).equals(Optional.of(name)))
                        .isPresent()));
    }

    /** For commands to the server itself. */
    public ReactiveMongoDatabase admin() {
        return admin;
    }

    /** For work on all collections alike. */
    public ReactiveMongoDatabase database() {
        return database;
    }
}
