package dev.bowerbird.backup;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A backup, as people and scripts see it.
 *
 * @param bytes of its files, before they are shared and packed
 * @param damage why it cannot be restored; null when nothing is known against it
 */
@RegisterForReflection
public record BackupSummary(
        String id,
        Instant at,
        long documents,
        long files,
        long bytes,
        @Nullable String damage) {
    static BackupSummary of(Manifest manifest) {
        Contents contents = manifest.contents();
        return new BackupSummary(
                manifest.id(),
                contents.at(),
                contents.tables().stream().mapToLong(Contents.Table::documents).sum(),
                contents.trees().stream().mapToLong(Contents.Tree::files).sum(),
                contents.trees().stream().mapToLong(Contents.Tree::bytes).sum(),
                null);
    }

    static BackupSummary unreadable(BackupId id, String why) {
        return new BackupSummary(id.toString(), id.at(), 0, 0, 0, why);
    }

    BackupSummary damaged(String why) {
        return new BackupSummary(id, at, documents, files, bytes, why);
    }

    public String inWords() {
        return damage == null
                ? "%s: %,d records, and %,d files of %,.1f MB".formatted(id, documents, files, bytes / 1e6)
                : "%s cannot be restored. %s".formatted(id, damage);
    }
}
