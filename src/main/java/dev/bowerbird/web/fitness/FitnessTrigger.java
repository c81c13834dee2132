package dev.bowerbird.web.fitness;

import dev.bowerbird.harness.LabChannel;
import dev.bowerbird.harness.refresh.RefreshReport;
import dev.bowerbird.harness.refresh.Refresher;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.ParameterIn;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Its token is checked, with all other access, in the access package. */
@Path("/fitness/refresh")
public class FitnessTrigger {
    private final Refresher refresher;
    private final LabChannel lab;

    FitnessTrigger(Refresher refresher, LabChannel lab) {
        this.refresher = refresher;
        this.lab = lab;
    }

    @POST
    @Produces(MediaType.APPLICATION_JSON)
    @Parameter(name = "X-Trigger-Token", in = ParameterIn.HEADER, schema = @Schema(implementation = String.class))
    @Operation(summary = "Refresh a channel's fitness. Answers when that is done")
    @APIResponse(
            responseCode = "200",
            description = "Refreshed",
            content = @Content(schema = @Schema(implementation = RefreshReport.class)))
    @APIResponse(responseCode = "401", description = "TRIGGER_TOKEN is set, and X-Trigger-Token is not the same")
    @APIResponse(
            responseCode = "409",
            description = "The channel is suspended or terminated, or a refresh is under way")
    @APIResponse(responseCode = "502", description = "YouTube did not give its figures")
    public Uni<RefreshReport> triggerRefresh(@RestQuery @Nullable String channel) {
        return lab.unlessNamed(channel).chain(refresher::refresh);
    }
}
