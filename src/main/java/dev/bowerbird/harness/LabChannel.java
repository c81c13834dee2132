package dev.bowerbird.harness;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;

/** The one channel whose results feed selection. */
@Singleton
public class LabChannel {
    private final Settings settings;

    LabChannel(Settings settings) {
        this.settings = settings;
    }

    public Uni<Channel> get() {
        return Workers.blocking(() -> settings.lab());
    }
}
