package dev.bowerbird.web.proposals;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.evolution.breeding.Breeding;
import dev.bowerbird.evolution.brief.Brief;
import dev.bowerbird.evolution.proposals.Brakes;
import dev.bowerbird.evolution.proposals.Proposals;
import dev.bowerbird.evolution.proposals.Source;
import dev.bowerbird.evolution.proposals.TooManyException;
import dev.bowerbird.harness.scoreboard.Row;
import dev.bowerbird.harness.scoreboard.Scoreboard;
import dev.bowerbird.web.Problem;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** All that a mutator on another machine can reach. Its token is checked in the access package. */
@Path("/api/v1/mutator")
@Tag(
        name = "Mutator",
        description = "Opened by \"Authorization: Bearer $BOWERBIRD_MUTATOR_TOKEN\", which opens nothing else.")
@Produces(MediaType.APPLICATION_JSON)
public class MutatorApi {
    private static final int RETRY_SECONDS = 3600;

    /** Without the gate's verdict, with which the sender could test guesses at the studio's secrets. */
    @RegisterForReflection
    public record Submitted(String id) {}

    private final Breeding breeding;
    private final Scoreboard scoreboard;
    private final Proposals proposals;
    private final Brakes brakes;

    MutatorApi(Breeding breeding, Scoreboard scoreboard, Proposals proposals, Brakes brakes) {
        this.breeding = breeding;
        this.scoreboard = scoreboard;
        this.proposals = proposals;
        this.brakes = brakes;
    }

    @GET
    @Path("/brief")
    @Operation(
            summary = "The mutator's brief, with the variants folder",
            description = "It is refused with 409 while evolution is halted.")
    public Uni<Brief> brief() {
        return withoutTheReason(brakes.check()).chain(breeding::brief);
    }

    @GET
    @Path("/scoreboard")
    @Operation(summary = "The sanitised scoreboard")
    public Uni<List<Row>> scoreboard() {
        return scoreboard.rows();
    }

    @POST
    @Path("/proposals")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Hand in a proposal", description = "Safe to repeat. Only the owner sees the verdict.")
    @APIResponse(
            responseCode = "202",
            description = "Stored",
            content = @Content(schema = @Schema(implementation = Submitted.class)))
    @APIResponse(responseCode = "409", description = "Evolution is halted")
    @APIResponse(responseCode = "413", description = "It is too large")
    @APIResponse(responseCode = "429", description = "Too many have come in this hour, or are open")
    public Uni<Response> submit(@Nullable Proposal proposal) {
        if (proposal == null) {
            throw new BadInputException("Send the proposal that \"bowerbird mutate\" wrote.");
        }
        return withoutTheReason(proposals.submitSoon(proposal, Source.API))
                .map(stored -> Response.accepted(new Submitted(stored.id())).build())
                .onFailure(TooManyException.class)
                .recoverWithItem(refusal -> Response.fromResponse(
                                Problem.response(Response.Status.TOO_MANY_REQUESTS, Failures.describe(refusal)))
                        .header("Retry-After", RETRY_SECONDS)
                        .build());
    }

    /** Why evolution is stopped is the owner's business, in words that may name the channel or a secret. */
    private static <T> Uni<T> withoutTheReason(Uni<T> work) {
        return work.onFailure(failure -> failure instanceof RefusedException && !(failure instanceof TooManyException))
                .transform(_ -> new RefusedException("Evolution is halted in this studio. Its desk says why."));
    }
}
