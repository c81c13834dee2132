package dev.bowerbird.director.subagents;

import dev.bowerbird.director.agents.AgentKind;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a subagent was asked, and by whom. It never changes, so a second try asks the model the same.
 *
 * @param conversation where the result is told; null for a client of the API, and for a subagent's own subagent
 * @param lastMessage the number of that conversation's last message at the time
 * @param ancestors the ids of the subagents above it, its parent last
 * @param background the recent conversation for the thinker; otherwise empty
 */
@RegisterForReflection
record Assignment(
        String agent,
        String channel,
        @Nullable String conversation,
        long lastMessage,
        List<String> ancestors,
        AgentKind kind,
        String task,
        String background) {

    Assignment {
        ancestors = List.copyOf(ancestors);
    }

    int depth() {
        return ancestors.size() + 1;
    }

    boolean topmost() {
        return ancestors.isEmpty();
    }

    boolean repeats(Assignment other) {
        return agent.equals(other.agent)
                && channel.equals(other.channel)
                && Objects.equals(conversation, other.conversation)
                && ancestors.equals(other.ancestors)
                && kind == other.kind
                && task.equals(other.task);
    }
}
