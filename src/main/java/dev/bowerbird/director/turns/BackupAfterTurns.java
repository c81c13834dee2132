package dev.bowerbird.director.turns;

import dev.bowerbird.backup.AutomaticBackups;
import dev.bowerbird.director.tools.Caller;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;

/** A turn may change the studio long after the request that began it was answered, or without one. */
@Singleton
class BackupAfterTurns implements TurnHook {

    private final AutomaticBackups backups;

    BackupAfterTurns(AutomaticBackups backups) {
        this.backups = backups;
    }

    @Override
    public Uni<Void> after(Turn turn, Caller caller) {
        return Uni.createFrom().voidItem().invoke(backups::changed);
    }
}
