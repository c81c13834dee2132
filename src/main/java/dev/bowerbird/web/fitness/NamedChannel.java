package dev.bowerbird.web.fitness;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import io.smallrye.mutiny.Uni;
import org.jspecify.annotations.Nullable;

/** The channel of a request's query. */
final class NamedChannel {
    private NamedChannel() {}

    /** With none named, it is the first. */
    static Uni<Channel> find(Settings settings, @Nullable String id) {
        return Workers.blocking(() -> settings.channel(id == null || id.isBlank() ? null : id));
    }
}
