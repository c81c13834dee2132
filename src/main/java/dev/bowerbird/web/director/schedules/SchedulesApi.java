package dev.bowerbird.web.director.schedules;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.schedules.Recipient;
import dev.bowerbird.director.schedules.ScheduleChange;
import dev.bowerbird.director.schedules.ScheduleView;
import dev.bowerbird.director.schedules.Schedules;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/agents/{agent}/schedules")
@Tag(name = "Director schedules")
@Produces(MediaType.APPLICATION_JSON)
public class SchedulesApi {

    /** The target is the director unless another is named, and the channel the first. */
    @RegisterForReflection
    public record NewSchedule(
            @Nullable String name,
            @Nullable String cron,
            @Nullable String prompt,
            @Nullable Recipient target,
            @Nullable Boolean paused,
            @Nullable String channel) {}

    private final Agents agents;
    private final Schedules schedules;

    SchedulesApi(Agents agents, Schedules schedules) {
        this.agents = agents;
        this.schedules = schedules;
    }

    @GET
    @Operation(
            operationId = "listSchedules",
            summary = "An agent's cron schedules, with their next times and last outcomes")
    public Uni<List<ScheduleView>> list(@RestPath String agent) {
        return agents.find(agent).chain(schedules::of);
    }

    @POST
    @ResponseStatus(201)
    @APIResponse(
            responseCode = "201",
            description = "The schedule",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = ScheduleView.class)))
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(
            operationId = "addSchedule",
            summary = "Give an agent a prompt at the times of a five-field cron expression")
    public Uni<ScheduleView> add(@RestPath String agent, @Nullable NewSchedule body) {
        if (body == null || body.name() == null) {
            throw new BadInputException("Send a name, a cron expression and a prompt.");
        }
        String name = body.name();
        ScheduleChange parts = new ScheduleChange(body.cron(), body.prompt(), body.target(), body.paused());
        return agents.find(agent).chain(found -> schedules.add(found, body.channel(), name, parts));
    }

    @GET
    @Path("/{name}")
    @Operation(operationId = "getSchedule", summary = "One cron schedule")
    public Uni<ScheduleView> get(@RestPath String agent, @RestPath String name) {
        return agents.find(agent).chain(found -> schedules.get(found, name));
    }

    @PATCH
    @Path("/{name}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(
            operationId = "changeSchedule",
            summary = "Change, pause or resume a schedule",
            description = "What is left out stays.")
    public Uni<ScheduleView> change(@RestPath String agent, @RestPath String name, @Nullable ScheduleChange body) {
        if (body == null) {
            throw new BadInputException("Send what is to change: cron, prompt, target or paused.");
        }
        return agents.find(agent).chain(found -> schedules.change(found, name, body));
    }

    @DELETE
    @Path("/{name}")
    @Operation(operationId = "removeSchedule", summary = "Remove a schedule", description = "Its conversation stays.")
    public Uni<Void> remove(@RestPath String agent, @RestPath String name) {
        return agents.find(agent).chain(found -> schedules.remove(found, name));
    }
}
