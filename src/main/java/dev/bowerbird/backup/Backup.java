package dev.bowerbird.backup;

import dev.bowerbird.core.Failures;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.WorkFailedException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes one backup, beside whatever else uses the studio. Blocking. */
final class Backup {
    private static final Duration BETWEEN_SWEEPS = Duration.ofDays(1);

    private final StudioFolder studio;
    private final BackupFiles files;
    private final StudioDatabase database;
    private final Turns turns;
    private final Clock clock;
    private final List<String> notes = new ArrayList<>();

    Backup(StudioFolder studio, StudioDatabase database, Turns turns, Clock clock) {
        this.studio = studio;
        this.files = new BackupFiles(studio);
        this.database = database;
        this.turns = turns;
        this.clock = clock;
    }

    /**
     * Waits for any other backup to the same kind of storage.
     *
     * @param folder null for the bucket
     * @param takeOver whether to follow backups that are another studio's
     */
    BackupReport to(Storage storage, @Nullable Path folder, Passphrase passphrase, boolean takeOver)
            throws IOException {
        // A long first backup to a folder does not hold up those to the bucket.
        return turns.take(folder == null ? "backups/bucket" : "backups/folder", check -> {
            Archive archive = Archive.findOrCreate(storage, passphrase);
            List<BackupId> before = archive.ids();
            Manifest last = archive.newest().orElse(null);
            boolean needsRight = !takeOver && !before.isEmpty();
            Lineage lineage = turns.take("backups/lineage", _ -> allowedLineage(needsRight, last, archive));
            try (PieceWriter pieces = new PieceWriter(archive)) {
                Contents contents = new Capture(archive, pieces, database, new Coverage(studio), turns, clock)
                        .take(last == null ? null : last.contents());
                contents.skipped().forEach(path -> notes.add("%s cannot be read, and was left out.".formatted(path)));
                Manifest newest = last != null && stillHolds(last, before, lineage, contents)
                        ? last
                        : add(archive, before, lineage, contents, check);
                int pruned = prune(archive, check);
                keepStatus(archive, folder, newest, contents.at(), check);
                return new BackupReport(
                        archive.toString(),
                        BackupSummary.of(newest),
                        !newest.equals(last),
                        pieces.bytesAdded(),
                        pruned,
                        notes);
            }
        });
    }

    /** A refused backup keeps no new lineage, which would disown the rightful folder on the same database. */
    private Lineage allowedLineage(boolean needsRight, @Nullable Manifest last, Archive archive) throws IOException {
        Optional<Lineage> kept = files.lineage(database);
        Lineage lineage = kept.orElseGet(Lineage::begin);
        if (needsRight) {
            requireRight(lineage, last, archive);
        }
        return kept.isPresent() ? lineage : files.keep(lineage, database);
    }

    private void requireRight(Lineage lineage, @Nullable Manifest last, Archive archive) {
        if (last == null || lineage.after(last) == Lineage.Right.NONE) {
            throw new RefusedException(
                    ("The newest backup in %s is not of this studio, or is of another copy of it, so none"
                                    + " was made over it. To go on from that backup, run: bowerbird restore --replace."
                                    + " To go on from this studio, run: bowerbird backup --take-over")
                            .formatted(archive));
        }
        if (lineage.after(last) == Lineage.Right.PASSES_OVER) {
            notes.add("The studio that this one replaced changed after the restore. Only backup %s has those changes."
                    .formatted(last.id()));
        }
    }

    /** A new writer always adds one, which tells the studio that it replaced to stop. */
    private static boolean stillHolds(Manifest last, List<BackupId> ids, Lineage lineage, Contents contents) {
        return ids.getFirst().isCalled(last.id())
                && last.writer().equals(lineage.writer())
                && contents.sameAs(last.contents());
    }

    private static Manifest add(
            Archive archive, List<BackupId> before, Lineage lineage, Contents contents, Runnable check)
            throws IOException {
        check.run();
        List<BackupId> now = archive.ids();
        if (!before.containsAll(now)) {
            throw new WorkFailedException(
                    "Another studio backed up to %s meanwhile, so this backup was dropped. Try again."
                            .formatted(archive));
        }
        BackupId id = new BackupId(now.isEmpty() ? 1 : now.getFirst().number() + 1, contents.at());
        Manifest manifest = new Manifest(
                Archive.FORMAT, Manifest.DATA_FORMAT, id.toString(), lineage.studio(), lineage.writer(), contents);
        archive.add(manifest);
        return manifest;
    }

    /** The backup stands even where storage lets nothing be deleted. */
    private int prune(Archive archive, Runnable check) {
        int pruned = 0;
        try {
            for (BackupId id : Pruning.surplus(archive.ids(), clock.instant())) {
                check.run();
                archive.remove(id);
                pruned++;
            }
        } catch (IOException | WorkFailedException e) {
            notes.add("Old backups could not be deleted. " + Failures.describe(e));
        }
        return pruned;
    }

    private void keepStatus(Archive archive, @Nullable Path folder, Manifest newest, Instant upToDate, Runnable check)
            throws IOException {
        BackupStatus last = BackupStatus.read(files, folder);
        Instant sweptAt = archive.toString().equals(last.place()) ? last.sweptAt() : null;
        boolean due = sweptAt == null || !sweptAt.plus(BETWEEN_SWEEPS).isAfter(upToDate);
        new BackupStatus(archive.toString(), newest.id(), upToDate, null, due ? upToDate : sweptAt)
                .write(files, folder);
        if (due) {
            sweep(archive, check);
        }
    }

    private void sweep(Archive archive, Runnable check) {
        try {
            Pruning.sweep(archive, clock.instant(), check);
        } catch (IOException | WorkFailedException e) {
            notes.add("The space of old backups could not be freed. " + Failures.describe(e));
        }
    }
}
