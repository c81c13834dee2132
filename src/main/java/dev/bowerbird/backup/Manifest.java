package dev.bowerbird.backup;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;

/**
 * One backup. It is written last, so a backup that was cut off does not exist.
 *
 * @param studio the same in all backups of one studio, across restores
 * @param writer changes with each restore; see {@link Lineage}
 */
@RegisterForReflection
record Manifest(int format, String id, String studio, String writer, Contents contents) {
    Instant at() {
        return contents.at();
    }
}
