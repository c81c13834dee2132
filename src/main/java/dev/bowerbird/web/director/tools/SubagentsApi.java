package dev.bowerbird.web.director.tools;

import dev.bowerbird.core.Paging;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.subagents.SubagentView;
import dev.bowerbird.director.subagents.Subagents;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/agents/{agent}/subagents")
@Tag(name = "Tools")
@Produces(MediaType.APPLICATION_JSON)
public class SubagentsApi {
    private final Agents agents;
    private final Subagents subagents;

    SubagentsApi(Agents agents, Subagents subagents) {
        this.agents = agents;
        this.subagents = subagents;
    }

    @GET
    @Operation(operationId = "listSubagents", summary = "An agent's latest subagents, newest first")
    public Uni<List<SubagentView>> list(@RestPath String agent, @RestQuery @Nullable String limit) {
        int most = Paging.parse(null, limit).limit();
        return agents.find(agent).chain(found -> subagents.of(found.id(), most));
    }

    @GET
    @Path("{id}")
    @Operation(operationId = "getSubagentTree", summary = "A subagent and all below it, parents first")
    public Uni<List<SubagentView>> tree(@RestPath String agent, @RestPath String id) {
        return agents.find(agent).chain(found -> subagents.tree(found.id(), id));
    }

    @POST
    @Path("{id}/cancellation")
    @Operation(
            operationId = "cancelSubagent",
            summary = "Cancel a subagent and all below it",
            description = "Safe to repeat. Gives the tree.")
    public Uni<List<SubagentView>> cancel(@RestPath String agent, @RestPath String id) {
        return agents.find(agent).chain(found -> subagents.cancel(found.id(), id));
    }
}
