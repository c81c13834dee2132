package dev.bowerbird.web.director.chat;

import dev.bowerbird.director.agents.Agent;
import dev.bowerbird.director.conversation.Conversation;
import org.jspecify.annotations.Nullable;

/**
 * Whom the owner is talking to, and where.
 *
 * @param conversation null until the first message of a new one
 */
public record ChatPlace(
        Agent agent, String channel, @Nullable Conversation conversation) {
    static final String NEW = "new";

    public String title() {
        return conversation == null ? "New conversation" : titleOf(conversation);
    }

    public String titleOf(Conversation other) {
        return other.title().isEmpty() ? "Untitled conversation" : other.title();
    }

    public String id() {
        return conversation == null ? NEW : conversation.id();
    }

    /** Names this place to any of the page's routes. */
    public String query() {
        return queryOf(id());
    }

    public String path() {
        return pathOf(id());
    }

    public String pathOf(String conversationId) {
        return "/director?" + queryOf(conversationId);
    }

    private String queryOf(String conversationId) {
        return "agent=%s&channel=%s&conversation=%s".formatted(agent.id(), channel, conversationId);
    }
}
