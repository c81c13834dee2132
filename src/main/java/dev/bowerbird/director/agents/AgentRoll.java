package dev.bowerbird.director.agents;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The studio's agents.
 *
 * @param director the id of the one that keeps the studio's journal and whose lessons reach the writer; null until there is one
 * @param problems a sentence about each folder that cannot be used
 */
@RegisterForReflection
public record AgentRoll(List<Agent> agents, @Nullable String director, List<String> problems) {

    public boolean directs(Agent agent) {
        return agent.id().equals(director);
    }
}
