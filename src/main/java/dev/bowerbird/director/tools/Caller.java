package dev.bowerbird.director.tools;

import dev.bowerbird.director.agents.Agent;
import dev.bowerbird.director.agents.AgentKind;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * On whose behalf a tool runs. No part of it comes from a model.
 *
 * @param conversation where a late result or a confirmation is shown; null for a client of the API or of MCP
 * @param ownerSaid what the owner typed in the turn at hand; empty when the owner did not begin it
 * @param parent the id of the subagent that is calling, if one is
 */
@RegisterForReflection
public record Caller(
        Agent agent,
        AgentKind kind,
        String channel,
        @Nullable String conversation,
        List<String> ownerSaid,
        @Nullable String parent) {

    /** For a client of the API or of MCP. What it sends may be another model's words. */
    public static Caller outside(Agent agent, String channel) {
        return new Caller(agent, AgentKind.DIRECTOR, channel, null, List.of(), null);
    }

    public Caller as(AgentKind other) {
        return new Caller(agent, other, channel, conversation, ownerSaid, parent);
    }
}
