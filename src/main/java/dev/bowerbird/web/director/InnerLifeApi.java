package dev.bowerbird.web.director;

import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.inner.archive.Archived;
import dev.bowerbird.director.inner.archive.Archivist;
import dev.bowerbird.director.inner.inbox.Inbox;
import dev.bowerbird.director.inner.inbox.InboxItem;
import dev.bowerbird.director.inner.presence.Presence;
import dev.bowerbird.director.inner.reflection.Reflected;
import dev.bowerbird.director.inner.reflection.Reflection;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.DELETE;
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

/** The class's path is that of the other routes of agents, since a request is matched to one class's path first. */
@Path("/api/v1/agents")
@Tag(name = "Inner life")
@Produces(MediaType.APPLICATION_JSON)
public class InnerLifeApi {
    private final Agents agents;
    private final Presence presence;
    private final Inbox inbox;
    private final Reflection reflection;
    private final Archivist archivist;
    private final Settings settings;

    InnerLifeApi(
            Agents agents,
            Presence presence,
            Inbox inbox,
            Reflection reflection,
            Archivist archivist,
            Settings settings) {
        this.agents = agents;
        this.presence = presence;
        this.inbox = inbox;
        this.reflection = reflection;
        this.archivist = archivist;
        this.settings = settings;
    }

    @GET
    @Path("{agent}/posture")
    @Operation(
            operationId = "getPosture",
            summary = "The agent's posture, and after an absence what the owner has missed")
    public Uni<Presence.Standing> posture(@RestPath String agent, @RestQuery @Nullable String channel) {
        return Workers.blocking(() -> settings.channel(channel).id())
                .chain(id -> agents.find(agent).chain(found -> presence.of(found, id)));
    }

    @GET
    @Path("{agent}/inbox")
    @Operation(operationId = "listInbox", summary = "What the subconscious has surfaced, newest first")
    public Uni<List<InboxItem>> inbox(@RestPath String agent) {
        return agents.find(agent).chain(inbox::of);
    }

    @DELETE
    @Path("{agent}/inbox/{id}")
    @Operation(
            operationId = "dismissInboxItem",
            summary = "Remove an item of the inbox",
            description = "Gives those that are left.")
    public Uni<List<InboxItem>> dismiss(@RestPath String agent, @RestPath String id) {
        return agents.find(agent).call(found -> inbox.dismiss(found, id)).chain(inbox::of);
    }

    @POST
    @Path("{agent}/reflections")
    @Operation(
            operationId = "reflect",
            summary = "Reflect now",
            description = "Answers when it is over. If a model fails or none is bound, clean is false.")
    public Uni<Reflected> reflect(@RestPath String agent) {
        return agents.find(agent).chain(reflection::run);
    }

    @POST
    @Path("{agent}/archive")
    @Operation(
            operationId = "archiveJournal",
            summary = "Run the archivist now",
            description = "Answers when it is over. If a model fails or none is bound, clean is false.")
    public Uni<Archived> archive(@RestPath String agent) {
        return agents.find(agent).chain(archivist::run);
    }
}
