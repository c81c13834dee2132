package dev.bowerbird.web.api;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.MissingException;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.item.Generation;
import dev.bowerbird.review.ItemSummary;
import dev.bowerbird.studio.BackgroundRuns;
import dev.bowerbird.studio.Editorial;
import dev.bowerbird.studio.RunReport;
import dev.bowerbird.studio.generated.JobDesk;
import dev.bowerbird.studio.generated.JobSummary;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.File;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/jobs")
@Tag(name = "Jobs")
@Produces(MediaType.APPLICATION_JSON)
public class JobsApi {
    /** Without a prompt, the studio words one from the line. */
    @RegisterForReflection
    public record NewJob(
            @Schema(required = true) @Nullable String item,
            @Schema(required = true) @Nullable Integer line,

            @Schema(required = true, implementation = Generation.Medium.class) @Nullable
            String medium,

            @Nullable String prompt) {}

    private final JobDesk jobs;
    private final Editorial editorial;
    private final BackgroundRuns background;
    private final Settings settings;

    JobsApi(JobDesk jobs, Editorial editorial, BackgroundRuns background, Settings settings) {
        this.jobs = jobs;
        this.editorial = editorial;
        this.background = background;
        this.settings = settings;
    }

    @GET
    @Operation(summary = "A channel's latest 200 jobs, newest first, or all of one item's")
    public Uni<List<JobSummary>> list(@RestQuery @Nullable String channel, @RestQuery @Nullable String item) {
        return item == null ? channel(channel).chain(jobs::latest) : jobs.ofItem(item);
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(
            summary = "Ask for an illustration, a clip or a 3D model for an item's line",
            description = "This is an edit of the item, which is then made again in the background.")
    public Uni<ItemSummary> ask(@Nullable NewJob body) {
        if (body == null || body.item() == null || body.line() == null || body.medium() == null) {
            throw new BadInputException("Give an item, a line and a medium.");
        }
        String item = body.item();
        return jobs.wish(
                        item,
                        body.line(),
                        Generation.Medium.parse(body.medium()),
                        Objects.requireNonNullElse(body.prompt(), ""))
                .chain(edit -> editorial.decide(item, edit));
    }

    @POST
    @Path("/drain")
    @Operation(summary = "Fetch what is finished, send what is queued, and finish the videos that wait")
    @APIResponse(
            responseCode = "202",
            description = "Started; Location says where to follow the run",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = RunReport.class)))
    @APIResponse(responseCode = "429", description = "Too many runs are waiting")
    public Uni<Response> drain(@RestQuery @Nullable String channel) {
        return channel(channel).chain(jobs::drain).chain(request -> RunsApi.start(request, background));
    }

    @GET
    @Path("/{id}")
    @Operation(summary = "A job's request and state")
    public Uni<JobSummary> show(String id) {
        return jobs.show(id);
    }

    @GET
    @Path("/{id}/file")
    @Produces(MediaType.WILDCARD)
    @Operation(summary = "What a job made, as a download")
    public Uni<Response> file(String id) {
        return jobs.show(id)
                .chain(job -> Workers.blocking(() -> {
                    File file = job.file() == null ? null : new File(job.file());
                    if (file == null || !file.isFile()) {
                        throw new MissingException("Job %s has no file. It is %s."
                                .formatted(id, job.state().label()));
                    }
                    return Response.ok(file, MediaType.APPLICATION_OCTET_STREAM)
                            .header(
                                    "Content-Disposition",
                                    "attachment; filename=\"%s.%s\""
                                            .formatted(job.id(), MediaStore.extension(file.toPath())))
                            .build();
                }));
    }

    @POST
    @Path("/{id}/cancel")
    @Operation(summary = "Give a job up, so that its video is made without it")
    public Uni<JobSummary> cancel(String id) {
        return jobs.cancel(id);
    }

    @POST
    @Path("/{id}/retry")
    @Operation(summary = "Queue a failed, uncertain or cancelled job again, to be paid for anew")
    public Uni<JobSummary> retry(String id) {
        return jobs.retry(id);
    }

    private Uni<Channel> channel(@Nullable String id) {
        return Workers.blocking(() -> settings.channel(id));
    }
}
