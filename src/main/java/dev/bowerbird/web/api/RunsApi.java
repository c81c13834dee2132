package dev.bowerbird.web.api;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Dates;
import dev.bowerbird.core.Page;
import dev.bowerbird.core.Paging;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.item.Aspect;
import dev.bowerbird.item.VideoSpec;
import dev.bowerbird.studio.BackgroundRuns;
import dev.bowerbird.studio.Cycle;
import dev.bowerbird.studio.RunLog;
import dev.bowerbird.studio.RunProgress;
import dev.bowerbird.studio.RunReport;
import dev.bowerbird.studio.RunRequest;
import dev.bowerbird.studio.RunSummary;
import dev.bowerbird.studio.batch.TopicList;
import dev.bowerbird.studio.own.ScriptText;
import dev.bowerbird.web.Problem;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1")
@Tag(name = "Runs")
@Produces(MediaType.APPLICATION_JSON)
public class RunsApi {
    private static final int RETRY_SECONDS = 60;

    /**
     * With nothing named, the run fills today's empty slots.
     *
     * @param script the text of the owner's own script
     * @param language that script's, where it cannot be told from its words
     * @param topics the text of a list of topics, in lines or as CSV
     */
    @RegisterForReflection
    public record NewRun(
            @Nullable String channel,
            @Nullable String date,
            @Nullable Integer budget,
            @Nullable String topic,
            @Nullable Long seed,
            @Nullable String format,
            @Nullable String aspect,
            @Nullable Integer seconds,
            @Nullable String script,
            @Nullable String language,
            @Nullable String topics) {
        private static final NewRun EMPTY =
                new NewRun(null, null, null, null, null, null, null, null, null, null, null);

        RunRequest request(Channel owner, Clock clock) {
            RunRequest request = RunRequest.of(
                            owner, clock, date == null ? null : Dates.parse(date), budget, topic, seed)
                    .withFormat(format)
                    .withSpec(new VideoSpec(aspect == null ? null : Aspect.parse(aspect), seconds));
            if (script != null) {
                request = request.withScript(ScriptText.read(script, language, owner));
            }
            return topics == null ? request : request.withTopics(TopicList.read(topics));
        }
    }

    /** What a channel is doing. {@code progress} is null while it is at rest. */
    @RegisterForReflection
    public record Activity(String channel, @Nullable RunProgress progress) {}

    private final BackgroundRuns background;
    private final RunLog runs;
    private final Cycle cycle;
    private final Settings settings;
    private final Clock clock;

    RunsApi(BackgroundRuns background, RunLog runs, Cycle cycle, Settings settings, Clock clock) {
        this.background = background;
        this.runs = runs;
        this.cycle = cycle;
        this.settings = settings;
        this.clock = clock;
    }

    @GET
    @Path("/runs")
    @Operation(summary = "A channel's runs, newest first")
    public Uni<Page<RunSummary>> list(
            @RestQuery @Nullable String channel, @RestQuery @Nullable String after, @RestQuery @Nullable String limit) {
        return channel(channel).chain(found -> runs.page(found.id(), Paging.parse(after, limit)));
    }

    @POST
    @Path("/runs")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Make videos now", description = "An equal request that is under way is joined.")
    @APIResponse(
            responseCode = "202",
            description = "Started; Location says where to follow it",
            content = @Content(schema = @Schema(implementation = RunReport.class)))
    @APIResponse(responseCode = "429", description = "Too many runs are waiting")
    public Uni<Response> start(@Nullable NewRun body) {
        NewRun run = Objects.requireNonNullElse(body, NewRun.EMPTY);

        return channel(run.channel())
                .chain(found -> Workers.blocking(() -> run.request(found, clock)))
                .chain(request -> start(request, background));
    }

    static Uni<Response> start(RunRequest request, BackgroundRuns background) {
        return background
                .start(request)
                .map(started -> started.map(RunsApi::accepted))
                .orElseGet(() -> Uni.createFrom().item(tooMany()));
    }

    @GET
    @Path("/runs/{id}")
    @Operation(summary = "A run's progress and report, and the items of its day")
    public Uni<RunReport> run(String id) {
        return runs.report(id);
    }

    @GET
    @Path("/progress")
    @Operation(summary = "The run that is under way in a channel, whichever process began it")
    public Uni<Activity> progress(@RestQuery @Nullable String channel) {
        return channel(channel)
                .chain(found -> runs.underWay(found.id()).map(run -> new Activity(found.id(), run.orElse(null))));
    }

    @GET
    @Path("/reports")
    @Operation(summary = "The reports of one day's runs, oldest first", description = "Without a date, today's.")
    public Uni<List<RunReport>> reports(@RestQuery @Nullable String channel, @RestQuery @Nullable String date) {
        return channel(channel)
                .chain(found -> cycle.reports(found, date == null ? found.today(clock) : Dates.parse(date)));
    }

    private Uni<Channel> channel(@Nullable String id) {
        return Workers.blocking(() -> settings.channel(id));
    }

    private static Response accepted(RunReport run) {
        return Response.accepted(run)
                .header(HttpHeaders.LOCATION, "/api/v1/runs/" + run.id())
                .build();
    }

    private static Response tooMany() {
        return Response.fromResponse(Problem.response(Response.Status.TOO_MANY_REQUESTS, BackgroundRuns.TOO_MANY))
                .header(HttpHeaders.RETRY_AFTER, RETRY_SECONDS)
                .build();
    }
}
