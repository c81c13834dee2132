package dev.bowerbird.cli.chat;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.director.agents.Agent;
import dev.bowerbird.director.conversation.Conversation;
import dev.bowerbird.director.conversation.Message;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Whom the terminal is talking to, and how far it has shown their conversation. All of it blocks. */
public final class Sitting {
    private static final int PAGE = 500;

    private final ChatParts parts;
    private final Agent agent;
    private String channel;
    private @Nullable String conversation;
    private long shown;

    private Sitting(ChatParts parts, Agent agent, String channel) {
        this.parts = parts;
        this.agent = agent;
        this.channel = channel;
    }

    /** In a new conversation, which is stored with its first message. */
    public static Sitting with(ChatParts parts, @Nullable String agent, String channel) {
        return new Sitting(parts, await(parts.agents().find(agent)), channel);
    }

    static <T> T await(Uni<T> work) {
        return work.await().indefinitely();
    }

    ChatParts parts() {
        return parts;
    }

    Agent agent() {
        return agent;
    }

    synchronized String channel() {
        return channel;
    }

    synchronized Optional<String> conversation() {
        return Optional.ofNullable(conversation);
    }

    boolean hasModel() {
        return await(parts.chat().hasModel(channel()));
    }

    /** The agent's, on every channel, the last one used first. */
    List<Conversation> conversations() {
        return await(parts.conversations().of(agent.id(), Integer.MAX_VALUE));
    }

    public void resumeLatest() {
        await(parts.chat().conversations(agent, channel())).stream().findFirst().ifPresent(this::enter);
    }

    /** By its id, or the start of it. */
    public void resume(String id) {
        List<Conversation> matching =
                conversations().stream().filter(one -> one.id().startsWith(id)).toList();
        if (matching.size() != 1) {
            throw new BadInputException("%s conversation of %s begins with \"%s\". List them with /conversations."
                    .formatted(matching.isEmpty() ? "No" : "More than one", agent.name(), id));
        }
        enter(matching.getFirst());
    }

    synchronized void leave() {
        conversation = null;
        shown = 0;
    }

    /** The conversation's id, for a message that is about to be sent. */
    synchronized String begun() {
        if (conversation == null) {
            conversation =
                    await(parts.conversations().begin(agent.id(), channel, "")).id();
        }
        return conversation;
    }

    /** The last messages, whether or not they have been shown. */
    synchronized List<Message> last(int most) {
        return conversation == null ? List.of() : await(parts.conversations().before(conversation, shown + 1, most));
    }

    /** Takes the messages that have not been shown, as far as they are wanted. */
    synchronized List<Message> unseen(Predicate<Message> wanted) {
        if (conversation == null) {
            return List.of();
        }
        List<Message> taken = await(parts.conversations().after(conversation, shown, PAGE)).stream()
                .takeWhile(wanted)
                .toList();
        shown += taken.size();
        return taken;
    }

    String line(Message message) {
        return ChatLines.hanging(ChatLines.of(message, agent.name()));
    }

    private synchronized void enter(Conversation chosen) {
        List<Message> last = await(parts.conversations().before(chosen.id(), Long.MAX_VALUE, 1));
        conversation = chosen.id();
        channel = chosen.channel();
        shown = last.isEmpty() ? 0 : last.getFirst().number();
    }
}
