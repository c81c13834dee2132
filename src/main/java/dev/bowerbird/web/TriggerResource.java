package dev.bowerbird.web;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Dates;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.studio.BackgroundRuns;
import dev.bowerbird.studio.RunReport;
import dev.bowerbird.studio.RunRequest;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.net.URI;
import java.time.Clock;
import java.time.LocalDate;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.ParameterIn;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Its token is checked, with all other access, in the access package. */
@Path("/run/daily")
public class TriggerResource {
    private static final int RETRY_SECONDS = 60;

    /** The run has begun; {@code progress} is where to follow it. */
    @RegisterForReflection
    public record Accepted(String id, LocalDate date, String progress) {}

    private final BackgroundRuns runs;
    private final Settings settings;
    private final Clock clock;

    TriggerResource(BackgroundRuns runs, Settings settings, Clock clock) {
        this.runs = runs;
        this.settings = settings;
        this.clock = clock;
    }

    @POST
    @Parameter(name = "X-Trigger-Token", in = ParameterIn.HEADER, schema = @Schema(implementation = String.class))
    @Operation(summary = "Start the daily run", description = "The parameters are those of the run command.")
    @APIResponse(
            responseCode = "202",
            description = "Started",
            content =
                    @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = Accepted.class)))
    @APIResponse(responseCode = "400", description = "A parameter cannot be used")
    @APIResponse(responseCode = "401", description = "TRIGGER_TOKEN is set, and X-Trigger-Token is not the same")
    @APIResponse(responseCode = "429", description = "Too many runs are waiting")
    public Uni<Response> start(
            @RestQuery @Nullable String channel,
            @RestQuery @Nullable String date,
            @RestQuery @Nullable String budget,
            @RestQuery @Nullable String topic,
            @RestQuery @Nullable String seed) {
        return Workers.blocking(() -> settings.channel(channel))
                .map(found -> RunRequest.of(
                        found,
                        clock,
                        date == null ? null : Dates.parse(date),
                        number("budget", budget, Integer::valueOf),
                        topic,
                        number("seed", seed, Long::valueOf)))
                .chain(request -> runs.start(request)
                        .map(started -> started.map(TriggerResource::accepted))
                        .orElseGet(() -> Uni.createFrom().item(tooMany())));
    }

    private static <T> @Nullable T number(String name, @Nullable String typed, Function<String, T> parse) {
        try {
            return typed == null ? null : parse.apply(typed.strip());
        } catch (NumberFormatException e) {
            throw new BadInputException("The %s is \"%s\". Give a whole number.".formatted(name, typed), e);
        }
    }

    private static Response accepted(RunReport run) {
        String progress = "/api/v1/runs/" + run.id();
        return Response.accepted(new Accepted(run.id(), run.date(), progress))
                .location(URI.create(progress))
                .build();
    }

    private static Response tooMany() {
        String detail =
                "%d runs are already waiting. Try again when one has finished.".formatted(BackgroundRuns.MOST_AT_ONCE);
        return Response.fromResponse(Problem.response(Response.Status.TOO_MANY_REQUESTS, detail))
                .header("Retry-After", RETRY_SECONDS)
                .build();
    }
}
