package dev.bowerbird.web.api;

import dev.bowerbird.core.Labelled;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.MissingException;
import dev.bowerbird.core.Workers;
import dev.bowerbird.evolution.proposals.Proposals;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.nio.file.Files;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestHeader;
import org.jspecify.annotations.Nullable;

/** A proposal's two sample videos. Only names that a proposal holds reach the file system. */
@Path("/api/v1/proposals/{id}/samples/{whose}")
@Tag(name = "Proposals")
public class SamplesApi {
    private enum Whose implements Labelled {
        CHILD,
        PARENT
    }

    private final Proposals proposals;
    private final MediaStore media;
    private final Posters posters;

    SamplesApi(Proposals proposals, MediaStore media, Posters posters) {
        this.proposals = proposals;
        this.media = media;
        this.posters = posters;
    }

    @GET
    @Path("/video")
    @Operation(summary = "The sample video of a proposal's \"child\" or \"parent\"")
    @APIResponse(responseCode = "200", description = "All of it", content = @Content(mediaType = MediaApi.MP4))
    @APIResponse(
            responseCode = "206",
            description = "The range asked for",
            content = @Content(mediaType = MediaApi.MP4))
    public Uni<Response> sampleVideo(
            String id,
            String whose,
            @RestHeader("Range") @Nullable String range,
            @RestHeader("If-Range") @Nullable String begun,
            @RestHeader("If-None-Match") @Nullable String known) {
        return file(id, whose).chain(file -> Workers.blocking(() -> MediaApi.videoOf(file, range, begun, known)));
    }

    @GET
    @Path("/poster")
    @Operation(summary = "A frame from the start of a sample video")
    @APIResponse(responseCode = "200", description = "The frame", content = @Content(mediaType = MediaApi.JPEG))
    public Uni<Response> samplePoster(String id, String whose) {
        return file(id, whose)
                .chain(file ->
                        Workers.blocking(() -> MediaApi.tagged(Response.ok(posters.of(file), MediaApi.JPEG), file)));
    }

    private Uni<java.nio.file.Path> file(String id, String whose) {
        boolean child = Labelled.choose(Whose.class, "sample", whose) == Whose.CHILD;
        return proposals
                .find(id)
                .chain(stored ->
                        Workers.blocking(() -> Optional.ofNullable(child ? stored.sample() : stored.parentSample())
                                .map(sample -> media.path(sample.video().file()))
                                .filter(Files::isRegularFile)
                                .orElseThrow(() -> new MissingException(
                                        "Proposal %s has no such sample video.".formatted(stored.id())))));
    }
}
