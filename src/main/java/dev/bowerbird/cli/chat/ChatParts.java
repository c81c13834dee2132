package dev.bowerbird.cli.chat;

import dev.bowerbird.core.events.EventLog;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.agents.Background;
import dev.bowerbird.director.chat.Chat;
import dev.bowerbird.director.conversation.Conversations;
import dev.bowerbird.director.inner.inbox.Inbox;
import dev.bowerbird.director.inner.presence.Presence;
import dev.bowerbird.director.inner.reflection.Reflection;
import dev.bowerbird.director.schedules.Schedules;
import dev.bowerbird.director.tools.ConfirmationStore;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.function.Consumer;

/** The features that a chat in the terminal calls. */
@Singleton
public record ChatParts(
        Chat chat,
        Agents agents,
        Conversations conversations,
        ConfirmationStore confirmations,
        Schedules schedules,
        Presence presence,
        Inbox inbox,
        Reflection reflection,
        EventLog events,
        Background background) {

    private static final Duration UNNOTICED = Duration.ofSeconds(1);

    /** Blocks until the background work is over, since it would end with the process. It says so when that takes a while. */
    public void settle(Consumer<String> say) {
        Sitting.await(background.idle().ifNoItem().after(UNNOTICED).recoverWithUni(() -> {
            say.accept("Waiting for the director's background work to end. Ctrl-C leaves at once.");
            return background.idle();
        }));
    }
}
