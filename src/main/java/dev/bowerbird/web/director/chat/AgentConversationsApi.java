package dev.bowerbird.web.director.chat;

import dev.bowerbird.core.Page;
import dev.bowerbird.core.Paging;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.conversation.Conversation;
import dev.bowerbird.director.conversation.Conversations;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/agents/{agent}/conversations")
@Tag(name = "Conversations")
@Produces(MediaType.APPLICATION_JSON)
public class AgentConversationsApi {
    /** Without a channel it is the first. Without a title, the first message gives one. */
    @RegisterForReflection
    public record NewConversation(
            @Nullable String channel, @Nullable String title) {}

    private final Agents agents;
    private final Conversations conversations;
    private final Settings settings;

    AgentConversationsApi(Agents agents, Conversations conversations, Settings settings) {
        this.agents = agents;
        this.conversations = conversations;
        this.settings = settings;
    }

    @GET
    @Operation(operationId = "listConversations", summary = "An agent's conversations, the last one used first")
    public Uni<Page<Conversation>> list(
            String agent, @RestQuery @Nullable String after, @RestQuery @Nullable String limit) {
        Paging paging = Paging.parse(after, limit);
        return agents.find(agent)
                .chain(found -> conversations.of(found.id(), Integer.MAX_VALUE))
                .map(all -> Page.of(all.subList(start(all, paging), all.size()), paging.limit(), Conversation::id));
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @ResponseStatus(201)
    @Operation(operationId = "beginConversation", summary = "Begin a conversation with an agent")
    @APIResponse(
            responseCode = "201",
            description = "The conversation",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = Conversation.class)))
    public Uni<Conversation> begin(String agent, @Nullable NewConversation body) {
        NewConversation wish = Objects.requireNonNullElse(body, new NewConversation(null, null));
        return Workers.blocking(() -> settings.channel(wish.channel()).id())
                .chain(channel -> agents.find(agent)
                        .chain(found -> conversations.begin(
                                found.id(), channel, Objects.requireNonNullElse(wish.title(), ""))));
    }

    private static int start(List<Conversation> all, Paging paging) {
        int previous = all.stream().map(Conversation::id).toList().indexOf(paging.after());
        if (paging.after() != null && previous < 0) {
            throw paging.badCursor();
        }
        return previous + 1;
    }
}
