package dev.bowerbird.web.director.chat;

import dev.bowerbird.core.events.LoggedEvent;
import dev.bowerbird.director.agents.Agent;
import dev.bowerbird.director.conversation.Conversation;
import dev.bowerbird.director.inner.inbox.InboxItem;
import dev.bowerbird.director.inner.presence.Presence;
import dev.bowerbird.director.memory.MemoryCommit;
import java.util.List;

/**
 * What is shown beside a conversation. Its lists have the newest first.
 *
 * @param lastEvent the id of the log's last event, which tells whether this is out of date
 */
public record ChatPanel(
        long lastEvent,
        List<Conversation> conversations,
        List<Agent> agents,
        List<LoggedEvent> events,
        List<MemoryCommit> commits,
        Presence.Standing standing,
        List<InboxItem> inbox) {
    private static final int RECENT = 5;

    public List<Conversation> recent() {
        return conversations.stream().limit(RECENT).toList();
    }

    public List<Conversation> earlier() {
        return conversations.stream().skip(RECENT).toList();
    }
}
