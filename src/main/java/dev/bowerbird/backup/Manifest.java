package dev.bowerbird.backup;

import dev.bowerbird.core.storage.Migration;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;

/**
 * One backup. It is written last, so a backup that was cut off does not exist.
 *
 * @param dataFormat that of the stored data, which is migrated after the restore
 * @param studio the same in all backups of one studio, across restores
 * @param writer changes with each restore; see {@link Lineage}
 */
@RegisterForReflection
record Manifest(int format, int dataFormat, String id, String studio, String writer, Contents contents) {
    static final int DATA_FORMAT = Migration.formatAfter(Migration.ALL);

    Instant at() {
        return contents.at();
    }
}
