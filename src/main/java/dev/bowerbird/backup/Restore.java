package dev.bowerbird.backup;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Trees;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.database.MongoUrl;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Puts a backup in the place of a studio. Nothing is touched until all of it is fetched and checked. Blocking. */
public final class Restore {
    private final StudioFolder studio;
    private final BackupSettings settings;
    private final Clock clock;
    private final BackupFiles files;
    private final Staging staging;
    private final Consumer<RestorePlan.Stage> progress;

    public Restore(StudioFolder studio, BackupSettings settings, Clock clock) {
        this(studio, settings, clock, _ -> {});
    }

    Restore(StudioFolder studio, BackupSettings settings, Clock clock, Consumer<RestorePlan.Stage> progress) {
        this.studio = studio;
        this.settings = settings;
        this.clock = clock;
        this.files = new BackupFiles(studio);
        this.staging = new Staging(files);
        this.progress = progress;
    }

    /**
     * Refuses a studio that is in use, unless it is to be replaced.
     *
     * @param folder null for the bucket
     * @param typedId null for the newest
     */
    public RestoreReport byHand(@Nullable Path folder, @Nullable String typedId, boolean replace) throws IOException {
        try (Storage storage = settings.storageOutside(studio, folder)) {
            Archive archive = Archive.require(storage, settings.passphrase());
            BackupId id = archive.choose(typedId);
            try (Presence presence = Presence.atDoor(files)) {
                if (!presence.alone()) {
                    throw new RefusedException("A server or a command is using %s. Stop it first, or %s."
                            .formatted(studio.root(), elsewhere()));
                }
                try (StudioDatabase database = StudioDatabase.of(studio, settings.tools())) {
                    Optional<RestorePlan> cutOff =
                            unfinished().filter(plan -> plan.stage() != RestorePlan.Stage.FETCHING);
                    if (cutOff.isPresent()) {
                        RestoreReport finished = finish(cutOff.get(), database);
                        if (id.isCalled(finished.backup().id())) {
                            return finished;
                        }
                    }
                    requireUnused(database, replace);
                    return begin(archive, id, folder, false, database);
                }
            }
        } catch (DamagedException e) {
            throw damaged(e, "See which backups are whole with: bowerbird backup --check");
        }
    }

    /** Whether {@link #enter} may change the studio, so that its settings cannot be judged before. */
    public boolean mayFollow() {
        return settings.automatic() || Files.exists(files.resolve(RestorePlan.FILE));
    }

    /**
     * Every process that uses the studio comes in here. It finishes a restore that was cut off, and fills an empty
     * folder from the bucket. It fails rather than start empty while it cannot tell whether there is a backup.
     *
     * @return keeps restores out until it is closed
     */
    public Closeable enter(Consumer<String> told) throws IOException {
        Presence presence = Presence.atDoor(files);
        try {
            if (presence.alone()) {
                Optional<RestorePlan> cutOff = unfinished();
                if (cutOff.isPresent()) {
                    told.accept("A restore was cut off. Finishing it.");
                    resume(cutOff.get()).lines().forEach(told);
                } else if (settings.automatic() && !files.hasLineage() && new Coverage(studio).isEmpty()) {
                    fill(told);
                }
            }
            presence.enter();
            return presence;
        } catch (IOException | RuntimeException e) {
            presence.close();
            throw e;
        }
    }

    private void fill(Consumer<String> told) throws IOException {
        try (Storage storage = settings.storage(null)) {
            Optional<Archive> archive = Archive.find(storage, settings.passphrase());
            List<BackupId> ids = archive.isEmpty() ? List.of() : archive.get().ids();
            if (ids.isEmpty()) {
                told.accept("There is no backup in %s, so the studio starts empty.".formatted(storage));
                return;
            }
            BackupId id = ids.stream()
                    .filter(candidate -> !settings.skips(candidate))
                    .findFirst()
                    .orElseThrow(() -> new BadInputException(BackupSettings.SKIP + " names every backup."));
            told.accept("The studio folder is empty. Restoring %s from %s.".formatted(id, storage));
            try (StudioDatabase database = StudioDatabase.of(studio, settings.tools())) {
                begin(archive.orElseThrow(), id, null, !database.isEmpty(), database)
                        .lines()
                        .forEach(told);
            } catch (DamagedException e) {
                throw damaged(
                        e, "To start from the one before, add %d to %s.".formatted(id.number(), BackupSettings.SKIP));
            }
        } catch (WorkFailedException | BadInputException e) {
            throw new WorkFailedException(
                    "The studio folder is empty and could not be restored, so the studio does not start. %s To start without backups, set %s=off."
                            .formatted(Failures.describe(e), BackupSettings.SWITCH),
                    e);
        }
    }

    private void requireUnused(StudioDatabase database, boolean replace) throws IOException {
        // Whoever uses the embedded database is present in the folder, so a sign there is a dead process's.
        if (databaseIsExternal() && database.showsLife(clock.instant())) {
            throw new RefusedException(("A server or a command has used the database at MONGO_URL within the last"
                            + " minute, and nothing was changed. Stop it and wait a minute, or %s.")
                    .formatted(elsewhere()));
        }
        if (!replace && !(new Coverage(studio).isEmpty() && database.isEmpty())) {
            throw new RefusedException(("%s or its database holds a studio already, and nothing was changed. To put the"
                            + " backup in its place, stop all that uses the database and add --replace, which drops"
                            + " it for good. To keep that studio, %s.")
                    .formatted(studio.root(), elsewhere()));
        }
    }

    private String elsewhere() {
        return "restore to another folder with --studio"
                + (databaseIsExternal() ? " and to another database with another MONGO_URL" : "");
    }

    private boolean databaseIsExternal() {
        return MongoUrl.of(settings.tools()).isPresent();
    }

    private RestoreReport begin(
            Archive archive, BackupId id, @Nullable Path folder, boolean filesOnly, StudioDatabase database)
            throws IOException {
        Manifest manifest = archive.manifest(id);
        if (manifest.dataFormat() > Manifest.DATA_FORMAT) {
            throw new WorkFailedException(
                    "Backup %s holds the data of a newer Bowerbird. Upgrade to restore it.".formatted(id));
        }
        RestorePlan plan = new RestorePlan(
                RestorePlan.Stage.FETCHING,
                folder == null ? null : folder.toAbsolutePath().toString(),
                archive.toString(),
                manifest,
                Lineage.restored(archive.newest().orElse(manifest), clock.instant()),
                StudioDatabase.address(settings.tools()),
                filesOnly,
                "replaced-" + UUID.randomUUID());
        try {
            staging.fetch(archive, reached(plan).manifest().contents());
        } catch (IOException | RuntimeException e) {
            forget();
            throw e;
        }
        return finish(reached(plan.at(RestorePlan.Stage.CLEARING)), database);
    }

    private RestoreReport resume(RestorePlan plan) throws IOException {
        requireSameDatabase(plan);
        if (plan.stage() == RestorePlan.Stage.FETCHING) {
            try (Storage storage = settings.storage(plan.source())) {
                staging.fetch(
                        Archive.require(storage, settings.passphrase()),
                        plan.manifest().contents());
            } catch (WorkFailedException | BadInputException e) {
                throw new WorkFailedException(
                        "The restore could not be finished. %s To give it up and leave the studio as it was, delete %s."
                                .formatted(Failures.describe(e), files.resolve(RestorePlan.FILE)),
                        e);
            }
            return resume(reached(plan.at(RestorePlan.Stage.CLEARING)));
        }
        try (StudioDatabase database = StudioDatabase.of(studio, settings.tools())) {
            return finish(plan, database);
        }
    }

    private RestoreReport finish(RestorePlan plan, StudioDatabase database) throws IOException {
        requireSameDatabase(plan);
        Path aside = files.resolve(plan.aside());
        if (plan.stage() == RestorePlan.Stage.CLEARING) {
            Swap.clear(studio, aside);
            reached(plan.at(RestorePlan.Stage.PLACING));
        }
        Swap.place(staging.files(), studio.root());
        Manifest manifest = plan.manifest();
        if (!plan.filesOnly()) {
            load(manifest, database);
        }
        // A database that outlived the disk may be some other studio's, and then it must not follow these backups.
        if (!plan.filesOnly() || wroteThem(plan, database.writer())) {
            files.keep(plan.lineage(), database);
        }
        new BackupStatus(plan.place(), manifest.id(), manifest.at(), null, null).write(files, plan.source());
        forget();
        if (new Coverage(new StudioFolder(aside)).isEmpty()) {
            Trees.delete(aside);
        }
        return new RestoreReport(
                BackupSummary.of(manifest), plan.filesOnly(), Files.exists(aside) ? aside.toString() : null);
    }

    private void load(Manifest manifest, StudioDatabase database) throws IOException {
        database.dropAll();
        for (Contents.Table table : manifest.contents().tables()) {
            try (InputStream documents = staging.documentsOf(table)) {
                database.load(table, documents);
            }
        }
        database.freeLeases();
        database.noteRestore(manifest.at(), clock.instant());
    }

    private static boolean wroteThem(RestorePlan plan, Optional<String> writer) {
        Lineage lineage = plan.lineage();
        List<String> known = List.of(
                lineage.writer(), Objects.requireNonNull(lineage.descent()).writer());
        return writer.filter(known::contains).isPresent();
    }

    private void requireSameDatabase(RestorePlan plan) {
        if (!plan.database().equals(StudioDatabase.address(settings.tools()))) {
            throw new RefusedException("A restore into another database (%s) was cut off. Set MONGO_URL as it was then."
                    .formatted(plan.database()));
        }
    }

    private Optional<RestorePlan> unfinished() throws IOException {
        Optional<RestorePlan> plan = files.read(RestorePlan.FILE, RestorePlan.class);
        if (plan.isEmpty()) {
            staging.delete();
        }
        return plan;
    }

    private RestorePlan reached(RestorePlan plan) throws IOException {
        files.write(RestorePlan.FILE, plan);
        progress.accept(plan.stage());
        return plan;
    }

    private void forget() throws IOException {
        Files.deleteIfExists(files.resolve(RestorePlan.FILE));
        staging.delete();
    }

    private static WorkFailedException damaged(DamagedException damage, String advice) {
        return new WorkFailedException(
                "The backup is damaged, and nothing was changed. %s %s".formatted(damage.getMessage(), advice), damage);
    }
}
