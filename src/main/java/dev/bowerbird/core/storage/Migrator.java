package dev.bowerbird.core.storage;

import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Updates.combine;
import static com.mongodb.client.model.Updates.max;
import static com.mongodb.client.model.Updates.setOnInsert;

import com.mongodb.client.model.FindOneAndUpdateOptions;
import com.mongodb.client.model.ReturnDocument;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.lease.FencedCollection;
import dev.bowerbird.core.lease.Leases;
import io.quarkus.mongodb.reactive.ReactiveMongoDatabase;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.bson.Document;
import org.jboss.logging.Logger;

/**
 * Brings the database and the folder to the newest format. Each has a stamp of its own, since one can be restored or
 * replaced without the other.
 */
final class Migrator {
    private static final Logger LOG = Logger.getLogger(Migrator.class);
    private static final String LEASE = "storage/migration";
    private static final String FORMATS = "formats";
    private static final String STUDIO = "studio";

    private record Stamps(Optional<Stamp> database, Optional<Stamp> folder) {}

    private final ReactiveMongoDatabase database;
    private final StudioFolder studio;
    private final Leases leases;
    private final List<Migration> steps;
    private final int newest;

    Migrator(ReactiveMongoDatabase database, StudioFolder studio, Leases leases, List<Migration> steps) {
        this.database = database;
        this.studio = studio;
        this.leases = leases;
        this.steps = List.copyOf(steps);
        this.newest = Migration.formatAfter(steps);
    }

    /** One process migrates, and the others wait for it. Fails, with nothing written, if either part is too new. */
    Uni<Void> migrate() {
        return stamps().chain(seen -> isNewest(seen.database()) && isNewest(seen.folder())
                ? Uni.createFrom().voidItem()
                : leases.holding(
                        LEASE,
                        () -> LOG.warn("Another process is migrating the stored data. Waiting for it."),
                        _ -> stamps().chain(this::catchUp)));
    }

    Uni<Optional<Stamp>> ofTheDatabase() {
        return database.getCollection(FORMATS)
                .find(eq("_id", STUDIO))
                .map(Migrator::toStamp)
                .toUni()
                .map(Optional::ofNullable);
    }

    boolean tooNew(Stamp stamp) {
        return stamp.format() > newest;
    }

    private boolean isNewest(Optional<Stamp> stamp) {
        return stamp.filter(found -> found.format() == newest).isPresent();
    }

    private Uni<Stamps> stamps() {
        return ofTheDatabase()
                .chain(stored -> Workers.blocking(() -> {
                    Optional<Stamp> written = Stamp.of(studio);
                    stored.ifPresent(stamp -> stamp.requireAtMost(newest, "The database"));
                    written.ifPresent(
                            stamp -> stamp.requireAtMost(newest, studio.root().toString()));
                    return new Stamps(stored, written);
                }));
    }

    private Uni<Void> catchUp(Stamps seen) {
        return stampTheDatabase(Migration.FIRST_FORMAT).chain(stored -> {
            Stamp folder = seen.folder().orElse(new Stamp(Migration.FIRST_FORMAT, stored.database()));
            List<Integer> formats = IntStream.rangeClosed(Migration.FIRST_FORMAT + 1, newest)
                    .boxed()
                    .toList();
            return Workers.blocking(() -> folder.saveIn(studio))
                    .chain(() -> Joins.inTurn(formats, format -> advanceTo(format, stored, folder)))
                    .replaceWithVoid();
        });
    }

    /** The stamps follow each step, so that a restart repeats only the one that was cut off. */
    private Uni<?> advanceTo(int format, Stamp stored, Stamp folder) {
        Migration step = steps.get(format - Migration.FIRST_FORMAT - 1);
        boolean due = (step instanceof Migration.OfTheDatabase ? stored : folder).format() < format;
        return (due ? take(step, format) : Uni.createFrom().voidItem())
                .chain(() -> stampTheDatabase(format))
                .chain(() -> Workers.blocking(
                        () -> new Stamp(Math.max(format, folder.format()), folder.database()).saveIn(studio)));
    }

    private Uni<?> take(Migration step, int format) {
        LOG.warnf("Migrating the stored data to format %d: %s.", format, step.name());
        Uni<?> change = switch (step) {
            case Migration.OfTheDatabase records ->
                Uni.createFrom().deferred(() -> records.change().apply(database));
            case Migration.OfTheFolder files ->
                Workers.blocking(() -> {
                    files.change().apply(studio);
                    return studio;
                });
        };
        return change.onFailure()
                .transform(failure -> new WorkFailedException(
                        "The migration to format %d (%s) stopped, and goes on at the next start. %s"
                                .formatted(format, step.name(), Failures.describe(failure)),
                        failure));
    }

    private Uni<Stamp> stampTheDatabase(int atLeast) {
        return FencedCollection.of(database.getCollection(FORMATS))
                .findOneAndUpdate(
                        eq("_id", STUDIO),
                        combine(
                                max("format", atLeast),
                                setOnInsert("database", UUID.randomUUID().toString())),
                        new FindOneAndUpdateOptions().upsert(true).returnDocument(ReturnDocument.AFTER))
                .map(Migrator::toStamp);
    }

    private static Stamp toStamp(Document stored) {
        return new Stamp(stored.get("format", Number.class).intValue(), stored.getString("database"));
    }
}
