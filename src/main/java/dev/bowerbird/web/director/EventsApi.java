package dev.bowerbird.web.director;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.core.Paging;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.events.Bandwidth;
import dev.bowerbird.core.events.Discovery;
import dev.bowerbird.core.events.EventLog;
import dev.bowerbird.core.events.EventPage;
import dev.bowerbird.core.events.Interest;
import dev.bowerbird.director.agents.Agent;
import dev.bowerbird.director.agents.Agents;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/events")
@Tag(name = "Events")
public class EventsApi {

    private static final String BANDWIDTHS = "How much an event carries: high (the default), medium, low or minimal";
    private static final String LEVELS = "Which events are sent: full (the default), progressive, urgent or none";

    private final EventLog log;
    private final EventStreams streams;
    private final Agents agents;
    private final Settings settings;

    EventsApi(EventLog log, EventStreams streams, Agents agents, Settings settings) {
        this.log = log;
        this.streams = streams;
        this.agents = agents;
        this.settings = settings;
    }

    @GET
    @Operation(
            operationId = "streamEvents",
            summary = "The studio's and the agents' events as they happen",
            description =
                    "Server-sent events, each an EventView. It resumes after Last-Event-ID or after, or else begins now.")
    @APIResponse(
            responseCode = "200",
            description = "The stream",
            content =
                    @Content(mediaType = MediaType.SERVER_SENT_EVENTS, schema = @Schema(implementation = String.class)))
    public Uni<Void> stream(
            @RestHeader("Last-Event-ID") @Nullable String lastEventId,
            @RestQuery @Nullable String after,
            @RestQuery @Parameter(description = BANDWIDTHS) @Nullable String bandwidth,
            @RestQuery @Parameter(description = LEVELS) @Nullable String discovery,
            @RestQuery @Nullable String agent,
            @RestQuery @Nullable String channel,
            @Context RoutingContext request) {
        // A browser reconnects to the address that it first had, so the header is the newer of the two.
        Uni<Long> start = given(lastEventId)
                .or(() -> given(after))
                .map(typed -> Uni.createFrom().item(id(typed)))
                .orElseGet(log::lastId);
        return interest(bandwidth, discovery, agent, channel)
                .chain(interest -> start.chain(id -> streams.serve(request, id, interest)));
    }

    @GET
    @Path("/log")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(
            operationId = "listEvents",
            summary = "A page of the event log: the events after an id, or else the latest")
    public Uni<EventPage> page(
            @RestQuery @Nullable String after,
            @RestQuery @Nullable String limit,
            @RestQuery @Parameter(description = BANDWIDTHS) @Nullable String bandwidth,
            @RestQuery @Parameter(description = LEVELS) @Nullable String discovery,
            @RestQuery @Nullable String agent,
            @RestQuery @Nullable String channel) {
        int most = Paging.parse(null, limit).limit();
        return interest(bandwidth, discovery, agent, channel)
                .chain(interest -> given(after)
                        .map(typed -> log.read(id(typed), interest, most))
                        .orElseGet(() -> log.latest(interest, most)));
    }

    private Uni<Interest> interest(
            @Nullable String bandwidth, @Nullable String discovery, @Nullable String agent, @Nullable String channel) {
        Bandwidth detail = given(bandwidth)
                .map(typed -> Labelled.choose(Bandwidth.class, "bandwidth", typed))
                .orElse(Bandwidth.HIGH);
        Discovery level = given(discovery)
                .map(typed -> Labelled.choose(Discovery.class, "discovery level", typed))
                .orElse(Discovery.FULL);
        Uni<String> agentId = given(agent)
                .map(name -> agents.find(name).map(Agent::id))
                .orElseGet(() -> Uni.createFrom().nullItem());
        return agentId.chain(id -> Workers.blocking(() -> new Interest(
                level,
                id,
                given(channel).map(named -> settings.channel(named).id()).orElse(null),
                detail)));
    }

    private static Optional<String> given(@Nullable String typed) {
        return Optional.ofNullable(typed).map(String::strip).filter(text -> !text.isEmpty());
    }

    private static long id(String typed) {
        if (!typed.matches("\\d{1,18}")) {
            throw new BadInputException(
                    "An event's id is a whole number. Give the last one that you got, or 0 for all.");
        }
        return Long.parseLong(typed);
    }
}
