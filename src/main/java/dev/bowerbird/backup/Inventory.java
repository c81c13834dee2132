package dev.bowerbird.backup;

import dev.bowerbird.core.Failures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Lists and checks backups. It needs no studio. Blocking. */
public final class Inventory {
    private final BackupSettings settings;

    public Inventory(BackupSettings settings) {
        this.settings = settings;
    }

    /** Those in the folder, or without one in the bucket, newest first. It reads only their manifests. */
    public List<BackupSummary> list(@Nullable Path folder) throws IOException {
        try (Storage storage = settings.storage(folder)) {
            Optional<Archive> archive = Archive.find(storage, settings.passphrase());
            return archive.isEmpty() ? List.of() : each(archive.get(), BackupSummary::of);
        }
    }

    /** Reads every piece. A damaged one is deleted, so that the next backup writes it again if the studio still has it. */
    public List<BackupSummary> check(@Nullable Path folder) throws IOException {
        try (Storage storage = settings.storage(folder);
                NameSet intact = new NameSet()) {
            Archive archive = Archive.require(storage, settings.passphrase());
            return each(archive, manifest -> check(archive, manifest, intact));
        }
    }

    private interface Reading {
        BackupSummary of(Manifest manifest) throws IOException;
    }

    private static List<BackupSummary> each(Archive archive, Reading reading) throws IOException {
        List<BackupSummary> all = new ArrayList<>();
        for (BackupId id : archive.ids()) {
            try {
                all.add(reading.of(archive.manifest(id)));
            } catch (DamagedException e) {
                all.add(BackupSummary.unreadable(id, Failures.describe(e)));
            }
        }
        return all;
    }

    private static BackupSummary check(Archive archive, Manifest manifest, NameSet intact) throws IOException {
        AtomicReference<BackupSummary> summary = new AtomicReference<>(BackupSummary.of(manifest));
        PageReader.Source checked = name -> {
            try {
                byte[] piece = archive.piece(name);
                intact.add(name);
                return piece;
            } catch (DamagedException e) {
                summary.set(BackupSummary.of(manifest).damaged(Failures.describe(e)));
                archive.removePiece(name);
                return new byte[0];
            }
        };
        manifest.contents().eachPiece(checked, name -> {
            if (!intact.contains(name)) {
                checked.page(name);
            }
        });
        return Objects.requireNonNull(summary.get());
    }
}
