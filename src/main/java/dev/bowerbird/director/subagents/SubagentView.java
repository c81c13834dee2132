package dev.bowerbird.director.subagents;

import dev.bowerbird.director.agents.AgentKind;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A subagent, as the API gives it.
 *
 * @param parent null when the director began it
 * @param depth counts from 1
 * @param heartbeat when its process was last known to be at it; null before it begins
 * @param result its answer, or why it has none; empty while it is open
 */
@RegisterForReflection
public record SubagentView(
        String id,
        @Nullable String parent,
        int depth,
        AgentKind kind,
        String channel,
        @Nullable String conversation,
        String task,
        SubagentState state,
        int tries,
        Instant created,
        @Nullable Instant heartbeat,
        String result) {

    static SubagentView of(Subagent subagent) {
        Assignment asked = subagent.assignment();
        return new SubagentView(
                subagent.id(),
                asked.topmost() ? null : asked.ancestors().getLast(),
                asked.depth(),
                asked.kind(),
                asked.channel(),
                asked.conversation(),
                asked.task(),
                subagent.state(),
                subagent.tries(),
                subagent.created(),
                subagent.heartbeat(),
                subagent.result());
    }
}
