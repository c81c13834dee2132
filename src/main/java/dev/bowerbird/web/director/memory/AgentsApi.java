package dev.bowerbird.web.director.memory;

import dev.bowerbird.core.Workers;
import dev.bowerbird.director.agents.Agent;
import dev.bowerbird.director.agents.AgentRoll;
import dev.bowerbird.director.agents.AgentSettings;
import dev.bowerbird.director.agents.Agents;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/agents")
@Tag(name = "Agents")
@Produces(MediaType.APPLICATION_JSON)
public class AgentsApi {

    @RegisterForReflection
    public record NewAgent(@Nullable String name) {}

    private final Agents agents;

    AgentsApi(Agents agents) {
        this.agents = agents;
    }

    @GET
    @Operation(operationId = "listAgents", summary = "The agents, and which is the studio's director")
    public Uni<AgentRoll> list() {
        return Workers.blocking(agents::roll);
    }

    @POST
    @ResponseStatus(201)
    @APIResponse(
            responseCode = "201",
            description = "The agent",
            content = @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = Agent.class)))
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(operationId = "createAgent", summary = "Make an agent, with a memory of its own")
    public Uni<Agent> create(@Nullable NewAgent wanted) {
        return Workers.blocking(
                () -> agents.create(wanted == null ? "" : Objects.requireNonNullElse(wanted.name(), "")));
    }

    @GET
    @Path("/{agent}")
    @Operation(
            operationId = "getAgent",
            summary = "One agent, by its id or name",
            description = "Unless an agent has that name, \"director\" is the studio's director.")
    public Uni<Agent> get(@RestPath String agent) {
        return agents.find(agent);
    }

    @PATCH
    @Path("/{agent}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(
            operationId = "changeAgent",
            summary = "Rename an agent, or change its settings",
            description = "What is left out stays as it is.")
    public Uni<Agent> change(@RestPath String agent, @Nullable AgentSettings wanted) {
        return Workers.blocking(() -> wanted == null ? agents.get(agent) : agents.change(agents.get(agent), wanted));
    }

    @POST
    @Path("/{agent}/appointment")
    @Operation(operationId = "appointAgent", summary = "Make an agent the studio's director")
    public Uni<Agent> appoint(@RestPath String agent) {
        return Workers.blocking(() -> agents.appoint(agents.get(agent)));
    }
}
