package dev.bowerbird.backup;

import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A restore that is under way. It is stored before each stage, so that the next start knows where to go on.
 *
 * @param folder where the backups are; null for the bucket
 * @param place the same, in words
 * @param database the address of the one to fill
 * @param filesOnly whether the database has outlived the disk, and stays as it is
 * @param aside the folder that takes the files that were there
 */
@RegisterForReflection
record RestorePlan(
        Stage stage,
        @Nullable String folder,
        String place,
        Manifest manifest,
        Lineage lineage,
        String database,
        boolean filesOnly,
        String aside) {
    static final String FILE = "restoring.json";

    @RegisterForReflection
    enum Stage implements Labelled {
        /** The studio is untouched. Later stages need neither the storage nor the key. */
        FETCHING,
        CLEARING,
        PLACING
    }

    RestorePlan at(Stage next) {
        return new RestorePlan(next, folder, place, manifest, lineage, database, filesOnly, aside);
    }

    @Nullable
    Path source() {
        return folder == null ? null : Path.of(folder);
    }
}
