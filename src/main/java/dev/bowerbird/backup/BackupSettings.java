package dev.bowerbird.backup;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.Vault;
import dev.bowerbird.providers.bucket.BucketSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the environment says of backups. Nothing comes from the studio folder, which may be empty. */
public final class BackupSettings {
    static final String SWITCH = "BOWERBIRD_BACKUPS";
    static final String SKIP = "BOWERBIRD_RESTORE_SKIP";

    private final Tools tools;
    private final Passphrase passphrase;

    public BackupSettings(Tools tools) {
        this(tools, Passphrase.USUAL_STRETCHES);
    }

    BackupSettings(Tools tools, int stretches) {
        this.tools = tools;
        this.passphrase = new Passphrase(tools.variable(Vault.KEY_VARIABLE).orElse(""), stretches);
    }

    /** Whether the studio backs itself up, and restores itself. Settings for S3 that are only half there count. */
    public boolean automatic() {
        boolean off = tools.variable(SWITCH)
                .filter(value -> value.strip().matches("(?i)0|false|no|off"))
                .isPresent();
        return !off
                && (tools.variable(BucketSettings.ENDPOINT).isPresent()
                        || tools.variable(BucketSettings.BUCKET).isPresent());
    }

    /** Refuses a backup that could not work, before anything is started for it. */
    public void requireUsable(StudioFolder studio, @Nullable Path folder) throws IOException {
        storageOutside(studio, folder).close();
        passphrase.requireSet();
    }

    Tools tools() {
        return tools;
    }

    Passphrase passphrase() {
        return passphrase;
    }

    /** Whether a studio that restores itself is to pass over that backup. */
    boolean skips(BackupId id) {
        return tools.variable(SKIP).stream()
                .flatMap(Pattern.compile("[,\\s]+")::splitAsStream)
                .anyMatch(id::isCalled);
    }

    /** The folder, or without one the bucket. */
    Storage storage(@Nullable Path folder) {
        if (folder != null) {
            if (folder.toString().matches("(?i)(s3|https?):/.*")) {
                throw new BadInputException("That is no folder. For S3 storage, name none, and set %s and %s."
                        .formatted(BucketSettings.ENDPOINT, BucketSettings.BUCKET));
            }
            if (Files.isRegularFile(folder)) {
                throw new BadInputException("%s is a file. Name the folder that holds the backups.".formatted(folder));
            }
            return new FolderStorage(folder.toAbsolutePath().normalize());
        }
        return new BucketStorage(BucketSettings.read(tools)
                .orElseThrow(
                        () -> new BadInputException("Name a folder for the backups, or set %s and %s for S3 storage."
                                .formatted(BucketSettings.ENDPOINT, BucketSettings.BUCKET))));
    }

    /** A folder within the studio would be backed up into itself, and be moved aside by its own restore. */
    Storage storageOutside(StudioFolder studio, @Nullable Path folder) throws IOException {
        if (folder != null && real(folder.toAbsolutePath().normalize()).startsWith(real(studio.root()))) {
            throw new BadInputException(
                    "%s is inside the studio folder. Keep backups somewhere else.".formatted(folder));
        }
        return storage(folder);
    }

    private static Path real(Path path) throws IOException {
        Path parent = path.getParent();
        return parent == null || Files.exists(path)
                ? path.toRealPath()
                : real(parent).resolve(path.getFileName());
    }
}
