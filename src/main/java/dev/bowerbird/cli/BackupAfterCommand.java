package dev.bowerbird.cli;

import dev.bowerbird.backup.BackupSettings;
import dev.bowerbird.backup.Backups;
import dev.bowerbird.backup.Coverage;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Tools;
import io.quarkus.runtime.Quarkus;
import java.io.IOException;
import java.util.OptionalLong;

/** With S3 storage, whatever a command changes is backed up before the command ends. */
final class BackupAfterCommand {
    private BackupAfterCommand() {}

    /** A command that failed may have changed something too. */
    static void inStudio(Action.InStudio action, Backups backups) {
        if (action.wantsBackupAfter() && !action.serves() && !action.usesScratchStudio() && backups.automatic()) {
            backups.backUpUnattended();
        }
    }

    /** The database is started only if the command has changed a file of the studio's. Gives the command's exit code. */
    static int standalone(Action.Standalone action, CommonOptions options) {
        boolean watched = action.wantsBackupAfter() && new BackupSettings(Tools.fromEnvironment()).automatic();
        OptionalLong before = watched ? fingerprint(options) : OptionalLong.empty();
        int code = ExitCodes.of(() -> action.run(options));
        if (code == ExitCodes.SUCCESS && watched && !before.equals(fingerprint(options))) {
            try {
                String[] args = {
                    "backup",
                    BackupCommand.UNATTENDED,
                    "--studio=" + options.studio().root()
                };
                Invocation backup = Invocation.parse(args);
                StudioBoot.prepare(backup.options(), (Action.InStudio) backup.action());
                Quarkus.run(StudioApplication.class, args);
            } catch (IOException | RuntimeException e) {
                System.err.println("The change was not backed up. " + Terminal.plain(Failures.describe(e)));
            }
        }
        return code;
    }

    private static OptionalLong fingerprint(CommonOptions options) {
        try {
            return OptionalLong.of(new Coverage(options.studio()).fingerprint());
        } catch (IOException unreadable) {
            return OptionalLong.empty();
        }
    }
}
