package dev.bowerbird.backup;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a restore did.
 *
 * @param filesOnly whether the database had outlived the disk, and was left as it was
 * @param replaced where the files that the folder held are now; null when it held none
 */
@RegisterForReflection
public record RestoreReport(
        BackupSummary backup, boolean filesOnly, @Nullable String replaced) {
    public List<String> lines() {
        List<String> lines = new ArrayList<>(List.of("Restored %s.".formatted(backup.inWords())));
        lines.add(
                filesOnly
                        ? "The database is in use, so only the files were restored."
                        : "Before it uploads anything, the studio looks for the videos that it uploaded after that backup.");
        if (replaced != null) {
            lines.add(
                    "The files that were there are in %s. Nothing prunes that folder: delete it when you need them no more."
                            .formatted(replaced));
        }
        return lines;
    }
}
