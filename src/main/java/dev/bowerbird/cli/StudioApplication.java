package dev.bowerbird.cli;

import io.quarkus.runtime.QuarkusApplication;
import jakarta.inject.Singleton;

/** Runs a command inside Quarkus. */
@Singleton
class StudioApplication implements QuarkusApplication {
    private final Services services;

    StudioApplication(Services services) {
        this.services = services;
    }

    @Override
    public int run(String... args) {
        Invocation invocation = Invocation.parse(args);
        Action.InStudio action = (Action.InStudio) invocation.action();
        int code = ExitCodes.of(() -> action.run(invocation.options(), services));
        BackupAfterCommand.inStudio(action, services.backups());
        return code;
    }
}
