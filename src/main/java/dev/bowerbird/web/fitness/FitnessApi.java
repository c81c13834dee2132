package dev.bowerbird.web.fitness;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.MissingException;
import dev.bowerbird.core.switches.Halt;
import dev.bowerbird.harness.Closure;
import dev.bowerbird.harness.Closures;
import dev.bowerbird.harness.LabChannel;
import dev.bowerbird.harness.refresh.RefreshReport;
import dev.bowerbird.harness.refresh.Refresher;
import dev.bowerbird.harness.refresh.Results;
import dev.bowerbird.harness.retention.Departure;
import dev.bowerbird.harness.retention.Retentions;
import dev.bowerbird.harness.scoreboard.MetricsCsv;
import dev.bowerbird.harness.scoreboard.Row;
import dev.bowerbird.harness.scoreboard.Scoreboard;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.studio.driver.Switchboard;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/fitness")
@Tag(name = "Fitness")
@Produces(MediaType.APPLICATION_JSON)
public class FitnessApi {
    private static final int MOST_DEPARTURES = 50;

    @RegisterForReflection
    public record ScoringWish(@Nullable Boolean on) {}

    @RegisterForReflection
    public record StrikeReport(@Nullable String note) {}

    private final LabChannel lab;
    private final Results results;
    private final Refresher refresher;
    private final Closures closures;
    private final Switchboard switchboard;
    private final Retentions retentions;
    private final Scoreboard scoreboard;
    private final ItemStore items;

    FitnessApi(
            LabChannel lab,
            Results results,
            Refresher refresher,
            Closures closures,
            Switchboard switchboard,
            Retentions retentions,
            Scoreboard scoreboard,
            ItemStore items) {
        this.lab = lab;
        this.results = results;
        this.refresher = refresher;
        this.closures = closures;
        this.switchboard = switchboard;
        this.retentions = retentions;
        this.scoreboard = scoreboard;
        this.items = items;
    }

    @GET
    @Operation(summary = "A channel's status, its last refresh, and its videos with their measures")
    public Uni<Results.Overview> fitness(@RestQuery @Nullable String channel) {
        return lab.unlessNamed(channel).chain(results::of);
    }

    @POST
    @Path("/refresh")
    @Operation(summary = "Refresh a channel's fitness. Answers when that is done")
    public Uni<RefreshReport> refreshFitness(@RestQuery @Nullable String channel) {
        return lab.unlessNamed(channel).chain(refresher::refresh);
    }

    @PUT
    @Path("/scoring")
    @Operation(summary = "Turn API scoring on, or turn it off and delete the figures that came from the API")
    public Uni<Refresher.Switched> switchScoring(@RestQuery @Nullable String channel, @Nullable ScoringWish wish) {
        Boolean on = wish == null ? null : wish.on();
        if (on == null) {
            throw new BadInputException("The body must be {\"on\": true} or {\"on\": false}.");
        }
        return lab.unlessNamed(channel).chain(found -> refresher.scoring(found, on));
    }

    @POST
    @Path("/strike")
    @Operation(summary = "Report a strike, which halts creation, publishing and evolution")
    public Uni<Closure> reportStrike(@RestQuery @Nullable String channel, @Nullable StrikeReport report) {
        String note = Optional.ofNullable(report).map(StrikeReport::note).orElse("");
        return lab.unlessNamed(channel).chain(found -> closures.reportStrike(found, note));
    }

    @POST
    @Path("/resume")
    @Operation(summary = "Go on after a strike or a suspension. Gives what is still halted")
    public Uni<List<Halt>> resumeAfterClosure() {
        return switchboard.resumeAfterClosure();
    }

    @GET
    @Path("/items/{id}")
    @Operation(summary = "An item's fitness, and its retention curve with the times of its sentences")
    public Uni<Results.Reception> reception(String id) {
        return items.get(id)
                .chain(item ->
                        lab.unlessNamed(item.slot().channel()).chain(channel -> results.ofItem(channel, item.id())))
                .map(found -> found.orElseThrow(() -> new MissingException(
                        "%s has no results. They begin with the first refresh after it is published.".formatted(id))));
    }

    @GET
    @Path("/departures")
    @Operation(summary = "The sentences at which viewers left the latest videos")
    public Uni<List<Departure>> departures(@RestQuery @Nullable String channel) {
        return lab.unlessNamed(channel).chain(found -> retentions.departures(found.id(), MOST_DEPARTURES));
    }

    @GET
    @Path("/scoreboard")
    @Operation(summary = "The scoreboard's rows, oldest first")
    public Uni<List<Row>> scoreboard() {
        return scoreboard.rows();
    }

    @GET
    @Path("/" + MetricsCsv.NAME)
    @Produces("text/csv;charset=UTF-8")
    @Operation(summary = "The scoreboard as a spreadsheet")
    @APIResponse(responseCode = "200", description = "A CSV file", content = @Content(mediaType = "text/csv"))
    public Uni<Response> metrics() {
        return scoreboard
                .rows()
                .map(rows -> Response.ok(MetricsCsv.of(rows))
                        .header("Content-Disposition", "attachment; filename=\"%s\"".formatted(MetricsCsv.NAME))
                        .build());
    }
}
