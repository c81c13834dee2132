package dev.bowerbird.harness;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/** The one channel whose results feed selection. */
@Singleton
public class LabChannel {
    private final Settings settings;

    LabChannel(Settings settings) {
        this.settings = settings;
    }

    /** Blocking. */
    public Channel read() {
        return settings.lab();
    }

    public Uni<Channel> get() {
        return Workers.blocking(this::read);
    }

    /** The channel that a request names, or the lab channel when it names none. */
    public Uni<Channel> unlessNamed(@Nullable String id) {
        return id == null || id.isBlank() ? get() : Workers.blocking(() -> settings.channel(id));
    }
}
