package dev.bowerbird.web.director;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Workers;
import dev.bowerbird.director.mcp.McpEndpoint;
import dev.bowerbird.director.mcp.McpEndpoint.Reply;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.nio.charset.StandardCharsets;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** MCP's streamable HTTP. Each answer is one JSON body, and a GET gets the 405 which says that there is no stream. */
@Path("/mcp")
public class McpResource {

    private final McpEndpoint endpoint;

    McpResource(McpEndpoint endpoint) {
        this.endpoint = endpoint;
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(hidden = true)
    public Uni<Response> post(
            @RestHeader("MCP-Protocol-Version") @Nullable String version,
            @RestQuery @Nullable String agent,
            @RestQuery @Nullable String channel,
            byte[] body) {
        return Workers.blocking(() -> version == null || endpoint.speaks(version))
                .chain(spoken -> {
                    if (!spoken) {
                        throw new BadInputException(
                                "The studio does not speak that version of MCP. Agree on one with initialize.");
                    }
                    return endpoint.answer(new String(body, StandardCharsets.UTF_8), agent, channel);
                })
                .map(reply -> switch (reply) {
                    case Reply.Nothing _ -> Response.accepted().build();
                    case Reply.Answer(String json) -> json(Response.Status.OK, json);
                    case Reply.Unreadable(String json) -> json(Response.Status.BAD_REQUEST, json);
                });
    }

    private static Response json(Response.Status status, String json) {
        return Response.status(status)
                .type(MediaType.APPLICATION_JSON)
                .entity(json.getBytes(StandardCharsets.UTF_8))
                .build();
    }
}
