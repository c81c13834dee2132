package dev.bowerbird.director.studio;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.director.conversation.ToolResult;
import dev.bowerbird.director.tools.Caller;
import dev.bowerbird.director.tools.Tool;
import dev.bowerbird.director.tools.ToolUse;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The channel that a call acts on. It is the caller's, and never an argument. */
@Singleton
class Channels {
    private final Settings settings;
    private final Clock clock;

    Channels(Settings settings, Clock clock) {
        this.settings = settings;
        this.clock = clock;
    }

    Uni<Channel> of(Caller caller) {
        return Workers.blocking(() -> settings.channel(caller.channel()));
    }

    Function<ToolUse, Uni<ToolResult>> acting(BiFunction<ToolUse, Channel, Uni<ToolResult>> action) {
        return use -> of(use.caller()).chain(channel -> action.apply(use, channel));
    }

    Tool.Gate asking(BiFunction<ToolUse, Channel, Uni<Optional<Tool.Ask>>> gate) {
        return use -> of(use.caller()).chain(channel -> gate.apply(use, channel));
    }

    LocalDate today(Channel channel) {
        return channel.today(clock);
    }
}
