package dev.bowerbird.web.director.tools;

import dev.bowerbird.core.MissingException;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.director.agents.AgentKind;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.conversation.ToolCall;
import dev.bowerbird.director.conversation.ToolResult;
import dev.bowerbird.director.tools.Caller;
import dev.bowerbird.director.tools.Tool;
import dev.bowerbird.director.tools.Toolbox;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/tools")
@Tag(name = "Tools")
@Produces(MediaType.APPLICATION_JSON)
public class ToolsApi {

    /** Every argument is text. */
    @RegisterForReflection
    public record ToolParameter(String name, boolean required) {}

    /**
     * One of the director's tools.
     *
     * @param reads whether it changes nothing
     * @param confirms whether a call may wait for the owner
     */
    @RegisterForReflection
    public record ToolDescription(
            String name, String description, List<ToolParameter> parameters, boolean reads, boolean confirms) {

        static ToolDescription of(Tool tool) {
            List<ToolParameter> parameters = tool.parameterNames().stream()
                    .map(name -> new ToolParameter(name, tool.parameters().contains(name)))
                    .toList();
            return new ToolDescription(
                    tool.name(), tool.description(), parameters, tool.reads(), tool.mayNeedConfirmation());
        }
    }

    @RegisterForReflection
    public record ToolArguments(@Nullable Map<String, @Nullable String> arguments) {}

    private final Toolbox toolbox;
    private final Agents agents;
    private final Settings settings;

    ToolsApi(Toolbox toolbox, Agents agents, Settings settings) {
        this.toolbox = toolbox;
        this.agents = agents;
        this.settings = settings;
    }

    @GET
    @Operation(operationId = "listTools", summary = "The director's tools, with their parameters")
    public List<ToolDescription> list() {
        return toolbox.of(AgentKind.DIRECTOR).stream().map(ToolDescription::of).toList();
    }

    @POST
    @Path("{name}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(
            operationId = "callTool",
            summary = "Call a tool as the director would",
            description =
                    "The state is done, failed or awaiting. What awaits is run only when its confirmation is answered.")
    public Uni<ToolResult> call(
            @RestPath String name,
            @RestQuery @Nullable String agent,
            @RestQuery @Nullable String channel,
            @Nullable ToolArguments body) {
        if (list().stream().noneMatch(tool -> tool.name().equals(name))) {
            throw new MissingException("There is no such tool. /api/v1/tools lists them.");
        }
        Map<String, String> arguments = new LinkedHashMap<>();
        if (body != null && body.arguments() != null) {
            body.arguments().forEach((key, value) -> arguments.put(key, Objects.requireNonNullElse(value, "")));
        }
        return Workers.blocking(() -> settings.channel(channel).id())
                .chain(id -> agents.find(agent).map(found -> Caller.outside(found, id)))
                .chain(caller -> toolbox.call(new ToolCall(name, arguments), caller));
    }
}
