package dev.bowerbird.backup;

import dev.bowerbird.core.StudioFolder;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import org.jspecify.annotations.Nullable;

/**
 * How the backups to one kind of storage are going. It is kept in a file, so it is known while the database is down.
 *
 * @param id of the newest backup; null before the first
 * @param upToDate the last time that all of the studio was known to be in that backup
 * @param error why the last attempt failed; null when it worked
 * @param sweptAt when unused pieces were last deleted
 */
@RegisterForReflection
public record BackupStatus(
        @Nullable String place,
        @Nullable String id,
        @Nullable Instant upToDate,
        @Nullable String error,
        @Nullable Instant sweptAt) {
    private static final BackupStatus NONE = new BackupStatus(null, null, null, null, null);
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss 'UTC'").withZone(ZoneOffset.UTC);

    /** That of S3 storage where it has been tried, and else that of the last folder. Blocks. */
    public static BackupStatus read(StudioFolder studio) throws IOException {
        BackupStatus bucket = read(new BackupFiles(studio), null);
        return bucket.equals(NONE) ? read(new BackupFiles(studio), studio.root()) : bucket;
    }

    static BackupStatus read(BackupFiles files, @Nullable Path folder) throws IOException {
        return files.read(nameFor(folder), BackupStatus.class).orElse(NONE);
    }

    void write(BackupFiles files, @Nullable Path folder) throws IOException {
        files.write(nameFor(folder), this);
    }

    BackupStatus failed(String why) {
        return new BackupStatus(place, id, upToDate, why, sweptAt);
    }

    public String inWords() {
        String last = upToDate == null
                ? "No backup has been made."
                : "Backed up as of %s: %s in %s.".formatted(TIME.format(upToDate), id, place);
        return error == null ? last : last + " The last attempt failed. " + error;
    }

    private static String nameFor(@Nullable Path folder) {
        return folder == null ? "last-to-bucket.json" : "last-to-folder.json";
    }
}
