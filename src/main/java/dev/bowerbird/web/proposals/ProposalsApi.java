package dev.bowerbird.web.proposals;

import dev.bowerbird.evolution.breeding.Breeding;
import dev.bowerbird.evolution.breeding.Brood;
import dev.bowerbird.evolution.breeding.Forecast;
import dev.bowerbird.evolution.mutator.FirstExperiment;
import dev.bowerbird.evolution.proposals.LogEntry;
import dev.bowerbird.evolution.proposals.Outcomes;
import dev.bowerbird.evolution.proposals.ProposalDetails;
import dev.bowerbird.evolution.proposals.ProposalSummary;
import dev.bowerbird.evolution.proposals.Proposals;
import dev.bowerbird.review.Submission;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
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

@Path("/api/v1")
@Tag(name = "Proposals")
@Produces(MediaType.APPLICATION_JSON)
public class ProposalsApi {
    /** The mutator reads the note. */
    @RegisterForReflection
    public record ProposalNote(@Nullable String note) {}

    /** "flash-frame" or "auctioneer". With none, the mutator chooses. */
    @RegisterForReflection
    public record BreedingOrder(@Nullable String experiment) {}

    private final Proposals proposals;
    private final Breeding breeding;
    private final Outcomes outcomes;

    ProposalsApi(Proposals proposals, Breeding breeding, Outcomes outcomes) {
        this.proposals = proposals;
        this.breeding = breeding;
        this.outcomes = outcomes;
    }

    @GET
    @Path("/proposals")
    @Operation(summary = "The proposals, newest first")
    public Uni<List<ProposalSummary>> proposals() {
        return proposals.list().map(all -> all.stream().map(ProposalSummary::of).toList());
    }

    @GET
    @Path("/proposals/{id}")
    @Operation(summary = "A proposal with its diff and samples", description = "Its child's id will do for its own.")
    public Uni<ProposalDetails> proposal(@RestPath String id) {
        return proposals.details(id);
    }

    @POST
    @Path("/proposals/{id}/merge")
    @Operation(
            summary = "Merge a green proposal",
            description = "Without room it is approved, and merges when there is some.")
    public Uni<ProposalSummary> mergeProposal(@RestPath String id) {
        return proposals.merge(id, Submission.OWNER).map(ProposalSummary::of);
    }

    @POST
    @Path("/proposals/{id}/decline")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Decline a proposal")
    public Uni<ProposalSummary> declineProposal(@RestPath String id, @Nullable ProposalNote body) {
        return proposals.decline(id, Submission.OWNER, noteOf(body)).map(ProposalSummary::of);
    }

    @POST
    @Path("/proposals/{id}/revert")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Take a merged proposal's variant off the air")
    public Uni<ProposalSummary> revertProposal(@RestPath String id, @Nullable ProposalNote body) {
        return proposals.revert(id, Submission.OWNER, noteOf(body)).map(ProposalSummary::of);
    }

    @GET
    @Path("/experiments")
    @Operation(summary = "The experiments log with its outcomes, newest first")
    public Uni<List<LogEntry>> experiments() {
        return outcomes.entries();
    }

    @GET
    @Path("/breeding")
    @Operation(summary = "When the studio next breeds, and how its last attempt went")
    public Uni<Forecast> forecast() {
        return breeding.forecast();
    }

    @POST
    @Path("/breeding")
    @ResponseStatus(202)
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Start breeding now")
    @APIResponse(
            responseCode = "202",
            description = "Started",
            content = @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = Brood.class)))
    @APIResponse(responseCode = "409", description = "Evolution is halted, or the mutator is at work already")
    public Uni<Brood> breed(@Nullable BreedingOrder order) {
        return breeding.start(
                order == null || order.experiment() == null ? null : FirstExperiment.named(order.experiment()));
    }

    private static String noteOf(@Nullable ProposalNote body) {
        return body == null || body.note() == null ? "" : body.note();
    }
}
